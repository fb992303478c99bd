"""What is in the box. The bundled edition is a stand-in: see data/*.csv."""

from dataclasses import dataclass
from functools import cache

from gamecore.everdell import notation
from gamecore.everdell.components import (
    WINDOW_COLOURS,
    Card,
    Element,
    Journal,
    Song,
    Window,
    is_patch,
)
from gamecore.sheets import bundled_rows, named

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, repr=False)
class Edition:
    name: str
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

    def __repr__(self) -> str:
        return f"<Everdell edition {self.name!r}: {len(self.cards)} journey cards>"


@cache
def stand_in() -> Edition:
    """Our own components, for the real ones have not been published."""
    cards, songs, journals, windows, targets = (
        bundled_rows("gamecore.everdell", table)
        for table in ("cards", "songs", "journals", "windows", "targets")
    )
    return Edition(
        name="Journey Lab stand-in",
        cards=tuple(map(_card, cards)),
        songs=tuple(
            notation.song(name=row["name"], points=int(row["points"]), symbols=row["symbols"])
            for row in songs
        ),
        journals=tuple(
            notation.journal(name=row["name"], needs=row["needs"], points=int(row["points"]))
            for row in journals
        ),
        windows=tuple(
            tuple(_window(row) for row in windows if row["colour"] == colour)
            for colour in WINDOW_COLOURS
        ),
        targets=tuple(tuple(int(row[level]) for level in LEVELS) for row in targets),
    )


def _card(row: dict[str, str]) -> Card:
    words = {column: row[column] for column in ("name", "terrain", "symbols", "legend", "ability")}
    return notation.card(cost=int(row["cost"]), **words)


def _window(row: dict[str, str]) -> Window:
    return notation.window(element=row["element"], cheers=int(row["cheers"]))
