"""The two plots of scores that both games use."""

from collections.abc import Callable, Sequence

from gamecore.rules.statements import Score
from widgets.drawing.palette import SERIES
from widgets.drawing.plots import Axis, Frame, Part, line_key, plot, stacked_bars
from widgets.drawing.shapes import Point, Scene, Shape


def scores_by_source(
    players: Sequence[str], scores: Sequence[Score], sources: Sequence[str], room: int = 10
) -> Scene:
    """The axis has `room` for at least so many points, so that it can hold still."""
    parts = [
        Part(source, colour, [score.from_source(source) for score in scores])
        for source, colour in zip(sources, SERIES, strict=False)
    ]
    totals = ", ".join(f"{name} {score.total}" for name, score in zip(players, scores, strict=True))
    label = f"Bar chart of the scores by source: {totals}."
    return stacked_bars(label, players, parts, Axis(0, room, "points"), (380, 210))


def scores_by_turn(
    players: Sequence[str],
    totals: Sequence[Sequence[int]],
    title: str,
    size: Point = (800, 200),
    more: Callable[[Frame], list[Shape]] = lambda _: [],
) -> Scene:
    """`totals` has a row for each turn, and in it a number for each seat. `more` adds marks."""

    def marks(frame: Frame) -> list[Shape]:
        lines = enumerate(zip(*totals, strict=True))
        drawn = [frame.series(list(enumerate(points)), seat) for seat, points in lines]
        return [shape for line in drawn for shape in line] + more(frame)

    # Limits that move in steps keep the axes still from one turn to the next.
    turns, points = _step_above(len(totals), 16), _step_above(max(map(max, totals)), 12)
    x = Axis(-0.02 * turns, turns, "turns played")
    y = Axis(-0.04 * points, 1.05 * points, "points")
    now = ", ".join(f"{name} {total}" for name, total in zip(players, totals[-1], strict=True))
    legend = [line_key(name, seat) for seat, name in enumerate(players)]
    return plot(f"{title}: {now}.", x, y, marks, title=title, legend=legend, size=size)


def _step_above(value: int, least: int) -> int:
    return least if value <= least else _step_above(value, least * 3 // 2)
