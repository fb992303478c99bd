"""The two things that a player can do."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from gamecore.rules.elf.components import Card
from gamecore.rules.elf.geometry import Arrow, Point, Rectangle, direction


@dataclass(frozen=True)
class Place:
    """Lay a card so that its line starts at (x, y) and heads at `angle`."""

    card: Card
    x: float
    y: float
    angle: float

    @cached_property
    def rectangle(self) -> Rectangle:
        card = self.card
        along_x, along_y = direction(self.angle)
        half_length, offset = card.length / 2, card.offset
        x = self.x + half_length * along_x + offset * along_y
        y = self.y + half_length * along_y - offset * along_x
        return Rectangle(x, y, along_x, along_y, half_length, card.width / 2)

    @property
    def outline(self) -> tuple[Point, ...]:
        return self.rectangle.corners()

    @cached_property
    def arrow(self) -> Arrow:
        card = self.card
        ahead, left, turn, corner = card.arrow
        x, y = self.rectangle.point(ahead - card.length / 2, left + card.offset)
        return Arrow(x, y, (self.angle % 360 + turn) % 360, corner)


@dataclass(frozen=True)
class EndTurn:
    """Move Buddy, draw, and pass the turn to the left."""


Move: TypeAlias = Place | EndTurn
