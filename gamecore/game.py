"""The protocol that every game follows. Histories, bots and tables need nothing else."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from gamecore.rules import Event, Refusal, Score

Move: TypeAlias = Any
"""A frozen dataclass of the game's own."""


class Situation(Protocol):
    """What can be asked of a state and of a view alike."""

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or None once the game is over."""

    @property
    def turn(self) -> int:
        """How many turns and picks have ended."""

    @property
    def unknown(self) -> tuple[int, ...]:
        """The seats whose standing was left out of a position, and so is made up."""

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move caused, in order."""

    def moves(self) -> tuple[Move, ...]:
        """Legal moves, in a stable order."""

    def check(self, move: Move) -> Refusal | None:
        """Why the move may not be played, or None if it may."""

    def scores(self) -> tuple[Score, ...]:
        """Each seat's score, as if the game ended now."""


class View(Situation, Protocol):
    """What one seat knows. It is built from those facts alone, so it has no secret to leak."""

    @property
    def seat(self) -> int | None: ...

    def sample(self, rng: Random) -> "State":
        """A whole state that this seat could not tell from the real one."""


class State(Situation, Protocol):
    """A whole game at one moment, secrets included. It never changes."""

    @property
    def is_cooperative(self) -> bool:
        """Whether all seats win or lose together."""

    def play(self, move: Move) -> Self:
        """The state after the move. Raises IllegalMove if `check` refuses it."""

    def winners(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now."""

    def view(self, seat: int | None) -> View:
        """What a seat knows; None is a spectator."""


Bot: TypeAlias = Callable[[Any, Random], Move]
"""A function from the view of the seat to move, and a generator, to that seat's move."""


def bot_name(bot: Bot) -> str:
    name = getattr(getattr(bot, "func", bot), "__name__", "<unnamed>")
    return "your bot" if name.startswith("<") else name


AnyState = TypeVar("AnyState", bound=State)


class Moment(NamedTuple, Generic[AnyState]):
    """A move part of the way through, for a table to show. Its events are those so far."""

    state: AnyState
    seat: int | None = None
    """Whom it is about. One past the last seat is a rival that has none."""
