"""A whole game of Everdell Journeys. `draft`, `road` and `inn` say what happens in each phase."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from gamecore.chance import new_luck, shuffled, stream
from gamecore.everdell import draft, inn, road, scoring
from gamecore.everdell.components import Card, Journal, Song
from gamecore.everdell.moves import Discard, Move, Pick, Rest, Stop, Travel
from gamecore.everdell.table import TURNS_IN_ROUND, Table
from gamecore.everdell.traveler import Traveler
from gamecore.game import Moment
from gamecore.rules import Event, IllegalMove, Score
from gamecore.seats import with_seat

if TYPE_CHECKING:
    from gamecore.everdell.view import View

Item = TypeVar("Item")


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
        *_, (state, _) = self.moments(move)
        return state

    def moments(self, move: Move) -> Iterator[Moment["State"]]:
        """A move as it unfolds: one moment, unless it leads to the Inn. The last is the result."""
        if refusal := self.check(move):
            raise IllegalMove(refusal)
        assert self.to_move is not None
        seat, state = self.to_move, replace(self, events=())
        match move:
            case Pick(card):
                state = draft.pick(state, seat, card)
            case Discard(journal) if self.phase == "journals":
                state = draft.put_back(state, seat, journal)
            case Discard(journal):
                state = road.discard(state, seat, journal)
            case Travel(card):
                state = road.travel(state, seat, card)
            case Rest():
                state = road.rest(state, seat)
            case Stop():
                state = road.stop(state, seat)
        has_rested = self.phase == "journey" and state.travelers[seat].is_resting
        if isinstance(move, Stop) or (has_rested and not state.must_discard):
            yield from _end_turn(state, seat)
        else:
            yield Moment(state)

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self)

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

    def after(self, *events: Event, **changes: Any) -> "State":
        return replace(self, events=self.events + events, **changes)

    def with_traveler(
        self, seat: int | None, traveler: Traveler, *events: Event, **changes: Any
    ) -> "State":
        """The same with one traveler changed. The rival has no seat."""
        if seat is None:
            return self.after(*events, rival=traveler, **changes)
        return self.after(*events, travelers=with_seat(self.travelers, seat, traveler), **changes)

    def shuffle(self, items: tuple[Item, ...]) -> tuple[tuple[Item, ...], int]:
        """The items in a new order, and the luck for next time."""
        rng = stream(self.luck, "shuffle")
        return shuffled(items, rng), new_luck(rng)


def _end_turn(state: State, seat: int) -> Iterator[Moment[State]]:
    state = replace(state, turn=state.turn + 1, has_travelled=False)
    following = state.left_of(seat)
    if following != state.first_seat:
        phase = "journey" if state.mode == "closed" else "pick"
        yield Moment(state.after(to_move=following, phase=phase))
    elif state.round_turn < TURNS_IN_ROUND:
        state = draft.rival_takes(state)
        yield Moment(
            replace(state, to_move=following, phase="pick", round_turn=state.round_turn + 1)
        )
    else:
        yield from inn.visit(state)
