"""Cards, songs, journals and windows. Their words are written from their data."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, TypeAlias

from gamecore.rules import Count, Listing
from gamecore.values import Component, lazy

Element: TypeAlias = str
"""A terrain, a waystone, or else a patch, in lower case."""
Gain: TypeAlias = Literal["points", "refresh", "cheers", "journal"]

TERRAINS = ("foothills", "peaks", "ridges")
CARAVAN, LEGEND, WILD = "caravan", "legend", "wild"
WAYSTONES = (CARAVAN, LEGEND)
WINDOW_COLOURS = ("blue", "green", "red")


def is_patch(element: Element) -> bool:
    return element not in TERRAINS and element not in WAYSTONES


def singular(element: Element) -> str:
    """Terrains have plural names, and a sentence says "per peak"."""
    return element.removesuffix("s") if element in TERRAINS else element


def several(number: int, element: Element) -> str:
    """For sentences: "1 berry", "2 berries", "2 peaks"."""
    if number == 1:
        return f"1 {singular(element)}"
    if element.endswith("s"):
        return f"{number} {element}"
    return f"{number} {'berries' if element == 'berry' else element + 's'}"


@dataclass(frozen=True)
class Effect:
    gain: Gain
    amount: int
    per: Element | None = None

    def __str__(self) -> str:
        words = {
            "points": f"{Count(self.amount, 'point')}",
            "cheers": f"{Count(self.amount, 'cheer')}",
            "refresh": f"refresh {self.amount}",
            "journal": f"draw {Count(self.amount, 'journal')}",
        }
        return words[self.gain] + (f" per {singular(self.per)}" if self.per else "")


@dataclass(frozen=True, repr=False, eq=False)
class Card(Component):
    name: str
    cost: int
    terrain: Element | None
    """None for a caravan."""
    symbols: tuple[Element, ...]
    """Its patches and waystones."""
    legend: Element | None
    ability: tuple[Effect, ...]

    @lazy
    def elements(self) -> tuple[Element, ...]:
        return (self.terrain, *self.symbols) if self.terrain else self.symbols

    @property
    def text(self) -> str:
        return "; ".join(map(str, self.ability))

    def __repr__(self) -> str:
        parts = (f"cost {self.cost}", *self.elements, self.text)
        return f"<{self.name}: {', '.join(filter(None, parts))}>"


@dataclass(frozen=True, eq=False)
class Song(Component):
    name: str
    points: int
    symbols: tuple[Element, ...]


@dataclass(frozen=True, eq=False)
class Journal(Component):
    name: str
    needs: tuple[Element, ...]
    points: int

    @lazy
    def counts(self) -> tuple[tuple[Element, int], ...]:
        """Each element that it needs, and how many of it."""
        return tuple(Counter(self.needs).items())

    @property
    def text(self) -> str:
        return str(Listing(tuple(several(number, need) for need, number in self.counts)))


@dataclass(frozen=True)
class Window:
    element: Element
    cheers: int

    def __str__(self) -> str:
        return f"{Count(self.cheers, 'cheer')} per {singular(self.element)}"
