"""Points: the slots of your goal card's locations, your gingerbread, and the snow globe."""

from collections.abc import Iterator, Sequence
from functools import partial

from gamecore.rules.elf.components import Goal
from gamecore.rules.elf.table import FullTable, Table
from gamecore.rules.statements import Event, Score, ScoreLine

GLOBE_POINTS = 2
SOURCES = ("goal card", "gingerbread", "snow globe")


def slot_stars(table: Table, slot: int) -> int:
    """The stars of a slot, counted from 0. A location that finds no slot scores nothing."""
    return table.slots[slot] if slot < len(table.slots) else 0


def location_stars(table: Table, location: str) -> int:
    if location not in table.visited:
        return 0
    return slot_stars(table, table.visited.index(location))


def scores(
    table: Table, goals: Sequence[Goal | None], gingerbread: Sequence[Sequence[int | None]]
) -> tuple[Score, ...]:
    """Each seat's score, leaving out the goal cards and tokens that are not known."""
    return tuple(
        Score(tuple(_lines(table, seat, goals[seat] or (), gingerbread[seat])))
        for seat in range(len(table.players))
    )


def totals(state: FullTable) -> list[int]:
    return [score.total for score in scores(state, state.goals, state.gingerbread)]


def winners(state: FullTable) -> tuple[int, ...]:
    """Most points wins, and tied players share the win."""
    points = totals(state)
    return tuple(seat for seat, total in enumerate(points) if total == max(points))


def result(state: FullTable) -> Event:
    names, points = tuple(state.players[seat] for seat in winners(state)), max(totals(state))
    if len(names) == 1:
        return Event("scoring", "{winners} wins with {points:point}.", winners=names, points=points)
    text = "{winners} share the win with {points:point}."
    return Event("scoring", text, "ruling", winners=names, points=points)


def _lines(
    table: Table, seat: int, goal: Goal, tokens: Sequence[int | None]
) -> Iterator[ScoreLine]:
    secret_line = partial(ScoreLine, audience=None if table.to_move is None else seat)
    for location in goal:
        stars = location_stars(table, location)
        slot = table.visited.index(location) + 1 if stars else None
        if stars:
            text = "{location} is in slot {slot}: {points:star}."
        elif location in table.visited:
            text = "{location} was visited too late for a slot: {points:star}."
        else:
            text = "{location} was not visited: {points:star}."
        yield secret_line(
            "scoring", text, source="goal card", points=stars, location=location, slot=slot
        )
    for token in tokens:
        if token is not None:
            text = "A gingerbread token: {points:star}."
            yield secret_line("gingerbread", text, source="gingerbread", points=token)
    if table.globe == seat:
        text = "The snow globe: {points:point}."
        yield ScoreLine("snow-globe", text, source="snow globe", points=GLOBE_POINTS)
