"""The house rules that are numbers."""

import pytest

from gamecore import elf, everdell
from tests.gamecore.elf import boards
from tests.gamecore.everdell import journeys
from tests.gamecore.everdell.journeys import card


def test_cards_drawn():
    state = boards.game(house_rules={"cards_drawn": 4})
    assert len(boards.end(boards.lay(state, boards.S0)).hands[0]) == 2 + 4


def test_slot_stars():
    goal = boards.PLACES[:3]
    state = elf.position(goals=[goal], visited=goal, house_rules={"slot_stars": [5, 4]})
    assert [line.points for line in state.scores()[0].lines] == [5, 4, 0]


def test_campfires():
    rules = {"campfires": 7}
    assert everdell.new_game(2, house_rules=rules).travelers[1].campfires == 7
    state = journeys.game(campfires=6, house_rules=rules)
    assert state.play(everdell.Rest()).travelers[0].campfires == 7


@pytest.mark.parametrize("extra", [0, 3])
def test_terrain_surcharge(extra):
    ahead = card("ridges", 1)
    state = journeys.game(visited=[card()], plan=[ahead], house_rules={"terrain_surcharge": extra})
    state = journeys.go(state, ahead)
    assert state.travelers[0].campfires == 5 - 1 - extra
    assert f"1 printed + {extra} for peaks to ridges" in str(state.events[0])


def test_fame_points():
    assert journeys.totals(journeys.inn(cheers=1, house_rules={"fame_points": 8})) == [8, 0]


@pytest.mark.parametrize(
    ("game", "rules", "cause"),
    [
        (elf, {"cards_drawn": 0}, '"Cards drawn after a turn" .* from 1 to 10, not 0'),
        (elf, {"slot_stars": 3}, "list of whole numbers"),
        (elf, {"slot_stars": [3, 1.5]}, 'Each number in "Stars of the slots'),
        (everdell, {"campfires": "5"}, "from 1 to 8"),
    ],
)
def test_a_number_out_of_range_is_refused(game, rules, cause):
    with pytest.raises(ValueError, match=cause):
        game.new_game(2, house_rules=rules)
