"""What is in the box. The bundled edition is a stand-in: see data/*.csv."""

from dataclasses import dataclass, field
from os import PathLike

from gamecore.everdell.components import Card, Element, Journal, Song, Window, is_patch
from gamecore.sheets import named
from gamecore.sheets.box import Box

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, repr=False)
class Edition:
    name: str = field(compare=False)
    """From its file. Editions with the same components are equal."""
    cards: tuple[Card, ...]
    songs: tuple[Song, ...]
    journals: tuple[Journal, ...]
    windows: tuple[tuple[Window, ...], ...]
    """The blue ones, the green ones and the red ones."""
    targets: tuple[tuple[int, ...], ...]
    """For our solo and co-op games: the score to reach, by number of players and then by level."""

    @property
    def patches(self) -> tuple[Element, ...]:
        symbols = (symbol for card in self.cards for symbol in card.symbols)
        return tuple(sorted(set(filter(is_patch, symbols))))

    def card(self, name: str) -> Card:
        return named(name, {card.name: card for card in self.cards}, "journey card")

    def save(self, path: str | PathLike[str]) -> None:
        """As a folder of CSV files, or as one .xlsx. What it replaces is kept in a subfolder."""
        _box().save(self, path)

    def __repr__(self) -> str:
        return f"<Everdell edition {self.name!r}: {len(self.cards)} journey cards>"


def stand_in() -> Edition:
    """Our own components, for the real ones have not been published."""
    return _box().stand_in


def _box() -> Box[Edition]:
    from gamecore.everdell.box import BOX  # It makes editions, so it imports this module.

    return BOX
