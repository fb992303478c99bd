"""What it costs to move onto a card."""

from collections.abc import Sequence

from gamecore.rules.everdell.components import Card, Element
from gamecore.rules.everdell.house_rules import USUAL, HouseRules
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.statements import Basis, Statement


def terrain_behind(visited: Sequence[Card]) -> Element | None:
    """The terrain that you are leaving, looking back past any caravans."""
    for card in reversed(visited):
        if card.terrain:
            return card.terrain
    return None


def travel_cost(visited: Sequence[Card], card: Card, house_rules: HouseRules = USUAL) -> int:
    """The printed cost, and one more for a new terrain. A caravan never costs more."""
    is_new_terrain = card.terrain is not None and card.terrain != terrain_behind(visited)
    return card.cost + (house_rules.terrain_surcharge if is_new_terrain else 0)


def can_pay(traveler: Traveler, card: Card, house_rules: HouseRules) -> bool:
    return travel_cost(traveler.visited, card, house_rules) <= traveler.campfires


def affordable(traveler: Traveler, house_rules: HouseRules) -> list[Card]:
    """The distinct cards of the plan that the traveler can afford."""
    return [card for card in dict.fromkeys(traveler.plan) if can_pay(traveler, card, house_rules)]


def cost_as_sum(visited: Sequence[Card], card: Card, house_rules: HouseRules) -> Statement:
    """The cost with its reason, such as "4 = 3 printed + 1 for ridges to foothills"."""
    cost, behind = travel_cost(visited, card, house_rules), terrain_behind(visited)
    plus = "{cost} = {printed} printed + {extra} for "
    basis: Basis = "rule"
    if card.terrain is None:
        rule, text = "caravan", "{cost}, as printed: a caravan never costs extra"
        basis = "rule" if visited else "ruling"
    elif not visited:
        rule, text = "terrain-change", plus + "the first card"
    elif behind is None:
        rule, text, basis = "caravan", plus + "the first terrain", "ruling"
    elif behind == card.terrain:
        rule, text = "travel-cost", "{cost}, as printed: it is {ahead} again"
    else:
        rule, text = "terrain-change", plus + "{behind} to {ahead}"
    if card.terrain and behind and visited[-1].terrain is None:
        rule, text = "caravan", text + ", looking back past the caravan"
        basis = "rule" if visited[-2].terrain else "ruling"
    printed, extra, ahead = card.cost, cost - card.cost, card.terrain
    return Statement(
        rule, text, basis, cost=cost, printed=printed, extra=extra, behind=behind, ahead=ahead
    )
