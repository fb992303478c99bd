"""A simple player of Everdell. It prices each card, and can be told to ignore one idea."""

from dataclasses import dataclass

from gamecore.everdell import Discard, Pick, Rest, Stop, Travel
from gamecore.rules.everdell.clock import ROUNDS, turns_left
from gamecore.rules.everdell.costs import affordable, travel_cost
from gamecore.rules.everdell.journey import REST_REFRESH, amount_of
from gamecore.rules.everdell.scoring import LEGEND_POINTS, legend_counts
from gamecore.rules.everdell.traveler import count, unmet

IDEAS = {
    "windows": ("values the cheers that a card will earn at the Inn", "does not"),
    "cheap": ("counts a card's printed cost against it", "does not"),
    "terrain": ("counts a change of terrain against a card", "does not"),
    "rest early": ("rests when three campfires are out", "travels whenever it can pay"),
    "legends": ("values a legend that it is winning", "values no legend"),
    "journals": ("values what its journals need", "does not"),
    "look left": ("compares with its neighbour before it takes a legend", "values all alike"),
    "full rest": ("travels when fewer than three campfires are out", "rests until all are lit"),
    "discard": ("gives up the journal that needs most", "gives up the one of fewest points"),
    "count last": ("visits a card that counts after the cards that it counts", "does not care"),
}
"""What a bot does that follows each idea, and one that ignores it."""

# Prices, in points.
CAMPFIRE = 2
GAINS = {"points": 1, "cheers": 1, "refresh": CAMPFIRE, "journal": 2}


@dataclass(frozen=True)
class EverdellBot:
    ignores: str | None = None

    def follows(self, idea):
        assert idea in IDEAS, idea
        return idea != self.ignores

    def __call__(self, view, rng):
        me = view.travelers[view.seat]
        if view.must_discard:
            return Discard(min(me.journals, key=lambda journal: self.promise(me, journal)))
        if view.phase == "pick":
            return Pick(max(me.hand, key=lambda card: self.worth(view, card)))
        ahead = affordable(me, view.house_rules)
        if not ahead or self.would_rather_rest(view):
            return Stop() if view.has_travelled else Rest()
        if self.follows("count last"):
            ahead = [card for card in ahead if not should_wait(card, ahead)] or ahead
        return Travel(max(ahead, key=lambda card: self.worth(view, card)))

    def would_rather_rest(self, view):
        if view.has_travelled or not turns_left(view):
            return False
        out = view.house_rules.campfires - view.travelers[view.seat].campfires
        if out >= REST_REFRESH:
            return self.follows("rest early")
        return out > 0 and not self.follows("full rest")

    def promise(self, me, journal):
        if not self.follows("discard"):
            return journal.points
        return -len(unmet(me.elements(), journal)), journal.points

    def worth(self, view, card):
        me = view.travelers[view.seat]
        elements = me.elements() + card.elements
        worth = sum(GAINS[effect.gain] * amount_of(effect, elements) for effect in card.ability)
        if self.follows("cheap"):
            worth -= CAMPFIRE * card.cost
        if self.follows("terrain"):
            worth -= CAMPFIRE * (travel_cost(me.visited, card) - card.cost)
        if self.follows("windows"):
            worth += cheers_to_come(view, card)
        if self.follows("journals"):
            worth += sum(progress(me.elements(), card, journal) for journal in me.journals)
        if card.legend and self.follows("legends"):
            mine, theirs = legend_counts(view, view.seat, card.legend)
            if not self.follows("look left"):
                worth += LEGEND_POINTS / 2
            elif mine >= theirs:
                worth += LEGEND_POINTS * 3 / 4
        return worth


def cheers_to_come(view, card):
    """What the card earns at the windows, in all the Inns that are left."""
    cheers = 0
    for first_round, window in enumerate(view.windows, 1):
        inns = ROUNDS + 1 - max(first_round, view.round)
        cheers += inns * window.cheers * count(card.elements, window.element)
    return cheers


def progress(elements, card, journal):
    """Half of a journal's points, times the share of its open needs that the card fills."""
    before, after = len(unmet(elements, journal)), len(unmet(elements + card.elements, journal))
    return journal.points / 2 * (before - after) / before if before else 0


def should_wait(card, others):
    """Whether its ability counts something that another card would add."""
    counted = [effect.per for effect in card.ability if effect.per]
    return any(count(other.elements, per) for per in counted for other in others if other != card)
