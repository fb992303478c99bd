"""What a card would do if it were travelled to next, with the reason for each number."""

from collections.abc import Iterator
from dataclasses import replace

from gamecore.everdell.components import WILD, Card, Element, Journal, several
from gamecore.everdell.road import ability_events
from gamecore.everdell.table import Table
from gamecore.everdell.travel import arrive, cost_as_sum, fulfilled
from gamecore.everdell.traveler import Traveler, count, unmet
from gamecore.rules import Count, Listing, Statement


def remarks(table: Table, seat: int, card: Card) -> tuple[Statement, ...]:
    """For any card, also one that is still in the hand, or that costs too much."""
    return tuple(_remarks(table, seat, card))


def _remarks(table: Table, seat: int, card: Card) -> Iterator[Statement]:
    traveler = table.travelers[seat]
    cost = cost_as_sum(traveler.visited, card, table.house_rules)
    yield Statement(cost.rule, "{} costs {}.", (card, cost), cost.basis)
    after, amounts, _ = arrive(replace(traveler, plan=(card,)), card, table.house_rules)
    for effect, event in zip(card.ability, ability_events(card, amounts), strict=True):
        yield event
        if effect.per:
            yield counting(after, effect.per)
    for journal in fulfilled(after, table.house_rules):
        values = (journal, Count(journal.points, "point"))
        yield Statement("journal-complete", "It completes the journal {}, for {}.", values)


def liberties(table: Table, seat: int, card: Card) -> Iterator[Statement]:
    """What is allowed about travelling to a card of the plan, though it may look wrong."""
    if table.has_travelled:
        yield Statement("travel-on", "You may go on to {}, since you can pay.", (card,))
    if card != table.travelers[seat].plan[0]:
        yield Statement("rearrange", "{} moves to the front of the plan, which is free.", (card,))


def counting(traveler: Traveler, element: Element) -> Statement:
    """A count as a sum: from visited cards, from songs, and from wild patches."""
    total, on_cards = count(traveler.tally, element), traveler.on_cards.get(element, 0)
    on_songs = traveler.tally.get(element, 0) - on_cards
    wilds = total - on_cards - on_songs
    text = "That is {0}: {1} on visited cards"
    text += " + {2} on songs" * bool(on_songs) + " + {3} {4}" * bool(wilds) + "."
    rule = "wild-patch" if wilds else "counting"
    return Statement(rule, text, (several(total, element), on_cards, on_songs, wilds, WILD))


def progress(table: Table, seat: int, journal: Journal) -> Statement:
    """What a journal still needs, and whether a wild patch is standing in for something."""
    feats = table.travelers[seat].feats(table.house_rules)
    missing = tuple(unmet(feats, journal))
    if len(missing) < len(unmet({**feats, WILD: 0}, journal)):
        text = "A wild patch fills one need. {} still needs: {}."
        return Statement("wild-patch", text, (journal, Listing(missing)), "ruling")
    return Statement("journal-complete", "{} still needs: {}.", (journal, Listing(missing)))
