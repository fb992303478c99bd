"""What is in the box. The bundled edition is a stand-in: see data/*.csv."""

from dataclasses import dataclass, field
from math import hypot
from os import PathLike
from typing import Literal, TypeAlias

from gamecore.elf.atlas import Atlas
from gamecore.elf.geometry import TOUCHING, Arrow, Disc, Rectangle
from gamecore.sheets import named
from gamecore.sheets.box import Box
from gamecore.values import Component, lazy

Kind: TypeAlias = Literal["location", "gingerbread", "syrup", "floe", "globe"]
Goal: TypeAlias = tuple[str, ...]

GOAL_SIZE = 3
ARROWS = (
    *(f"{side} edge" for side in ("far", "left", "right", "near")),
    *(f"{end} {side} corner" for end in ("far", "near") for side in ("left", "right")),
)
"""Where on a card its arrow can be."""


@dataclass(frozen=True, repr=False, eq=False)
class Card(Component):
    """A path card. Its line starts on an edge of size `width`, `offset` left of the middle."""

    name: str
    length: float
    width: float
    offset: float
    arrow: Arrow
    """As it lies when the line starts at (0, 0) and heads along +x."""

    def __repr__(self) -> str:
        return f"<{self.name}: {self.length:g} by {self.width:g} mm>"


@dataclass(frozen=True)
class Feature:
    """Something on the board that a card can touch."""

    name: str
    kind: Kind
    discs: tuple[Disc, ...]

    def distance_to(self, x: float, y: float) -> float:
        """From its edge to a point; zero from inside."""
        return max(min([hypot(x - a, y - b) - radius for a, b, radius in self.discs]), 0.0)

    def gap_to(self, card: Rectangle) -> float:
        return max(min([card.distance_to(x, y) - radius for x, y, radius in self.discs]), 0.0)

    def touches(self, card: Rectangle) -> bool:
        return self.gap_to(card) <= TOUCHING


@dataclass(frozen=True, repr=False)
class Edition:
    name: str = field(compare=False)
    """From its file. Editions with the same components are equal."""
    width: float
    height: float
    start: Arrow
    features: tuple[Feature, ...]
    cards: tuple[Card, ...]
    goals: tuple[Goal, ...]
    slots: tuple[int, ...]
    """The stars of each scoring slot, from the left."""
    gingerbread: tuple[int, ...]
    """The stars of each gingerbread token."""

    def card(self, name: str) -> Card:
        return named(name, {card.name: card for card in self.cards}, "path card")

    def feature(self, name: str) -> Feature:
        return named(name, {feature.name: feature for feature in self.features}, "board feature")

    def all_of(self, *kinds: Kind) -> tuple[Feature, ...]:
        return tuple(feature for feature in self.features if feature.kind in kinds)

    def touched_by(self, card: Rectangle) -> list[Feature]:
        """The features that a card touches, in the edition's order."""
        x, y, _, _, half_length, half_width = card
        near = self._atlas.near(x, y, hypot(half_length, half_width) + TOUCHING)
        return [feature for feature in near if feature.touches(card)] if near else []

    def save(self, path: str | PathLike[str]) -> None:
        """As a folder of CSV files, or as one .xlsx. What it replaces is kept in a subfolder."""
        _box().save(self, path)

    def __repr__(self) -> str:
        return f"<Elf edition {self.name!r}: {len(self.cards)} path cards>"

    @lazy
    def _atlas(self) -> Atlas[Feature]:
        reach = max((hypot(card.length, card.width) / 2 for card in self.cards), default=0)
        return Atlas([(feature, feature.discs) for feature in self.features], reach + 1)


def measured_card(
    name: str, length: float, width: float, offset: float, arrow: str, along: float = 0
) -> Card:
    """A card from what a ruler tells, with its line heading away from you.

    `along` is how far the tip lies left of the far edge's middle, or up a side from the near edge.
    """
    left, right = width / 2 - offset, -width / 2 - offset
    arrows = {
        "far edge": Arrow(length, along - offset, 0, False),
        "left edge": Arrow(along, left, 90, False),
        "right edge": Arrow(along, right, -90, False),
        "near edge": Arrow(0, along - offset, 180, False),
        "far left corner": Arrow(length, left, 45, True),
        "far right corner": Arrow(length, right, -45, True),
        "near left corner": Arrow(0, left, 135, True),
        "near right corner": Arrow(0, right, -135, True),
    }
    return Card(name, length, width, offset, named(arrow, arrows, "place for an arrow"))


def stand_in() -> Edition:
    """Our own components, for the real ones have not been published."""
    return _box().stand_in


def _box() -> Box[Edition]:
    from gamecore.elf.box import BOX  # It makes editions, so it imports this module.

    return BOX
