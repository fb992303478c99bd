"""What a series of games shows: an answer in words, and two plots."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from gamecore.advice import estimates
from gamecore.advice.estimates import Estimate
from gamecore.experiments.simulation import Result
from gamecore.rules.statements import quantity
from widgets.drawing.palette import INK, SERIES
from widgets.drawing.plots import Plot, reused, whole_ticks

_LINES = ("-", "--", ":", "-.", (0, (5, 1)), (0, (1, 3)))
_POINTS_PLOTTED = 60


class Finding(NamedTuple):
    answer: str
    estimate: Plot
    spread: Plot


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

    def marks(axes: Axes) -> None:
        _band(axes, lambda games: Estimate(*(100 * part for part in rate(games))), len(wins))

    estimate = Plot(answer, reused(_rate_axes, f"How often {first} wins", fair, goal), marks)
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

    def draw(axes: Axes) -> None:
        axes.axhline(0, color=INK, linewidth=1, linestyle="--")
        _band(axes, lambda deals: estimates.mean(differences[:deals]), len(differences))
        axes.set(title="What the house rules change", xlabel="deals played", xlim=(0, goal))

    spread = _spread({before_name: before.tolist(), "house rules": after.tolist()}, what)
    return Finding(answer, Plot(answer, draw), spread)


def _verdict(now: Estimate, even: float, games: int, otherwise: str) -> str:
    if games < estimates.FEWEST_TO_CALL:
        return "too close to call from so few games"
    return "too close to call" if now.allows(even) else otherwise


def _band(axes: Axes, estimate: Callable[[int], Estimate], games: int) -> None:
    counts = np.unique(np.linspace(1, games, _POINTS_PLOTTED).round().astype(int))
    values, lows, highs = zip(*map(estimate, counts.tolist()), strict=True)
    axes.fill_between(counts, lows, highs, color=SERIES[0], alpha=0.2, linewidth=0)
    axes.plot(counts, values, color=SERIES[0])


def _rate_axes(title: str, fair: float | None, goal: int, axes: Axes) -> None:
    if fair is not None:
        axes.axhline(100 * fair, color=INK, linewidth=1, linestyle="--")
    axes.set(title=title, xlabel="games played (the band is the 95% interval)", ylabel="%")
    axes.set(xlim=(0, goal), ylim=(0, 100))


def _spread(samples: Mapping[str, Sequence[float]], what: str) -> Plot:
    def draw(axes: Axes) -> None:
        everything = np.concatenate([np.asarray(sample) for sample in samples.values()])
        step = max(np.ceil(np.ptp(everything) / 15), 1)
        edges = np.arange(np.floor(everything.min()) - 0.5, everything.max() + step, step)
        outlines = [
            axes.stairs(
                np.histogram(sample, edges)[0], edges, color=colour, linestyle=line, linewidth=2
            )
            for sample, colour, line in zip(samples.values(), SERIES, _LINES, strict=False)
        ]
        axes.set(title="How the games came out", xlabel=what, ylabel="games")
        axes.margins(y=0.3)
        whole_ticks(axes)
        axes.legend(outlines, list(samples), ncols=2, loc="upper center")

    means = ", ".join(f"{name} {np.mean(sample):.1f}" for name, sample in samples.items())
    return Plot(f"Histogram of {what}. The means are: {means}.", draw)
