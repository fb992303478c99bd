"""Getting cards: the first journals, the deal, picking and passing, and our open row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell.components import Card, Journal
from gamecore.everdell.table import RIVAL
from gamecore.rules import Event
from gamecore.seats import without

if TYPE_CHECKING:
    from gamecore.everdell.state import State

HAND_SIZE = 8
ROW_SIZE = 6


def put_back(state: State, seat: int, journal: Journal) -> State:
    """Of the first three journals, one goes back into the bag."""
    traveler = state.travelers[seat]
    bag, luck = state.shuffle((*state.bag, journal))
    text = "{} keeps two journals, and puts {} back into the bag."
    state = state.moved(
        seat,
        traveler.but(journals=without(traveler.journals, journal)),
        Event("first-journals", text, (state.players[seat], journal)),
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
    travelers = tuple(
        traveler.but(hand=cards[seat * HAND_SIZE :][:HAND_SIZE], seen_by=(seat,))
        for seat, traveler in enumerate(state.travelers)
    )
    text = "Round {}: everyone is dealt {} cards, as a secret hand."
    return state.after(
        Event("deal", text, (state.round, HAND_SIZE), reveals=True), travelers=travelers
    )


def pick(state: State, seat: int, card: Card) -> State:
    name, traveler = state.players[seat], state.travelers[seat]
    if state.mode != "closed":
        traveler = traveler.but(plan=(*traveler.plan, card), is_resting=False)
        state = state.moved(
            seat, traveler, row=without(state.row, card), turn=state.turn + 1, phase="journey"
        )
        text = "{} takes {} from the row."
        return _fill_row(state, Event("open-draft", text, (name, card), "variant", reveals=True))
    state = state.moved(
        seat,
        traveler.but(hand=without(traveler.hand, card), pick=card),
        Event("plan", "{} picks a card, and lays it face down.", (name,)),
        Event("plan", "Only {} knows that it is {}.", (name, card), audience=seat),
        turn=state.turn + 1,
        to_move=state.left_of(seat),
    )
    return _pass_and_reveal(state) if state.to_move == 0 else state


def _pass_and_reveal(state: State) -> State:
    travelers = []
    events = [Event("pass", "Everyone passes the rest of their hand to the left.", reveals=True)]
    for seat, traveler in enumerate(state.travelers):
        giver = state.travelers[seat - 1]
        assert traveler.pick is not None
        travelers.append(
            traveler.but(
                hand=giver.hand,
                seen_by=giver.seen_by if seat in giver.seen_by else (*giver.seen_by, seat),
                plan=(*traveler.plan, traveler.pick),
                pick=None,
                is_resting=False,
            )
        )
        events.append(Event("pass", "{} reveals {}.", (state.players[seat], traveler.pick)))
    return state.after(*events, travelers=tuple(travelers), phase="journey")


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
        state = state.after(event, deck=deck, luck=luck, discards=())
    return state.but(deck=state.deck[count:]), state.deck[:count]
