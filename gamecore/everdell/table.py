"""What lies open on the table, and which moves that allows."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias, get_args

from gamecore.everdell.components import Card, Journal, Song, Window
from gamecore.everdell.edition import Edition
from gamecore.everdell.moves import Discard, Move, Pick, Rest, Stop, Travel
from gamecore.everdell.travel import can_pay, cost_as_sum, within_reach
from gamecore.everdell.traveler import HouseRules, Traveler
from gamecore.rules import Event, Refusal
from gamecore.values import Value, quick

Mode: TypeAlias = Literal["closed", "open", "solo", "co-op"]
Phase: TypeAlias = Literal["journals", "pick", "journey", "inn", "over"]
"""The Inn is scored inside `play`, so only the moments of a move are ever in that phase."""

ROUNDS = 3
TURNS_IN_ROUND = 5
RIVAL = "The rival"
_KINDS = get_args(Move)
# A move never changes, so each is made once.
_STOP, _REST = Stop(), Rest()
_pick, _travel, _discard = cache(Pick), cache(Travel), cache(Discard)


@quick
@dataclass(frozen=True, kw_only=True, repr=False)
class Table(Value):
    edition: Edition
    house_rules: HouseRules
    mode: Mode
    level: int | None
    """From 1, the easiest, to 3, in our solo and co-op games."""
    players: tuple[str, ...]
    travelers: tuple[Traveler, ...]
    windows: tuple[Window, ...]
    """Blue, green and red."""
    to_move: int | None = 0
    turn: int = 0
    round: int = 1
    round_turn: int = 1
    """Which of the round's five turns this is."""
    phase: Phase = "journals"
    has_travelled: bool = False
    """Whether the seat to move has, in this turn."""
    journals_due: int = 0
    """Draws that wait until a fourth journal has been discarded."""
    row: tuple[Card, ...] = ()
    """The face-up cards of our open draft, the one that has lain longest first."""
    rival: Traveler | None = None
    discards: tuple[Card, ...] = ()
    discarded_journals: tuple[Journal, ...] = ()
    unknown: tuple[int, ...] = ()
    """The seats whose standing was left out of a position, and so is made up."""
    events: tuple[Event, ...] = ()

    @property
    def target(self) -> int | None:
        """The mean score that wins our solo or co-op game."""
        if self.level is None:
            return None
        return self.edition.targets[len(self.players) - 1][self.level - 1]

    @property
    def first_seat(self) -> int:
        """In our open draft, each round starts one seat further left."""
        return 0 if self.mode == "closed" else (self.round - 1) % len(self.players)

    @property
    def must_discard(self) -> bool:
        if self.phase == "journey":
            return self.travelers[self.to_move or 0].has_too_many_journals()
        return self.phase == "journals"

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def neighbour(self, seat: int) -> tuple[str, Traveler]:
        """Whom a seat compares with, for fame and legends."""
        return self.named_traveler(None if self.rival else self.left_of(seat))

    def named_traveler(self, seat: int | None) -> tuple[str, Traveler]:
        """A seat's name and things, or for None the rival's."""
        if seat is not None:
            return self.players[seat], self.travelers[seat]
        assert self.rival is not None
        return RIVAL, self.rival

    def cards_in_sight(self) -> list[Card]:
        """Every card outside the deck that this state, or this view, can name."""
        held = (card for t in self._everyone() for card in (*t.hand, t.pick, *t.plan, *t.visited))
        return [*filter(None, held), *self.row, *self.discards]

    def songs_in_sight(self) -> list[Song]:
        return [song for traveler in self._everyone() for song in traveler.songs]

    def journals_in_sight(self) -> list[Journal]:
        kept = (journal for t in self.travelers for journal in t.journals + t.completed)
        return [*kept, *self.discarded_journals]

    def _everyone(self) -> tuple[Traveler, ...]:
        return (*self.travelers, self.rival) if self.rival else self.travelers

    def has_picked(self, seat: int) -> bool:
        """Whether a seat has a pick lying face down."""
        return self.mode == "closed" and self.phase == "pick" and seat < (self.to_move or 0)

    def choices(self, seat: int) -> tuple[Card | None, ...]:
        """The cards that a seat picks from."""
        return self.travelers[seat].hand if self.mode == "closed" else self.row

    def moves(self) -> tuple[Move, ...]:
        """Every legal move. A view lists no pick from a hand that it cannot see."""
        if self.to_move is None:
            return ()
        # Two copies of a card make one move.
        if self.phase == "pick":
            return tuple(map(_pick, filter(None, dict.fromkeys(self.choices(self.to_move)))))
        traveler = self.travelers[self.to_move]
        if self.must_discard:
            return tuple(map(_discard, dict.fromkeys(traveler.journals)))
        cards = within_reach(traveler, traveler.plan, self.house_rules)
        return (*map(_travel, cards), _STOP if self.has_travelled else _REST)

    def check(self, move: Move) -> Refusal | None:
        if self.to_move is None:
            return Refusal("new-round", "The game is over, so no more moves can be played.")
        if type(move) not in _KINDS:
            text = "A move in Everdell is Pick, Travel, Stop, Rest or Discard, not {!r}."
            return Refusal("journey", text, (move,))
        if self.must_discard:
            return self._check_discard(self.to_move, move)
        if type(move) is Discard:
            text = "{} may discard a journal only after drawing a fourth."
            return Refusal("journal-limit", text, (self.players[self.to_move],))
        if self.phase == "pick":
            return self._check_pick(self.to_move, move)
        return self._check_journey(self.to_move, move)

    def _check_discard(self, seat: int, move: Move) -> Refusal | None:
        name, is_first = self.players[seat], self.phase == "journals"
        rule = "first-journals" if is_first else "journal-limit"
        if not isinstance(move, Discard):
            task = "put one of three journals back" if is_first else "discard one of four journals"
            return Refusal(rule, "First {} must {}.", (name, task))
        if move.journal not in self.travelers[seat].journals:
            return Refusal(rule, "{} is not one of {}'s active journals.", (move.journal, name))
        return None

    def _check_pick(self, seat: int, move: Move) -> Refusal | None:
        name, choices = self.players[seat], self.choices(seat)
        if not isinstance(move, Pick):
            return Refusal("plan", "First {} must pick a card for the plan.", (name,))
        if isinstance(move.card, Card) and (move.card in choices or None in choices):
            return None
        if self.mode == "closed":
            return Refusal("plan", "{!r} is not a card in {}'s hand.", (move.card, name))
        return Refusal("open-draft", "{!r} is not a card in the row.", (move.card,), "variant")

    def _check_journey(self, seat: int, move: Move) -> Refusal | None:
        name, traveler = self.players[seat], self.travelers[seat]
        if isinstance(move, Travel):
            card = move.card
            if card not in traveler.plan:
                return Refusal("plan", "{!r} is not an unvisited card of {}'s plan.", (card, name))
            if not can_pay(traveler, card, self.house_rules):
                text = "{} costs {}, and {} has {} lit. Choose another card, or {}."
                cost = cost_as_sum(traveler.visited, card, self.house_rules)
                way_out = "stop" if self.has_travelled else "rest"
                values = (card, cost, name, traveler.campfires, way_out)
                return Refusal("travel-cost", text, values, cost.basis)
        elif isinstance(move, Pick):
            return Refusal("journey", "{} has picked, and now travels or rests.", (name,))
        elif isinstance(move, Rest) and self.has_travelled:
            text = "{} has travelled in this turn, and so cannot rest. Travel on, or stop."
            return Refusal("journey", text, (name,))
        elif isinstance(move, Stop) and not self.has_travelled:
            return Refusal("journey", "{} must travel at least one card, or rest.", (name,))
        return None

    def __repr__(self) -> str:
        status = "over" if self.to_move is None else f"{self.players[self.to_move]} to move"
        return (
            f"<Everdell {type(self).__name__.lower()}: {self.mode}, {len(self.players)} at the "
            "table, "
            f"round {self.round}, turn {self.round_turn}, {status}>"
        )
