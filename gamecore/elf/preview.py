"""Help with a card that is still in the air: what it would do, and where it could settle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from math import dist
from statistics import fmean

from gamecore.elf.geometry import TOUCHING, Point, direction, overlaps
from gamecore.elf.moves import Place
from gamecore.elf.scoring import GLOBE_POINTS, slot_stars
from gamecore.elf.table import Table
from gamecore.rules import Count, Statement

_RIM_STEPS = 12
_LOOKS_LIKE_TOUCHING = 2
"""Millimetres. Drawn outlines close a gap as small as this."""


def remarks(table: Table, place: Place) -> tuple[Statement, ...]:
    """What a legal card would touch, and what about it is allowed though it may look wrong."""
    return tuple(_remarks(table, place))


def _remarks(table: Table, place: Place) -> Iterator[Statement]:
    is_jump = table.is_jump(place)
    if is_jump:
        yield Statement("ice-floe", "It jumps across the floes.")
    slot = len(table.visited)
    for feature in table.touched_by(place):
        if feature.kind == "location":
            stars = Count(slot_stars(table, slot), "star")
            yield Statement("visit", "It visits {}, for {}.", (feature.name, stars))
            slot += 1
        elif feature.kind == "gingerbread":
            yield Statement("gingerbread", "It takes a gingerbread token.")
        elif feature.kind == "syrup":
            yield Statement("syrup", "It touches syrup, which draws a card.")
        elif feature.kind == "globe":
            text = "It takes the snow globe, for {} points, and ends the game."
            yield Statement("snow-globe", text, (GLOBE_POINTS,))
        elif not is_jump and table.to_move is not None and table.has_jump(table.to_move):
            yield Statement("ice-floe", "It touches a floe, so the next card may jump.")
    yield from near_misses(table, place)
    under = table.edition.touched_by(place.rectangle)
    if any(feature.kind == "syrup" and not table.is_in_play(feature) for feature in under):
        yield Statement("syrup", "It lies on syrup that has been used, so it draws nothing.")
    if any(overlaps(older.rectangle, place.rectangle) for older in table.path[:-1]):
        yield Statement("crossing", "It lies across an older card, which is allowed.")
    width, height = table.edition.width, table.edition.height
    if any(max(-x, x - width, -y, y - height) > TOUCHING for x, y in place.outline):
        yield Statement("off-board", "It reaches off the board, which is allowed.")


def near_misses(table: Table, place: Place) -> Iterator[Statement]:
    for feature in filter(table.is_in_play, table.edition.features):
        if TOUCHING < (gap := feature.gap_to(place.rectangle)) < _LOOKS_LIKE_TOUCHING:
            yield Statement("visit", "It misses {} by {:.2g} mm.", (feature.name, gap))


def snapped(table: Table, place: Place, within: float) -> Place | None:
    """The nearest of some likely legal placements, if the card moves at most `within` mm."""
    return _nearest(
        table, place, within, chain(table.placements(place.card), _slides(table, place))
    )


def slid(table: Table, place: Place, within: float) -> Place | None:
    """Likewise, but without turning the card, unless it cannot fit at that angle."""
    return _nearest(table, place, within, _slides(table, place)) or snapped(table, place, within)


def _nearest(table: Table, place: Place, within: float, tries: Iterable[Place]) -> Place | None:
    near = sorted(
        (other for other in (place, *tries) if _shift(place, other) <= within),
        key=lambda other: _shift(place, other),
    )
    return next((other for other in near if table.check(other) is None), None)


def turned(place: Place, pivot: Point, degrees: float) -> Place:
    cos, sin = direction(degrees)
    dx, dy = place.x - pivot[0], place.y - pivot[1]
    x, y = pivot[0] + dx * cos - dy * sin, pivot[1] + dx * sin + dy * cos
    return Place(place.card, x, y, (place.angle + degrees) % 360)


def _slides(table: Table, place: Place) -> Iterator[Place]:
    """The card as it is turned now, with some point of its rim on the arrow, or up to a floe."""
    x, y, _, is_corner = table.arrow
    corners = place.outline
    contacts = [(place.x, place.y), place.rectangle.nearest_edge_point(x, y)]
    for (from_x, from_y), (to_x, to_y) in pairwise((*corners, corners[0])) if is_corner else ():
        shares = (step / _RIM_STEPS for step in range(_RIM_STEPS))
        contacts += [(from_x + s * (to_x - from_x), from_y + s * (to_y - from_y)) for s in shares]
    for contact_x, contact_y in contacts:
        yield replace(place, x=place.x + x - contact_x, y=place.y + y - contact_y)
    for x, y, radius in (disc for floe in table.landings() for disc in floe.discs):
        edge_x, edge_y = place.rectangle.nearest_edge_point(x, y)
        if gap := dist((x, y), (edge_x, edge_y)):
            share = 1 - radius / gap
            yield replace(place, x=place.x + share * (x - edge_x), y=place.y + share * (y - edge_y))


def _shift(start: Place, end: Place) -> float:
    return fmean(map(dist, start.outline, end.outline))
