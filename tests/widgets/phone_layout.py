"""What would be too small on a phone, worked out from the scenes, without a browser."""

import re
from cmath import rect
from math import radians

from widgets.drawing.shapes import PHONE_WIDTH, Circle, Group, Path, Scene, Text, around, width_of

LEAST_TEXT, LEAST_TARGET = 11, 44
_ROUNDING = 0.01


def too_small(shown):
    """A line for each small text or target of a Scene, or of the scenes that a widget shows."""
    if not isinstance(shown, Scene):
        parts = [*getattr(shown, "_scenes", {}).values(), *getattr(shown, "children", ())]
        return [line for part in parts for line in too_small(part)]
    scene = shown.for_phone()
    return list(_small_parts(scene.placed(0, 0, PHONE_WIDTH / scene.box.width), 1))


def _small_parts(shape, scale):
    if isinstance(shape, Text):
        size = scale * shape.fitted_size
        if shape.text.strip() and size < LEAST_TEXT - _ROUNDING:
            yield f"text of {size:.1f} px: {shape.text}"
    elif isinstance(shape, Group):
        touch = shape.touch
        if touch and (touch.action or touch.drags or touch.turns or touch.slot is not None):
            points = [(scale * point.real, scale * point.imag) for point in _outline(shape)]
            _, _, width, height = around(points or [(0, 0)])
            if min(width, height) < LEAST_TARGET - _ROUNDING:
                yield f"target of {width:.0f} x {height:.0f} px: {touch.label or touch.action}"
        for part in shape.shapes:
            yield from _small_parts(part, scale * shape.scale)


def _outline(shape):
    """Points that span the shape, as complex numbers, which turn by multiplying."""
    match shape:
        case Path():
            numbers = [float(n) for n in re.findall(r"-?[\d.]+(?:e[-+]?\d+)?", shape.outline)]
            return list(map(complex, numbers[::2], numbers[1::2]))
        case Circle(x, y, radius):
            return [complex(x, y) + rect(radius, radians(turn)) for turn in range(0, 360, 5)]
        case Text(x, y, text):
            width = width_of(text, shape.fitted_size, shape.bold)
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            half = shape.fitted_size / 2
            return [complex(left, y - half), complex(left + width, y + half)]
    turn, origin = rect(shape.scale, radians(shape.angle)), complex(shape.x, shape.y)
    always_shown = [part for part in shape.shapes if not _is_shy(part)]
    return [origin + turn * point for part in always_shown for point in _outline(part)]


def _is_shy(shape):
    return isinstance(shape, Group) and shape.touch is not None and shape.touch.shy
