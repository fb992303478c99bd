"""`lesson`: the exercises that the notebooks call by name."""

from gamecore.checks import named, plain_arguments
from widgets.api.games import GAMES
from widgets.teaching.lesson import Lesson
from widgets.teaching.overview import Overview

LESSONS = {
    name: (entry.game, steps) for entry in GAMES.values() for name, steps in entry.lessons.items()
}
CHAPTERS = {
    "1. Elf: setting up": ("elf-setup", "elf-birthdays", "elf-goals", "elf-turn"),
    "2. Elf: laying the path": ("elf-edges", "elf-corners", "elf-anywhere", "elf-reach"),
    "3. Elf: places and treats": ("elf-visits", "elf-treats", "elf-floes"),
    "4. Elf: scoring": ("elf-ending", "elf-points", "elf-order"),
    "5. Everdell: setting up": (
        "everdell-setup",
        "everdell-first-journals",
        "everdell-pick",
        "everdell-pass",
    ),
    "6. Everdell: travelling": (
        "everdell-costs",
        "everdell-travel-on",
        "everdell-rest",
        "everdell-orders",
    ),
    "7. Everdell: the Inn": (
        "everdell-counting",
        "everdell-journals",
        "everdell-windows",
        "everdell-fame",
    ),
    "8. Everdell: scoring": ("everdell-legends", "everdell-points", "everdell-story"),
}
"""The notebooks that the front page calls lessons, and what each of them shows."""


@plain_arguments
def lesson(name: str | None = None) -> Lesson | Overview:
    """A few steps to work through, such as `lesson("elf-first-card")`.

    Without a name, how far you have come in all of them.
    """
    if name is None:
        return Overview(CHAPTERS, _count_steps)
    game, steps = named(name, LESSONS, "lesson")
    return Lesson(name, game, steps())


def _count_steps(name: str) -> int:
    _, steps = LESSONS[name]
    return len(steps())
