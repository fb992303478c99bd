"""Scenes on someone's own matplotlib axes, under whatever they plot there."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D

from widgets.drawing import stills
from widgets.drawing.palette import PAPER
from widgets.drawing.raster import Stroke, flattened, strokes
from widgets.drawing.shapes import Box, Path, Scene, Shape, rounded


class _Picture(PathCollection):
    """Its lines are as wide as they should be in the axes' units, whatever the zoom."""

    def __init__(self, inks: list[Stroke]) -> None:
        super().__init__(
            [ink.outline.transformed(ink.transform) for ink in inks],
            facecolors=[to_rgba(ink.style.fill or "none", ink.opacity) for ink in inks],
            edgecolors=[to_rgba(ink.style.stroke or "none", ink.opacity) for ink in inks],
            linestyles=[_dashes(ink) for ink in inks],
            capstyle="round",
            joinstyle="round",
            snap=False,
            zorder=-1,
        )
        self._widths = [ink.style.width * ink.scale for ink in inks]

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        unit = abs(right - left) / renderer.points_to_pixels(1)
        self.set_linewidth([width * unit for width in self._widths])
        super().draw(renderer)


def _dashes(ink: Stroke) -> Any:
    """In line widths, as matplotlib counts them."""
    dash = ink.style.dash / ink.style.width if ink.style.dash else 0
    return (0, (dash, dash + 1)) if dash else "solid"


def to_scale(ax: Axes, scene: Scene) -> Axes:
    """A scene that is measured in millimetres, with its y turned up."""
    _add(ax, [*scene.backdrop, *scene.pieces, *scene.overlay], scene.box)
    return ax


def sheet(ax: Axes, rows: stills.Rows) -> Axes:
    """Pictures in rows. Their units mean nothing, so the axes are hidden."""
    tiles, height = stills.laid_out(rows)
    left, right = min(tile.left for tile in tiles), max(tile.left + tile.width for tile in tiles)
    box = Box(left - 4, -4, right - left + 8, height + 8)
    shapes: list[Shape] = [Path(rounded(*box), PAPER)]
    shapes += [scene.placed(x, y, width / scene.box.width) for scene, x, y, width in tiles]
    _add(ax, shapes, box)
    ax.set_axis_off()
    return ax


def _add(ax: Axes, shapes: list[Shape], box: Box) -> None:
    if not isinstance(ax, Axes):
        raise ValueError("ax is one set of matplotlib axes, as in: figure, ax = plt.subplots()")
    placed = flattened(shapes, Affine2D().scale(1, -1), 1)
    picture = _Picture([ink for shape in placed for ink in strokes(shape)])
    # The table under a board has no end, so the box sets the limits.
    ax.add_collection(picture, autolim=False)
    xs, ys = (box.x, box.x + box.width), (-box.y - box.height, -box.y)
    picture.sticky_edges.x[:], picture.sticky_edges.y[:] = xs, ys
    ax.update_datalim(list(zip(xs, ys, strict=True)))
    ax.autoscale_view()
    ax.set_aspect("equal")
