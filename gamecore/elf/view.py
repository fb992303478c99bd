"""What one seat knows of a game of Elf, and the games that would look the same to it."""

from dataclasses import dataclass
from itertools import chain
from random import Random

from gamecore.chance import shuffled
from gamecore.elf import scoring
from gamecore.elf.components import Goal
from gamecore.elf.state import State
from gamecore.elf.table import Table
from gamecore.hidden import open_facts, unseen
from gamecore.rules import Score, heard_by
from gamecore.seats import checked_seat
from gamecore.values import quick


@quick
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


def view_of(state: State, seat: int | None) -> View:
    """A seat sees its own goal card and gingerbread. At the end, everyone shows theirs."""
    if seat is not None:
        seat = checked_seat(seat, state.players)
    shown = range(len(state.players)) if state.to_move is None else (seat,)
    return View(
        **open_facts(Table, state),
        events=heard_by(seat, state.events),
        seat=seat,
        pile=(None,) * len(state.pile),
        goals=tuple(goal if owner in shown else None for owner, goal in enumerate(state.goals)),
        gingerbread=tuple(
            tokens if owner in shown else (None,) * len(tokens)
            for owner, tokens in enumerate(state.gingerbread)
        ),
        face_down=(None,) * len(state.face_down),
    )
