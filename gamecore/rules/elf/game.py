"""A whole game of Elf, and what one seat knows of it."""

from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import cast

from gamecore.rules.chance import shuffled
from gamecore.rules.elf import scoring, turn
from gamecore.rules.elf.components import Goal
from gamecore.rules.elf.moves import Move, Place
from gamecore.rules.elf.table import FullTable, Table
from gamecore.rules.hidden import open_facts, unseen
from gamecore.rules.seats import checked_seat
from gamecore.rules.statements import IllegalMove, Score, heard_by


@dataclass(frozen=True, kw_only=True, repr=False)
class State(FullTable):
    """A whole game at one moment, secrets included."""

    @property
    def is_cooperative(self) -> bool:
        return False

    def play(self, move: Move) -> "State":
        if refusal := self.check(move):
            raise IllegalMove(refusal)
        assert self.to_move is not None
        if isinstance(move, Place):
            return cast(State, turn.lay(self, self.to_move, move))
        return cast(State, turn.end_turn(self, self.to_move))

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self, self.goals, self.gingerbread)

    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self)

    def view(self, seat: int | None) -> "View":
        """A seat sees its own goal card and gingerbread. At the end, everyone shows theirs."""
        if seat is not None:
            seat = checked_seat(seat, self.players)
        shown = range(len(self.players)) if self.to_move is None else (seat,)
        return View(
            **open_facts(Table, self),
            events=heard_by(seat, self.events),
            seat=seat,
            pile=(None,) * len(self.pile),
            goals=tuple(goal if owner in shown else None for owner, goal in enumerate(self.goals)),
            gingerbread=tuple(
                tokens if owner in shown else (None,) * len(tokens)
                for owner, tokens in enumerate(self.gingerbread)
            ),
            face_down=(None,) * len(self.face_down),
        )


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Table):
    """The table, with None for each card, goal or token that this seat cannot see."""

    seat: int | None
    pile: tuple[None, ...]
    goals: tuple[Goal | None, ...]
    gingerbread: tuple[tuple[int | None, ...], ...]
    face_down: tuple[None, ...]

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self, self.goals, self.gingerbread)

    def unseen_goals(self) -> tuple[Goal, ...]:
        seen = [set(goal) for goal in self.goals if goal]
        return tuple(goal for goal in self.edition.goals if set(goal) not in seen)

    def unseen_stars(self) -> tuple[int, ...]:
        return unseen(self.edition.gingerbread, chain(*self.gingerbread))

    def sample(self, rng: Random) -> State:
        """A whole game that would look the same to this seat."""
        seen = {card.name for card in chain(*self.hands, (place.card for place in self.path))}
        cards = shuffled((card for card in self.edition.cards if card.name not in seen), rng)
        goals = iter(shuffled(self.unseen_goals(), rng))
        stars = iter(shuffled(self.unseen_stars(), rng))
        return State(
            **open_facts(Table, self),
            events=self.events,
            pile=cards[: len(self.pile)],
            goals=tuple(goal or next(goals) for goal in self.goals),
            gingerbread=tuple(
                tuple(next(stars) if token is None else token for token in tokens)
                for tokens in self.gingerbread
            ),
            face_down=tuple(next(stars) for _ in self.face_down),
        )
