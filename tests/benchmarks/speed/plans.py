"""Plans of 15 cards that are hard for `best_travel`: nearly every order can be paid for."""

from itertools import cycle
from random import Random

from gamecore import everdell

TERRAINS = ("foothills", "peaks", "ridges")
PATCHES = ("companion", "berry", "flower")


def long_plan(seed, is_thrifty=False):
    """Cheap cards that refresh and count each other, with eight campfires to keep track of.

    A thrifty plan pays only for new terrains, and gets little back. Campfires then trade against
    points, so few routes beat another in both.
    """
    rng, terrains = Random(seed), cycle(TERRAINS)
    counted = (*PATCHES, *TERRAINS)
    plan = []
    for number in range(15):
        cost = rng.randint(0, seed % 4)
        effects = [
            f"{rng.randint(1, 5)} points per {one}" for one in rng.sample(counted, seed % 3 + 1)
        ]
        refresh = rng.choice([f"refresh {cost + 1}", f"refresh 1 per {rng.choice(counted)}"])
        if is_thrifty:
            cost, refresh = 0, "refresh 1" if number % 5 < seed % 4 else "1 cheer"
        plan.append(
            everdell.card(
                name=f"Card {number}",
                cost=cost,
                terrain=next(terrains),
                symbols=rng.sample(PATCHES, rng.randint(1, 2)),
                ability="; ".join([*effects, refresh]),
            )
        )
    # The last can never be completed, so the bound on the points stays too high.
    needs = (["berry"] * 3, ["peaks", "flower"], ["caravan"] * 3)
    journals = [everdell.journal(needs=own, points=30) for own in needs]
    return everdell.position(plan=plan, journals=journals, house_rules={"campfires": 8})
