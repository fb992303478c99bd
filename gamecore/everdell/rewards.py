"""Songs and journals, which follow from travelling, resting and cheering."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamecore.everdell.components import Journal
from gamecore.everdell.travel import with_journals_done
from gamecore.everdell.traveler import Traveler
from gamecore.rules import Count, Event
from gamecore.values import made_once

if TYPE_CHECKING:
    from gamecore.everdell.state import State

CHEERS_LOOP = 10
_TOO_MANY = Event("journal-limit", "That makes four, so one must be discarded.")


def songs_earned(before: Traveler, after: Traveler) -> int:
    """One for each time that the tankard has come round to the start."""
    return after.cheers // CHEERS_LOOP - before.cheers // CHEERS_LOOP


class Rewards:
    """Collects what one traveler gets in a move, so that the state need be copied only once."""

    __slots__ = ("bag", "events", "house_rules", "name", "song_deck", "traveler")

    def __init__(self, state: State, name: str, traveler: Traveler, *events: Event) -> None:
        self.name, self.traveler, self.events = name, traveler, events
        self.house_rules, self.song_deck, self.bag = state.house_rules, state.song_deck, state.bag

    def sing(self, songs: int) -> None:
        for _ in range(songs):
            if not self.song_deck:
                text = "{} has earned a song, but none is left. The cheers still count."
                self.events += (Event("song", text, (self.name,), "ruling"),)
                continue
            song, self.song_deck = self.song_deck[0], self.song_deck[1:]
            self.traveler = self.traveler.singing(song)
            text = "{}'s tankard passes the start, and earns a song: {}, worth {}."
            values = (self.name, song, Count(song.points, "point"))
            self.events += (Event("song", text, values, reveals=True),)

    def complete_journals(self) -> None:
        before = self.traveler
        self.traveler = with_journals_done(before, self.house_rules)
        if self.traveler is before:
            return
        for done in self.traveler.completed[len(before.completed) :]:
            self.events += (_completing(self.name, done),)

    def draw_journals(self, due: int) -> int:
        """One at a time. A fourth must be discarded first, so this returns the draws that wait."""
        rule = "rest" if self.traveler.is_resting else "ability"
        while due:
            if not self.bag:
                text = "The bag has no journal left for {}."
                self.events += (Event(rule, text, (self.name,), "ruling"),)
                return 0
            journal, self.bag, due = self.bag[0], self.bag[1:], due - 1
            self.traveler = self.traveler.but(journals=(*self.traveler.journals, journal))
            self.events += (_drawing(rule, self.name, journal),)
            if self.traveler.has_too_many_journals():
                self.events += (_TOO_MANY,)
                break
            self.complete_journals()
        return due


@made_once
def _drawing(rule: str, name: str, journal: Journal) -> Event:
    return Event(rule, "{} draws the journal {}.", (name, journal), reveals=True)


@made_once
def _completing(name: str, journal: Journal) -> Event:
    text = "{} completes the journal {}, for {} at the end."
    return Event("journal-complete", text, (name, journal, Count(journal.points, "point")))
