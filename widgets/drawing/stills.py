"""Still pictures of widgets, which a saved notebook shows when it has no kernel."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import TypeAlias

from widgets.drawing.palette import BLUE, PAPER, WHITE
from widgets.drawing.shapes import Box, Path, Scene, Text, rounded

Rows: TypeAlias = Sequence[Sequence[Scene]]

WIDTH = 780
_GAP = 6
_TALLEST_ROW = 330
ONLY_A_PICTURE = (
    "This is only a picture. To play, open it in Journey Lab and choose Run > Run All Cells."
)


def sheet(rows: Rows) -> bytes:
    """Pictures in rows, as a PNG. Those in one row have the same height."""
    # Only here, because a browser's Python has neither.
    from PIL import Image

    from widgets.drawing.raster import paint, png

    tiles = []
    top = 0
    for row in filter(None, rows):
        aspects = [picture.box.width / picture.box.height for picture in row]
        height = min((WIDTH - _GAP * (len(row) - 1)) / sum(aspects), _TALLEST_ROW)
        left = round((WIDTH - height * sum(aspects) - _GAP * (len(row) - 1)) / 2)
        for picture, aspect in zip(row, aspects, strict=True):
            width = round(height * aspect)
            tiles.append((paint(picture, width), (left, top)))
            left += width + _GAP
        top += round(height) + _GAP
    page = Image.new("RGB", (WIDTH, top - _GAP), PAPER)
    for tile, corner in tiles:
        page.paste(tile, corner)
    return png(page)


def banner() -> Scene:
    box = Box(0, 0, WIDTH, 28)
    words = Text(WIDTH / 2, 14, ONLY_A_PICTURE, 14, WHITE, bold=True)
    return Scene(ONLY_A_PICTURE, box, [Path(rounded(*box), BLUE), words])


def paragraph(text: str) -> Scene:
    lines = wrap(text, 98)
    shapes = [Text(10, 11 + 20 * row, line, 14, anchor="start") for row, line in enumerate(lines)]
    return Scene(text, Box(0, 0, WIDTH, 20 * len(lines) + 2), shapes)


def strip(scene: Scene, height: float = 80) -> Scene:
    """A scene with room to its right, so that a row of it alone is only so high."""
    width = max(scene.box.width, scene.box.height * WIDTH / height)
    return replace(scene, box=scene.box._replace(width=width))
