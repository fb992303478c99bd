"""The words of a game: its rules, and what the engine says in their name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar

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


@dataclass(frozen=True, repr=False)
class Statement:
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


@dataclass(frozen=True, repr=False)
class Event(Statement):
    """Something that a move caused."""

    reveals: bool = False
    """Whether it showed something hidden, which an undo cannot make anyone forget."""


@dataclass(frozen=True, repr=False)
class Refusal(Statement):
    """Why a move may not be played."""


@dataclass(frozen=True, repr=False, kw_only=True)
class ScoreLine(Statement):
    source: str
    points: int


@dataclass(frozen=True)
class Score:
    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)

    def from_source(self, source: str) -> int:
        return sum(line.points for line in self.lines if line.source == source)


class IllegalMove(ValueError):
    """Raised by `play` for a move that `check` refuses."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule
        self.basis = refusal.basis


@dataclass(frozen=True)
class Count:
    """A number with its noun, for sentences: "1 star", "2 stars"."""

    number: int
    noun: str

    def __str__(self) -> str:
        return f"{self.number} {self.noun}{'' if self.number == 1 else 's'}"


@dataclass(frozen=True)
class Listing:
    """Things in a row, for sentences: "A, B and C"."""

    items: tuple[object, ...]

    def __str__(self) -> str:
        *others, last = [str(item) for item in self.items] or ["nothing"]
        return f"{', '.join(others)} and {last}" if others else last


AnyStatement = TypeVar("AnyStatement", bound=Statement)


def heard_by(seat: int | None, statements: Iterable[AnyStatement]) -> tuple[AnyStatement, ...]:
    return tuple(said for said in statements if said.audience in (None, seat))


@dataclass(frozen=True)
class Switches:
    """The base of each game's house rules."""


AnySwitches = TypeVar("AnySwitches", bound=Switches)


def switched(usual: AnySwitches, changes: AnySwitches | Mapping[str, Any] | None) -> AnySwitches:
    """The house rules that a caller asked for, given whole or as a dictionary of changes."""
    if changes is None:
        return usual
    if isinstance(changes, type(usual)):
        return changes
    known = tuple(switch.name for switch in fields(usual))
    if not isinstance(changes, Mapping):
        raise ValueError(f"Give house rules as a dictionary, such as {{{known[0]!r}: True}}.")
    for name, value in changes.items():
        if name not in known:
            raise ValueError(f"There is no house rule {name!r}. There are {Listing(known)}.")
        if not isinstance(value, bool):
            raise ValueError(f"The house rule {name} is True or False, not {value!r}.")
    return replace(usual, **changes)
