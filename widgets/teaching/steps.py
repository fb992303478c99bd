"""What a lesson is made of. A step holds no answer of its own: it asks the engine."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias

from gamecore.rules.game import Bot, Move
from gamecore.rules.statements import Statement
from widgets.drawing.shapes import Scene
from widgets.playing.board import Board

YES_OR_NO = ("Yes", "No")


def yes_if(fact: object) -> tuple[str]:
    return ("Yes",) if fact else ("No",)


def about(statements: Iterable[Statement], *rules: str) -> list[Statement]:
    return [statement for statement in statements if statement.rule in rules]


@dataclass(frozen=True)
class Verdict:
    is_right: bool
    text: str
    reasons: Sequence[Statement] = ()
    is_answer: bool = True
    """False if what was typed could not be read, which is no mistake about the rules."""


@dataclass(frozen=True)
class Exhibit:
    scene: Scene | None = None
    plot: Scene | None = None
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Step:
    kind: ClassVar[str]
    prompt: str
    rules: tuple[str, ...]
    """The rules that it exercises. A test checks that the engine cites each in the verdicts."""
    hints: tuple[str, ...]
    moral: str
    """The feedback for a right answer."""
    is_stacked: bool = False
    """Whether its plot goes under its scene, and not beside it."""


@dataclass(frozen=True, kw_only=True)
class Question(Step):
    """A prediction: one of the options, or a number if there are none."""

    kind = "Predict"
    options: Sequence[str] = ()
    answers: Collection[Any]
    reasons: Sequence[Statement] | Callable[[Any], Sequence[Statement]]
    """What the engine says of the right answer, or a function for what it says of the one given."""
    correction: str
    """The feedback for a wrong answer, unless it is one of the typical `mistakes`.

    Both point to the rule and leave the working to the learner, who is about to try again.
    """
    mistakes: Mapping[Any, str] = field(default_factory=dict)
    before: Exhibit = Exhibit()
    after: Exhibit | Callable[[Any], Exhibit] | None = None
    """What a right answer is shown. A function is asked for every answer."""

    def judge(self, answer: Any) -> Verdict:
        reasons = self.reasons(answer) if callable(self.reasons) else self.reasons
        if answer in self.answers:
            return Verdict(True, self.moral, reasons)
        # The reasons for the right answer would spoil the retry, unless no other option is left.
        may_explain = callable(self.reasons) or len(self.options) == 2
        text = self.mistakes.get(answer, self.correction)
        return Verdict(False, text, reasons if may_explain else ())


@dataclass(frozen=True, kw_only=True)
class Task(Step):
    """Something to bring about on a small table, from seat 0, by any legal play."""

    kind = "Your turn"
    state: Any
    board: Callable[[], Board[Any]]
    is_done: Callable[[Any], object]
    miss: Callable[[Any], str | None]
    """What went wrong, once the chance has gone; None while there is still one."""
    remarks: Callable[[Any, Move], Sequence[Statement]] = lambda state, move: ()
    """More that the engine can say of a move, besides its events."""
    bots: Mapping[int, Bot] = field(default_factory=dict)
    solution: Sequence[Move] | None = None
    """Needed only where no line of listed moves does it."""

    def solved(self) -> Sequence[Move]:
        """The shortest line of listed moves that does it."""
        if self.solution is not None:
            return self.solution
        lines: list[tuple[Any, tuple[Move, ...]]] = [(self.state, ())]
        for state, line in lines:
            for move in state.moves():
                after = state.play(move)
                if self.is_done(after):
                    return (*line, move)
                if self.miss(after) is None:
                    lines.append((after, (*line, move)))
        raise ValueError(f"No line of listed moves solves the task: {self.prompt}")


@dataclass(frozen=True)
class Slider:
    label: str
    least: int
    most: int
    start: int


@dataclass(frozen=True)
class Menu:
    label: str
    options: Sequence[str]


@dataclass(frozen=True)
class TextBox:
    label: str
    start: str


@dataclass(frozen=True)
class Order:
    """Things that are dragged into another order in the scene, where each has a `slot`."""

    start: tuple[Any, ...]


Control: TypeAlias = Slider | Menu | TextBox | Order


@dataclass(frozen=True, kw_only=True)
class Explore(Step):
    """Controls with a live picture, and a goal to set them to.

    `show` and `judge` take each control's value by name. A ValueError from them is shown as a note.
    """

    kind = "Explore"
    controls: Mapping[str, Control]
    show: Callable[..., Exhibit]
    judge: Callable[..., Verdict]
    solution: Callable[[], Mapping[str, Any]]
    moral: str = ""


def setting_out(
    stages: Sequence[str],
    picture: Callable[[int], Scene],
    ready: Verdict,
    *,
    prompt: str,
    hint: str,
    start: int = 0,
) -> Explore:
    """A slider that puts a game's pieces on the table, with a sentence for each stage."""
    last = len(stages) - 1

    def judge(stage: int) -> Verdict:
        if stage == last:
            return ready
        return Verdict(False, f"Something is still in the box. Next: {stages[stage + 1]}")

    return Explore(
        prompt=prompt,
        rules=("setup",),
        hints=(hint,),
        controls={"stage": Slider("Pieces out", 0, last, start)},
        show=lambda stage: Exhibit(picture(stage), note=stages[stage]),
        judge=judge,
        solution=lambda: {"stage": last},
    )
