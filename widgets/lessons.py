"""`lesson`: the exercises that the notebooks call by name."""

from collections.abc import Callable, Sequence

from gamecore.sheets import named
from widgets.elf import lessons as elf_lessons
from widgets.elf.board import ELF
from widgets.everdell import lessons as everdell_lessons
from widgets.everdell.board import EVERDELL
from widgets.kit.lesson import Lesson
from widgets.kit.steps import Step
from widgets.playing.board import Game

_BY_GAME = ((ELF, elf_lessons.LESSONS), (EVERDELL, everdell_lessons.LESSONS))
LESSONS: dict[str, tuple[Game, Callable[[], Sequence[Step]]]] = {
    name: (game, steps) for game, own in _BY_GAME for name, steps in own.items()
}


def lesson(name: str) -> Lesson:
    """A few steps to work through, such as `lesson("elf-first-card")`."""
    game, steps = named(name, LESSONS, "lesson")
    return Lesson(name, game, steps())
