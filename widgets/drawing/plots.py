"""Live plots: matplotlib figures that are redrawn in place, and never touch pyplot's state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from io import StringIO
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from PIL import Image

from gamecore.rules.statements import Score
from widgets.drawing.palette import HATCHES, INK, MARKERS, PAPER, RULE_LINE, SERIES
from widgets.drawing.raster import any_letters, png

PIXELS_PER_INCH = 150
_POINTS_PER_INCH = 72
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_STYLE: dict[Any, Any] = {
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "font.size": 9,
    "grid.color": RULE_LINE,
    "hatch.linewidth": 0.6,
    "legend.frameon": False,
    "svg.fonttype": "path",
    "svg.hashsalt": "fixed",  # The same marks then give the same text, which is not sent again.
    "text.color": INK,
    "text.parse_math": False,  # Names are text, even with dollar signs in them.
    "xtick.color": INK,
    "ytick.color": INK,
}


@dataclass(frozen=True)
class Plot:
    label: str
    """What it shows, for those who cannot see it."""
    background: Callable[[Axes], object]
    """Drawn again only when it is another function than last time."""
    marks: Callable[[Axes], object] | None = None
    inches: tuple[float, float] = (4.2, 3.0)


@lru_cache(maxsize=64)
def reused(draw: Callable[..., None], *arguments: object) -> Callable[[Axes], None]:
    """A background that is the same function for the same arguments, and so is drawn only once."""
    return partial(draw, *arguments)


def painted(plot: Plot) -> Image.Image:
    """The whole plot, for a still picture."""
    with _our_style():
        axes = _with_background(plot)
        for mark in _marks(plot, axes):
            axes.draw_artist(mark)
    return _pixels(axes)


class PlotRenderer:
    """Keeps a live plot's background, so that moving a marker costs only the marker."""

    def __init__(self) -> None:
        self._drawn: object = None
        self.background = b""
        """As a PNG."""

    def marks(self, plot: Plot) -> str:
        """The plot's marks as an SVG document, to lay over the background."""
        with _our_style():
            if plot.background != self._drawn:
                self._axes, self._drawn = _with_background(plot), plot.background
                self.background = png(_pixels(self._axes), colours=256)
                self._axes.figure.dpi = _POINTS_PER_INCH
            file = StringIO()
            width, height = (side * _POINTS_PER_INCH for side in plot.inches)
            renderer: Any = RendererSVG(width, height, file, metadata=_NO_METADATA)  # type: ignore[no-untyped-call]
            for mark in _marks(plot, self._axes):
                mark.draw(renderer)
                mark.remove()
            renderer.finalize()
        return file.getvalue()


@contextmanager
def _our_style() -> Iterator[None]:
    """As `rc_context`, which copies every setting and so takes as long as drawing a marker."""
    usual = {name: rcParams[name] for name in _STYLE}
    rcParams.update(_STYLE)
    try:
        with any_letters():
            yield
    finally:
        rcParams.update(usual)


def _with_background(plot: Plot) -> Axes:
    figure = Figure(plot.inches, PIXELS_PER_INCH, layout="constrained")
    canvas, axes = FigureCanvasAgg(figure), figure.add_subplot()
    plot.background(axes)
    canvas.draw()  # type: ignore[no-untyped-call]
    axes.set_autoscale_on(False)
    return axes


def _marks(plot: Plot, axes: Axes) -> list[Artist]:
    before = set(axes.get_children())
    if plot.marks:
        plot.marks(axes)
    return [mark for mark in axes.get_children() if mark not in before]


def _pixels(axes: Axes) -> Image.Image:
    canvas: Any = axes.figure.canvas
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def whole_ticks(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True, nbins=5))


def scores_by_source(
    players: Sequence[str], scores: Sequence[Score], sources: Sequence[str], room: int = 10
) -> Plot:
    """The axis has `room` for at least so many points, so that it can hold still."""

    def draw(axes: Axes) -> None:
        seats = np.arange(len(players))
        heights = np.zeros(len(players))
        for source, colour, hatch in zip(sources, SERIES, HATCHES, strict=False):
            points = np.array([score.from_source(source) for score in scores])
            bars = axes.bar(seats, points, 0.6, heights, color=colour, label=source)
            for bar in bars:
                bar.set(hatch=hatch, edgecolor=PAPER)
            heights += points
        for seat, score in enumerate(scores):
            axes.text(seat, score.total, str(score.total), ha="center", va="bottom", weight="bold")
        whole_ticks(axes)
        axes.set_xticks(seats, players)
        axes.set(ylabel="points", ylim=(0, max(*heights, room) * 1.12))
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), reverse=True)

    totals = ", ".join(f"{name} {score.total}" for name, score in zip(players, scores, strict=True))
    return Plot(f"Bar chart of the scores by source: {totals}.", draw)


def scores_by_turn(
    players: Sequence[str],
    totals: Sequence[Sequence[int]],
    title: str,
    inches: tuple[float, float] = (8, 2),
    marked: int | None = None,
) -> Plot:
    """`totals` has a row for each turn, and in it a number for each seat."""

    def marks(axes: Axes) -> None:
        for seat, points in enumerate(zip(*totals, strict=True)):
            axes.plot(points, **_line_style(seat))
        if marked is not None:
            axes.axvline(marked, color=INK, linestyle=":")

    # Limits that move in steps let the axes be kept from one turn to the next.
    turns, points = _step_above(len(totals), 16), _step_above(max(map(max, totals)), 12)
    now = ", ".join(f"{name} {total}" for name, total in zip(players, totals[-1], strict=True))
    background = reused(_score_axes, tuple(players), title, turns, points)
    return Plot(f"{title}: {now}.", background, marks, inches)


def _step_above(value: int, least: int) -> int:
    return least if value <= least else _step_above(value, least * 3 // 2)


def _line_style(seat: int) -> dict[str, Any]:
    return {"color": SERIES[seat], "marker": MARKERS[seat], "markersize": 4}


def _score_axes(players: tuple[str, ...], title: str, turns: int, points: int, axes: Axes) -> None:
    axes.set(title=title, xlabel="turns played", ylabel="points")
    axes.set(xlim=(-0.02 * turns, turns), ylim=(-0.04 * points, 1.05 * points))
    whole_ticks(axes)
    lines = [Line2D([], [], **_line_style(seat)) for seat in range(len(players))]
    axes.legend(lines, players, loc="upper left", bbox_to_anchor=(1, 1.1))
