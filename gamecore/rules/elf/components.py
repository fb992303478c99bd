"""What is in the box: path cards, the board and what lies on it, goal cards and tokens."""

from dataclasses import dataclass, field
from functools import cached_property
from math import dist, hypot
from typing import Literal, TypeAlias

from gamecore.rules.elf.geometry import TOUCHING, Arrow, Disc, Point, Rectangle

FeatureKind: TypeAlias = Literal["location", "gingerbread", "syrup", "floe", "globe"]
Goal: TypeAlias = tuple[str, ...]
"""The names of the locations on a goal card."""

GOAL_SIZE = 3


@dataclass(frozen=True, repr=False)
class Card:
    """A path card. Its line starts on an edge of size `width`, `offset` left of the middle."""

    name: str
    length: float
    width: float
    offset: float
    arrow: Arrow
    """As it lies when the line starts at (0, 0) and heads along +x."""

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)  # Quicker than hashing every field, and equal cards share a name.

    def __repr__(self) -> str:
        return f"<{self.name}: {self.length:g} by {self.width:g} mm>"


@dataclass(frozen=True)
class Feature:
    """Something on the board that a card can touch."""

    name: str
    kind: FeatureKind
    discs: tuple[Disc, ...]

    def distance_to(self, x: float, y: float) -> float:
        """From its edge to a point; zero from inside."""
        return max(min([hypot(x - a, y - b) - radius for a, b, radius in self.discs]), 0.0)

    def gap_to(self, card: Rectangle) -> float:
        return max(min([card.distance_to(x, y) - radius for x, y, radius in self.discs]), 0.0)

    def touches(self, card: Rectangle) -> bool:
        return self.gap_to(card) <= TOUCHING


@dataclass(frozen=True, repr=False)
class Components:
    """One whole box. Boxes with the same things in them are equal, whatever their names."""

    name: str = field(compare=False)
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

    def feature(self, name: str) -> Feature:
        return {feature.name: feature for feature in self.features}[name]

    def all_of(self, *kinds: FeatureKind) -> tuple[Feature, ...]:
        return tuple(feature for feature in self.features if feature.kind in kinds)

    def touched_by(self, card: Rectangle) -> list[Feature]:
        """The features that a card touches, in the order of `features`."""
        centre, reach = (card.x, card.y), hypot(card.half_length, card.half_width) + TOUCHING
        return [
            feature
            for feature, spot, size in self._circles_round_features
            # Most features are far away, which the first test tells quickly.
            if dist(spot, centre) <= reach + size and feature.touches(card)
        ]

    @cached_property
    def _circles_round_features(self) -> tuple[tuple[Feature, Point, float], ...]:
        circles = []
        for feature in self.features:
            spot = feature.discs[0][:2]
            size = max(dist(spot, (x, y)) + radius for x, y, radius in feature.discs)
            circles.append((feature, spot, size))
        return tuple(circles)
