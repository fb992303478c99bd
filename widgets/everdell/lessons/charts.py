"""The live plots of Everdell's lessons. Every number in them comes from the engine."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes

from gamecore.advice.everdell.best_turn import certain_points
from gamecore.everdell import travel_cost
from gamecore.rules.everdell.components import Card
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.house_rules import CAMPFIRES
from gamecore.rules.everdell.inn import open_windows, window_cheers
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.statements import quantity
from widgets.drawing.palette import (
    BLUE,
    FAINT_INK,
    GREEN,
    HATCHES,
    INK,
    PAPER,
    RED,
    RULE_LINE,
    SERIES,
)
from widgets.drawing.plots import Plot
from widgets.everdell.art import WINDOW_FRAMES

WIDE = (8.2, 1.65)


def hands_round_the_table(players: Sequence[str], holders: Sequence[Sequence[int]]) -> Plot:
    """`holders[hand][turn]` is the seat that picks from a hand in that turn."""

    def draw(axes: Axes) -> None:
        turns = range(1, len(holders[0]) + 1)
        for seats in holders[1:]:
            axes.plot(turns, seats, "o-", color=RULE_LINE)
        axes.plot(turns, holders[0], "o-", color=BLUE, linewidth=3, markersize=9)
        axes.set_yticks(range(len(players)), players)
        axes.set(xticks=turns, xlabel="turn", ylim=(len(players) - 0.5, -0.5))
        axes.set_title(f"The thick line follows the hand that {players[0]} was dealt")

    route = ", ".join(players[seat] for seat in holders[0])
    return Plot(f"{players[0]}'s first hand goes to {route}.", draw, inches=(5.6, 2.6))


def campfires_along(length: int) -> Callable[[Sequence[Traveler], Sequence[Card]], Plot]:
    """For each card, the drop as it is paid for and the rise as it refreshes."""

    def background(axes: Axes) -> None:
        axes.axhspan(-3, 0, color=RED, alpha=0.08, linewidth=0)
        axes.axhline(0, color=RED, linewidth=1)
        axes.set(xlim=(-0.3, length + 0.75), ylim=(-2.6, CAMPFIRES + 1.4), ylabel="campfires")
        axes.set_xticks(range(length + 1), ["start", *(f"card {n + 1}" for n in range(length))])
        axes.set_yticks(range(0, CAMPFIRES + 1))
        axes.tick_params(axis="y", labelsize=7)
        axes.text(length + 0.7, CAMPFIRES + 0.4, "green: refreshed", color=GREEN, ha="right")

    def plot(stages: Sequence[Traveler], order: Sequence[Card]) -> Plot:
        def marks(axes: Axes) -> None:
            axes.plot(0, stages[0].campfires, "o", color=SERIES[1])
            for number, (before, card) in enumerate(zip(stages, order, strict=False), 1):
                paid = before.campfires - travel_cost(before.visited, card)
                is_reached = number < len(stages)
                style = "o-" if is_reached else "X--"
                axes.plot(
                    [number - 1, number],
                    [before.campfires, max(paid, -2)],
                    style,
                    color=SERIES[1] if is_reached else RED,
                )
                if not is_reached:
                    axes.text(
                        number + 0.08, max(paid, -2), f"{-paid} short", color=RED, va="center"
                    )
                    break
                after = stages[number]
                if after.campfires > paid:
                    axes.plot([number] * 2, [paid, after.campfires], "-", color=GREEN, linewidth=4)
                gain = certain_points(after) - certain_points(before)
                axes.text(number + 0.06, after.campfires + 0.3, f"+{gain} pt" if gain else "")

        lit = ", ".join(str(stage.campfires) for stage in stages)
        return Plot(f"Campfires along the route: {lit}.", background, marks, WIDE)

    return plot


def with_gains(scores: Plot, totals: Sequence[int]) -> Plot:
    """A plot of the scores by turn, with each of one seat's steps so far written above its line."""

    def marks(axes: Axes) -> None:
        assert scores.marks
        scores.marks(axes)
        for turn, (before, after) in enumerate(pairwise(totals), 1):
            if after != before:
                step = f"{after - before:+} "
                axes.text(turn, after + 4, step, color=SERIES[0], ha="right", va="bottom")

    return replace(scores, marks=marks)


def every_order(outcomes: Sequence[tuple[int, int]]) -> Callable[[int], Plot]:
    """`outcomes` has, for each order, the cost of all its cards and its points in this turn."""
    counts, totals = Counter(outcomes), Counter(points for _, points in outcomes)
    scores = np.arange(min(totals), max(totals) + 1)

    def background(axes: Axes) -> None:
        below = np.zeros(len(scores))
        costs = sorted({cost for cost, _ in counts})
        for cost, colour, hatch in zip(costs, (GREEN, BLUE, FAINT_INK), HATCHES, strict=False):
            orders = [counts[cost, points] for points in scores.tolist()]
            axes.bar(
                scores,
                orders,
                0.7,
                below,
                color=colour,
                hatch=hatch,
                edgecolor=PAPER,
                label=quantity(cost, "campfire"),
            )
            below += orders
        axes.set(
            xticks=scores,
            xlabel="points in this turn",
            ylabel="orders",
            ylim=(0, 1.5 * below.max()),
        )
        axes.legend(title="all five would cost", loc="center left", bbox_to_anchor=(1, 0.5))

    def plot(points: int) -> Plot:
        def marks(axes: Axes) -> None:
            pointer = {"arrowstyle": "->", "color": INK}
            axes.annotate(
                "yours",
                (points, totals[points]),
                (0, 14),
                textcoords="offset points",
                ha="center",
                weight="bold",
                arrowprops=pointer,
            )

        label = f"All {len(outcomes)} orders. Yours gives {points}; the best gives {max(totals)}."
        return Plot(label, background, marks, WIDE)

    return plot


def cheers_by_window(state: State) -> Plot:
    """The cheers of seat 0 and its left neighbour, if the Inn were scored now."""
    pairs = (state.named_traveler(0), state.neighbour(0))
    names, travelers = [name for name, _ in pairs], [traveler for _, traveler in pairs]
    parts = [("before the Inn", FAINT_INK, [traveler.cheers for traveler in travelers])]
    windows = open_windows(state, state.round)
    for (name, colour), window in zip(WINDOW_FRAMES.items(), windows, strict=False):
        cheers = [window_cheers(traveler.elements(), window) for traveler in travelers]
        parts.append((f"{name}: {window}", colour, cheers))
    totals = np.sum([cheers for _, _, cheers in parts], axis=0)

    def draw(axes: Axes) -> None:
        left = np.zeros(2)
        for (label, colour, cheers), hatch in zip(parts, HATCHES, strict=False):
            axes.barh(
                [0, 1], cheers, 0.7, left, color=colour, hatch=hatch, edgecolor=PAPER, label=label
            )
            left += cheers
        for row, total in enumerate(totals):
            axes.text(total + 0.3, row, str(total), va="center", weight="bold", color=INK)
        axes.set_yticks([0, 1], [names[0], f"{names[1]}, on the left"])
        axes.set(xlim=(0, max(25, *totals) + 2), ylim=(1.5, -0.5), xlabel="cheers")
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))

    return Plot(
        f"Cheers by window: {names[0]} {totals[0]}, {names[1]} {totals[1]}.", draw, inches=WIDE
    )
