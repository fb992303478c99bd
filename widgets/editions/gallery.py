"""All that is in a box, drawn a page at a time."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from gamecore.editions.sheets.copies import counted_copies
from widgets.drawing.palette import INK, WHITE
from widgets.drawing.shapes import Box, Group, Path, Scene, Shape, Text, Touch, rounded

PAGE = Box(0, 0, 960, 340)
_GAP = 10


class Shelf(NamedTuple):
    """A gallery: the components of one kind, in pages."""

    title: str
    pages: int
    page: Callable[[int], Scene]


def shelf(
    what: str, parts: Sequence[Any], tile: Callable[[Any], Scene], columns: int, rows: int
) -> Shelf:
    """Identical parts share a tile, which says how many there are."""
    runs, room = counted_copies(parts), columns * rows
    width, height = PAGE.width / columns, PAGE.height / rows

    def page(number: int) -> Scene:
        shapes = []
        for index, (part, copies) in enumerate(runs[number * room :][:room]):
            row, column = divmod(index, columns)
            spot = Box(column * width, row * height, width, height)
            shapes.append(_placed(tile(part), copies, spot))
        return Scene(f"The {what}, page {number + 1}", PAGE, shapes)

    return Shelf(f"{what.capitalize()}: {len(parts)}", max(ceil(len(runs) / room), 1), page)


def _placed(tile: Scene, copies: int, spot: Box) -> Group:
    x, y, width, height = tile.box
    scale = min((spot.width - _GAP) / width, (spot.height - _GAP) / height)
    left, top = (spot.width - scale * width) / 2, (spot.height - scale * height) / 2
    shapes: list[Shape] = [Group(tile.pieces, left - scale * x, top - scale * y, scale=scale)]
    label = tile.label
    if copies > 1:
        right = spot.width - left + 3
        shapes += [
            Path(rounded(right - 34, top - 4, 34, 17, 8), INK, WHITE),
            Text(right - 17, top + 4.5, f"x {copies}", 11, WHITE, bold=True, room=32),
        ]
        label += f" There are {copies} of it."
    return Group(shapes, spot.x, spot.y, touch=Touch(label))
