import copy
import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from gamecore import bots, elf, everdell
from tests.support import states_of


def test_a_card_is_equal_however_it_was_come_by_and_unequal_if_anything_differs():
    typed = {"name": "Ledge", "cost": 2, "terrain": "ridges", "ability": "refresh 1"}
    card = everdell.card(**typed)
    for twin in (everdell.card(**typed), copy.deepcopy(card), pickle.loads(pickle.dumps(card))):
        assert twin == card and hash(twin) == hash(card)
    assert replace(card, cost=3) != card == replace(replace(card, cost=3), cost=2)


def test_a_copy_with_a_change_leaves_the_original_and_works_its_geometry_out_again():
    place = elf.new_game(2, seed=1).moves()[0]
    tip, moved = place.arrow, place.but(x=place.x + 5)
    assert moved == replace(place, x=place.x + 5) == pickle.loads(pickle.dumps(moved))
    assert place.arrow == tip and moved.arrow.x == pytest.approx(tip.x + 5)


def test_quickly_made_values_are_still_frozen_and_check_their_arguments():
    state = elf.new_game(2, seed=1)
    with pytest.raises(FrozenInstanceError):
        state.play(state.moves()[0]).turn = 3
    with pytest.raises(TypeError, match="angle"):
        elf.Place(state.hands[0][0], 1, 2)


@pytest.mark.parametrize("players", [1, 3])
def test_the_running_tally_is_always_what_a_fresh_count_gives(players):
    for state in states_of(everdell.new_game(players, seed=4), bots.greedy):
        for traveler in filter(None, (*state.travelers, state.rival)):
            assert traveler.tally == replace(traveler).tally
