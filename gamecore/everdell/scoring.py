"""The final score, and who wins."""

from collections.abc import Iterator

from gamecore.everdell.components import Card, Element, Journal, Song, several
from gamecore.everdell.table import Table
from gamecore.everdell.traveler import count
from gamecore.rules import Basis, Count, Event, Listing, Score, ScoreLine
from gamecore.values import made_once

LEGEND_POINTS = 10
SOURCES = ("abilities", "fame", "songs", "journals", "legends")
_TIE_BREAKS = ("cheers", "completed journals", "lit campfires")


def scores(table: Table) -> tuple[Score, ...]:
    """Every point is public, so a view knows the scores as well as the state does."""
    return tuple(Score(tuple(_lines(table, seat))) for seat in range(len(table.players)))


def _lines(table: Table, seat: int) -> Iterator[ScoreLine]:
    traveler = table.travelers[seat]
    on_track = (
        ("ability", "abilities", traveler.points - traveler.fame),
        ("fame", "fame", traveler.fame),
    )
    for rule, source, points in on_track:
        values = (source, Count(points, "point"))
        yield ScoreLine(
            rule, "On the score track, from {}: {}.", values, source=source, points=points
        )
    for song in traveler.songs:
        yield _worth(song, "The song {}: {}.", "songs")
    for journal in traveler.completed:
        yield _worth(journal, "The journal {}: {}.", "journals")
    for card in traveler.visited:
        if card.legend:
            yield _legend(table, seat, card, card.legend)


@made_once
def _worth(part: Song | Journal, text: str, source: str) -> ScoreLine:
    values = (part, Count(part.points, "point"))
    return ScoreLine("scoring", text, values, source=source, points=part.points)


def legend_counts(table: Table, seat: int, element: Element) -> tuple[int, int]:
    """How many a seat has, and how many its left neighbour has."""
    mine, theirs = table.travelers[seat], table.neighbour(seat)[1]
    rules = table.house_rules
    return count(mine.feats(rules), element), count(theirs.feats(rules), element)


def _legend(table: Table, seat: int, card: Card, element: Element) -> ScoreLine:
    mine, theirs = legend_counts(table, seat, element)
    is_fulfilled = mine > theirs if table.house_rules.legend_needs_more else mine >= theirs
    points = LEGEND_POINTS if is_fulfilled else 0
    basis: Basis = "ruling" if mine == theirs else "rule"
    text = "The legend {}, with {} against {} on the left: {} points."
    values = (card, several(mine, element), theirs, points)
    return ScoreLine("legend", text, values, basis, source="legends", points=points)


def _standings(table: Table) -> list[tuple[int, ...]]:
    """Points, and then the tie-breaks in their order."""
    return [
        (score.total, traveler.cheers, len(traveler.completed), traveler.campfires)
        for score, traveler in zip(scores(table), table.travelers, strict=True)
    ]


def winners(table: Table) -> tuple[int, ...]:
    return _winners(table, _standings(table))


def _winners(table: Table, standings: list[tuple[int, ...]]) -> tuple[int, ...]:
    seats = range(len(standings))
    if table.target is None:
        return tuple(seat for seat in seats if standings[seat] == max(standings))
    total = sum(standing[0] for standing in standings)
    return tuple(seats) if total >= table.target * len(seats) else ()


def result(table: Table) -> Iterator[Event]:
    standings = _standings(table)
    names = tuple(table.players[seat] for seat in _winners(table, standings))
    if table.target is not None:
        mean = sum(standing[0] for standing in standings) / len(standings)
        text = "The score is {:.4g}" if table.mode == "solo" else "The mean score is {:.4g}"
        text += ", and the target was {}: " + ("that wins." if names else "that is not enough.")
        yield Event(table.mode, text, (mean, table.target), "variant")
        return
    best, second, *_ = sorted(standings, reverse=True)
    if best[0] == second[0]:
        ahead = [
            (b, s, what)
            for b, s, what in zip(best[1:], second[1:], _TIE_BREAKS, strict=True)
            if b != s
        ]
        if ahead:
            yield Event(
                "tie-break", "The points are level, so it goes by {2}: {0} against {1}.", ahead[0]
            )
        else:
            yield Event("tie-break", "Points, cheers, journals and campfires are all level.")
    text = "{} wins with {}." if len(names) == 1 else "{} share the win with {}."
    yield Event("scoring", text, (Listing(names), Count(best[0], "point")))
