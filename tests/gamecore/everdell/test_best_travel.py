"""The bounded search for the best turn, against every order that the rules allow."""

from random import Random

import pytest

from gamecore import everdell
from gamecore.advice.everdell import best_turn
from gamecore.everdell import Rest, Travel

TERRAINS = ("foothills", "peaks", "ridges")
PATCHES = ("companion", "berry", "wild")


def standing(state):
    own = state.travelers[0]
    return own.points + sum(journal.points for journal in own.completed), own.campfires


def brute_force(state):
    ahead = (state.play(move) for move in state.moves() if isinstance(move, Travel))
    return max([standing(state), *map(brute_force, ahead)])


def after_best(state):
    for move in everdell.best_travel(state.view(0)):
        state = state.play(move)
    return state


def tangled(rng):
    def card():
        per = rng.choice([*TERRAINS, *PATCHES[:2], "caravan"])
        points = rng.choice(["2 points", f"{rng.randint(1, 4)} points per {per}"])
        refresh = rng.choice(["refresh 1", "refresh 3", f"refresh 1 per {per}", "1 point"])
        return everdell.card(
            cost=rng.randint(0, 2),
            terrain=rng.choice([*TERRAINS, None]),
            symbols=rng.sample(PATCHES, rng.randint(0, 2)),
            ability=f"{points}; {refresh}",
        )

    most = rng.randint(2, 8)
    needs = [rng.choices([*TERRAINS, *PATCHES[:2]], k=3) for _ in range(3)]
    plan = [card() for _ in range(5)]
    return everdell.position(
        house_rules={
            "campfires": most,
            "terrain_surcharge": rng.randint(0, 2),
            "songs_only_score": rng.random() < 0.5,
        },
        plan=[*plan, rng.choice([plan[0], card()])],
        visited=[card() for _ in range(rng.randint(0, 2))],
        campfires=rng.randint(0, most),
        songs=[everdell.song(points=1, symbols="berry")],
        journals=[everdell.journal(needs=own, points=rng.randint(1, 9)) for own in needs],
        bag=[],
    )


@pytest.mark.parametrize("likely_routes", [0, 2])
def test_it_equals_brute_force_however_poor_the_first_guess(likely_routes, monkeypatch):
    monkeypatch.setattr(best_turn, "MOST_ROUTES", likely_routes)
    rng = Random(likely_routes)
    for _ in range(40):
        state = tangled(rng)
        best = max(brute_force(state), standing(state.play(Rest())))
        assert standing(after_best(state)) == best


def test_fifteen_cards_that_count_each_other_go_from_the_least_to_the_most():
    plan = [
        everdell.card(
            cost=0,
            terrain=TERRAINS[n % 3],
            symbols="berry",
            ability=f"{n} points per berry; refresh 1",
        )
        for n in range(15, 0, -1)
    ]
    state = everdell.position(plan=plan, journals=[])
    *travels, _ = everdell.best_travel(state.view(0))
    assert [move.card for move in travels] == plan[::-1]
