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

    def nearest_edge_point(self, x: float, y: float) -> Point:
        along, left = self.local(x, y)
        a, b = self.half_length, self.half_width
        along, left = max(-a, min(along, a)), max(-b, min(left, b))
        if a - abs(along) < b - abs(left):
            return self.point(a if along > 0 else -a, left)
        return self.point(along, b if left > 0 else -b)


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
    reach = first.half_length + first.half_width + second.half_length + second.half_width
    is_near = hypot(first.x - second.x, first.y - second.y) < reach
    return is_near and overlap_depth(first, second) > TOUCHING


def overlap_outline(first: Rectangle, second: Rectangle) -> tuple[Point, ...]:
    """The polygon that both cover: what is left of the first when cut along the second's sides."""
    polygon = [second.local(*corner) for corner in first.corners()]
    for axis, half in enumerate((second.half_length, second.half_width)):
        for sign in (1, -1):
            kept: list[Point] = []
            for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True):
                start_room, end_room = half - sign * start[axis], half - sign * end[axis]
                if start_room >= 0:
                    kept.append(start)
                if start_room * end_room < 0:
                    share = start_room / (start_room - end_room)
                    (x, y), (to_x, to_y) = start, end
                    kept.append((x + share * (to_x - x), y + share * (to_y - y)))
            polygon = kept
    return tuple(second.point(*point) for point in polygon)
