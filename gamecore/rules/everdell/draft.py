"""Getting cards: the first journals, the deal, picking and passing, and our open row."""

from typing import TypeVar

from gamecore.rules.chance import new_luck, shuffled, stream
from gamecore.rules.everdell import clock
from gamecore.rules.everdell.components import Card, Journal
from gamecore.rules.everdell.table import RIVAL, FullTable
from gamecore.rules.seats import left_of, without
from gamecore.rules.statements import Event

HAND_SIZE = 8
ROW_SIZE = 6

Item = TypeVar("Item")


def put_back(state: FullTable, seat: int, journal: Journal) -> FullTable:
    """Of the first three journals, one goes back into the bag. Then the picking begins."""
    player, traveler = state.named_traveler(seat)
    bag, luck = _shuffle(state, (*state.bag, journal))
    text = "{player} keeps two journals, and puts {journal} back into the bag."
    state = state.with_traveler(
        seat,
        traveler.but(journals=without(traveler.journals, journal)),
        Event("first-journals", text, player=player, journal=journal),
        bag=bag,
        luck=luck,
        turn=state.turn + 1,
        to_move=left_of(seat, state.players),
    )
    if state.to_move != 0:
        return state
    # The closed draft's first hands were dealt before the journals were chosen.
    return (state if state.mode == "closed" else deal(state)).but(phase="pick")


def deal(state: FullTable) -> FullTable:
    """The start of a round: a secret hand each, or our row."""
    if state.mode != "closed":
        text = "Round {round}: {size} cards are laid face up in a row."
        event = Event("open-draft", text, "variant", reveals=True, round=state.round, size=ROW_SIZE)
        return _fill_row(state.after(event))
    state, cards = _take(state, HAND_SIZE * len(state.players))
    travelers = tuple(
        traveler.but(hand=cards[seat * HAND_SIZE :][:HAND_SIZE], seen_by=(seat,))
        for seat, traveler in enumerate(state.travelers)
    )
    text = "Round {round}: everyone is dealt {size} cards, as a secret hand."
    event = Event("deal", text, reveals=True, round=state.round, size=HAND_SIZE)
    return state.after(event, travelers=travelers)


def hand_size(round_turn: int, has_picked: bool) -> int:
    """Each pick of the round makes a hand one card smaller."""
    return HAND_SIZE - (round_turn if has_picked else round_turn - 1)


def pick_from_hand(state: FullTable, seat: int, card: Card) -> FullTable:
    """The pick lies face down. After the last seat's pick, the hands are passed."""
    player, traveler = state.named_traveler(seat)
    secret = "Only {player} knows that it is {card}."
    state = clock.advance(state).with_traveler(
        seat,
        traveler.but(hand=without(traveler.hand, card), pick=card),
        Event("plan", "{player} picks a card, and lays it face down.", player=player),
        Event("plan", secret, audience=seat, player=player, card=card),
    )
    return state if state.phase == "pick" else _pass_and_reveal(state)


def _pass_and_reveal(state: FullTable) -> FullTable:
    """Each hand goes to the left, and each pick joins its plan."""
    travelers = []
    events = [Event("pass", "Everyone passes the rest of their hand to the left.", reveals=True)]
    for seat, player in enumerate(state.players):
        own, on_right = state.travelers[seat], state.travelers[seat - 1]
        seen_by = on_right.seen_by if seat in on_right.seen_by else (*on_right.seen_by, seat)
        plan = (*own.plan, own.pick)
        travelers.append(
            own.but(hand=on_right.hand, seen_by=seen_by, plan=plan, pick=None, is_resting=False)
        )
        events.append(Event("pass", "{player} reveals {card}.", player=player, card=own.pick))
    return state.after(*events, travelers=tuple(travelers))


def pick_from_row(state: FullTable, seat: int, card: Card) -> FullTable:
    """In our open draft, the card joins the plan at once, and the row is filled up."""
    player, traveler = state.named_traveler(seat)
    text = "{player} takes {card} from the row."
    state = clock.advance(state).with_traveler(
        seat,
        traveler.but(plan=(*traveler.plan, card), is_resting=False),
        Event("open-draft", text, "variant", reveals=True, player=player, card=card),
        row=without(state.row, card),
    )
    return _fill_row(state)


def rival_takes(state: FullTable) -> FullTable:
    """Our rival visits the card that has lain longest, for free and with no ability."""
    if state.rival is None:
        return state
    card = state.row[0]
    rival = state.rival.but(visited=(*state.rival.visited, card))
    text = "{player} visits {card}, which has lain longest in the row."
    event = Event("rival", text, "variant", reveals=True, player=RIVAL, card=card)
    return _fill_row(state.after(event, rival=rival, row=state.row[1:]))


def _fill_row(state: FullTable) -> FullTable:
    state, cards = _take(state, ROW_SIZE - len(state.row))
    return state.but(row=state.row + cards)


def _take(state: FullTable, count: int) -> tuple[FullTable, tuple[Card, ...]]:
    """Cards from the deck. When it runs short, the discards are shuffled into it first."""
    if len(state.deck) < count and state.discards:
        deck, luck = _shuffle(state, state.deck + state.discards)
        event = Event("deal", "The discards are shuffled into the deck.", "ruling")
        state = state.after(event, deck=deck, luck=luck, discards=())
    return state.but(deck=state.deck[count:]), state.deck[:count]


def _shuffle(state: FullTable, items: tuple[Item, ...]) -> tuple[tuple[Item, ...], int]:
    """The items in a new order, and the seed of the next shuffle."""
    rng = stream(state.luck, "shuffle")
    return shuffled(items, rng), new_luck(rng)
