"""The end of a round: cheers windows, fame, and on to the next round or the final score."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gamecore.everdell import draft, road, scoring
from gamecore.everdell.components import Window, several
from gamecore.everdell.table import ROUNDS, Table
from gamecore.everdell.traveler import Traveler, count, refreshed
from gamecore.game import Moment
from gamecore.rules import Basis, Count, Event

if TYPE_CHECKING:
    from gamecore.everdell.state import State

CONSOLATION_REFRESH = 1
NEW_ROUND_REFRESH = 1


def open_windows(table: Table, round_number: int) -> tuple[Window, ...]:
    """Round 1 scores the first window, round 2 the first two, round 3 all three."""
    return table.windows[:round_number]


def window_cheers(traveler: Traveler, window: Window) -> int:
    return window.cheers * count(traveler.tally, window.element)


def is_famous(traveler: Traveler, neighbour: Traveler) -> bool:
    return traveler.cheers >= neighbour.cheers


def visit(state: State) -> Iterator[Moment[State]]:
    seats = range(len(state.players))
    state = _discard_leftovers(state)
    yield Moment(state)
    for seat in (*seats, None) if state.rival else seats:
        whose = len(seats) if seat is None else seat
        # All windows are counted before a song is drawn, so a new song's symbol adds nothing.
        counted = _score_windows(state, seat)
        yield Moment(counted, whose)
        state = road.sing(counted, seat, state.named_traveler(seat)[1].cheers)
        if state is not counted:
            yield Moment(state, whose)
    for seat in seats:
        state = _compare_fame(state, seat)
    yield Moment(state)
    yield Moment(_next_round(state))


def _discard_leftovers(state: State) -> State:
    left = [card for traveler in state.travelers for card in traveler.hand if card] + [*state.row]
    text = "Five turns are over. The {} left over are discarded, and everyone meets at the Inn."
    return state.after(
        Event("round-end", text, (Count(len(left), "card"),)),
        travelers=tuple(traveler.but(hand=(), seen_by=()) for traveler in state.travelers),
        row=(),
        discards=(*state.discards, *left),
    )


def _score_windows(state: State, seat: int | None) -> State:
    name, traveler = state.named_traveler(seat)
    basis: Basis = "variant" if seat is None else "rule"
    events, cheers = [], traveler.cheers
    for window in open_windows(state, state.round):
        gained = window_cheers(traveler, window)
        matches = several(gained // window.cheers, window.element)
        values = (name, Count(gained, "cheer"), matches, window.cheers)
        events.append(Event("cheers-windows", "{} gets {}: {}, at {} each.", values, basis))
        cheers += gained
    return state.with_traveler(seat, traveler.but(cheers=cheers), *events)


def _compare_fame(state: State, seat: int) -> State:
    traveler, (left_name, left) = state.travelers[seat], state.neighbour(seat)
    text = "{0} has {1}. {3}, on the left, has {2}. So: "
    if is_famous(traveler, left):
        fame = state.house_rules.fame_points
        text += f"{Count(fame, 'point')} for fame."
        after = traveler.but(points=traveler.points + fame, fame=traveler.fame + fame)
    else:
        text += "no fame, but one campfire is refreshed."
        after = traveler.but(
            campfires=refreshed(traveler.campfires, CONSOLATION_REFRESH, state.house_rules),
        )
    values = (state.players[seat], Count(traveler.cheers, "cheer"), left.cheers, left_name)
    return state.with_traveler(seat, after, Event("fame", text, values))


def _next_round(state: State) -> State:
    travelers = tuple(
        traveler.but(campfires=refreshed(traveler.campfires, NEW_ROUND_REFRESH, state.house_rules))
        for traveler in state.travelers
    )
    if state.round == ROUNDS:
        last = Event("new-round", "Everyone refreshes one last campfire.", basis="ruling")
        over = Event("new-round", "That was the third Inn, and the game is over.")
        state = state.after(last, over, travelers=travelers, to_move=None, phase="over")
        return state.after(*scoring.result(state))
    event = Event("new-round", "The round marker moves on, and everyone refreshes one campfire.")
    state = state.after(
        event, travelers=travelers, round=state.round + 1, round_turn=1, phase="pick"
    )
    return draft.deal(state.but(to_move=state.first_seat))
