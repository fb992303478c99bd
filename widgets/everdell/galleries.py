"""An edition of Everdell Journeys, laid out to be checked against the real box."""

from collections.abc import Sequence
from math import ceil

from gamecore.editions.everdell.edition import Edition
from gamecore.editions.everdell.typed_components import Part
from gamecore.rules.everdell.components import (
    LEVELS,
    WINDOW_COLOURS,
    Card,
    Element,
    Journal,
    Song,
    Window,
)
from gamecore.rules.statements import listing, quantity
from widgets.drawing.palette import FAINT_INK, PANEL, WHITE
from widgets.drawing.shapes import Box, Group, Path, Scene, Shape, Text, Touch, rounded
from widgets.editions.gallery import Shelf, shelf
from widgets.everdell import art, cards

_READING_WIDTH = 545


def galleries(edition: Edition) -> list[Shelf]:
    by_colour = zip(WINDOW_COLOURS, edition.windows, strict=True)
    windows = [(colour, window) for colour, own in by_colour for window in own]
    return [
        shelf("journey cards", edition.cards, _card, 7, 3),
        shelf("songs", edition.songs, _song, 7, 4),
        shelf("journals", edition.journals, _journal, 5, 6),
        shelf("windows", windows, _window, 6, 3),
        shelf("patches", edition.patches, _patch, 8, 4),
        shelf("solo and co-op targets", list(enumerate(edition.targets, 1)), _targets, 3, 2),
    ]


def as_read(parts: Sequence[Part]) -> Scene | None:
    """Typed components as they were understood, in rows."""
    return _reading(parts) if parts else None


def part_as_read(part: Part) -> Scene:
    return _reading([part])


def _reading(parts: Sequence[Part]) -> Scene:
    scenes = list(map(_part, parts))
    width, height = scenes[0].box.width + 5, scenes[0].box.height + 5
    columns = int(_READING_WIDTH // width)
    shapes: list[Shape] = [Text(3, 9, "Read as:", 12, anchor="start", bold=True)]
    for at, scene in enumerate(scenes):
        row, column = divmod(at, columns)
        shapes.append(
            Group(scene.pieces, 3 + column * width, 20 + row * height, touch=Touch(scene.label))
        )
    box = Box(0, 0, _READING_WIDTH, 20 + ceil(len(scenes) / columns) * height)
    return Scene(
        "How your lines were read",
        box,
        [Path(rounded(0, 0, box.width, box.height, 6), PANEL), *shapes],
    )


def _part(part: Part) -> Scene:
    if isinstance(part, Card):
        return _card(part)
    if isinstance(part, Window):
        return _window(("", part))
    return _song(part) if isinstance(part, Song) else _journal(part)


def _card(card: Card) -> Scene:
    return Scene(cards.describe(card), Box(0, 0, cards.WIDTH, cards.HEIGHT), cards.face(card))


def _song(song: Song) -> Scene:
    tile = cards.song_tile(song, 10)
    shapes: list[Shape] = [Group(tile.shapes, 10), Text(40, 34, song.name, 9, room=80)]
    return Scene(tile.touch.label if tile.touch else "", Box(0, 0, 80, 46), shapes)


def _journal(journal: Journal) -> Scene:
    label = f"The journal {journal.name}: {journal.text}, for {quantity(journal.points, 'point')}."
    return Scene(label, cards.JOURNAL, cards.journal_tile(journal, (), cards.JOURNAL).shapes)


def _window(entry: tuple[str, Window]) -> Scene:
    colour, window = entry
    shapes: list[Shape] = [
        Path(rounded(2, 2, 116, 76, 12), WHITE, art.WINDOW_FRAMES.get(colour, FAINT_INK), 3),
        Text(60, 14, f"{colour} window", 10),
        art.emblem(window.element, 60, 38, 14),
        Text(60, 64, str(window), 10.5, bold=True, room=110),
    ]
    return Scene(" ".join(f"A {colour} window: {window}.".split()), Box(0, 0, 120, 80), shapes)


def _patch(patch: Element) -> Scene:
    shapes: list[Shape] = [art.emblem(patch, 50, 24, 20), Text(50, 57, patch, 13, room=100)]
    return Scene(f"The patch {patch}.", Box(0, 0, 100, 68), shapes)


def _targets(entry: tuple[int, tuple[int, ...]]) -> Scene:
    players, scores = entry
    levels = listing(tuple(f"{level} {score}" for level, score in zip(LEVELS, scores, strict=True)))
    title = f"Our variant, for {quantity(players, 'player')}"
    shapes: list[Shape] = [
        Path(rounded(0, 0, 280, 80, 8), PANEL),
        Text(140, 26, title, 14, bold=True),
        Text(140, 54, str(levels), 14, room=270),
    ]
    return Scene(f"{title}: {levels}.", Box(0, 0, 280, 80), shapes)
