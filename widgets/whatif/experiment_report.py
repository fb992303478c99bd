"""What a series of games shows: an answer in words, and two plots."""

from collections.abc import Callable, Mapping, Sequence
from math import isfinite
from typing import NamedTuple

import numpy as np

from gamecore.advice import estimates
from gamecore.advice.estimates import Estimate
from gamecore.experiments.simulation import Result
from gamecore.rules.statements import quantity
from widgets.drawing.palette import SERIES
from widgets.drawing.plots import (
    Axis,
    Frame,
    line_key,
    plot,
)
from widgets.drawing.shapes import Scene, Shape

_POINTS_PLOTTED = 60


class Finding(NamedTuple):
    answer: str
    estimate: Scene
    spread: Scene


def of_wins(result: Result, *, by: str, goal: int) -> Finding:
    """Does the first bot, or the first seat, win more than its fair share?"""
    wins, scores = result.wins, result.scores
    names = [f"{number}. {name}" for number, name in enumerate(result.names, 1)]
    if by == "seat":
        order = result.seats.argsort(axis=1)
        wins, scores = np.take_along_axis(wins, order, 1), np.take_along_axis(scores, order, 1)
        names = [f"seat {number}" for number in range(1, len(names) + 1)]
    first = "the first player" if by == "seat" else result.names[0]
    is_cooperative = len(names) == 1 or not np.allclose(wins.sum(axis=1), 1)
    fair = None if is_cooperative else 1 / len(names)

    def rate(games: int) -> Estimate:
        return estimates.rate(wins[:games, 0].sum(), games)

    now = rate(len(wins))
    answer = f"After {quantity(len(wins), 'game')}, {first} wins {now.as_percent()}."
    if fair is not None:
        edge = "a real edge" if now.value > fair else "a real disadvantage"
        answer += f" A fair share is {fair:.0%}, so that is {_verdict(now, fair, len(wins), edge)}."

    def marks(frame: Frame) -> list[Shape]:
        band = _band(frame, lambda games: Estimate(*(100 * n for n in rate(games))), len(wins))
        return band if fair is None else [frame.level(100 * fair, dash=4), *band]

    x = Axis(0, goal, "games played (band: 95% interval)")
    estimate = plot(answer, x, Axis(0, 100, "%"), marks, title=f"How often {first} wins")
    spread = _spread(dict(zip(names, scores.T.tolist(), strict=True)), "points")
    return Finding(answer, estimate, spread)


def of_house_rules(
    usual: Result, changed: Result, *, what: str, before_name: str, goal: int
) -> Finding:
    """Both play the same deals, so it is the difference in each deal that is averaged."""
    is_measured = usual.measures[0] is not None
    before, after = (
        np.array(result.measures, float) if is_measured else result.scores.mean(axis=1)
        for result in (usual, changed)
    )
    differences = (after - before).tolist()
    now = estimates.mean(differences)
    answer = (
        f"After {quantity(len(differences), 'deal')}, {what} is {before.mean():.1f} with the "
        f"{before_name} rules, and {after.mean():.1f} with the house rules. "
        f"The change is {now.value:+.1f} (95% interval: {now.low:+.1f} to {now.high:+.1f}), "
        f"which is {_verdict(now, 0, len(differences), 'a real change')}."
    )

    def marks(frame: Frame) -> list[Shape]:
        band = _band(frame, lambda deals: estimates.mean(differences[:deals]), len(differences))
        return [frame.level(0, dash=4), *band]

    reach = max(1, 3 * max((abs(end) for end in now if isfinite(end)), default=0))
    x, y = Axis(0, goal, "deals played"), Axis(-reach, reach)
    estimate = plot(answer, x, y, marks, title="What the house rules change")
    spread = _spread({before_name: before.tolist(), "house rules": after.tolist()}, what)
    return Finding(answer, estimate, spread)


def _verdict(now: Estimate, even: float, games: int, otherwise: str) -> str:
    if games < estimates.FEWEST_TO_CALL:
        return "too close to call from so few games"
    return "too close to call" if now.allows(even) else otherwise


def _band(frame: Frame, estimate: Callable[[int], Estimate], games: int) -> list[Shape]:
    """The estimate after each number of games. The first few may run off the plot, and are cut."""
    counts = np.unique(np.linspace(1, games, _POINTS_PLOTTED).round().astype(int)).tolist()
    found = np.clip([estimate(count) for count in counts], frame.y.start, frame.y.end)
    values, lows, highs = found.T.tolist()
    band = frame.band(list(zip(counts, lows, highs, strict=True)), SERIES[0])
    return [band, frame.line(zip(counts, values, strict=True), SERIES[0])]


def _spread(samples: Mapping[str, Sequence[float]], what: str) -> Scene:
    everything = np.concatenate([np.asarray(sample) for sample in samples.values()])
    step = max(np.ceil(np.ptp(everything) / 15), 1)
    edges = np.arange(np.floor(everything.min()) - 0.5, everything.max() + step, step)
    middles = (edges[:-1] + step / 2).tolist()
    counts = [np.histogram(sample, edges)[0].tolist() for sample in samples.values()]

    def marks(frame: Frame) -> list[Shape]:
        lines = [list(zip(middles, own, strict=True)) for own in counts]
        return [shape for series, line in enumerate(lines) for shape in frame.series(line, series)]

    means = ", ".join(f"{name} {np.mean(sample):.1f}" for name, sample in samples.items())
    return plot(
        f"Histogram of {what}. The means are: {means}.",
        Axis(edges[0], edges[-1], what),
        Axis(0, 1.1 * max(map(max, counts)), "games"),
        marks,
        title="How the games came out",
        legend=[line_key(name, series) for series, name in enumerate(samples)],
    )
