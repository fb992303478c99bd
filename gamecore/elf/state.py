"""A whole game of Elf, and what each move does to it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from gamecore.elf import scoring
from gamecore.elf.components import Card, Feature, Goal
from gamecore.elf.moves import Move, Place
from gamecore.elf.table import Table
from gamecore.rules import Count, Event, IllegalMove, Listing, Score
from gamecore.seats import with_seat, without
from gamecore.values import made_once, quick

if TYPE_CHECKING:
    from gamecore.elf.view import View

SYRUP_CARDS = 1
_LAYING = {
    "first-card": "{} lays {} at the North Pole.",
    "edge-join": "{} lays {}.",
    "corner-join": "{} lays {} at the corner arrow.",
    "ice-floe": "{} jumps across the floes with {}.",
}
Cards: TypeAlias = tuple[Card, ...]


@quick
@dataclass(frozen=True, kw_only=True, repr=False)
class State(Table):
    """The table, and the four things that are hidden from someone."""

    pile: tuple[Card, ...]
    goals: tuple[Goal, ...]
    gingerbread: tuple[tuple[int, ...], ...]
    """The stars of the tokens that each seat has taken."""
    face_down: tuple[int, ...]
    """The stars of the tokens that are still on the board, in the edition's order."""

    @property
    def is_cooperative(self) -> bool:
        return False

    def play(self, move: Move) -> "State":
        if refusal := self.check(move):
            raise IllegalMove(refusal)
        assert self.to_move is not None
        if isinstance(move, Place):
            return _lay(self, self.to_move, move)
        return _end_turn(self, self.to_move)

    def scores(self) -> tuple[Score, ...]:
        return scoring.scores(self, self.goals, self.gingerbread)

    def totals(self) -> list[int]:
        return [score.total for score in self.scores()]

    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.totals())

    def view(self, seat: int | None) -> "View":
        from gamecore.elf.view import view_of  # A view samples states, so it imports this module.

        return view_of(self, seat)


def _lay(state: State, seat: int, place: Place) -> State:
    is_jump = state.is_jump(place)
    touched = state.touched_by(place)
    state = state.but(
        hands=with_seat(state.hands, seat, without(state.hands[seat], place.card)),
        path=(*state.path, place),
        laid=state.laid + 1,
        jumped=(*state.jumped, seat) if is_jump else state.jumped,
        floe_offer=state.floes_across_from(touched) if touched and not is_jump else (),
        events=(_laying(state, seat, place, is_jump),),
    )
    for feature in touched:
        if feature.kind == "location":
            state = _visit(state, feature)
        elif feature.kind == "gingerbread":
            state = _take_gingerbread(state, seat, feature)
        elif feature.kind == "syrup":
            state = _take_syrup(state, seat, feature)
    if touched and any(feature.kind == "globe" for feature in touched):
        return _reach_new_york(state, seat)
    if not state.pile and not any(state.hands):
        return _end_game(state, "The last path card has been laid, and the game is over.")
    if state.floe_offer and state.landings() and state.hands[seat]:
        text = "That card touches a floe, which offers a jump to the {}."
        return _after(state, Event("ice-floe", text, (state.floe_offer[0].name,)))
    return state


def _laying(state: State, seat: int, place: Place, is_jump: bool) -> Event:
    if is_jump or not state.path:
        rule = "ice-floe" if is_jump else "first-card"
    else:
        rule = "corner-join" if state.path[-1].card.arrow.corner else "edge-join"
    return _told(rule, state.players[seat], place.card)


@made_once
def _told(rule: str, name: str, card: Card) -> Event:
    return Event(rule, _LAYING[rule], (name, card))


def _visit(state: State, location: Feature) -> State:
    stars = scoring.slot_stars(state, len(state.visited))
    if stars:
        values = (location.name, len(state.visited) + 1, Count(stars, "star"))
        event = Event("visit", "{} is visited, and goes to slot {}: {}.", values)
    else:
        event = Event("visit", "{} is visited, but no slot is left: no stars.", (location.name,))
    return _after(state, event, visited=(*state.visited, location.name))


def _take_gingerbread(state: State, seat: int, token: Feature) -> State:
    index = list(filter(state.is_in_play, state.edition.all_of("gingerbread"))).index(token)
    stars = state.face_down[index]
    name = state.players[seat]
    return _after(
        state,
        Event("gingerbread", "{} takes a gingerbread token.", (name,), reveals=True),
        Event("gingerbread", "Only {} sees that it has {}.", (name, Count(stars, "star")),
              audience=seat),
        taken=(*state.taken, token.name),
        face_down=state.face_down[:index] + state.face_down[index + 1 :],
        gingerbread=with_seat(state.gingerbread, seat, (*state.gingerbread[seat], stars)),
    )  # fmt: skip


def _take_syrup(state: State, seat: int, jar: Feature) -> State:
    found = Event("syrup", "{} finds syrup.", (state.players[seat],))
    hands, pile, drew = _draw(state, seat, SYRUP_CARDS, "syrup")
    return _after(state, found, drew, hands=hands, pile=pile, taken=(*state.taken, jar.name))


def _draw(state: State, seat: int, count: int, rule: str) -> tuple[tuple[Cards, ...], Cards, Event]:
    """The hands and the pile afterwards."""
    drawn = state.pile[:count]
    values = (state.players[seat], Listing(drawn))
    if len(drawn) == count:
        event = Event(rule, "{} draws {}.", values, reveals=True)
    else:
        text = "{} draws {}, for the pile has run out."
        event = Event(rule, text, values, "ruling", reveals=bool(drawn))
    return with_seat(state.hands, seat, state.hands[seat] + drawn), state.pile[count:], event


def _end_turn(state: State, seat: int) -> State:
    hands, pile, drew = _draw(state, seat, state.house_rules.cards_drawn, "end-turn")
    following = (seat + 1) % len(state.players)
    state = state.but(
        hands=hands,
        pile=pile,
        events=(_ending(state.players[seat], state.laid), drew),
        to_move=following,
        turn=state.turn + 1,
        laid=0,
        floe_offer=state.floe_offer if state.house_rules.floe_passes_on else (),
    )
    while not state.hands[following]:
        text = "{} has no cards, and is skipped."
        skipped = Event("play-cards", text, (state.players[following],), "ruling")
        following = (following + 1) % len(state.players)
        state = _after(state, skipped, to_move=following)
    return state


@made_once
def _ending(name: str, laid: int) -> Event:
    text = "{} ends the turn, and Buddy walks on by {}."
    return Event("end-turn", text, (name, Count(laid, "card")))


def _reach_new_york(state: State, seat: int) -> State:
    values = (state.players[seat], scoring.GLOBE_POINTS)
    event = Event("snow-globe", "{} takes the snow globe: {} points.", values)
    return _end_game(
        _after(state, event, globe=seat), "Buddy is in New York, and the game is over."
    )


def _end_game(state: State, reason: str) -> State:
    totals = state.totals()
    winners = tuple(state.players[seat] for seat in scoring.winners(totals))
    points = Count(max(totals), "point")
    if len(winners) == 1:
        result = Event("scoring", "{} wins with {}.", (winners[0], points))
    else:
        result = Event("scoring", "{} share the win with {}.", (Listing(winners), points), "ruling")
    ending = Event("game-end", reason, reveals=True)
    return _after(state, ending, result, to_move=None, turn=state.turn + 1, laid=0, floe_offer=())


def _after(state: State, *events: Event, **changes: Any) -> State:
    return state.but(events=state.events + events, **changes)
