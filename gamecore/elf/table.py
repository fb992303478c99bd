"""What lies open on the table. That is all it takes to tell which moves are legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real

from gamecore.elf.components import Card, Edition, Feature
from gamecore.elf.geometry import Arrow, direction
from gamecore.elf.joins import check_edge_join, check_join, listed_turns
from gamecore.elf.moves import EndTurn, Move, Place
from gamecore.house import House, number
from gamecore.rules import Event, Listing, Refusal
from gamecore.values import Value, quick

JUMP_STEP = 30
"""Degrees between the listed jumps round a floe."""
_LARGEST_NUMBER = 1e12
_NUMBERS = (float, int, Real)
_END_TURN = EndTurn()


@dataclass(frozen=True)
class HouseRules(House):
    """The switches are other readings of our rulings: `rulebook` says what each one does."""

    corner_needs_line: bool = False
    floe_once_each: bool = False
    floe_passes_on: bool = False
    cards_drawn: int = number(2, "Cards drawn after a turn", 1, 10)
    slot_stars: tuple[int, ...] = number((), "Stars of the slots, if not the board's", 0, 9)


USUAL = HouseRules()


@quick
@dataclass(frozen=True, kw_only=True, repr=False)
class Table(Value):
    edition: Edition
    house_rules: HouseRules
    players: tuple[str, ...]
    to_move: int | None
    hands: tuple[tuple[Card, ...], ...]
    turn: int = 0
    path: tuple[Place, ...] = ()
    laid: int = 0
    """How many cards have been laid in this turn."""
    visited: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    """The gingerbread tokens and syrup jars that are gone, by name."""
    floe_offer: tuple[Feature, ...] = ()
    """The floes on which the next card may land, if its player has a jump left."""
    jumped: tuple[int, ...] = ()
    """The seats that have jumped."""
    globe: int | None = None
    """The seat that took the snow globe."""
    unknown: tuple[int, ...] = ()
    """The seats whose standing was left out of a position, and so is made up."""
    events: tuple[Event, ...] = ()

    @property
    def arrow(self) -> Arrow:
        """The arrow that the next card joins."""
        return self.path[-1].arrow if self.path else self.edition.start

    @property
    def buddy(self) -> Place | None:
        """The card that Buddy stands on, or None while he is at the North Pole."""
        walked = len(self.path) - self.laid
        return self.path[walked - 1] if walked else None

    @property
    def slots(self) -> tuple[int, ...]:
        """The stars of each scoring slot, from the left."""
        return self.house_rules.slot_stars or self.edition.slots

    def has_jump(self, seat: int) -> bool:
        return seat not in self.jumped if self.house_rules.floe_once_each else not self.jumped

    def landings(self) -> tuple[Feature, ...]:
        """The floes that the player to move may jump to now."""
        return self.floe_offer if self.to_move is not None and self.has_jump(self.to_move) else ()

    def floes_across_from(self, touched: list[Feature]) -> tuple[Feature, ...]:
        """Where a card that touches these features leads: from each floe to the other."""
        near = [feature for feature in touched if feature.kind == "floe"]
        if not near:
            return ()
        return tuple(floe for floe in self.edition.all_of("floe") if near != [floe])

    def is_in_play(self, feature: Feature) -> bool:
        if feature.kind == "globe":
            return self.globe is None
        return feature.name not in self.visited and feature.name not in self.taken

    def touched_by(self, place: Place) -> list[Feature]:
        """What is still on the board under a card, nearest to the start of its line first."""
        touched = self.edition.touched_by(place.rectangle)
        if touched:
            touched = list(filter(self.is_in_play, touched))
            touched.sort(key=lambda feature: round(feature.distance_to(place.x, place.y), 9))
        return touched

    def moves(self) -> tuple[Move, ...]:
        """A menu of legal moves. At a corner or a floe, `check` accepts many more."""
        if self.to_move is None:
            return ()
        places = self.placements(*self.hands[self.to_move])
        return (*places, _END_TURN) if self.laid else tuple(places)

    def placements(self, *cards: Card) -> list[Place]:
        """The menu for each card in turn: the joins from right to left, then a ring of jumps."""
        x, y, angle, corner = self.arrow
        ring: list[tuple[float, float, float]] = []
        for floe in self.landings() if self.floe_offer else ():
            ring += _ring(floe)
        places = []
        for card in cards:
            straight = Place(card, x, y, angle % 360)
            if corner:
                for turn in listed_turns(self.path[-1].card, card):
                    places.append(straight.but(angle=(angle + turn) % 360.0))
            else:
                places.append(straight)
            for spot in ring:
                places.append(Place(card, *spot))
        return places

    def check(self, move: Move) -> Refusal | None:
        if self.to_move is None:
            return Refusal("game-end", "The game is over, so no more moves can be played.")
        name, hand = self.players[self.to_move], self.hands[self.to_move]
        if type(move) is EndTurn:
            text = "{} must lay at least one card before ending the turn."
            return None if self.laid else Refusal("play-cards", text, (name,))
        if not isinstance(move, Place):
            return Refusal("play-cards", "A move in Elf is Place or EndTurn, not {!r}.", (move,))
        if move.card not in hand:
            text = "{!r} is not a card in {}'s hand, which holds {}."
            return Refusal("play-cards", text, (move.card, name, Listing(hand)))
        return check_numbers(move) or self._check_join_or_jump(move)

    def check_join(self, place: Place) -> Refusal | None:
        """Why a card does not join the path in the usual way."""
        if not self.path:
            return check_edge_join(self.edition.start, place, "first-card")
        return check_join(self.path[-1], place, self.house_rules.corner_needs_line)

    def is_jump(self, place: Place) -> bool:
        """For a legal placement. One that joins the path is no jump, whatever it touches."""
        return bool(self.floe_offer and self.landings()) and self.check_join(place) is not None

    def _check_join_or_jump(self, place: Place) -> Refusal | None:
        refusal = self.check_join(place)
        if refusal is None or not self.path:
            return refusal
        if any(floe.touches(place.rectangle) for floe in self.landings()):
            return None
        across = self.floes_across_from(self.edition.touched_by(self.path[-1].rectangle))
        if any(floe.touches(place.rectangle) for floe in across):
            return self._why_no_jump()
        if self.landings():
            floes = Listing(tuple(floe.name for floe in self.landings()))
            text = "{} Or jump: lay it so that it touches the {}."
            return Refusal(refusal.rule, text, (refusal, floes), refusal.basis)
        return refusal

    def _why_no_jump(self) -> Refusal:
        assert self.to_move is not None
        if self.to_move in self.jumped:
            text = "{} has already jumped the floes, and that can be done only once."
            return Refusal("ice-floe", text, (self.players[self.to_move],))
        if not self.has_jump(self.to_move):
            text = "{} has already jumped the floes, and there is one jump for the whole table."
            return Refusal("ice-floe", text, (self.players[self.jumped[0]],), "ruling")
        if self.laid or self.house_rules.floe_passes_on:
            text = "The last card landed from a jump, and a landing opens no new one."
        else:
            text = "The chance to jump ended with the last turn. Join the path, or touch a floe."
        return Refusal("ice-floe", text, basis="ruling")

    def __repr__(self) -> str:
        status = "over" if self.to_move is None else f"{self.players[self.to_move]} to move"
        return (
            f"<Elf {type(self).__name__.lower()}: {len(self.players)} players, "
            f"{len(self.path)} laid, {len(self.visited)} visited, {status}>"
        )


def _ring(floe: Feature) -> Iterator[tuple[float, float, float]]:
    """Starts of a line on the floe's rim, each heading straight out."""
    x, y, radius = floe.discs[0]
    for heading in range(0, 360, JUMP_STEP):
        along_x, along_y = direction(heading)
        yield x + radius * along_x, y + radius * along_y, heading


def check_numbers(place: Place) -> Refusal | None:
    for value in (place.x, place.y, place.angle):
        # NaN fails every comparison, so it is refused here with the infinities.
        if not (isinstance(value, _NUMBERS) and abs(value) < _LARGEST_NUMBER):
            name = "x" if value is place.x else "y" if value is place.y else "angle"
            text = "A card's {} must be a finite number of ordinary size, not {!r}."
            return Refusal("play-cards", text, (name, value), "ruling")
    return None
