"""The painter for still pictures, through matplotlib."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path as Outline
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Transform
from PIL import Image

from widgets.palette import PAPER
from widgets.shapes import Box, Circle, Group, Path, Scene, Shape, Text, rounded

_CODES = {"M": Outline.MOVETO, "L": Outline.LINETO, "Q": Outline.CURVE3, "C": Outline.CURVE4}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_COLOURS_KEPT = 96


def paint(scene: Scene, width: int) -> Image.Image:
    box = scene.box
    scale = width / box.width
    height = max(round(box.height * scale), 1)
    # At 72 dots an inch, a line's width in points is its width in pixels.
    renderer = RendererAgg(width, height, 72)  # type: ignore[no-untyped-call]
    to_pixels = Affine2D().translate(-box.x, -box.y).scale(scale, -scale).translate(0, height)
    paper = Path(rounded(*Box(box.x - 1, box.y - 1, box.width + 2, box.height + 2)), PAPER)
    shapes = [paper, *scene.backdrop, *scene.pieces, *scene.overlay]
    for outline, transform, style, line_scale, opacity in _strokes(shapes, to_pixels, scale, 1):
        pen = renderer.new_gc()
        pen.set_linewidth(style.width * line_scale if style.stroke else 0)
        pen.set_foreground(to_rgba(style.stroke or PAPER, opacity), isRGBA=True)
        pen.set_capstyle("round")
        pen.set_joinstyle("round")
        pen.set_snap(False)
        if style.dash:
            pen.set_dashes(0, [style.dash * line_scale, (style.dash + style.width) * line_scale])
        fill = to_rgba(style.fill, opacity) if style.fill else None
        renderer.draw_path(pen, outline, transform, fill)  # type: ignore[no-untyped-call]
    pixels = np.asarray(renderer.buffer_rgba())  # type: ignore[no-untyped-call]
    return Image.fromarray(pixels).convert("RGB")


def png(image: Image.Image) -> bytes:
    """With few colours, which makes flat art a third of the size."""
    file = BytesIO()
    image.quantize(_COLOURS_KEPT, Image.Quantize.FASTOCTREE).save(file, "png")
    return file.getvalue()


@contextmanager
def any_letters() -> Iterator[None]:
    """A name may hold letters that matplotlib's font lacks. That is not worth a warning."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _strokes(
    shapes: Iterable[Shape], transform: Transform, scale: float, opacity: float
) -> Iterator[tuple[Outline, Transform, Path | Circle, float, float]]:
    """Each outline with its place, its style, the scale of its line and its opacity."""
    for shape in shapes:
        match shape:
            case Group() if not (shape.touch and shape.touch.shy):
                own = Affine2D().scale(shape.scale).rotate_deg(shape.angle)
                inner = Affine2D((own.translate(shape.x, shape.y) + transform).get_matrix())
                yield from _strokes(
                    shape.shapes, inner, scale * shape.scale, opacity * shape.opacity
                )
            case Path():
                yield _parsed(shape.outline), transform, shape, scale, opacity * shape.opacity
            case Circle(x, y, radius):
                circle = Outline.circle((x, y), radius)
                yield circle, transform, shape, scale, opacity * shape.opacity
            case Text() if shape.text.strip():
                letters, width = _letters(shape.text, shape.bold)
                size = shape.fitted_size
                x = shape.x - _ANCHORS[shape.anchor] * width * size
                place = Affine2D().scale(size, -size).translate(x, shape.y + 0.35 * size)
                if shape.halo:
                    halo = Path("", stroke=shape.halo, width=size / 4)
                    yield letters, place + transform, halo, scale, opacity
                yield letters, place + transform, Path("", shape.fill), scale, opacity


@lru_cache(maxsize=2048)
def _parsed(outline: str) -> Outline:
    points: list[tuple[float, float]] = []
    codes = []
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True)) or [(0, 0)]
        points += pairs
        codes += [_CODES.get(command, Outline.CLOSEPOLY)] * len(pairs)
    return Outline(points, codes)


@lru_cache(maxsize=512)
def _letters(text: str, bold: bool) -> tuple[Outline, float]:
    """The outline of a text of size 1, and its width. A dollar sign stays a dollar sign."""
    font = FontProperties(family=["DejaVu Sans"], weight="bold" if bold else "normal", size=100)
    with any_letters():
        points, codes = text_to_path.get_text_path(font, text, ismath=False)
        width = text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
    return Outline(np.asarray(points) / text_to_path.FONT_SCALE, codes), width / 100
