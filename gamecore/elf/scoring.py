"""Points: the slots of your goal card's locations, your gingerbread, and the snow globe."""

from collections.abc import Iterator, Sequence

from gamecore.elf.components import Goal
from gamecore.elf.table import Table
from gamecore.rules import Count, Score, ScoreLine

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
    """Each seat's score, leaving out what is not known."""
    return tuple(
        Score(tuple(_lines(table, seat, goals[seat] or (), gingerbread[seat])))
        for seat in range(len(table.players))
    )


def _lines(
    table: Table, seat: int, goal: Goal, tokens: Sequence[int | None]
) -> Iterator[ScoreLine]:
    owner = None if table.to_move is None else seat
    for location in goal:
        stars = location_stars(table, location)
        if stars:
            text = f"{{}} is in slot {table.visited.index(location) + 1}: {{}}."
        elif location in table.visited:
            text = "{} was visited too late for a slot: {}."
        else:
            text = "{} was not visited: {}."
        values = (location, Count(stars, "star"))
        yield ScoreLine("scoring", text, values, audience=owner, source="goal card", points=stars)
    for token in tokens:
        if token is not None:
            yield ScoreLine(
                "gingerbread",
                "A gingerbread token: {}.",
                (Count(token, "star"),),
                audience=owner,
                source="gingerbread",
                points=token,
            )
    if table.globe == seat:
        text = f"The snow globe: {GLOBE_POINTS} points."
        yield ScoreLine("snow-globe", text, source="snow globe", points=GLOBE_POINTS)


def winners(totals: list[int]) -> tuple[int, ...]:
    """Most points wins, and tied players share the win."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
