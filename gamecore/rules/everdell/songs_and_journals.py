"""Earning songs, and drawing and completing journals. Both happen on the road and at the Inn."""

from gamecore.rules.everdell.components import Journal
from gamecore.rules.everdell.house_rules import HouseRules
from gamecore.rules.everdell.table import FullTable
from gamecore.rules.everdell.traveler import Traveler, unmet
from gamecore.rules.statements import Event

CHEERS_LOOP = 10


def songs_for(cheers: int) -> int:
    """One song for each time that the tankard has come round to the start."""
    return cheers // CHEERS_LOOP


def draw_songs(state: FullTable, seat: int | None, cheers_before: int) -> FullTable:
    """Take the songs that the newest cheers have earned. With no song left, the cheers stay."""
    player, traveler = state.named_traveler(seat)
    for _ in range(songs_for(traveler.cheers) - songs_for(cheers_before)):
        if state.song_deck:
            song = state.song_deck[0]
            traveler = traveler.but(songs=(*traveler.songs, song))
            text = "{player}'s tankard passes the start, and earns a song: {song}, "
            text += "worth {song.points:point}."
            event = Event("song", text, reveals=True, player=player, song=song)
            state = state.with_traveler(seat, traveler, event, song_deck=state.song_deck[1:])
        else:
            text = "{player} has earned a song, but none is left. The cheers still count."
            state = state.after(Event("song", text, "ruling", player=player))
    return state


def draw_journals(state: FullTable, seat: int, due: int) -> FullTable:
    """Draw one at a time. After a fourth, the other draws wait until one has been discarded."""
    while due > 0:
        player, traveler = state.named_traveler(seat)
        rule = "rest" if traveler.is_resting else "ability"
        if not state.bag:
            text = "The bag has no journal left for {player}."
            return state.after(Event(rule, text, "ruling", player=player))
        journal, due = state.bag[0], due - 1
        traveler = traveler.but(journals=(*traveler.journals, journal))
        text = "{player} draws the journal {journal}."
        event = Event(rule, text, reveals=True, player=player, journal=journal)
        state = state.with_traveler(seat, traveler, event, bag=state.bag[1:])
        if traveler.has_too_many_journals():
            event = Event("journal-limit", "That makes four, so one must be discarded.")
            return state.after(event, journals_due=due)
        state = complete_journals(state, seat)
    return state


def fulfilled(traveler: Traveler, house_rules: HouseRules) -> tuple[Journal, ...]:
    """The active journals that need nothing more."""
    elements = traveler.goal_elements(house_rules)
    return tuple([journal for journal in traveler.journals if not unmet(elements, journal)])


def with_journals_done(traveler: Traveler, house_rules: HouseRules) -> Traveler:
    """A journal is turned over as soon as it is fulfilled. Nothing is used up."""
    done = fulfilled(traveler, house_rules)
    if not done:
        return traveler
    active = tuple(journal for journal in traveler.journals if journal not in done)
    return traveler.but(journals=active, completed=traveler.completed + done)


def complete_journals(state: FullTable, seat: int | None) -> FullTable:
    player, before = state.named_traveler(seat)
    after = with_journals_done(before, state.house_rules)
    for journal in after.completed[len(before.completed) :]:
        text = "{player} completes the journal {journal}, for {journal.points:point} at the end."
        event = Event("journal-complete", text, player=player, journal=journal)
        state = state.with_traveler(seat, after, event)
    return state
