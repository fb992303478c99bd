"""What lies near a point, found without looking at the whole board."""

from collections.abc import Sequence
from itertools import product
from math import floor, hypot
from typing import Generic, TypeVar

from gamecore.elf.geometry import Disc

Item = TypeVar("Item")


class Atlas(Generic[Item]):
    """A grid of squares. Each lists the things that come within `reach` of it."""

    def __init__(self, footprints: Sequence[tuple[Item, Sequence[Disc]]], reach: float) -> None:
        self._all = [(item, _disc_around(discs)) for item, discs in footprints]
        self._reach = reach
        self._side = (reach + max((disc.radius for _, disc in self._all), default=0)) / 3
        self._squares: dict[tuple[int, ...], list[tuple[Item, Disc]]] = {}
        for item, disc in self._all:
            spans = (self._span(middle, disc.radius + reach) for middle in disc[:2])
            for square in product(*spans):
                self._squares.setdefault(square, []).append((item, disc))

    def near(self, x: float, y: float, reach: float) -> list[Item]:
        """In the order given. None that is within reach is missed, but others may be among them."""
        square = (floor(x / self._side), floor(y / self._side))
        listed = self._squares.get(square) if reach <= self._reach else self._all
        if not listed:
            return []
        return [item for item, (a, b, radius) in listed if hypot(x - a, y - b) <= reach + radius]

    def _span(self, middle: float, half: float) -> range:
        return range(floor((middle - half) / self._side), floor((middle + half) / self._side) + 1)


def _disc_around(discs: Sequence[Disc]) -> Disc:
    x, y, _ = discs[0]
    return Disc(x, y, max(hypot(disc.x - x, disc.y - y) + disc.radius for disc in discs))
