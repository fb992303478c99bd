"""The end of a round: cheers windows, fame, and on to the next round or the final score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell import draft, scoring
from gamecore.everdell.components import Element, Window, several
from gamecore.everdell.rewards import Rewards, songs_earned
from gamecore.everdell.table import ROUNDS, Table
from gamecore.everdell.traveler import Traveler, count, refreshed
from gamecore.game import Moment
from gamecore.rules import Basis, Count, Event
from gamecore.values import made_once

if TYPE_CHECKING:
    from gamecore.everdell.state import State

CONSOLATION_REFRESH = 1
NEW_ROUND_REFRESH = 1
_NEW_ROUND = Event("new-round", "The round marker moves on, and everyone refreshes one campfire.")
_LAST_REFRESH = Event("new-round", "Everyone refreshes one last campfire.", basis="ruling")
_GAME_OVER = Event("new-round", "That was the third Inn, and the game is over.")


def open_windows(table: Table, round_number: int) -> tuple[Window, ...]:
    """Round 1 scores the first window, round 2 the first two, round 3 all three."""
    return table.windows[:round_number]


def window_cheers(traveler: Traveler, window: Window) -> int:
    return window.cheers * count(traveler.tally, window.element)


def is_famous(traveler: Traveler, neighbour: Traveler) -> bool:
    return traveler.cheers >= neighbour.cheers


def visit(state: State) -> list[Moment[State]]:
    seats = range(len(state.players))
    state = _discard_leftovers(state)
    moments = [Moment(state)]
    for seat in (*seats, None) if state.rival else seats:
        whose = len(seats) if seat is None else seat
        name, before = state.named_traveler(seat)
        # All windows are counted before a song is drawn, so a new song's symbol adds nothing.
        after, events = _score_windows(state, name, before, "variant" if seat is None else "rule")
        state = state.with_traveler(seat, after, *events)
        moments.append(Moment(state, whose))
        if songs := songs_earned(before, after):
            rewards = Rewards(state, name, after)
            rewards.sing(songs)
            rewards.complete_journals()
            state = state.with_traveler(seat, rewards.traveler, *rewards.events)
            state = state.but(song_deck=rewards.song_deck)
            moments.append(Moment(state, whose))
    travelers, events = zip(*[_compare_fame(state, seat) for seat in seats], strict=True)
    state = state.but(travelers=travelers, events=state.events + events)
    return [*moments, Moment(state), Moment(_next_round(state))]


def _discard_leftovers(state: State) -> State:
    left = [card for traveler in state.travelers for card in traveler.hand if card] + [*state.row]
    cards, where = (state.row, "the row") if state.row else (state.travelers[0].hand, "each hand")
    text = "Five turns are over. The {} left in {} are discarded, and everyone meets at the Inn."
    return state.but(
        events=(*state.events, Event("round-end", text, (Count(len(cards), "card"), where))),
        travelers=tuple([traveler.but(hand=(), seen_by=()) for traveler in state.travelers]),
        row=(),
        discards=(*state.discards, *left),
    )


def _score_windows(
    table: Table, name: str, traveler: Traveler, basis: Basis
) -> tuple[Traveler, tuple[Event, ...]]:
    events, cheers = [], traveler.cheers
    for window in open_windows(table, table.round):
        gained = window_cheers(traveler, window)
        events.append(_cheering(name, gained, window.element, window.cheers, basis))
        cheers += gained
    return traveler.but(cheers=cheers), tuple(events)


@made_once
def _cheering(name: str, gained: int, element: Element, each: int, basis: Basis) -> Event:
    values = (name, Count(gained, "cheer"), several(gained // each, element), each)
    return Event("cheers-windows", "{} gets {}: {}, at {} each.", values, basis)


def _compare_fame(table: Table, seat: int) -> tuple[Traveler, Event]:
    traveler, (left_name, left) = table.travelers[seat], table.neighbour(seat)
    fame, text = table.house_rules.fame_points, "{0} has {1}. {3}, on the left, has {2}. So {0} "
    if is_famous(traveler, left):
        text += "gets {4} for fame."
        after = traveler.but(points=traveler.points + fame, fame=traveler.fame + fame)
    else:
        text += "gets no fame, but refreshes one campfire."
        lit = refreshed(traveler.campfires, CONSOLATION_REFRESH, table.house_rules)
        after = traveler.but(campfires=lit)
    cheers, points = Count(traveler.cheers, "cheer"), Count(fame, "point")
    return after, Event("fame", text, (table.players[seat], cheers, left.cheers, left_name, points))


def _next_round(state: State) -> State:
    rules = state.house_rules
    travelers = tuple(
        traveler.but(campfires=refreshed(traveler.campfires, NEW_ROUND_REFRESH, rules))
        for traveler in state.travelers
    )
    if state.round == ROUNDS:
        state = state.but(travelers=travelers, to_move=None, phase="over")
        return state.after(_LAST_REFRESH, _GAME_OVER, *scoring.result(state))
    state = state.but(travelers=travelers, round=state.round + 1, round_turn=1, phase="pick")
    return draft.deal(state.but(to_move=state.first_seat, events=(*state.events, _NEW_ROUND)))
