"""One traveler's side of the table: campfires, songs, journals, and the plan in rows of five."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from gamecore.advice.everdell import best_turn, preview
from gamecore.everdell import travel_cost
from gamecore.rules.everdell.clock import ROUNDS, TURNS_IN_ROUND, has_pick_face_down
from gamecore.rules.everdell.components import Card, Element
from gamecore.rules.everdell.game import State, View
from gamecore.rules.everdell.traveler import Traveler, counted_as
from gamecore.rules.statements import listing, quantity
from widgets.drawing.palette import BLUE, FAINT_INK, INK, RED, WHITE
from widgets.drawing.shapes import Box, Group, Path, Point, Scene, Shape, Text, Touch, rounded
from widgets.everdell import art, cards

COLUMN, ROW = cards.WIDTH + 5, cards.HEIGHT + 4
_BACKDROP = (Path(rounded(-2000, -2000, 5000, 5000), art.MEADOW),)


@dataclass(frozen=True)
class Look:
    """The options for drawing a journey."""

    order: Sequence[Card] | None = None
    """The plan as the player has arranged it."""
    is_movable: bool = False
    can_travel: bool = False
    can_discard: bool = False
    shows_route: bool = False
    """Whether each card of the plan is tagged with its cost in this order."""
    tells_answers: bool = True
    """Whether pointing at a card says what it would do. A question must not."""
    counted: Collection[Element] = ()
    missing_campfires: int = 0
    is_compact: bool = False
    """For lessons: only the rows that have something in them."""
    columns: int = TURNS_IN_ROUND
    least_rows: int = 1
    """The fewest rows to draw, so that a picture keeps its height as a slider moves."""


def journey_scene(
    table: State | View, seat: int | None, look: Look, overlay: Sequence[Shape] = ()
) -> Scene:
    """A seat's journey, or for None the rival's."""
    name, traveler = table.named_traveler(seat)
    top = _top(traveler, look)
    is_hidden = seat is not None and has_pick_face_down(table, seat)
    count = len(traveler.visited) + len(traveler.plan)
    spots = count + 1 if table.phase == "pick" else count
    rows = max(ceil(spots / look.columns), look.least_rows) if look.is_compact else ROUNDS
    shapes: list[Shape] = [
        *_heading(table, seat, look),
        *(_journals(table, traveler, look) if seat is not None else ()),
        *(
            Group(cards.EMPTY, *spot(at, traveler, look))
            for at in range(count, rows * look.columns)
        ),
    ]
    for index, card in enumerate(traveler.visited):
        face = Group(cards.lit_face(card, "seen", tuple(look.counted), is_visited=True))
        rim = Path(cards.outline(1), None, art.seat_colour(seat), 2.2)
        touch = Touch(f"Visited. {cards.describe(card)}")
        shapes.append(Group([rim, face], *spot(index, traveler, look), touch=touch))
    if is_hidden:
        label = (
            f"Your face-down pick. {cards.describe(traveler.pick)}"
            if traveler.pick
            else "A face-down pick."
        )
        shapes.append(Group(cards.BACK, *spot(count, traveler, look), touch=Touch(label)))
    if seat is not None:
        shapes.append(Group(list(_plan(table, seat, look))))
    shapes.append(_pawn(name, seat, traveler, look))
    return Scene(
        f"{name}'s journey",
        Box(0, 0, look.columns * COLUMN + 7, top + rows * ROW),
        shapes,
        _BACKDROP,
        overlay,
    )


def spot(index: int, traveler: Traveler, look: Look) -> Point:
    """The top left corner of a journey's card."""
    row, column = divmod(index, look.columns)
    return 6 + column * COLUMN, _top(traveler, look) + row * ROW


def _top(traveler: Traveler, look: Look) -> float:
    return 34 if look.is_compact and not (traveler.journals or traveler.completed) else 70


def card_preview(
    table: State | View, seat: int, card: Card, key: str
) -> tuple[str, tuple[str, ...]]:
    """What a card would do if it came next, and the keys of the symbols that it would count."""
    words = " ".join(map(str, preview.remarks(table, seat, card))) + cards.symbols_in_words(card)
    wanted = [*(effect.per for effect in card.ability), card.legend]
    symbols = [symbol for element in wanted if element for symbol in counted_as(element)]
    return words, tuple(f"{prefix}:{symbol}" for symbol in symbols for prefix in ("seen", key))


def _heading(table: State | View, seat: int | None, look: Look) -> Iterator[Shape]:
    (name, traveler), owned = table.named_traveler(seat), table.house_rules.campfires
    yield Text(32, 15, name, 14, INK, "start", bold=True, room=92)
    if seat is not None:
        fires = [art.LIT] * traveler.campfires + [art.MISSING] * look.missing_campfires
        fires += [art.OUT] * (owned - len(fires))
        step = 115 / len(fires)
        row = [Group(fire, 140 + step * index, 15, scale=1.1) for index, fire in enumerate(fires)]
        yield Group(row, touch=Touch(f"Lit campfires: {traveler.campfires} of {owned}."))
    step = min(cards.SONG_WIDTH + 3, 235 / max(len(traveler.songs) - 1, 1))
    songs = [
        cards.song_tile(song, step * at, look.counted) for at, song in enumerate(traveler.songs)
    ]
    yield Group(songs, 260, 3)


def _journals(table: State | View, traveler: Traveler, look: Look) -> Iterator[Shape]:
    elements, step = traveler.goal_elements(table.house_rules), cards.JOURNAL_WIDTH + 4.5
    for index, journal in enumerate(traveler.journals):
        action = f"discard:{index}" if look.can_discard else ""
        yield cards.journal_tile(journal, elements, 6 + step * index, 32, action)
    if traveler.completed and not traveler.has_too_many_journals():
        done = traveler.completed
        points = quantity(sum(journal.points for journal in done), "point")
        pile: list[Shape] = [
            Path(cards.JOURNAL_OUTLINE, art.WOOD),
            Text(cards.JOURNAL_WIDTH / 2, 10, f"{quantity(len(done), 'journal')} done", 11, WHITE),
            Text(cards.JOURNAL_WIDTH / 2, 24, str(points), 11, WHITE, bold=True),
        ]
        each = listing(tuple(f"{journal.name} ({journal.points})" for journal in done))
        yield Group(pile, 6 + 3 * step, 32, touch=Touch(f"Completed journals: {each}."))


def _plan(table: State | View, seat: int, look: Look) -> Iterator[Shape]:
    traveler = table.travelers[seat]
    order = traveler.plan if look.order is None else look.order
    stages = best_turn.follow(traveler, order, table.house_rules) if look.shows_route else []
    for index, card in enumerate(order):
        key = f"plan{traveler.plan.index(card)}"
        shapes: list[Shape] = [Group(cards.lit_face(card, key))]
        if look.shows_route:
            cost = travel_cost((*traveler.visited, *order[:index]), card, table.house_rules)
            shapes += _cost_tag(cost, index + 1 - len(stages))
        label = f"Not visited. {cards.describe(card)}"
        lights: tuple[str, ...] = ()
        if look.tells_answers:
            words, lights = card_preview(table, seat, card, key)
            label = f"As the next card: {words}"
        touch = Touch(
            label,
            f"travel:{traveler.plan.index(card)}" if look.can_travel else "",
            key=key,
            lights=lights,
            slot=index if look.is_movable else None,
            previews=True,
        )
        yield Group(shapes, *spot(len(traveler.visited) + index, traveler, look), touch=touch)


def _cost_tag(cost: int, beyond_reach: int) -> list[Shape]:
    """`beyond_reach` is 0 for the first card that cannot be paid for, and less for those before."""
    if beyond_reach < 0:
        word, colour = "pay", BLUE
    elif beyond_reach == 0:
        word, colour = "needs", RED
    else:
        word, colour = "then", FAINT_INK
    return [
        Path(rounded(cards.WIDTH - 47, -5, 49, 14, 7), colour, WHITE, 0.8),
        Text(cards.WIDTH - 22.5, 2, f"{word} {cost}", 10, WHITE, bold=True, room=45),
    ]


def _pawn(name: str, seat: int | None, traveler: Traveler, look: Look) -> Group:
    """The pawn, on the newest visited card, or beside the name before the first."""
    x, y, where = 17.0, 17.0, "has not set out yet"
    if traveler.visited:
        left, upper = spot(len(traveler.visited) - 1, traveler, look)
        x, y, where = left + cards.WIDTH - 13, upper + 10, f"stands on {traveler.visited[-1].name}"
    label = f"{name}'s traveler {where}{', and is resting' if traveler.is_resting else ''}."
    return Group([art.pawn(seat, x, y, traveler.is_resting)], touch=Touch(label))


def cards_scene(title: str, shown: Sequence[Card | None], touches: Sequence[Touch] = ()) -> Scene:
    """Cards side by side: a hand, or the open row. None lies face down."""
    shapes: list[Shape] = []
    for index, card in enumerate(shown):
        face = cards.lit_face(card, f"hand{index}") if card else cards.BACK
        touch = (
            touches[index] if touches else Touch(cards.describe(card) if card else "A secret card.")
        )
        shapes.append(Group(face, 3 + index * (cards.WIDTH + 3), 3, touch=touch))
    if not shown:
        shapes.append(Text(55, 46, "No cards now", 12, FAINT_INK))
    box = Box(0, 0, max(len(shown), 1) * (cards.WIDTH + 3) + 3, cards.HEIGHT + 6)
    return Scene(title, box, shapes)
