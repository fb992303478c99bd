"""Journey cards, journals and songs, as they lie on the table."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from textwrap import wrap

from gamecore.rules.everdell.components import (
    LEGEND,
    TERRAINS,
    WAYSTONES,
    Card,
    Element,
    Journal,
    Song,
)
from gamecore.rules.everdell.scoring import LEGEND_POINTS
from gamecore.rules.everdell.traveler import Elements, unmet
from gamecore.rules.statements import listing, quantity
from widgets.drawing.palette import DARK_GOLD, FAINT_INK, GOLD, GREEN, INK, RULE_LINE, WHITE
from widgets.drawing.shapes import (
    Box,
    Circle,
    Group,
    Path,
    Point,
    Scene,
    Shape,
    Text,
    Touch,
    rounded,
    through,
)
from widgets.everdell import art

WIDTH, HEIGHT = 106, 86
JOURNAL_WIDTH, JOURNAL_HEIGHT = 134, 33
JOURNAL_OUTLINE = rounded(0, 0, JOURNAL_WIDTH, JOURNAL_HEIGHT, 4)
SONG_WIDTH = 60
_TOP = 23


def outline(margin: float = 0) -> str:
    return rounded(-margin, -margin, WIDTH + 2 * margin, HEIGHT + 2 * margin, 6 + margin)


BACK: list[Shape] = [
    Path(outline(), "#3f6b47", INK),
    Path(rounded(6, 6, WIDTH - 12, HEIGHT - 12, 4), None, GOLD),
    Text(WIDTH / 2, HEIGHT / 2, "face down", 12, WHITE),
]
TICK: list[Shape] = [Circle(0, 0, 4.8, GREEN), Path("M-2.4 0 L-0.6 2 L2.4 -2", None, WHITE, 1.4)]
EMPTY: list[Shape] = [Path(outline(), None, RULE_LINE, 1, dash=4)]


@lru_cache(maxsize=512)
def face(card: Card, is_visited: bool = False) -> tuple[Shape, ...]:
    phrases = [f"{'+ ' if index else ''}{effect}" for index, effect in enumerate(card.ability)]
    lines = [line for phrase in phrases for line in wrap(phrase, 17)]
    size = min(10.5, 28.5 / max(len(lines), 1))
    middle = (len(lines) - 1) / 2
    ability = [(51 + 1.03 * size * (row - middle), line) for row, line in enumerate(lines)]
    top = f"M0 {_TOP} L0 6 Q0 0 6 0 L{WIDTH - 6} 0 Q{WIDTH} 0 {WIDTH} 6 L{WIDTH} {_TOP} Z"
    return (
        Path(outline(), art.TRODDEN if is_visited else art.CARD_FACE),
        Path(top, art.SKIES[card.terrain]),
        Group(art.SKYLINES[card.terrain], WIDTH - 34.2, _TOP, scale=0.9),
        Path(outline(), None, DARK_GOLD if card.legend else FAINT_INK, 2 if card.legend else 0.9),
        Circle(12, 12, 10, FAINT_INK if is_visited else "#b8400a"),
        Text(12, 12, str(card.cost), 14, WHITE, bold=True),
        *([Group(TICK, 20, 21)] if is_visited else []),
        Text(25, 12, card.terrain or "caravan", 10.5, anchor="start", room=50),
        Text(WIDTH / 2, 30.5, card.name, 10, bold=True, room=WIDTH - 6),
        *(Text(WIDTH / 2, y, line, size, room=WIDTH - 3) for y, line in ability),
        *(art.emblem(symbol, *spot, 8.5) for symbol, spot in _symbol_spots(card)),
        *_legend_terms(card),
    )


def _symbol_spots(card: Card) -> list[tuple[Element, Point]]:
    step = min(19, (26 if card.legend else 82) / max(len(card.symbols) - 1, 1))
    return [(symbol, (12 + step * index, HEIGHT - 11)) for index, symbol in enumerate(card.symbols)]


def _legend_terms(card: Card) -> Iterator[Shape]:
    if card.legend:
        yield Path(rounded(WIDTH - 59, HEIGHT - 20, 56, 17, 8), "#fdeab0", DARK_GOLD, 0.6)
        yield Text(WIDTH - 22, HEIGHT - 11.5, f"{LEGEND_POINTS} for", 9.5, anchor="end")
        yield art.emblem(card.legend, WIDTH - 12, HEIGHT - 11.5, 7.5)


@lru_cache(maxsize=512)
def lit_face(
    card: Card, prefix: str, counted: tuple[Element, ...] = (), is_visited: bool = False
) -> tuple[Shape, ...]:
    return (*face(card, is_visited), *_highlights(card, prefix, counted))


def _highlights(card: Card, prefix: str, counted: Collection[Element] = ()) -> list[Shape]:
    """A ring for each element of a card. It shows if it is `counted`, or when its key is lit."""
    rings = [(symbol, ring(*spot, 10)) for symbol, spot in _symbol_spots(card)]
    if card.terrain:
        banner = rounded(22, 2, WIDTH - 24, _TOP - 3, 8)
        rings.append((card.terrain, [Path(banner, None, INK, 4.5), Path(banner, None, GOLD, 3)]))
    return [_lit(shapes, f"{prefix}:{element}", element in counted) for element, shapes in rings]


def ring(x: float, y: float, radius: float) -> list[Shape]:
    return [Circle(x, y, radius, None, INK, 4.5), Circle(x, y, radius, None, GOLD, 3)]


def _lit(shapes: Sequence[Shape], key: str, is_always: bool) -> Group:
    return Group(shapes) if is_always else Group(shapes, touch=Touch(key=key, shy=True))


def describe(card: Card) -> str:
    """All that is on a card, in words."""
    words = f"{card.name}: {card.terrain or 'no terrain'}, printed cost {card.cost}."
    if card.ability:
        words += f" Ability: {card.text}."
    return words + symbols_in_words(card)


def symbols_in_words(card: Card) -> str:
    symbols = tuple(symbol for symbol in card.symbols if symbol != LEGEND)
    words = f" Symbols: {listing(symbols)}." if symbols else ""
    if card.legend:
        words += f" It is a legend on {card.legend}, for {LEGEND_POINTS} points at the end."
    return words


def journal_tile(
    journal: Journal, elements: Elements, x: float, y: float, action: str = ""
) -> Group:
    """A journal, with a tick on each need that the elements meet."""
    missing = unmet(elements, journal)
    label = f"The journal {journal.name}: {journal.text}, for {quantity(journal.points, 'point')}. "
    label += f"Still needed: {listing(tuple(missing))}." if missing else "Nothing is missing."
    step = min(19, 88 / max(len(journal.needs) - 1, 1))
    shapes: list[Shape] = [
        Path(JOURNAL_OUTLINE, "#f6e7c6", art.WOOD, 2.4 if action else 0.8),
        Text(6, 7.5, journal.name, 9, anchor="start", room=104),
        Path(rounded(JOURNAL_WIDTH - 23, 3, 20, JOURNAL_HEIGHT - 6, 3), art.WOOD),
        Text(JOURNAL_WIDTH - 13, JOURNAL_HEIGHT / 2, str(journal.points), 13, WHITE, bold=True),
    ]
    for index, need in reversed(list(enumerate(journal.needs))):
        spot = (12 + step * index, 22)
        shapes.append(art.emblem(need, *spot, 8))
        if need in missing:
            missing.remove(need)
        else:
            shapes.append(Group(TICK, spot[0] + 5, spot[1] + 4.5))
    return Group(shapes, x, y, touch=Touch(label, action, previews=bool(action)))


def song_tile(song: Song, x: float, counted: Collection[Element] = ()) -> Group:
    shapes: list[Shape] = [
        Path(rounded(0, 0, SONG_WIDTH, 24, 4), "#e4e6fb", "#4a4f9a", 0.8),
        Group(art.NOTE, 8, 13, scale=0.8),
        Text(SONG_WIDTH - 3, 12, f"{song.points} pt", 10, anchor="end", room=25),
    ]
    across = ceil(sqrt(len(song.symbols)))
    down = ceil(len(song.symbols) / max(across, 1))
    for index, symbol in enumerate(song.symbols):
        row, column = divmod(index, across)
        spot = (12 + 22 * (column + 0.5) / across, 1 + 22 * (row + 0.5) / down)
        radius = min(8.5, 11 / across)
        shapes.append(art.emblem(symbol, *spot, radius))
        shapes.append(_lit(ring(*spot, radius + 1.5), f"seen:{symbol}", symbol in counted))
    symbols = f", and the symbol {listing(song.symbols)}" if song.symbols else ""
    label = f"The song {song.name}: {quantity(song.points, 'point')} at the end{symbols}."
    return Group(shapes, x, touch=Touch(label))


def key_scene(card: Card, patches: Sequence[Element]) -> Scene:
    """How to read a card, and the name of every element."""
    shapes: list[Shape] = [Group(face(card), 62, 22)]
    for words, x, y, to_x, to_y in (
        ("cost", 48, 34, 62, 34),
        ("terrain", 118, 8, 110, 24),
        ("ability", 48, 73, 76, 73),
        ("symbols", 48, 97, 64, 97),
    ):
        is_above = y < 20
        from_y = y + 7 if is_above else y
        shapes.append(Text(x, y, words, 11, anchor="middle" if is_above else "end"))
        shapes.append(Path(through([(x + 2, from_y), (to_x, to_y)]), None, INK))
    x = 190
    for title, elements, width in (
        ("Terrains", TERRAINS, 84),
        *(("" if at else "Patches", patches[at : at + 5], 98) for at in range(0, len(patches), 5)),
        ("Waystones", WAYSTONES, 84),
    ):
        shapes.append(Text(x, 9, title, 11, anchor="start", bold=True))
        for row, element in enumerate(elements):
            y = 27 + 20 * row
            name = Text(x + 22, y, element, 11, anchor="start", room=width - 24)
            shapes += [art.emblem(element, x + 9, y), name]
        x += width
    return Scene("How to read a card, and every element", Box(-6, 0, x + 6, 122), shapes)
