"""What someone remembers of a game at a real table: the steps of one journey, in their order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from gamecore.editions.everdell.typed_components import Reader
from gamecore.rules.everdell.components import LEGEND, Element, Journal, Song, Window
from gamecore.rules.everdell.moves import Rest, Travel

FORGOTTEN_SONG = Song("(not typed in)", 0, ())
FORGOTTEN_JOURNAL = Journal("(not typed in)", (LEGEND,) * 99, 0)
"""It takes up a place, and is never completed."""


@dataclass(frozen=True)
class Inn:
    """The end of a round. Fame is settled by the neighbour's cheers, or else by `was_famous`."""

    neighbour_cheers: int | None = None
    was_famous: bool | None = None


Step: TypeAlias = Travel | Rest | Inn
Route: TypeAlias = Sequence[tuple[int | None, Step]]
"""Steps, each with its number in the real journey, from 1. One that never happened has None."""


@dataclass(frozen=True)
class Diary:
    steps: tuple[Step, ...]
    windows: tuple[Window | None, ...] = ()
    first_journals: tuple[Journal, ...] = ()
    drawn_journals: tuple[Journal, ...] = ()
    songs: tuple[Song, ...] = ()
    neighbour_has: tuple[Element, ...] | None = None
    """At the end of the game, for legends. None if it is not known."""
    discarded: tuple[Journal, ...] = ()
    """In any order. A forgotten one among them says that the list is not complete."""

    @property
    def journals(self) -> tuple[Journal, ...]:
        return self.first_journals + self.drawn_journals

    @property
    def route(self) -> Route:
        return list(enumerate(self.steps, 1))

    def swapped(self, first: int, second: int) -> Route:
        route = list(self.route)
        route[first - 1], route[second - 1] = route[second - 1], route[first - 1]
        return route

    def moved(self, number: int, before: int) -> Route:
        route = list(self.route)
        route.insert(before - 1 - (number < before), route.pop(number - 1))
        return route

    def replaced(self, number: int, *steps: Step) -> Route:
        """With no `steps`, that step is just left out."""
        return [*self.route[: number - 1], *((None, step) for step in steps), *self.route[number:]]

    def with_rest(self, before: int) -> Route:
        return [*self.route[: before - 1], (None, Rest()), *self.route[before - 1 :]]


def title(step: Step) -> str:
    if isinstance(step, Travel):
        return step.card.name
    return "Rest" if isinstance(step, Rest) else "The Inn"


def read_step(reader: Reader, line: str) -> Step:
    """A card as it reads, "rest", or "Inn" with what is remembered of fame."""
    unnumbered = re.sub(r"\b(inn|round) [123]\b(?! cheer)", r"\1", line.lower())
    words = " ".join(re.sub(r"[,.:;]", " ", unnumbered).split())
    if re.fullmatch(r"(?:i )?rest(?:ed)?", words):
        return Rest()
    if re.match(r"(?:i )?discard(?:ed)?\b", words) and ":" not in line:
        raise ValueError("That is no step. Type it under 'The journals that you discarded'.")
    inn = re.fullmatch(r"(?:(?:the )?inn|end of (?:the )?round) ?(.*)", words)
    if not inn or not re.match(r"$|\d|(?:my |the )?neighbo|left|(?:no )?fame", inn[1]):
        return Travel(reader.card(line))
    if inn[1] in ("", "fame", "no fame"):
        return Inn(was_famous=inn[1] == "fame" if inn[1] else None)
    if cheers := re.fullmatch(r"\D*(\d{1,3})(?: cheers?)?", inn[1]):
        return Inn(neighbour_cheers=int(cheers[1]))
    raise ValueError("Write 'Inn, neighbour had 12 cheers', 'Inn, fame', 'Inn, no fame' or 'Inn'.")


def read_discard(reader: Reader, held: Sequence[Journal], line: str) -> Journal:
    """One of the journals that were held, by its name or as it reads."""
    for journal in held:
        if journal.name.casefold() == " ".join(line.split()).casefold():
            return journal
    typed = reader.journal(line)
    alike = [
        journal
        for journal in held
        if (sorted(journal.needs), journal.points) == (sorted(typed.needs), typed.points)
    ]
    if not alike:
        raise ValueError("It is not among the journals that you began with or drew.")
    return typed if typed in alike else alike[0]
