"""Which puzzle comes next, and how it has gone. Everything follows from a code and the answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from gamecore.rules.chance import stream
from widgets.playing.class_code import LONGEST_CODE, letters_of
from widgets.teaching.steps import Step
from widgets.teaching.topics import LEVELS, Topic

SET_SIZE = 10
NO_NAME = "no name"
COMES_BACK_AFTER = 2
"""Puzzles between a wrong answer and a second chance at its topic."""
_LIKENESS = 0.65
_LEVEL_WORDS = {"one": 1, "two": 2, "three": 3, "i": 1, "l": 1}
"""What is typed for a level. A 1 on the board can look like a letter."""


class Code(NamedTuple):
    subject: str
    """A topic, or a mix of them."""
    level: int
    word: str

    def __str__(self) -> str:
        return "-".join(map(str, self))


class Slip(NamedTuple):
    """Why a code may give one pupil other puzzles than the class."""

    problem: str
    meant: Code | None = None


def read_code(text: str, subjects: Mapping[str, object], usual: Code) -> Code:
    """A whole code sets the subject and the level too. Any other text keeps the usual ones.

    Classes have these codes already, so even one that looks like a slip keeps its puzzles.
    """
    return whole_code(letters_of(text), subjects) or usual._replace(
        word=letters_of(text) or usual.word
    )


def kept_code(text: str, subjects: Mapping[str, object], usual: Code) -> Code:
    """A code as it was stored, which may be longer than one that is typed."""
    return whole_code(text.replace("-", ""), subjects) or read_code(text, subjects, usual)


def can_be_typed(code: Code) -> bool:
    """A long word and its topic may together have more letters than are read."""
    return len(str(code).replace("-", "")) <= LONGEST_CODE


def whole_code(letters: str, subjects: Mapping[str, object]) -> Code | None:
    parts = re.fullmatch(r"([a-z]+)(\d)(\w+)", letters)
    if parts and parts[1] in subjects and int(parts[2]) in LEVELS:
        return Code(parts[1], int(parts[2]), parts[3])
    return None


def slip_in(text: str, subjects: Mapping[str, object]) -> Slip | None:
    """Finds what only begins like a whole code. "year-7" and "stars" are plain words."""
    if text.strip() and not letters_of(text):
        return Slip("needs a letter or a digit")
    parts = re.findall(r"[^\W\d_]+|\d+", text.casefold()[: 2 * LONGEST_CODE])
    nearest = get_close_matches(parts[0], subjects, 1, _LIKENESS) if len(parts) > 1 else []
    if not nearest or whole_code(letters_of(text), subjects):
        return None
    subject, second, word = nearest[0], parts[1], letters_of("".join(parts[2:]))
    level = int(second) if second.isdecimal() and len(second) <= 2 else _LEVEL_WORDS.get(second)
    example = f"as in {subject}-2-owl"
    if level is None:
        lacks_level = parts[0] == subject and second.isalpha()
        return Slip(f"lacks a level after its topic, {example}") if lacks_level else None
    if not word:
        return Slip(f"lacks a word after its level, {example}")
    meant = Code(subject, min(LEVELS, key=lambda known: abs(known - level)), word)
    meant = read_code(str(meant), subjects, meant)  # Which cuts a word that is too long.
    if parts[0] != subject:
        return Slip("does not begin with a topic", meant)
    return Slip(f"needs a level from {LEVELS[0]} to {LEVELS[-1]}", meant)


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
        return self.turn(len(marks))

    def turn(self, number: int) -> Turn:
        """One of those that the whole class gets, counted from 0."""
        return Turn(self._topic(number), number, False)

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
            f"Practice by {' '.join(name.split()) or NO_NAME} | code {self.code}, set {sets} | "
            f"{sum(marks)} of {SET_SIZE} right first time | missed: {', '.join(missed) or 'none'}"
        )

    def _topic(self, number: int) -> Topic:
        return self.topics[number % len(self.topics)]
