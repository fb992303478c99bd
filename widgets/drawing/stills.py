"""Still pictures of widgets, which a saved notebook shows when it has no kernel."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import TypeAlias

from PIL import Image

from widgets.drawing.palette import BLUE, PAPER, WHITE
from widgets.drawing.plots import Plot, painted
from widgets.drawing.raster import paint
from widgets.drawing.shapes import Box, Path, Scene, Text, rounded

Picture: TypeAlias = Scene | Plot
Rows: TypeAlias = Sequence[Sequence[Picture]]

WIDTH = 780
_GAP = 6
_TALLEST_ROW = 330
ONLY_A_PICTURE = (
    "This is only a picture. To play, open it in Journey Lab and choose Run > Run All Cells."
)


def sheet(rows: Rows) -> Image.Image:
    """Pictures in rows; those in one row have the same height."""
    tiles = []
    top = 0
    for row in filter(None, rows):
        aspects = [_aspect(picture) for picture in row]
        height = min((WIDTH - _GAP * (len(row) - 1)) / sum(aspects), _TALLEST_ROW)
        left = round((WIDTH - height * sum(aspects) - _GAP * (len(row) - 1)) / 2)
        for picture, aspect in zip(row, aspects, strict=True):
            width = round(height * aspect)
            tiles.append((_painted(picture, width), (left, top)))
            left += width + _GAP
        top += round(height) + _GAP
    page = Image.new("RGB", (WIDTH, top - _GAP), PAPER)
    for tile, corner in tiles:
        page.paste(tile, corner)
    return page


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


def _aspect(picture: Picture) -> float:
    width, height = picture.box[2:] if isinstance(picture, Scene) else picture.inches
    return width / height


def _painted(picture: Picture, width: int) -> Image.Image:
    if isinstance(picture, Scene):
        return paint(picture, width)
    size = (width, round(width / _aspect(picture)))
    return painted(picture).resize(size, Image.Resampling.BOX)
