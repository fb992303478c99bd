"""The live plots of Elf's lessons. Every number in them comes from the engine."""

from collections.abc import Callable, Sequence
from datetime import date
from math import cos, sin, tau
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Circle, Polygon

from gamecore.positions.elf.birthdays import MONTHS
from gamecore.rules.elf.components import Goal
from gamecore.rules.elf.first_player import CHRISTMAS, DAYS_IN_YEAR, days_from_christmas
from gamecore.rules.elf.game import State
from gamecore.rules.elf.geometry import Rectangle
from gamecore.rules.statements import quantity
from widgets.drawing.palette import (
    BLUE,
    FAINT_INK,
    GOLD,
    GREEN,
    INK,
    MARKERS,
    PAPER,
    RED,
    RULE_LINE,
    SERIES,
)
from widgets.drawing.plots import Plot


def _round_the_year(day: date, radius: float, extra_days: float = 0) -> tuple[float, float]:
    turn = tau * ((day - CHRISTMAS).days + extra_days) / DAYS_IN_YEAR
    return radius * sin(turn), radius * cos(turn)


def _year(axes: Axes) -> None:
    axes.add_patch(Circle((0, 0), 1, fill=False, color=RULE_LINE, linewidth=5))
    for month, name in enumerate(MONTHS, 1):
        first = CHRISTMAS.replace(month=month, day=1)
        ticks = zip(_round_the_year(first, 0.96), _round_the_year(first, 1.04), strict=True)
        axes.plot(*ticks, color=FAINT_INK, linewidth=1)
        axes.text(*_round_the_year(first, 1.2, 15), name[:3], ha="center", va="center")
    axes.plot(0, 1, "*", color=GOLD, markeredgecolor=INK, markersize=17)
    axes.set(xlim=(-1.35, 3.2), ylim=(-1.35, 1.35), aspect=1, title="The star is 25 December")
    axes.set_axis_off()


def birthday_ring(players: Sequence[str], days: Sequence[date], first: int | None) -> Plot:
    lines = [
        f"{name}: {quantity(days_from_christmas(day), 'day')}"
        + (", starts" if seat == first else "")
        for seat, (name, day) in enumerate(zip(players, days, strict=True))
    ]

    def marks(axes: Axes) -> None:
        for seat, day in enumerate(days):
            radius, colour = 0.86 - 0.14 * seat, SERIES[seat]
            away = days_from_christmas(day)
            side = -1 if (CHRISTMAS - day).days == away else 1
            arc = [_round_the_year(CHRISTMAS, radius, side * step) for step in range(away + 1)]
            axes.plot(*zip(*arc, strict=True), color=colour, linewidth=2)
            y = 0.4 - 0.35 * seat
            axes.plot([arc[-1][0], 1.55], [arc[-1][1], y], MARKERS[seat], color=colour)
            axes.text(1.68, y, lines[seat], va="center", weight="bold" if seat == first else None)

    return Plot(f"Birthdays round the year. {'; '.join(lines)}.", _year, marks, (5.4, 3))


def goal_grid(goals: Sequence[Goal], places: Sequence[str]) -> Callable[[int, int], Plot]:
    def background(axes: Axes) -> None:
        for column, goal in enumerate(goals, 1):
            axes.plot([column] * len(goal), [places.index(p) for p in goal], "o", color=FAINT_INK)
        axes.set_yticks(range(len(places)), [p if len(p) < 20 else p.split()[-1] for p in places])
        axes.set(xticks=range(1, len(goals) + 1), xlabel="goal card", title="Who wants what")
        axes.set(xlim=(0.5, len(goals) + 0.5), ylim=(len(places) - 0.4, -0.6))

    def plot(mine: int, theirs: int) -> Plot:
        shared = [place for place in goals[mine - 1] if place in goals[theirs - 1]]

        def marks(axes: Axes) -> None:
            for column, colour in ((mine, BLUE), (theirs, SERIES[1])):
                axes.axvspan(column - 0.35, column + 0.35, color=colour, alpha=0.2)
            for row in map(places.index, shared):
                axes.plot(
                    [mine, theirs], [row, row], "*-", color=INK, markerfacecolor=GOLD, markersize=15
                )

        return Plot(f"Cards {mine} and {theirs} share {', '.join(shared)}.", background, marks)

    return plot


def sweep(
    turns: Sequence[int], measure: Callable[[int], float], ylabel: str, zero_means: str
) -> Callable[[int], Plot]:
    """A length against the card's turn, with a marker at the turn now."""
    values = np.array([measure(turn) for turn in turns])

    def background(axes: Axes) -> None:
        axes.plot(turns, values, color=RED, linewidth=2)
        zero = values < 0.005
        axes.fill_between(
            turns, 0, values.max(), where=zero.tolist(), color=GREEN, alpha=0.15, linewidth=0
        )
        middle = np.array(turns)[zero].mean()
        axes.text(middle, values.max() * 0.95, zero_means, ha="center", va="top", color=GREEN)
        axes.set(xlabel="turn in degrees: left (-) or right (+)", ylabel=ylabel)

    def plot(turn: int) -> Plot:
        def marks(axes: Axes) -> None:
            axes.axvline(turn, color=BLUE, linewidth=1)
            axes.plot(turn, measure(turn), "o", color=BLUE, markersize=8)

        label = f"Plot of {ylabel} against the turn. "
        label += f"At {quantity(turn, 'degree')} it is {measure(turn):.1f}."
        return Plot(label, background, marks)

    return plot


def reach_map(state: State, layers: Sequence[Sequence[State]]) -> Callable[[int], Plot]:
    """`layers` holds the states after one card, after two, and so on."""
    tips = np.array([later.arrow[:2] for layer in layers for later in layer] + [state.arrow[:2]])
    (left, bottom), (right, top) = tips.min(axis=0) - 45, tips.max(axis=0) + 45
    outlines = [_outlines(layer) for layer in layers]

    def background(axes: Axes) -> None:
        for place in state.path:
            axes.add_patch(Polygon(place.outline, facecolor=RULE_LINE, edgecolor=INK))
        axes.set(xlim=(left, right), ylim=(bottom, top), aspect=1)
        axes.set_axis_off()

    def locations(axes: Axes) -> None:
        label = {"facecolor": PAPER, "linewidth": 0, "pad": 1}
        for location in state.edition.all_of("location"):
            x, y, radius = location.discs[0]
            if left < x < right and bottom < y < top:
                axes.add_patch(Circle((x, y), radius, facecolor=(GOLD, 0.7), edgecolor=INK))
                below = y - radius - 5
                axes.text(x, below, location.name, ha="center", va="top", size=8, bbox=label)

    def plot(cards: int) -> Plot:
        def marks(axes: Axes) -> None:
            colour = SERIES[cards - 1]
            axes.add_collection(
                PolyCollection(outlines[cards - 1], facecolor=colour, edgecolor=colour, alpha=0.2)
            )
            locations(axes)  # On top, or the shading would hide them.

        return Plot(f"Where card number {cards} of this hand can lie.", background, marks)

    return plot


def _outlines(states: Sequence[State]) -> Any:
    """The corners of each state's newest card, worked out together as arrays."""
    cards = Rectangle(*np.array([state.path[-1].rectangle for state in states]).T)
    return np.array(cards.corners()).transpose(2, 0, 1)
