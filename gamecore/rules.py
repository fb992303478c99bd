"""The words of a game: its rules, and what the engine says in their name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from gamecore.values import Value, arguments, quick

Basis = Literal["rule", "ruling", "variant"]
"""What a statement rests on: a published rule, our reading of one, or our own way to play."""


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    text: str
    ruling: str = ""
    switches: Mapping[str, str] = field(default_factory=dict)
    """House rules that select another reading, each with what it does."""
    basis: Basis = "rule"


@quick
@dataclass(frozen=True, repr=False, eq=False)
class Statement(Value):
    """A sentence in the name of a rule. It is put together only when someone reads it."""

    rule: str
    template: str
    values: tuple[object, ...] = ()
    basis: Basis = "rule"
    audience: int | None = None
    """The only seat that may know this, or None for everyone."""

    def __str__(self) -> str:
        return self.template.format(*self.values)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rule} ({self.basis}): {self}>"

    def __eq__(self, other: object) -> bool:
        """By what is said, however it was put together: a saved game keeps only the words."""
        return type(other) is type(self) and self.spelled_out() == other.spelled_out()

    def __hash__(self) -> int:
        return hash((self.rule, str(self)))

    def spelled_out(self) -> dict[str, Any]:
        parts = arguments(self)
        del parts["template"], parts["values"]
        return {**parts, "text": str(self)}


@quick
@dataclass(frozen=True, repr=False, eq=False)
class Event(Statement):
    """Something that a move caused."""

    reveals: bool = False
    """Whether it showed something hidden, which an undo cannot make anyone forget."""


@quick
@dataclass(frozen=True, repr=False, eq=False)
class Refusal(Statement):
    """Why a move may not be played."""


@quick
@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class ScoreLine(Statement):
    source: str
    points: int


@quick
@dataclass(frozen=True)
class Score(Value):
    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return sum([line.points for line in self.lines])

    def from_source(self, source: str) -> int:
        return sum(line.points for line in self.lines if line.source == source)


class IllegalMove(ValueError):
    """Raised by `play` for a move that `check` refuses."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule
        self.basis = refusal.basis


@quick
@dataclass(frozen=True)
class Count(Value):
    """A number with its noun, for sentences: "1 star", "2 stars"."""

    number: int
    noun: str

    def __str__(self) -> str:
        return f"{self.number} {self.noun}{'' if self.number == 1 else 's'}"


@quick
@dataclass(frozen=True)
class Listing(Value):
    """Things in a row, for sentences: "A, B and C"."""

    items: tuple[object, ...]

    def __str__(self) -> str:
        *others, last = [str(item) for item in self.items] or ["nothing"]
        return f"{', '.join(others)} and {last}" if others else last


AnyStatement = TypeVar("AnyStatement", bound=Statement)


def heard_by(seat: int | None, statements: Iterable[AnyStatement]) -> tuple[AnyStatement, ...]:
    return tuple([said for said in statements if said.audience in (None, seat)])
