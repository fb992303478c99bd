"""Live plots: matplotlib figures that are redrawn in place, and never touch pyplot's state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from PIL import Image

from gamecore.rules import Score
from widgets.drawing.palette import HATCHES, INK, MARKERS, PAPER, RULE_LINE, SERIES
from widgets.drawing.raster import any_letters

PIXELS_PER_INCH = 150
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


class Easel:
    """Keeps a plot's background, so that moving a marker costs only the marker."""

    def __init__(self) -> None:
        self._background: object = None

    def paint(self, plot: Plot) -> Image.Image:
        with rc_context(_STYLE), any_letters():
            if plot.background != self._background:
                self._start(plot)
            self._canvas.restore_region(self._pixels)  # type: ignore[no-untyped-call]
            if plot.marks:
                before = set(self._axes.get_children())
                plot.marks(self._axes)
                for mark in [mark for mark in self._axes.get_children() if mark not in before]:
                    self._axes.draw_artist(mark)
                    mark.remove()
        pixels = np.asarray(self._canvas.buffer_rgba())  # type: ignore[no-untyped-call]
        return Image.fromarray(pixels).convert("RGB")

    def _start(self, plot: Plot) -> None:
        figure = Figure(plot.inches, PIXELS_PER_INCH, layout="constrained")
        self._canvas = FigureCanvasAgg(figure)
        self._axes = figure.add_subplot()
        plot.background(self._axes)
        self._canvas.draw()  # type: ignore[no-untyped-call]
        self._axes.set_autoscale_on(False)
        self._pixels = self._canvas.copy_from_bbox(figure.bbox)  # type: ignore[no-untyped-call]
        self._background = plot.background


def whole_ticks(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True, nbins=5))


def scores_by_source(
    players: Sequence[str], scores: Sequence[Score], sources: Sequence[str]
) -> Plot:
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
        axes.set(ylabel="points", ylim=(0, max(*heights, 10) * 1.12))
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
    return Plot(
        f"{title}: {now}.", _score_axes(tuple(players), title, turns, points), marks, inches
    )


def _step_above(value: int, least: int) -> int:
    return least if value <= least else _step_above(value, least * 3 // 2)


def _line_style(seat: int) -> dict[str, Any]:
    return {"color": SERIES[seat], "marker": MARKERS[seat], "markersize": 4}


@lru_cache(maxsize=16)
def _score_axes(
    players: tuple[str, ...], title: str, turns: int, points: int
) -> Callable[[Axes], None]:
    def draw(axes: Axes) -> None:
        axes.set(title=title, xlabel="turns played", ylabel="points")
        axes.set(xlim=(-0.02 * turns, turns), ylim=(-0.04 * points, 1.05 * points))
        whole_ticks(axes)
        lines = [Line2D([], [], **_line_style(seat)) for seat in range(len(players))]
        axes.legend(lines, players, loc="upper left", bbox_to_anchor=(1, 1.1))

    return draw
