"""`lesson`: the exercises that the notebooks call by name."""

from gamecore.checks import named
from widgets.api.games import GAMES
from widgets.teaching.lesson import Lesson

LESSONS = {
    name: (entry.game, steps) for entry in GAMES.values() for name, steps in entry.lessons.items()
}


def lesson(name: str) -> Lesson:
    """A few steps to work through, such as `lesson("elf-first-card")`."""
    game, steps = named(name, LESSONS, "lesson")
    return Lesson(name, game, steps())
