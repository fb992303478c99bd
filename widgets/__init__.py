"""What people see and touch: lessons, tables, experiments and pictures."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from widgets.downloads import printables
    from widgets.everdell.hindsight import hindsight
    from widgets.experiments import experiment
    from widgets.lessons import lesson
    from widgets.owning import your_copy
    from widgets.pictures import draw
    from widgets.playing.play import lab, table
    from widgets.puzzles import practice

__all__ = [
    "draw",
    "experiment",
    "hindsight",
    "lab",
    "lesson",
    "practice",
    "printables",
    "table",
    "your_copy",
]

_HOMES = {
    "draw": "pictures",
    "experiment": "experiments",
    "hindsight": "everdell.hindsight",
    "lab": "playing.play",
    "lesson": "lessons",
    "practice": "puzzles",
    "printables": "downloads",
    "table": "playing.play",
    "your_copy": "owning",
}


def __getattr__(name: str) -> Any:
    """Each is loaded when it is asked for: a notebook needs one or two, and the server none."""
    if name not in _HOMES:
        raise AttributeError(f"module 'widgets' has no attribute {name!r}")
    return getattr(import_module(f"widgets.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    import_module("widgets.formatters").register()
