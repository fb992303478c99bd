"""A whole game of Everdell Journeys. `draft`, `road` and `inn` say what happens in each phase."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from gamecore.chance import new_luck, shuffled, stream
from gamecore.everdell import draft, inn, road, scoring
from gamecore.everdell.components import Card, Journal, Song
from gamecore.everdell.moves import Move, Pick, Rest, Stop, Travel
from gamecore.everdell.table import TURNS_IN_ROUND, Table
from gamecore.everdell.traveler import Traveler
from gamecore.game import Moment
from gamecore.rules import Event, IllegalMove, Score
from gamecore.seats import with_seat
from gamecore.values import quick

if TYPE_CHECKING:
    from gamecore.everdell.view import View

Item = TypeVar("Item")


@quick
@dataclass(frozen=True, kw_only=True, repr=False)
class State(Table):
    """The table with every hand, and what lies face down. Each pile's top comes first."""

    deck: tuple[Card, ...]
    song_deck: tuple[Song, ...]
    bag: tuple[Journal, ...]
    luck: int
    """The seed of the next shuffle."""

    @property
    def is_cooperative(self) -> bool:
        return self.target is not None

    def play(self, move: Move) -> "State":
        state = self._short_of_the_inn(move)
        return inn.visit(state)[-1].state if state.phase == "inn" else state

    def moments(self, move: Move) -> list[Moment["State"]]:
        """A move as it unfolds: one moment, unless it leads to the Inn. The last is the result."""
        state = self._short_of_the_inn(move)
        return inn.visit(state) if state.phase == "inn" else [Moment(state)]

    def _short_of_the_inn(self, move: Move) -> "State":
        if refusal := self.check(move):
            raise IllegalMove(refusal)
        assert self.to_move is not None
        seat = self.to_move
        if isinstance(move, Pick):
            return draft.pick(self, seat, move.card)
        if isinstance(move, Travel):
            return road.travel(self, seat, move.card)
        if isinstance(move, Stop):
            event = road.stopping(self.players[seat], self.travelers[seat].campfires)
            return _end_turn(self, seat, (event,))
        if isinstance(move, Rest):
            state = road.rest(self, seat)
        elif self.phase == "journals":
            return draft.put_back(self, seat, move.journal)
        else:
            state = road.discard(self, seat, move.journal)
        traveler = state.travelers[seat]
        has_rested = traveler.is_resting and not traveler.has_too_many_journals()
        return _end_turn(state, seat, state.events) if has_rested else state

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self)

    def totals(self) -> list[int]:
        return [score.total for score in self.scores()]

    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self)

    def view(self, seat: int | None) -> "View":
        from gamecore.everdell.view import view_of  # A view samples states, so it imports this.

        return view_of(self, seat)

    def all_cards(self) -> list[Card]:
        return [*self.cards_in_sight(), *self.deck]

    def all_songs(self) -> list[Song]:
        return [*self.songs_in_sight(), *self.song_deck]

    def all_journals(self) -> list[Journal]:
        return [*self.journals_in_sight(), *self.bag]

    def after(self, *events: Event) -> "State":
        return self.but(events=self.events + events)

    def with_traveler(self, seat: int | None, traveler: Traveler, *events: Event) -> "State":
        """The same with one traveler changed. The rival has no seat."""
        if seat is None:
            return self.but(rival=traveler, events=self.events + events)
        travelers = with_seat(self.travelers, seat, traveler)
        return self.but(travelers=travelers, events=self.events + events)

    def shuffle(self, items: tuple[Item, ...]) -> tuple[tuple[Item, ...], int]:
        """The items in a new order, and the luck for next time."""
        rng = stream(self.luck, "shuffle")
        return shuffled(items, rng), new_luck(rng)


def _end_turn(state: State, seat: int, events: tuple[Event, ...]) -> State:
    following, round_turn = state.left_of(seat), state.round_turn
    is_last = following == state.first_seat
    if not is_last:
        phase = "journey" if state.mode == "closed" else "pick"
    elif round_turn < TURNS_IN_ROUND:
        phase, round_turn = "pick", round_turn + 1
    else:
        phase, following = "inn", seat
    state = state.but(
        events=events,
        turn=state.turn + 1,
        has_travelled=False,
        to_move=following,
        phase=phase,
        round_turn=round_turn,
    )
    return draft.rival_takes(state) if is_last and phase == "pick" else state
