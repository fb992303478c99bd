"""Rectangles and discs on a table without a grid.

Lengths are millimetres, with x to the right and y up. Angles are degrees, anticlockwise from +x.
"""

from math import cos, hypot, radians, sin
from typing import NamedTuple, TypeAlias

TOUCHING = 0.01
"""A gap up to this wide is contact, and an overlap up to this deep is none."""
SAME_ANGLE = 0.01

Point: TypeAlias = tuple[float, float]


class Arrow(NamedTuple):
    x: float
    y: float
    angle: float
    corner: bool


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


class Rectangle(NamedTuple):
    """Its centre, the unit vector along its length, and half of each side."""

    x: float
    y: float
    along_x: float
    along_y: float
    half_length: float
    half_width: float

    def point(self, along: float, left: float) -> Point:
        """The point that lies so far ahead of the centre, and so far to its left."""
        x, y, along_x, along_y, _, _ = self
        return x + along * along_x - left * along_y, y + along * along_y + left * along_x

    def local(self, x: float, y: float) -> Point:
        """How far ahead of the centre a point lies, and how far to its left."""
        centre_x, centre_y, along_x, along_y, _, _ = self
        dx, dy = x - centre_x, y - centre_y
        return dx * along_x + dy * along_y, dy * along_x - dx * along_y

    def corners(self) -> tuple[Point, ...]:
        """Anticlockwise, from the near right."""
        a, b = self.half_length, self.half_width
        return self.point(-a, -b), self.point(a, -b), self.point(a, b), self.point(-a, b)

    def distance_to(self, x: float, y: float) -> float:
        """Zero for a point inside."""
        along, left = self.local(x, y)
        past_end, past_side = abs(along) - self.half_length, abs(left) - self.half_width
        return hypot(past_end if past_end > 0 else 0, past_side if past_side > 0 else 0)


def direction(angle: float) -> Point:
    turn = radians(angle % 360)
    return cos(turn), sin(turn)


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another: positive to the left."""
    return (end % 360 - start % 360 + 180) % 360 - 180


def overlap_depth(first: Rectangle, second: Rectangle) -> float:
    """The shortest push that would part two rectangles; zero if they are apart.

    Two rectangles are apart exactly when their shadows are, along one of their four sides.
    """
    _, _, first_x, first_y, first_length, first_width = first
    _, _, second_x, second_y, second_length, second_width = second
    parallel = abs(first_x * second_x + first_y * second_y)
    across = abs(first_x * second_y - first_y * second_x)
    along, left = first.local(second.x, second.y)
    back_along, back_left = second.local(first.x, first.y)
    push = min(
        first_length + second_length * parallel + second_width * across - abs(along),
        first_width + second_length * across + second_width * parallel - abs(left),
        second_length + first_length * parallel + first_width * across - abs(back_along),
        second_width + first_length * across + first_width * parallel - abs(back_left),
    )
    return push if push > 0 else 0.0


def overlaps(first: Rectangle, second: Rectangle) -> bool:
    return overlap_depth(first, second) > TOUCHING
