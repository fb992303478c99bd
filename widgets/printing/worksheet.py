"""A worksheet and its answer key, laid out from exercises whose answers the engine gave."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from gamecore.rules.chance import stream
from gamecore.rules.statements import Statement
from widgets.drawing.shapes import Scene, Text
from widgets.page.markup import BASIS_NAMES
from widgets.printing.pages import (
    BODY,
    Block,
    Page,
    Paper,
    flowed,
    heading,
    line,
    paragraph,
    picture,
    side_by_side,
    stacked,
)

_GUTTER = 8
_SIZE = 3.2
_SMALL = 2.8


@dataclass(frozen=True)
class Exercise:
    prompt: str
    answers: dict[str, str]
    """The right answer for each blank, by the blank's label."""
    working: Sequence[str]
    scene: Scene | None = None
    height: float = 40
    """The most that its picture may take."""
    solved: Scene | None = None
    """A picture for the key."""


Row: TypeAlias = Sequence[Exercise] | Scene
"""Exercises side by side, or a picture to look things up in."""


def cited(statements: Iterable[Statement]) -> str:
    """The sentences as plain text, with our own rulings and variants marked."""
    return " ".join(
        str(said) if said.basis == "rule" else f"{said} ({BASIS_NAMES[said.basis].capitalize()}.)"
        for said in statements
    )


class Worksheet(NamedTuple):
    lesson_plan: int
    """The number of the lesson plan that it goes with. Worksheets are listed in this order."""
    name: str
    title: str
    reminder: str
    exercises: Callable[[Random], list[Row]]

    def pages(self, seed: int, paper: Paper) -> list[Page]:
        rows = self.exercises(stream(seed, self.title))
        return _laid_out(f"{self.title}: sheet {seed}", self.reminder, rows, paper)


def _laid_out(title: str, reminder: str, rows: Sequence[Row], paper: Paper) -> list[Page]:
    """The pupils' pages, and then the key on a page of its own."""
    width = paper.room.width
    top = [heading(title, width), _blanks(["Name"], width / 2), paragraph(reminder, width, _SIZE)]
    sheet, key = [stacked(top, 2)], [heading(f"Answer key. {title}", width, 5)]
    number = 0
    for row in rows:
        if isinstance(row, Scene):
            sheet.append(picture(row, width, 36))
            continue
        step = (width + _GUTTER) / len(row)
        cells = []
        for exercise in row:
            number += 1
            cells.append(_asked(number, exercise, step - _GUTTER))
            key.append(_answered(number, exercise, width))
        sheet.append(side_by_side(cells, step))
    # Two pages are one leaf. What they have to spare is room for working.
    gap = next((gap for gap in range(22, 4, -3) if len(flowed(sheet, paper, gap)) <= 2), 4)
    return [*flowed(sheet, paper, gap), *flowed(key, paper)]


def _asked(number: int, exercise: Exercise, width: float) -> Block:
    parts = [paragraph(exercise.prompt, width, _SIZE, f"{number}.")]
    labels, scene = list(exercise.answers), exercise.scene
    if scene is None:
        return stacked([*parts, _blanks(labels, width)])
    drawn = picture(scene, width, exercise.height)
    taken = drawn.height * scene.box.width / scene.box.height + _GUTTER / 2
    if width - taken < 45:
        return stacked([*parts, drawn, _blanks(labels, width)])
    lines = stacked((_blanks([label], width - taken) for label in labels), 0)
    return stacked([*parts, side_by_side([drawn, lines], taken)])


def _blanks(labels: Sequence[str], width: float) -> Block:
    """Side by side, each a label on a line to write on."""
    step = (width + 3) / len(labels)
    rule = line((0, 7), (step - 3, 7))
    captions = [Text(0, 5, f"{label}:", _SMALL, anchor="start") for label in labels]
    return side_by_side([Block(7.5, [caption, rule]) for caption in captions], step)


def _answered(number: int, exercise: Exercise, width: float) -> Block:
    room = width - 64 if exercise.solved else width
    answers = "; ".join(f"{label}: {answer}" for label, answer in exercise.answers.items())
    working = (paragraph(text, room, _SIZE) for text in exercise.working)
    words = stacked([paragraph("", room, BODY, f"{number}. {answers}"), *working], 0.5)
    if exercise.solved:
        return side_by_side([words, picture(exercise.solved, 60, 60)], room + 4)
    return words
