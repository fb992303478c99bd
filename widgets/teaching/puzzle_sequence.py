"""Which puzzle comes next, and how it has gone. Everything follows from a code and the answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gamecore.rules.chance import stream
from widgets.playing.class_code import code_word
from widgets.teaching.steps import Step
from widgets.teaching.topics import LEVELS, Topic

SET_SIZE = 10
COMES_BACK_AFTER = 2
"""Puzzles between a wrong answer and a second chance at its topic."""


class Code(NamedTuple):
    subject: str
    """A topic, or a mix of them."""
    level: int
    word: str

    def __str__(self) -> str:
        return "-".join(map(str, self))


def read_code(text: str, subjects: Mapping[str, object], usual: Code) -> Code:
    """A whole code sets the subject and the level too. A bare word keeps the usual ones."""
    whole = re.fullmatch(r"([a-z]+)(\d)(.+)", code_word(text))
    if whole and whole[1] in subjects and int(whole[2]) in LEVELS:
        return Code(whole[1], int(whole[2]), whole[3])
    return usual._replace(word=code_word(text) or usual.word)


class Turn(NamedTuple):
    topic: Topic
    number: int
    """Among the puzzles that the whole class gets. A second chance has that of the one missed."""
    is_second_chance: bool


@dataclass
class PuzzleSequence:
    code: Code
    topics: Sequence[Topic]
    played: list[tuple[Turn, bool]] = field(default_factory=list)
    """Each puzzle so far, and whether its first answer was right."""

    @property
    def next_turn(self) -> Turn:
        marks = self.marks
        given = [turn.number for turn, _ in self.played if turn.is_second_chance]
        for number, is_right in enumerate(marks):
            if not is_right and number not in given and number + COMES_BACK_AFTER < len(marks):
                return Turn(self._topic(number), number, True)
        return Turn(self._topic(len(marks)), len(marks), False)

    @property
    def marks(self) -> list[bool]:
        """Second chances differ from pupil to pupil, so they are left out."""
        return [is_right for turn, is_right in self.played if not turn.is_second_chance]

    def puzzle(self, turn: Turn) -> Step:
        rng = stream(turn.number, f"practice {self.code} {turn.is_second_chance}")
        return turn.topic.puzzle(rng, self.code.level)

    def result(self, name: str) -> str:
        """The line for the teacher, about the last whole set. Empty before there is one."""
        sets = len(self.marks) // SET_SIZE
        if not sets:
            return ""
        marks = self.marks[(sets - 1) * SET_SIZE :][:SET_SIZE]
        missed = [str(at) for at, is_right in enumerate(marks, 1) if not is_right]
        return (
            f"Practice by {' '.join(name.split()) or 'no name'} | code {self.code}, set {sets} | "
            f"{sum(marks)} of {SET_SIZE} right first time | missed: {', '.join(missed) or 'none'}"
        )

    def _topic(self, number: int) -> Topic:
        return self.topics[number % len(self.topics)]
