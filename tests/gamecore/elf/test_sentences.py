"""What the engine says, and the corners of each rule that a broken copy of it could get wrong."""

from dataclasses import replace
from math import dist

import pytest

from gamecore import elf
from gamecore.advice.elf.snapping import nearest_edge_point
from gamecore.editions.elf.cards import measured_card
from gamecore.editions.elf.edition import stand_in
from gamecore.rules.elf.geometry import Rectangle, turn_between
from tests.gamecore.elf.boards import (
    CORNER,
    PLACES,
    S0,
    S1,
    S2,
    S3,
    S4,
    disc,
    end,
    game,
    lay,
    on_arrow,
    rules_of,
)
from tests.gamecore.elf.test_rules import FLOES, GLOBE, JUMP

FOREST, NARWHAL, ANIMALS, *OTHERS = PLACES


def said(state):
    return " ".join(map(str, state.events))


def revealing(state):
    return [event.rule for event in state.events if event.reveals]


def test_each_game_type_of_join_is_told_under_its_own_rule():
    first = lay(game(hand=(S0, CORNER, S1)), S0)
    second = lay(first, CORNER)
    told = [rules_of(state) for state in (first, second, lay(second, S1))]
    assert told == [["first-card"], ["edge-join"], ["corner-join"]]


def test_a_visit_names_its_slot_or_that_none_is_left():
    token = disc(FOREST, "location", 30, 100)
    assert "goes to slot 3: 2 stars" in said(lay(game(token, visited=OTHERS[:2]), S0))
    assert "no slot is left" in said(lay(game(token, visited=PLACES[1:]), S0))


def test_a_score_says_why_each_goal_scores_and_is_secret_until_the_end():
    goal = [FOREST, NARWHAL, ANIMALS]
    state = game(
        GLOBE, goals=[goal], visited=[OTHERS[0], FOREST], house_rules={"slot_stars": [3, 2]}
    )
    state = elf.position(state, visited=[*state.visited, NARWHAL])
    lines = state.scores()[0].lines
    assert list(map(str, lines)) == [
        f"{FOREST} is in slot 2: 2 stars.",
        f"{NARWHAL} was visited too late for a slot: 0 stars.",
        f"{ANIMALS} was not visited: 0 stars.",
    ]
    assert {line.audience for line in lines} == {0} and state.view(1).scores()[0].lines == ()
    assert {line.audience for line in lay(state, S0, S1).scores()[0].lines} == {None}


def test_draws_and_gingerbread_reveal_and_a_short_pile_is_our_ruling():
    taken = lay(game(disc("G0", "gingerbread", 30, 100)), S0)
    assert (revealing(taken), revealing(end(taken))) == (["gingerbread"], ["end-turn"])
    assert end(taken).events[-1].basis == "rule"
    short, empty = (end(lay(game(pile=pile), S0)) for pile in ([CORNER], []))
    assert "draws Corner, for the pile has run out" in said(short)
    assert (short.events[-1].basis, revealing(short), revealing(empty)) == (
        "ruling",
        ["end-turn"],
        [],
    )


def test_empty_hands_do_not_end_the_game_while_the_pile_has_cards():
    assert lay(game(hand=[S0], other=[]), S0).to_move == 0


def test_two_empty_hands_are_skipped_to_the_left():
    state = game(players=4, hands=[[S0, S1], [], [], [S2]], pile=[])
    assert end(lay(state, S0)).to_move == 3


def test_the_end_closes_the_turn_and_names_the_winner_or_all_who_share():
    over = lay(game(GLOBE, disc("Near", "floe", 90, 120), FLOES[1]), S0, S1)
    assert said(over).endswith("Ada wins with 2 points.") and "game-end" in revealing(over)
    assert (over.turn, over.floe_offer, over.is_cooperative) == (1, (), False)
    assert not over.is_in_play(GLOBE) and over.landings() == ()
    tied = lay(game(hand=[S0], other=[], pile=[]), S0)
    assert said(tied).endswith("Ada and Ben share the win with 0 points.")


def test_a_jump_is_offered_only_to_someone_who_has_one_and_a_card():
    assert "offers a jump to the Far" in said(lay(game(*FLOES), S0))
    assert "jump" not in said(lay(game(*FLOES, jumped=[1]), S0))
    assert "jump" not in said(lay(game(*FLOES, hand=[S0]), S0))


def test_the_menu_of_jumps_is_a_ring_of_twelve_heading_straight_out():
    state = lay(game(*FLOES, hand=(S0, S1)), S0)
    jumps = [move for move in state.moves()[:-1] if state.is_jump(move)]
    assert [jump.angle for jump in jumps] == list(range(0, 360, 30))
    assert all(dist(jump.arrow[:2], (500, 300)) == pytest.approx(70) for jump in jumps)


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (lay(game(*FLOES, jumped=[0]), S0), "Ada has already jumped the floes, and that can"),
        (lay(game(*FLOES, jumped=[1]), S0), "Ben has already jumped the floes, and there is one"),
        (end(lay(game(*FLOES, other=(S1,), hand=(S0, S2)), S0)), "ended with the last turn"),
    ],
)
def test_a_refused_jump_says_why(state, words):
    assert words in str(state.check(JUMP))


def test_a_landing_is_named_as_the_reason_in_the_same_turn():
    state = lay(game(*FLOES, house_rules={"floe_once_each": True}), S0).play(JUMP)
    assert "landing" in str(replace(state, jumped=()).check(elf.Place(S2, 50, 130, 90)))


def test_a_card_that_misses_both_the_arrow_and_the_floe_hears_of_both():
    assert "Or jump" in str(lay(game(*FLOES), S0).check(elf.Place(S1, 300, 300, 0)))


def test_the_menu_at_a_corner_is_every_step_that_is_legal_and_no_other():
    """This card's line starts near one side, so it turns further one way than the other."""
    lopsided = measured_card("Lopsided", 60, 30, 15, "far edge")
    edition = replace(game().edition, cards=(*game().edition.cards, lopsided))
    state = lay(elf.position(edition=edition, hands=[[CORNER, lopsided], [S3, S4]]), CORNER)
    legal = [
        turn for turn in range(-180, 180, 15) if not state.check(on_arrow(state, lopsided, turn))
    ]
    assert legal != [-turn for turn in reversed(legal)]
    assert [move.angle for move in state.moves()[:-1]] == [(45 + turn) % 360 for turn in legal]


def test_a_heading_comes_round_after_360_degrees():
    left = stand_in().card("Left turn 1")
    assert elf.Place(left, 0, 0, 720 + 300).arrow.angle == 30
    assert game().check(elf.Place(S0, 0, 100, 720)) is None


def test_a_box_with_just_enough_is_dealt_and_one_with_less_is_refused():
    box = replace(stand_in(), cards=stand_in().cards[:6], goals=stand_in().goals[:2])
    assert "The pile has 0 cards" in said(elf.new_game(2, edition=box))
    for less in (replace(box, cards=box.cards[:5]), replace(box, goals=box.goals[:1])):
        with pytest.raises(ValueError, match="need 6 path cards and 2 goal cards"):
            elf.new_game(2, edition=less)


def test_a_tie_of_birthdays_is_said_and_odd_birthdays_are_refused():
    assert "in a tie" in said(elf.new_game(2, birthdays=["24 Dec", "26 Dec"]))
    for birthdays, words in (("ab", "a list of 2"), (["12", "1 May"], "cannot be read")):
        with pytest.raises(ValueError, match=words):
            elf.new_game(2, birthdays=birthdays)
    with pytest.raises(ValueError, match="cannot be read"):
        elf.new_game(2, birthdays=[(1, 2, 3), "1 May"])


def test_a_slot_may_have_from_no_stars_to_nine():
    assert game(house_rules={"slot_stars": [9, 0]}).slots == (9, 0)
    with pytest.raises(ValueError, match="from 0 to 9"):
        game(house_rules={"slot_stars": [10]})


def test_a_leap_day_is_the_first_of_march_and_a_year_must_have_one():
    for leap_day in ("02-29", "2004-02-29"):
        assert "66 days" in said(elf.new_game(2, birthdays=[leap_day, None]))
    with pytest.raises(ValueError, match="not a day of the year"):
        elf.new_game(2, birthdays=["2003-02-29", None])
    assert "so Ada starts" in said(elf.new_game(["Ada", "Ben"]))


def test_headings_on_the_menu_and_turns_between_them_come_round_at_360():
    state = game(hand=[S0], path=[elf.Place(CORNER, 0, 0, 315)])
    assert [move.angle for move in state.moves()] == [315, 330, 345, 0, 15, 30, 45]
    assert (turn_between(370, 730), turn_between(350, 10), turn_between(10, 350)) == (0, 20, -20)


def test_the_nearest_rim_is_on_the_side_where_the_point_is_by_however_little():
    assert nearest_edge_point(Rectangle(0, 0, 1, 0, 5, 2), 0, 0.5) == (0, 2)
    assert nearest_edge_point(Rectangle(0, 0, 1, 0, 2, 5), 0.5, 0) == (2, 0)
