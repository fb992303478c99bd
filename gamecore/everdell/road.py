"""The journey phase: travelling or resting, and the songs and journals that come of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell.components import Card, Effect, Journal
from gamecore.everdell.travel import arrive, cost_as_sum, rested, with_journals_done
from gamecore.rules import Count, Event
from gamecore.seats import without

if TYPE_CHECKING:
    from gamecore.everdell.state import State

CHEERS_LOOP = 10
REST_JOURNALS = 1
_GAINS = {
    "points": ("gives", "point"),
    "cheers": ("gives", "cheer"),
    "refresh": ("refreshes", "campfire"),
    "journal": ("draws", "journal"),
}


def travel(state: State, seat: int, card: Card) -> State:
    name, before = state.players[seat], state.travelers[seat]
    cost = cost_as_sum(before.visited, card, state.house_rules)
    after, amounts, journals_due = arrive(before, card, state.house_rules)
    state = state.moved(
        seat,
        after,
        Event(cost.rule, "{} travels to {} and pays {}.", (name, card, cost), cost.basis),
        *map(ability_event, card.ability, amounts),
        has_travelled=True,
        journals_due=journals_due,
    )
    state = sing(state, seat, before.cheers)
    return _draw_journals(state, seat) if journals_due else state


def ability_event(effect: Effect, amount: int) -> Event:
    verb, noun = _GAINS[effect.gain]
    text = "It {0} {1}, at {2} per {3}." if effect.per else "It {0} {1}."
    return Event("ability", text, (verb, Count(amount, noun), effect.amount, effect.per))


def stopping(state: State, seat: int) -> Event:
    values = (state.players[seat], Count(state.travelers[seat].campfires, "campfire"))
    return Event("journey", "{} stops, with {} lit.", values)


def rest(state: State, seat: int) -> State:
    before = state.travelers[seat]
    after = rested(before, state.house_rules)
    values = (state.players[seat], Count(after.campfires - before.campfires, "campfire"))
    event = Event("rest", "{} rests, and refreshes {}.", values)
    return _draw_journals(state.moved(seat, after, event, journals_due=REST_JOURNALS), seat)


def discard(state: State, seat: int, journal: Journal) -> State:
    traveler = state.travelers[seat]
    state = state.moved(
        seat,
        traveler.but(journals=without(traveler.journals, journal)),
        Event("journal-limit", "{} discards the journal {}.", (state.players[seat], journal)),
        discarded_journals=(*state.discarded_journals, journal),
    )
    state = _complete_journals(state, seat)
    return _draw_journals(state, seat) if state.journals_due else state


def sing(state: State, seat: int | None, cheers_before: int) -> State:
    """A song for each time that the tankard has come round to the start. None is the rival."""
    name, traveler = state.named_traveler(seat)
    for _ in range(traveler.cheers // CHEERS_LOOP - cheers_before // CHEERS_LOOP):
        if not state.song_deck:
            text = "{} has earned a song, but none is left. The cheers still count."
            state = state.after(Event("song", text, (name,), "ruling"))
            continue
        song = state.song_deck[0]
        traveler = traveler.singing(song)
        text = "{}'s tankard passes the start, and earns a song: {}, worth {}."
        event = Event("song", text, (name, song, Count(song.points, "point")), reveals=True)
        state = state.with_traveler(seat, traveler, event, song_deck=state.song_deck[1:])
    return state if seat is None else _complete_journals(state, seat)


def _draw_journals(state: State, seat: int) -> State:
    """One at a time. A fourth must be discarded before anything completes or more are drawn."""
    name = state.players[seat]
    rule = "rest" if state.travelers[seat].is_resting else "ability"
    while state.journals_due and not state.must_discard:
        if not state.bag:
            event = Event(rule, "The bag has no journal left for {}.", (name,), "ruling")
            return state.after(event, journals_due=0)
        traveler, journal = state.travelers[seat], state.bag[0]
        state = state.with_traveler(
            seat,
            traveler.but(journals=(*traveler.journals, journal)),
            Event(rule, "{} draws the journal {}.", (name, journal), reveals=True),
            bag=state.bag[1:],
            journals_due=state.journals_due - 1,
        )
        if state.must_discard:
            return state.after(Event("journal-limit", "That makes four, so one must be discarded."))
        state = _complete_journals(state, seat)
    return state


def _complete_journals(state: State, seat: int) -> State:
    before = state.travelers[seat]
    after = with_journals_done(before, state.house_rules)
    if after is before:
        return state
    text = "{} completes the journal {}, for {} at the end."
    events = (
        Event("journal-complete", text, (state.players[seat], done, Count(done.points, "point")))
        for done in after.completed[len(before.completed) :]
    )
    return state.with_traveler(seat, after, *events)
