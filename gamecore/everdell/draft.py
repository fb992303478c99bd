"""Getting cards: the first journals, the deal, picking and passing, and our open row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell.components import Card, Journal
from gamecore.everdell.table import RIVAL
from gamecore.everdell.traveler import Traveler
from gamecore.rules import Event
from gamecore.seats import with_seat, without
from gamecore.values import made_once

if TYPE_CHECKING:
    from gamecore.everdell.state import State

HAND_SIZE = 8
ROW_SIZE = 6
_PASSING = Event("pass", "Everyone passes the rest of their hand to the left.", reveals=True)


def put_back(state: State, seat: int, journal: Journal) -> State:
    """Of the first three journals, one goes back into the bag."""
    traveler = state.travelers[seat]
    traveler = traveler.but(journals=without(traveler.journals, journal))
    bag, luck = state.shuffle((*state.bag, journal))
    text = "{} keeps two journals, and puts {} back into the bag."
    state = state.but(
        travelers=with_seat(state.travelers, seat, traveler),
        events=(Event("first-journals", text, (state.players[seat], journal)),),
        bag=bag,
        luck=luck,
        turn=state.turn + 1,
        to_move=state.left_of(seat),
    )
    if state.to_move != 0:
        return state
    return (state if state.mode == "closed" else deal(state)).but(phase="pick")


def deal(state: State) -> State:
    """The start of a round: a secret hand each, or our row."""
    if state.mode != "closed":
        text = "Round {}: {} cards are laid face up in a row."
        return _fill_row(
            state, Event("open-draft", text, (state.round, ROW_SIZE), "variant", reveals=True)
        )
    state, cards = _take(state, HAND_SIZE * len(state.players))
    travelers = [
        traveler.but(hand=cards[seat * HAND_SIZE :][:HAND_SIZE], seen_by=(seat,))
        for seat, traveler in enumerate(state.travelers)
    ]
    text = "Round {}: everyone is dealt {} cards, as a secret hand."
    event = Event("deal", text, (state.round, HAND_SIZE), reveals=True)
    return state.but(travelers=tuple(travelers), events=(*state.events, event))


def pick(state: State, seat: int, card: Card) -> State:
    if state.mode != "closed":
        return _take_from_row(state, seat, card)
    traveler, following = state.travelers[seat], state.left_of(seat)
    traveler = traveler.but(hand=without(traveler.hand, card), pick=card)
    travelers = with_seat(state.travelers, seat, traveler)
    events = _picking(state.players[seat], seat, card)
    if following != 0:
        return state.but(travelers=travelers, events=events, turn=state.turn + 1, to_move=following)
    events += (_PASSING, *map(_revealing, state.players, [each.pick for each in travelers]))
    return state.but(
        travelers=_passed(travelers), events=events, turn=state.turn + 1, to_move=0, phase="journey"
    )


@made_once
def _picking(name: str, seat: int, card: Card) -> tuple[Event, ...]:
    return (
        Event("plan", "{} picks a card, and lays it face down.", (name,)),
        Event("plan", "Only {} knows that it is {}.", (name, card), audience=seat),
    )


@made_once
def _revealing(name: str, card: Card | None) -> Event:
    return Event("pass", "{} reveals {}.", (name, card))


def _passed(travelers: tuple[Traveler, ...]) -> tuple[Traveler, ...]:
    """Each pick joins its plan, and each hand goes to the left."""
    passed = []
    for seat, traveler in enumerate(travelers):
        giver = travelers[seat - 1]
        assert traveler.pick is not None
        passed.append(
            traveler.but(
                hand=giver.hand,
                seen_by=giver.seen_by if seat in giver.seen_by else (*giver.seen_by, seat),
                plan=(*traveler.plan, traveler.pick),
                pick=None,
                is_resting=False,
            )
        )
    return tuple(passed)


def _take_from_row(state: State, seat: int, card: Card) -> State:
    traveler = state.travelers[seat]
    traveler = traveler.but(plan=(*traveler.plan, card), is_resting=False)
    state = state.but(
        travelers=with_seat(state.travelers, seat, traveler),
        events=(),
        row=without(state.row, card),
        turn=state.turn + 1,
        phase="journey",
    )
    text, values = "{} takes {} from the row.", (state.players[seat], card)
    return _fill_row(state, Event("open-draft", text, values, "variant", reveals=True))


def rival_takes(state: State) -> State:
    """Our rival visits the card that has lain longest, for free and with no ability."""
    if state.rival is None:
        return state
    card, *rest = state.row
    rival = state.rival.standing_on(card)
    text = "{} visits {}, which has lain longest in the row."
    event = Event("rival", text, (RIVAL, card), "variant", reveals=True)
    return _fill_row(state.but(rival=rival, row=tuple(rest)), event)


def _fill_row(state: State, event: Event) -> State:
    state, cards = _take(state.after(event), ROW_SIZE - len(state.row))
    return state.but(row=state.row + cards)


def _take(state: State, count: int) -> tuple[State, tuple[Card, ...]]:
    """Cards from the deck. When it runs short, the discards are shuffled into it first."""
    if len(state.deck) < count and state.discards:
        deck, luck = state.shuffle(state.deck + state.discards)
        event = Event("deal", "The discards are shuffled into the deck.", basis="ruling")
        state = state.after(event).but(deck=deck, luck=luck, discards=())
    return state.but(deck=state.deck[count:]), state.deck[:count]
