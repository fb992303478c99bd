"""Plots as scenes: axes, a title and a legend, round marks that are placed by their values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, cos, floor, sin, tau
from textwrap import wrap
from typing import NamedTuple

from widgets.drawing.palette import INK, PAPER, SERIES
from widgets.drawing.shapes import (
    PHONE_WIDTH,
    Box,
    Circle,
    Group,
    Path,
    Point,
    Scene,
    Shape,
    Text,
    polygon,
    rounded,
    through,
    width_of,
)

TYPE = 12
"""The size of every text in a plot."""
WIDE = (720, 145)
_LINE = 17
_LONGEST_TICK = 22
"""Letters. A longer name would leave a phone no room for the plot."""
_HATCHES = ((), (1,), (0,), (-1,), (1, -1), (0, 1))
"""For each series, the slopes of the lines that tell it from the others without colour."""
_MARKERS = ((0, 0), (4, 0.125), (4, 0), (3, 0), (3, 0.5), (5, 0))
"""For each series, a number of corners and the turn of the first. No corners is a circle."""


class Axis(NamedTuple):
    """It runs from `start`, at the left or the bottom, to `end`."""

    start: float
    end: float
    label: str = ""
    names: Mapping[float, str] | None = None
    """The ticks. Without these, they are round numbers."""

    def ticks(self, most: int) -> Mapping[float, str]:
        if self.names is not None:
            return {at: _cut(name) for at, name in self.names.items()}
        low, high = sorted((self.start, self.end))
        steps = (first * 10**power for power in count() for first in (1, 2, 5))
        step = next(step for step in steps if (high - low) / step <= most)
        return {at: str(at) for at in range(step * ceil(low / step), floor(high) + 1, step)}


def named_rows(names: Sequence[str]) -> Axis:
    """An upright axis with a row for each name, from the top down."""
    return Axis(len(names) - 0.5, -0.5, names=dict(enumerate(names)))


class Key(NamedTuple):
    """An entry of a legend."""

    name: str
    sample: Sequence[Shape]


def bar_key(name: str, series: int, colour: str) -> Key:
    return Key(name, _hatched(Box(-8, -6, 16, 12), series, colour))


def line_key(name: str, series: int) -> Key:
    line = Path(through([(-8, 0), (8, 0)]), stroke=SERIES[series], width=2)
    return Key(name, [line, marker((0, 0), SERIES[series], series)])


def marker(at: Point, colour: str, series: int = 0, radius: float = 3.5) -> Shape:
    corners, first = _MARKERS[series]
    if not corners:
        return Circle(*at, radius, colour)
    turns = [tau * (first + corner / corners) for corner in range(corners)]
    reach = 1.35 * radius
    return Path(polygon((at[0] + reach * sin(t), at[1] - reach * cos(t)) for t in turns), colour)


def _hatched(box: Box, series: int, colour: str) -> list[Shape]:
    x, y, width, height = box
    lines = []
    for slope in _HATCHES[series]:
        if slope == 0:
            lines += [[(x, y + down), (x + width, y + down)] for down in range(3, int(height), 6)]
            continue
        for step in range(4, int(width + height), 7):
            ends = [(across, step - across) for across in (max(0, step - height), min(step, width))]
            lines.append([(x + (a if slope > 0 else width - a), y + down) for a, down in ends])
    stripes = [Path(" ".join(map(through, lines)), stroke=PAPER, width=0.9)] if lines else []
    return [Path(rounded(*box), colour), *stripes]


@dataclass(frozen=True)
class Frame:
    """The room inside the axes. Its methods take values, and give shapes."""

    box: Box
    x: Axis
    y: Axis

    def at(self, x: float, y: float) -> Point:
        across = (x - self.x.start) / (self.x.end - self.x.start)
        up = (y - self.y.start) / (self.y.end - self.y.start)
        return self.box.x + across * self.box.width, self.box.y + (1 - up) * self.box.height

    def line(self, points: Iterable[Point], colour: str, width: float = 2, dash: float = 0) -> Path:
        return Path(through(self.at(*point) for point in points), None, colour, width, dash)

    def series(self, points: Sequence[Point], series: int, colour: str = "") -> list[Shape]:
        """A line with the series' marker at each point."""
        colour = colour or SERIES[series]
        markers = [marker(self.at(*point), colour, series, 3) for point in points]
        return [self.line(points, colour), *markers]

    def upright(self, x: float, colour: str = INK, dash: float = 0) -> Path:
        return self.line([(x, self.y.start), (x, self.y.end)], colour, 1, dash)

    def level(self, y: float, colour: str = INK, dash: float = 0) -> Path:
        return self.line([(self.x.start, y), (self.x.end, y)], colour, 1, dash)

    def band(self, spans: Sequence[tuple[float, float, float]], colour: str) -> Path:
        """A light shading. Each span is an x, with the lowest and the highest y there."""
        outline = [(x, low) for x, low, _ in spans] + [(x, high) for x, _, high in spans[::-1]]
        return Path(polygon(self.at(*point) for point in outline), colour, opacity=0.17)

    def bar(self, corner: Point, opposite: Point, series: int, colour: str) -> list[Shape]:
        xs, ys = map(sorted, zip(self.at(*corner), self.at(*opposite), strict=True))
        box = Box(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0])
        return _hatched(box, series, colour) if box.width and box.height else []


def plot(
    label: str,
    x: Axis,
    y: Axis,
    marks: Callable[[Frame], Sequence[Shape]],
    *,
    title: str = "",
    legend: Sequence[Key] = (),
    size: Point = (380, 250),
) -> Scene:
    """`label` says what it shows, for those who cannot see it. A phone gets it laid out anew."""

    def laid_out(width: float, height: float, on_phone: Callable[[], Scene] | None) -> Scene:
        head, top = _heading(title, legend, width)
        if not on_phone:
            height += top  # Its title and legend may take several lines.
        bottom = height - _LINE * (2 if x.label else 1) - 5
        y_ticks = y.ticks(int((bottom - top) / 24))
        left = max(width_of(name, TYPE) for name in y_ticks.values()) + 12
        left += _LINE if y.label else 0
        frame = Frame(Box(left, top, width - left - 16, bottom - top), x, y)
        backdrop = [*head, *_axes(frame, y_ticks)]
        return Scene(label, Box(0, 0, width, height), marks(frame), backdrop, on_phone=on_phone)

    least_height = 45 + _LINE * len(y.names or ())
    return laid_out(*size, lambda: laid_out(PHONE_WIDTH, max(least_height, 170), None))


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_TICK else f"{name[: _LONGEST_TICK - 1]}…"


def _heading(title: str, legend: Sequence[Key], width: float) -> tuple[list[Shape], float]:
    """The title, and the legend after it or under it. Also where the axes may begin."""
    shapes: list[Shape] = []
    x, y = width, 11.0 - _LINE
    for line in wrap(title, int((width - 12) / width_of("x", TYPE, bold=True))):
        x, y = 26 + width_of(line, TYPE, bold=True), y + _LINE
        shapes.append(Text(8, y, line, TYPE, anchor="start", bold=True))
    for name, sample in legend:
        room = 28 + width_of(name, TYPE)
        if x + room > width:
            x, y = 8, y + _LINE
        shapes += [Group(sample, x + 8, y), Text(x + 20, y, name, TYPE, anchor="start")]
        x += room
    return shapes, y + _LINE


def _axes(frame: Frame, y_ticks: Mapping[float, str]) -> list[Shape]:
    left, top, width, height = frame.box
    bottom = top + height
    lines = [[(left, top), (left, bottom), (left + width, bottom)]]
    words: list[Shape] = []
    for value, name in frame.x.ticks(int(width / 42)).items():
        x, _ = frame.at(value, 0)
        lines.append([(x, bottom), (x, bottom + 4)])
        words.append(Text(x, bottom + 12, name, TYPE))
    for value, name in y_ticks.items():
        _, y = frame.at(0, value)
        lines.append([(left - 4, y), (left, y)])
        words.append(Text(left - 7, y, name, TYPE, anchor="end"))
    if frame.x.label:
        words.append(Text(left + width / 2, bottom + 12 + _LINE, frame.x.label, TYPE))
    if frame.y.label:
        words.append(Group([Text(0, 0, frame.y.label, TYPE)], 11, top + height / 2, angle=-90))
    return [Path(" ".join(map(through, lines)), stroke=INK), *words]


class Part(NamedTuple):
    """One kind of thing in a stack of bars, with its amount in each row."""

    name: str
    colour: str
    amounts: Sequence[int]


def stacked_bars(
    label: str, names: Sequence[str], parts: Sequence[Part], x: Axis, size: Point, title: str = ""
) -> Scene:
    """A bar for each name, with its total. The axis grows if a bar needs more room."""
    totals = [sum(part.amounts[row] for part in parts) for row in range(len(names))]

    def marks(frame: Frame) -> list[Shape]:
        shapes: list[Shape] = []
        for row, total in enumerate(totals):
            start = 0
            for series, part in enumerate(parts):
                end = start + part.amounts[row]
                shapes += frame.bar((start, row - 0.33), (end, row + 0.33), series, part.colour)
                start = end
            tip, middle = frame.at(total, row)
            shapes.append(Text(tip + 4, middle, str(total), TYPE, anchor="start", bold=True))
        return shapes

    legend = [bar_key(part.name, series, part.colour) for series, part in enumerate(parts)]
    x = x._replace(end=1.08 * max(x.end, *totals))
    return plot(label, x, named_rows(names), marks, title=title, legend=legend, size=size)
