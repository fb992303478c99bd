"""One step of a journey: what it costs, and what it is certain to give."""

from collections.abc import Iterable, Sequence

from gamecore.everdell.components import Card, Effect, Element, Gain, Journal
from gamecore.everdell.traveler import (
    USUAL,
    HouseRules,
    Tally,
    Traveler,
    count,
    refreshed,
    tallied,
    unmet,
)
from gamecore.rules import Basis, Statement
from gamecore.seats import without

REST_REFRESH = 3


def terrain_behind(visited: Sequence[Card]) -> Element | None:
    """The terrain that you are leaving, looking back past any caravans."""
    for card in reversed(visited):
        if card.terrain:
            return card.terrain
    return None


def travel_cost(visited: Sequence[Card], card: Card, house_rules: HouseRules = USUAL) -> int:
    """The printed cost, and one more for a new terrain. A caravan never costs more."""
    return _cost_from(terrain_behind(visited), card, house_rules)


def _cost_from(behind: Element | None, card: Card, house_rules: HouseRules) -> int:
    is_new_terrain = card.terrain is not None and card.terrain != behind
    return card.cost + (house_rules.terrain_surcharge if is_new_terrain else 0)


def cost_as_sum(visited: Sequence[Card], card: Card, house_rules: HouseRules) -> Statement:
    """The cost with its reason, such as "4 = 3 printed + 1 for ridges to foothills"."""
    behind = terrain_behind(visited)
    cost = _cost_from(behind, card, house_rules)
    extra = "{0} = {1} printed + {2} for "
    basis: Basis = "rule"
    if card.terrain is None:
        rule, text = "caravan", "{0}, as printed: a caravan never costs extra"
        basis = "rule" if visited else "ruling"
    elif not visited:
        rule, text = "terrain-change", extra + "the first card"
    elif behind is None:
        rule, text, basis = "caravan", extra + "the first terrain", "ruling"
    else:
        is_same = behind == card.terrain
        rule = "travel-cost" if is_same else "terrain-change"
        text = "{0}, as printed: it is {3} again" if is_same else extra + "{3} to {4}"
        if visited[-1].terrain is None:
            rule, text = "caravan", text + ", looking back past the caravan"
            basis = "rule" if visited[-2].terrain else "ruling"
    return Statement(rule, text, (cost, card.cost, cost - card.cost, behind, card.terrain), basis)


def amount_of(effect: Effect, tally: Tally) -> int:
    return effect.amount * (count(tally, effect.per) if effect.per else 1)


def arrive(
    traveler: Traveler, card: Card, house_rules: HouseRules
) -> tuple[Traveler, tuple[int, ...], int]:
    """Pay for a card of the plan, stand on it, and take its ability, short of drawing anything.

    Returns the traveler, what each effect of the ability came to, and the journals to draw.
    """
    tally = tallied(traveler.tally, card.elements)
    amounts = []
    gains: dict[Gain, int] = {"points": 0, "refresh": 0, "cheers": 0, "journal": 0}
    for effect in card.ability:
        amounts.append(amount := amount_of(effect, tally))
        gains[effect.gain] += amount
    lit = traveler.campfires - travel_cost(traveler.visited, card, house_rules)
    arrived = traveler.but(
        plan=without(traveler.plan, card),
        visited=(*traveler.visited, card),
        tally=tally,
        campfires=refreshed(lit, gains["refresh"], house_rules),
        points=traveler.points + gains["points"],
        cheers=traveler.cheers + gains["cheers"],
    )
    return arrived, tuple(amounts), gains["journal"]


def can_pay(traveler: Traveler, card: Card, house_rules: HouseRules) -> bool:
    return card in within_reach(traveler, (card,), house_rules)


def within_reach(traveler: Traveler, cards: Iterable[Card], house_rules: HouseRules) -> list[Card]:
    """Those of the cards that can be paid for, each once."""
    behind, reached = terrain_behind(traveler.visited), []
    for card in cards:
        if _cost_from(behind, card, house_rules) <= traveler.campfires and card not in reached:
            reached.append(card)
    return reached


def rested(traveler: Traveler, house_rules: HouseRules) -> Traveler:
    """Resting relights up to three campfires."""
    return traveler.but(
        campfires=refreshed(traveler.campfires, REST_REFRESH, house_rules),
        is_resting=True,
    )


def fulfilled(traveler: Traveler, house_rules: HouseRules) -> tuple[Journal, ...]:
    """The active journals that need nothing more."""
    feats = traveler.feats(house_rules)
    done: tuple[Journal, ...] = ()
    for journal in traveler.journals:
        if not unmet(feats, journal, first_only=True):
            done += (journal,)
    return done


def with_journals_done(traveler: Traveler, house_rules: HouseRules) -> Traveler:
    done = fulfilled(traveler, house_rules)
    if not done:
        return traveler
    active = tuple([journal for journal in traveler.journals if journal not in done])
    return traveler.but(journals=active, completed=traveler.completed + done)
