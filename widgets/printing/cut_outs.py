"""Things to cut out, at true scale: small ones share a page, and large ones are tiled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from widgets.drawing.palette import INK, WHITE
from widgets.drawing.shapes import Box, Circle, Group, Path, Scene, Shape, Text, rounded
from widgets.printing.pages import FOOT, MARGIN, Block, Inset, Mark, Page, Paper, flowed, line

OVERLAP = 8
"""Of neighbouring tiles, for the glue."""
_GAP = 2.5


class Tiling(NamedTuple):
    paper: Paper
    whole: Box
    rows: int
    columns: int

    def tiles(self) -> dict[tuple[int, int], Box]:
        """The part of the whole that is on each page, by row and column. All are of one size."""
        x, y, width, height = self.whole
        across, down = (width - OVERLAP) / self.columns, (height - OVERLAP) / self.rows
        size = (across + OVERLAP, down + OVERLAP)
        return {
            (row, column): Box(x + column * across, y + row * down, *size)
            for row in range(self.rows)
            for column in range(self.columns)
        }

    def number(self, row: int, column: int) -> int:
        return row * self.columns + column + 1


def tiling(whole: Box, paper: Paper) -> Tiling:
    """With the paper whichever way round takes fewer pages."""

    def on(turned: Paper) -> Tiling:
        rows = ceil((whole.height - OVERLAP) / (turned.room.height - OVERLAP))
        columns = ceil((whole.width - OVERLAP) / (turned.room.width - OVERLAP))
        return Tiling(turned, whole, max(rows, 1), max(columns, 1))

    return min(on(paper), on(paper.sideways()), key=lambda plan: plan.rows * plan.columns)


def tiled(scene: Scene, paper: Paper) -> Iterator[Page]:
    plan = tiling(scene.box, paper)
    for (row, column), tile in plan.tiles().items():
        right, bottom = tile.width - OVERLAP, tile.height - OVERLAP
        guides: list[Shape] = [Path(rounded(0, 0, tile.width, tile.height), None, INK, 0.2)]
        if column:
            guides.append(Group(_join(tile.height), angle=90))
        if row:
            guides.append(Group(_join(tile.width)))
        if column + 1 < plan.columns:
            strip = _join(tile.height, plan.number(row, column + 1))
            guides.append(Group(strip, right, tile.height, -90))
        if row + 1 < plan.rows:
            guides.append(Group(_join(tile.width, plan.number(row + 1, column)), 0, bottom))
        marks: list[Mark] = [
            Inset(replace(scene, box=tile), MARGIN, MARGIN),
            Group(guides, MARGIN, MARGIN),
        ]
        where = f"row {row + 1}, column {column + 1}"
        yield _page(plan.paper, marks, f"{scene.label}, part {plan.number(row, column)}: {where}")


def _join(length: float, covered_by: int = 0) -> list[Shape]:
    """Along an edge, two marks that meet their twins on the next tile, and where that one goes."""
    shapes: list[Shape] = []
    for x in (length / 5, 4 * length / 5):
        shapes += [Circle(x, 0, 1.5, None, INK, 0.2), line((x, -2.5), (x, 2.5))]
    if covered_by:
        words = f"Glue here. Lay the edge of part {covered_by} on the dashed line."
        shapes.append(line((0, 0), (length, 0), 0.2, dash=1.5))
        shapes.append(Text(length / 2, OVERLAP / 2, words, 2.8, halo=WHITE, room=length / 2))
    return shapes


def packed(pieces: Sequence[Scene], paper: Paper, title: str) -> Iterator[Page]:
    """In rows, the tallest first. A piece that is too large for a page comes last, in tiles."""
    room = paper.room
    oversize = [own for own in pieces if own.box.width > room.width or own.box.height > room.height]
    left = [own for own in pieces if own not in oversize]
    left.sort(key=lambda piece: (-piece.box.height, -piece.box.width))
    rows = []
    while left:
        row, x = [], 0.0
        for piece in left[:]:
            if x + piece.box.width <= room.width:
                row.append(Inset(piece, x))
                x += piece.box.width + _GAP
                left.remove(piece)
        rows.append(Block(row[0].scene.box.height, row))
    for page in flowed(rows, paper, _GAP) if rows else ():
        yield _page(paper, page.marks, title)
    for piece in oversize:
        yield from tiled(piece, paper)


def ruler(count: int = 10, step: float = 10, unit: str = "cm") -> list[Shape]:
    """From (0, 0) to the right: `count` units, each `step` millimetres long."""
    length, words = count * step, f"{count} {unit}"
    ticks = (line((tick * step, 0), (tick * step, -2)) for tick in range(count + 1))
    return [line((0, 0), (length, 0)), *ticks, Text(length + 1.5, -1, words, 2.6, anchor="start")]


def _page(paper: Paper, marks: Sequence[Mark], title: str) -> Page:
    y, right = paper.height - MARGIN - FOOT + 6, paper.width - MARGIN
    name = Text(right, y - 1, title, 3, anchor="end", bold=True, room=paper.room.width - 118)
    return Page(paper, [*marks, Group(ruler(), MARGIN, y), name])
