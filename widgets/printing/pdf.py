"""The painter for paper: the strokes of `raster` as vectors, and text that can be selected."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from math import atan2, degrees
from typing import Any

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox

from widgets.drawing import fonts, raster
from widgets.drawing.palette import INK, WHITE
from widgets.drawing.shapes import Shape, Text
from widgets.printing.pages import MARGIN, Inset, Page

_INCH = 25.4
_POINTS = 72 / _INCH
"""In a millimetre."""
_PALEST = 0.9
"""A fill that is lighter than this would only waste ink, and come out speckled."""


def pdf(pages: Sequence[Page], title: str) -> bytes:
    """The same pages give the same bytes."""
    file = BytesIO()
    # A notebook crops its figures, which would spoil the size of the paper.
    settings: Any = {"savefig.bbox": "standard", "pdf.fonttype": 42, "pdf.use14corefonts": False}
    facts = {"Title": title, "Creator": "Journey Lab", "CreationDate": None}
    with rc_context(settings), raster.any_letters(), PdfPages(file, metadata=facts) as document:
        for page in pages:
            inches = (page.paper.width / _INCH, page.paper.height / _INCH)
            figure = Figure(inches, frameon=False)
            figure.add_artist(_Painter(page))
            document.savefig(figure)
    return file.getvalue()


class _Painter(Artist):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._marks = [*page.marks, *_font_note(page)]
        self._to_points = Affine2D().translate(0, -page.paper.height).scale(_POINTS, -_POINTS)

    def draw(self, renderer: RendererBase) -> None:
        for mark in self._marks:
            if not isinstance(mark, Inset):
                self._paint(renderer, [mark], None)
                continue
            _, _, width, height = mark.scene.box
            moved = mark.scene.placed(mark.x, mark.y, mark.scale)
            frame = Bbox.from_bounds(mark.x, mark.y, mark.scale * width, mark.scale * height)
            self._paint(renderer, [moved], frame.transformed(self._to_points))

    def _paint(self, renderer: RendererBase, shapes: Iterable[Shape], clip: Bbox | None) -> None:
        def new_pen() -> GraphicsContextBase:
            pen = renderer.new_gc()
            pen.set_clip_rectangle(clip)
            return pen

        for placed in raster.flattened(shapes, self._to_points, _POINTS):
            shape = placed.shape
            if not isinstance(shape, Text):
                placed = placed._replace(shape=replace(shape, fill=_printed(shape.fill)))
                raster.ink(renderer, new_pen(), next(raster.strokes(placed)))
            elif any(file for _, file in fonts.runs(shape.text)):
                # As outlines, because not every kind of font can be embedded.
                placed = placed._replace(shape=replace(shape, halo=_printed(shape.halo)))
                for stroke in raster.strokes(placed):
                    raster.ink(renderer, new_pen(), stroke)
            elif shape.text.strip():
                if shape.halo:
                    placed = placed._replace(shape=replace(shape, halo=_printed(shape.halo)))
                    raster.ink(renderer, new_pen(), next(raster.strokes(placed)))
                _write(renderer, new_pen(), shape, placed)


def _font_note(page: Page) -> list[Text]:
    shapes = (
        mark.scene.placed(0, 0, 1) if isinstance(mark, Inset) else mark for mark in page.marks
    )
    note = raster.missing_font_note(shapes)
    return [Text(MARGIN, page.paper.height - MARGIN + 2, note, 2.4, INK, "start")] if note else []


def _write(
    renderer: RendererBase, pen: GraphicsContextBase, text: Text, placed: raster.Placed
) -> None:
    x, y = raster.baseline_start(text)
    (left, base), (ahead_x, ahead_y) = placed.transform.transform([(x, y), (x + 1, y)])
    font = fonts.font(text.fitted_size * placed.scale, text.bold)
    pen.set_foreground(to_rgba(text.fill, placed.opacity), isRGBA=True)
    angle = degrees(atan2(ahead_y - base, ahead_x - left))
    renderer.draw_text(pen, left, base, text.text, font, angle)


@cache
def _printed(colour: str | None) -> str | None:
    if colour is None:
        return None
    red, green, blue = to_rgb(colour)
    return WHITE if 0.3 * red + 0.59 * green + 0.11 * blue > _PALEST else colour
