"""Building positions, and what is refused."""

from dataclasses import replace
from math import inf, nan

import pytest

from gamecore import IllegalMove, bots, elf
from tests.gamecore.elf.boards import S0, S1, S3, disc, game, lay, on_arrow
from tests.support import play_out, states_of

EDITION = elf.new_game(2).edition
CARD, OTHER = EDITION.cards[:2]
GOAL = EDITION.goals[0]


def test_what_is_left_out_is_dealt_from_the_seed():
    state = elf.position(hands=[["Straight 1"]], goals={1: GOAL}, seed=5)
    assert state == elf.position(hands=[[CARD]], goals=[None, GOAL], seed=5)
    assert state.pile != elf.position(hands=[[CARD]], goals={1: GOAL}, seed=6).pile
    assert (state.hands[0], len(state.hands[1]), len(state.pile)) == ((CARD,), 3, 56)
    assert state.goals[0] != state.goals[1] == GOAL


@pytest.mark.parametrize("seed", range(6))
def test_a_copy_without_changes_is_the_same_game(seed):
    for state in states_of(elf.new_game(2 + seed % 3, seed=seed), bots.greedy, seed):
        assert elf.position(state) == replace(state, events=())


def test_a_copy_changes_only_what_is_asked():
    end = play_out(elf.new_game(2, seed=1), bots.greedy)
    changed = elf.position(end, visited=end.visited[::-1])
    assert changed == replace(end, visited=end.visited[::-1], events=())


def test_the_tokens_under_a_given_path_are_gone():
    state = game(
        disc("Central Park", "location", 30, 100), hand=[S1], path=[elf.Place(S0, 0, 100, 0)]
    )
    assert state.visited == ("Central Park",)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": [["Strait 1"]]}, "Did you mean 'Straight 1'"),
        ({"hands": [[CARD], [CARD]]}, "two places"),
        ({"hands": ["Straight 1"]}, "must be a list"),
        ({"hands": [[S0]]}, "not a path card of this edition"),
        ({"hands": [[], [CARD]]}, "no cards"),
        ({"players": 2, "hands": [[], [], []]}, "3 entries in hands"),
        ({"goals": [GOAL[:2]]}, "3 locations"),
        ({"goals": [GOAL, GOAL]}, "two players"),
        ({"visited": ["Central Park"] * 2}, "twice"),
        ({"visited": ["West floe"]}, "no location called"),
        ({"gingerbread": [[2, 2], [2]]}, "has only"),
        ({"gingerbread": [[2]], "taken": []}, "1 gingerbread token, so as many must be taken"),
        ({"path": [elf.Place(CARD, 0, 0, 0), elf.Place(OTHER, 90, 0, 0)]}, "broken at card 2"),
        ({"path": [elf.Place(CARD, nan, 0, 0)]}, "finite number"),
        ({"path": [elf.Place(CARD, 728, 36, 0), elf.Place(OTHER, 768, 36, 0)]}, "past the snow"),
        ({"jumped": [0, 1]}, "allows 1"),
        ({"to_move": 2}, "no seat 2"),
        ({"laid": 1}, "from 0 to 0"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(fields, cause):
    with pytest.raises(ValueError, match=cause):
        elf.position(**fields)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 1}, "2 to 4 players, not 1"),
        ({"players": list("abcde")}, "2 to 4 players, not 5"),
        ({"players": "Ada"}, "list of their names"),
        ({"players": 2.5}, "number of players"),
        ({"players": ["Ada", " "]}, "needs a name"),
        ({"players": ["Ada", "Ada"]}, "Two players are called Ada"),
        ({"birthdays": ["30 February", "1 May"]}, "'30 February' is not a day"),
        ({"birthdays": ["29 February 2015", "1 May"]}, "not a day"),
        ({"birthdays": [(13, 1), (1, 1)]}, "month goes first"),
        ({"birthdays": ["3/4", "1 May"]}, "like '14 March'"),
        ({"birthdays": ["1 May"]}, "2 birthdays"),
        ({"house_rules": {"floes": True}}, "no house rule 'floes'"),
        ({"house_rules": {"floe_passes_on": "no"}}, "True or False"),
        ({"seed": "x"}, "whole number"),
        ({"edition": replace(EDITION, cards=EDITION.cards[:5])}, "need 6 path cards"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        elf.new_game(**{"players": 2, **arguments})


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (elf.Place(S3, 0, 100, 0), "not a card in Ada's hand"),
        (elf.Place("S0", 0, 100, 0), "not a card in Ada's hand"),
        (elf.Place(S0, nan, 100, 0), "x must be a finite number"),
        (elf.Place(S0, 0, "100", 0), "y must be a finite number"),
        (elf.Place(S0, 0, 100, -inf), "angle must be a finite number"),
        (elf.Place(S0, 10**400, 100, 0), "finite number"),
        ("end", "Place or EndTurn"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(move, cause):
    state = game()
    with pytest.raises(IllegalMove, match=cause) as caught:
        state.play(move)
    assert (caught.value.rule, state) == (state.check(move).rule, game())


def test_no_move_after_the_end():
    state = lay(game(disc("New York", "globe", 30, 100)), S0)
    for move in (on_arrow(state, S1), elf.EndTurn()):
        with pytest.raises(IllegalMove, match="game is over") as caught:
            state.play(move)
        assert caught.value.rule == "game-end"
