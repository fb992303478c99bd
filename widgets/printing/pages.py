"""Pages as data, in millimetres from the top left corner, and the blocks that fill them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from widgets.drawing.palette import FAINT_INK, INK
from widgets.drawing.shapes import Box, Group, Path, Point, Scene, Shape, Text

MARGIN = 10
"""Printers cannot reach the edge of the paper."""
FOOT = 12
"""Kept free for the footer, above the margin."""
BODY = 3.4
"""The size of ordinary text: a little under ten points."""
_LEADING = 1.3
_WORD = re.compile(r"\([-\w]+, [-\w]+\)\S*|\S+")
"""A point such as (3, 4) stays on one line."""


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def room(self) -> Box:
        return Box(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN - FOOT)

    def sideways(self) -> "Paper":
        return Paper(self.name, self.height, self.width)


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Inset:
    """A scene, cut off at its box, with that box's corner at (x, y)."""

    scene: Scene
    x: float = 0
    y: float = 0
    scale: float = 1


Mark: TypeAlias = Shape | Inset


class Block(NamedTuple):
    """Marks that stay together, from (0, 0) down."""

    height: float
    marks: Sequence[Mark] = ()

    def at(self, x: float, y: float) -> list[Mark]:
        return [
            replace(mark, x=mark.x + x, y=mark.y + y)
            if isinstance(mark, Inset | Text)
            else Group([mark], x, y)
            for mark in self.marks
        ]


class Page(NamedTuple):
    paper: Paper
    marks: Sequence[Mark]


def line(start: Point, end: Point, width: float = 0.2, dash: float = 0) -> Path:
    return Path("M{:.3f} {:.3f} L{:.3f} {:.3f}".format(*start, *end), None, INK, width, dash)


def paragraph(text: str, width: float, size: float = BODY, lead: str = "") -> Block:
    """Wrapped by the true width of its words. The `lead` comes first, in bold."""
    from widgets.drawing.raster import text_width  # A browser's Python has no matplotlib.

    runs: list[Text] = []
    x, y = 0.0, _LEADING * size / 2
    for words, bold in ((lead, True), (text, False)):
        for word in _WORD.findall(words):
            # Of the two together, since a space alone has no ink to measure.
            step = size * (text_width(f"{word} l", bold) - text_width("l", bold))
            if x and x + step > width:
                x, y = 0, y + _LEADING * size
            if x and runs[-1].bold == bold:
                runs[-1] = replace(runs[-1], text=f"{runs[-1].text} {word}")
            else:
                runs.append(Text(x, y, word, size, INK, "start", bold))
            x += step
    return Block(y + _LEADING * size / 2, runs) if runs else Block(0)


def heading(title: str, width: float, size: float = 6) -> Block:
    words = paragraph("", width, size, title)
    underline = line((0, words.height), (width, words.height), size / 14)
    return Block(words.height + size / 5, [*words.marks, underline])


def picture(scene: Scene, width: float, height: float) -> Block:
    """The scene, scaled to the largest size that fits."""
    scale = min(width / scene.box.width, height / scene.box.height)
    return Block(scale * scene.box.height, [Inset(scene, scale=scale)])


def stacked(blocks: Iterable[Block], gap: float = 1.5) -> Block:
    marks: list[Mark] = []
    y = 0.0
    for block in blocks:
        if block.height:
            marks += block.at(0, y)
            y += block.height + gap
    return Block(max(y - gap, 0), marks)


def side_by_side(blocks: Sequence[Block], step: float) -> Block:
    marks = [mark for column, block in enumerate(blocks) for mark in block.at(column * step, 0)]
    return Block(max(block.height for block in blocks), marks)


def columns(blocks: Iterable[Block], height: float, gap: float) -> Iterator[Block]:
    """The blocks in order, stacked into columns of at most this height."""
    column = Block(0)
    for block in blocks:
        if column.height and column.height + gap + block.height > height:
            yield column
            column = Block(0)
        column = stacked([column, block], gap)
    yield column


def flowed(blocks: Iterable[Block], paper: Paper, gap: float = 4) -> list[Page]:
    filled = columns(blocks, paper.room.height, gap)
    return [Page(paper, column.at(MARGIN, MARGIN)) for column in filled]


def with_footers(pages: Sequence[Page], title: str) -> list[Page]:
    def footer(paper: Paper, number: int) -> list[Mark]:
        y, right = paper.height - MARGIN - 1.5, paper.width - MARGIN
        return [
            Text(MARGIN, y, f"Journey Lab, unofficial. {title}", 2.6, FAINT_INK, "start", room=150),
            Text(right, y, f"{paper.name}, page {number} of {len(pages)}", 2.6, FAINT_INK, "end"),
        ]

    return [
        Page(paper, [*marks, *footer(paper, number)])
        for number, (paper, marks) in enumerate(pages, 1)
    ]
