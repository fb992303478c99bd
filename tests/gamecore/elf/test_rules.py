"""Each rule, ruling and switch. The expected values are worked out from the rules by hand."""

from datetime import date
from itertools import combinations

import pytest

from gamecore import elf
from gamecore.advice.elf.preview import remarks
from gamecore.editions.elf.cards import measured_card
from gamecore.editions.elf.edition import stand_in
from gamecore.rules.elf.components import Feature
from gamecore.rules.elf.geometry import Disc
from tests.gamecore.elf.boards import (
    CORNER,
    LEFTS,
    PLACES,
    S0,
    S1,
    S2,
    S3,
    S4,
    STRAIGHTS,
    disc,
    end,
    game,
    lay,
    on_arrow,
    rules_of,
    totals,
)

rule = pytest.mark.rule
FOREST, NARWHAL, ANIMALS, GUMDROP, HILL, COFFEE, PARK = PLACES
GLOBE = disc("New York", "globe", 100, 100)
FLOES = (disc("Near", "floe", 50, 120), disc("Far", "floe", 500, 300))
JUMP = elf.Place(S1, 510, 300, 17)


@rule("setup")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_with_three_cards_and_a_goal(players):
    state = elf.new_game(players, seed=1)
    assert [len(hand) for hand in state.hands] == [3] * players
    assert len(state.pile) == 60 - 3 * players
    assert len(set(state.goals)) == players
    assert sorted(state.face_down) == [1, 1, 2, 2]
    assert (state.path, state.visited, state.buddy) == ((), (), None)


@rule("setup")
def test_the_box_holds_what_the_guide_says():
    edition = stand_in()
    counts = [len(edition.all_of(kind)) for kind in ("location", "gingerbread", "floe", "globe")]
    assert counts == [7, 4, 2, 1]
    assert len(edition.all_of("syrup")) > 1
    assert edition.slots == (3, 3, 2, 2, 1, 1)
    assert len({(c.length, c.width, c.offset, c.arrow) for c in edition.cards}) == 60


@rule("setup")
def test_hands_are_open_and_may_grow():
    state = game()
    for _ in range(6):
        state = end(lay(state, next(c for c in state.hands[state.to_move] if c in STRAIGHTS)))
    assert len(state.view(1).hands[0]) == 6
    assert state.view(None).hands == state.hands


@rule("first-player")
@pytest.mark.parametrize(
    ("birthdays", "first", "basis"),
    [
        (["1 June", "20 December"], 1, "rule"),
        (["10 December", "2 January"], 1, "ruling"),
        (["17 December", "2 January"], 0, "ruling"),
        (["2 January", "17 December"], 0, "ruling"),
        (["1 March", "29 February"], 0, "ruling"),
        (["29 February", "28 February"], 1, "ruling"),
        ([(6, 1), date(2015, 12, 25), "Dec 24th", "2014-12-26"], 1, "rule"),
        ([None, "1 July"], 1, "rule"),
        (None, 0, "ruling"),
    ],
)
def test_the_birthday_nearest_christmas_starts(birthdays, first, basis):
    state = elf.new_game(len(birthdays or "ab"), birthdays=birthdays)
    assert (state.to_move, state.events[-1].basis) == (first, basis)


@rule("first-player")
def test_play_goes_left_and_round():
    state = elf.new_game(3, seed=0, birthdays=["1 May", "24 Dec", "1 June"])
    seats = []
    for _ in range(4):
        seats.append(state.to_move)
        state = end(state.play(state.moves()[0]))
    assert (seats, state.turn) == ([1, 2, 0, 1], 4)


@rule("goal-card")
def test_any_two_goal_cards_share_one_location():
    goals = stand_in().goals
    assert [len(set(goal)) for goal in goals] == [3] * 7
    assert {len(set(a) & set(b)) for a, b in combinations(goals, 2)} == {1}


@rule("goal-card")
def test_a_rivals_card_visits_my_goal_for_me():
    state = game(
        disc(PARK, "location", 30, 100), goals=[[ANIMALS, FOREST, GUMDROP], [NARWHAL, FOREST, PARK]]
    )
    assert totals(lay(state, S0)) == [0, 3]


@rule("play-cards")
def test_a_turn_needs_one_card_and_allows_them_all():
    state = game()
    assert state.check(elf.EndTurn()).rule == "play-cards"
    assert elf.EndTurn() not in state.moves()
    assert lay(state, S0).check(elf.EndTurn()) is None
    assert lay(state, S0, S1, S2).moves() == (elf.EndTurn(),)


@rule("play-cards")
def test_a_player_without_cards_is_skipped():
    state = end(lay(game(other=[], pile=[]), S0))
    assert state.to_move == 0
    assert (state.events[-1].rule, state.events[-1].basis) == ("play-cards", "ruling")


@rule("end-turn")
def test_buddy_walks_and_two_cards_are_drawn_when_the_turn_ends():
    state = lay(game(pile=STRAIGHTS[5:8]), S0, S1)
    assert state.buddy is None
    state = end(state)
    assert state.buddy.card == S1
    assert state.hands[0] == (S2, *STRAIGHTS[5:7])
    assert (state.pile, state.to_move) == ((STRAIGHTS[7],), 1)


@rule("end-turn")
def test_a_short_pile_gives_what_it_has():
    state = end(lay(game(pile=[CORNER]), S0))
    assert (state.hands[0], state.events[-1].basis) == ((S1, S2, CORNER), "ruling")


@rule("first-card")
@pytest.mark.parametrize("wrong", [(0, 105, 0), (1, 100, 0), (0, 100, 20), (0, 100, 180)])
def test_the_first_card_joins_the_house(wrong):
    state = game()
    assert rules_of(state.play(elf.Place(S0, 0, 100, 0))) == ["first-card"]
    assert state.check(elf.Place(S0, *wrong)).rule == "first-card"


@rule("edge-join")
@pytest.mark.parametrize(
    ("x", "y", "angle", "fits"),
    [
        (60, 100, 0, True),
        (60.009, 100, 0, True),
        (60, 100, 359.991, True),
        (60, 100, -720, True),
        (60.011, 100, 0, False),
        (60, 99.989, 0, False),
        (60, 100, 0.011, False),
    ],
)
def test_at_an_edge_the_line_starts_on_the_tip_and_heads_its_way(x, y, angle, fits):
    refusal = lay(game(), S0).check(elf.Place(S1, x, y, angle))
    assert (refusal and refusal.rule) == (None if fits else "edge-join")


@rule("edge-join")
def test_an_off_centre_line_carries_the_card_to_one_side():
    place = elf.Place(measured_card("Off", 50, 40, 10, "right edge", 30), 0, 0, 90)
    # Heading up, the line is 10 left of the middle: the card spans x from -10 to 30.
    assert [pytest.approx(c) for c in [(30, 0), (30, 50), (-10, 50), (-10, 0)]] == list(
        place.outline
    )
    assert place.arrow == pytest.approx((30, 30, 0, False))


def at_corner(**fields):
    """The corner arrow is at (60, 115) and points up and to the right."""
    return lay(game(hand=[CORNER, S0], **fields), CORNER)


@rule("corner-join")
@pytest.mark.parametrize(
    ("turn", "fits"), [(-46, 0), (-45, 1), (7.3, 1), (45, 1), (46, 0), (180, 0)]
)
def test_a_pinned_card_turns_45_degrees_each_way(turn, fits):
    state = at_corner()
    refusal = state.check(on_arrow(state, S0, turn))
    assert (refusal and refusal.rule) == (None if fits else "corner-join")


@rule("corner-join")
def test_the_menu_at_a_corner_goes_in_steps_of_15_degrees():
    assert [move.angle for move in at_corner().moves()[:-1]] == [0, 15, 30, 45, 60, 75, 90]


@rule("corner-join")
def test_any_part_of_a_card_may_touch_a_corner_and_a_shared_edge_is_no_overlap():
    state = at_corner()
    assert state.check(elf.Place(S0, 70, 130, 180)) is None
    assert state.check(elf.Place(S0, 70, 129.991, 180)) is None
    assert "overlaps" in str(state.check(elf.Place(S0, 70, 129.98, 180)))
    assert "from the corner arrow" in str(state.check(elf.Place(S0, 70, 130.02, 180)))


@rule("corner-join")
def test_the_house_rule_wants_the_line_on_the_corner():
    state = at_corner(house_rules={"corner_needs_line": True})
    refusal = state.check(elf.Place(S0, 70, 130, 180))
    assert (refusal.rule, refusal.basis) == ("corner-join", "ruling")
    assert state.check(on_arrow(state, S0, 33)) is None


@rule("off-board")
def test_the_path_may_leave_the_board():
    state = game(path=[elf.Place(CORNER, 700, 100, 0)])
    place = on_arrow(state, S0)
    assert state.play(place).arrow.x > state.edition.width
    assert [remark.rule for remark in remarks(state, place)] == ["off-board"]


@rule("crossing")
def test_a_card_may_lie_across_older_ones():
    state = lay(game(hand=[S0, S1, *LEFTS[:3]]), S0, *LEFTS[:3])
    place = on_arrow(state, S1)
    assert state.check(place) is None
    assert "crossing" in [remark.rule for remark in remarks(state, place)]


@rule("visit")
@pytest.mark.parametrize(("y", "is_visit"), [(125, True), (125.009, True), (125.02, False)])
def test_grazing_a_token_with_the_side_of_a_card_is_a_visit(y, is_visit):
    state = lay(game(disc(PARK, "location", 30, y)), S0)
    assert state.visited == ((PARK,) if is_visit else ())
    assert state.to_move == 0


@rule("visit")
def test_a_location_is_visited_only_once():
    state = lay(game(disc(PARK, "location", 60, 100)), S0, S1)
    assert (state.visited, rules_of(state)) == ((PARK,), ["edge-join"])


@rule("visit")
@pytest.mark.parametrize(
    ("park", "hill", "order"),
    [
        ((50, 100, 5), (30, 100, 5), (HILL, PARK)),
        ((30, 100, 5), (50, 100, 40), (HILL, PARK)),
        ((30, 110, 5), (30, 90, 5), (PARK, HILL)),
        ((5, 100, 6), (0, 100, 30), (PARK, HILL)),
    ],
    ids=["nearer", "nearer edge", "tie", "both from inside"],
)
def test_of_two_tokens_under_one_card_the_nearer_comes_first(park, hill, order):
    state = game(disc(PARK, "location", *park), disc(HILL, "location", *hill))
    assert lay(state, S0).visited == order


@rule("visit", "scoring")
def test_seventh_location_scores_nothing():
    goal = [NARWHAL, FOREST, PARK]
    state = game(disc(PARK, "location", 30, 100), visited=PLACES[:6], goals=[goal])
    assert lay(state, S0).visited[6] == PARK
    assert totals(lay(state, S0))[0] == totals(state)[0] == 6


@rule("gingerbread")
def test_gingerbread_goes_to_whoever_touches_it_and_stays_secret():
    before = game(disc("G0", "gingerbread", 60, 100))
    state = lay(before, S0)
    stars = before.face_down[0]
    assert state.gingerbread == state.view(0).gingerbread == ((stars,), ())
    assert state.view(1).gingerbread == state.view(None).gingerbread == ((None,), ())
    assert "star" in str(state.view(0).events[-1])
    assert "star" not in " ".join(map(str, state.view(1).events))
    assert lay(end(state), S3).gingerbread == ((stars,), ())


SYRUP = Feature("Jar", "syrup", (Disc(70, 135, 10), Disc(60, 120, 8)))


@rule("syrup")
def test_the_spill_draws_one_card_which_may_be_laid_at_once():
    state = lay(game(SYRUP, hand=[S0], pile=[S1, S2]), S0)
    assert state.hands[0] == (S1,)
    assert lay(state, S1).hands[0] == ()


@rule("syrup")
def test_a_jar_is_used_up_even_when_the_pile_is_empty():
    state = lay(game(SYRUP, pile=[]), S0)
    assert (state.hands[0], state.taken) == ((S1, S2), ("Jar",))


@rule("ice-floe")
def test_after_a_floe_the_next_card_may_lie_at_the_other_at_any_heading():
    assert game(*FLOES).check(JUMP) is not None
    state = lay(game(*FLOES), S0)
    assert state.check(on_arrow(state, S1)) is None
    assert state.check(elf.Place(S1, 511, 300, 0)).rule == "edge-join"
    assert state.check(elf.Place(S1, 50, 130, 90)).rule == "edge-join"
    assert (rules_of(state.play(JUMP)), state.play(JUMP).jumped) == (["ice-floe"], (0,))


@rule("ice-floe")
def test_the_offer_is_for_the_very_next_card_and_ends_with_the_turn():
    state = lay(game(*FLOES), S0)
    assert lay(state, S2).check(JUMP) is not None
    refusal = end(state).check(elf.Place(S3, 510, 300, 0))
    assert (refusal.rule, refusal.basis) == ("ice-floe", "ruling")


@rule("ice-floe")
def test_declining_keeps_the_jump_for_later():
    floes = (disc("Near", "floe", 60, 120), FLOES[1])
    state = lay(end(lay(game(*floes), S0)), S3)
    assert state.play(elf.Place(S4, 510, 300, 0)).jumped == (1,)


@rule("ice-floe")
def test_a_card_that_joins_the_path_is_no_jump_though_it_touches_the_other_floe():
    state = lay(game(FLOES[0], disc("Far", "floe", 110, 120)), S0, S1)
    assert state.jumped == ()
    assert [floe.name for floe in state.landings()] == ["Near"]


@rule("ice-floe")
@pytest.mark.parametrize(
    ("once_each", "seat", "may"), [(False, 1, False), (True, 1, True), (True, 0, False)]
)
def test_the_jump_is_once_for_the_table_or_by_house_rule_once_each(once_each, seat, may):
    state = lay(game(*FLOES, jumped=[seat], house_rules={"floe_once_each": once_each}), S0)
    refusal = state.check(JUMP)
    assert (refusal and refusal.rule) == (None if may else "ice-floe")


@rule("ice-floe")
def test_a_landing_opens_no_new_offer():
    both = {"floe_once_each": True, "floe_passes_on": True}
    state = end(lay(game(*FLOES, house_rules=both), S0).play(JUMP))
    assert "landing" in str(state.check(elf.Place(S3, 50, 130, 90)))


@rule("ice-floe")
def test_by_house_rule_the_offer_passes_on_and_spends_the_next_players_jump():
    both = {"floe_once_each": True, "floe_passes_on": True}
    state = end(lay(game(*FLOES, jumped=[0], house_rules=both), S0))
    assert state.play(elf.Place(S3, 510, 300, 0)).jumped == (0, 1)


@rule("ice-floe")
def test_a_jump_may_lie_on_the_card_before():
    state = lay(game(FLOES[0], disc("Far", "floe", 30, 60)), S0)
    assert state.play(elf.Place(S1, 30, 70, 90)).jumped == (0,)


@rule("game-end", "snow-globe")
def test_the_globe_ends_the_game_at_once_and_is_worth_two():
    state = lay(game(GLOBE), S0, S1)
    assert (state.to_move, state.moves(), totals(state), state.winners()) == (
        None,
        (),
        [2, 0],
        (0,),
    )
    assert state.hands[0] == (S2,)


@rule("game-end")
def test_all_else_under_the_last_card_still_counts():
    beyond = (disc(PARK, "location", 125, 100), disc("G0", "gingerbread", 125, 110))
    state = lay(game(GLOBE, *beyond), S0, S1)
    assert (state.visited, len(state.gingerbread[0])) == ((PARK,), 1)
    assert rules_of(state)[-3:] == ["snow-globe", "game-end", "scoring"]


@rule("game-end")
def test_the_game_ends_with_the_last_card_laid_and_not_the_last_drawn():
    state = end(lay(game(hand=[S0], other=[S3], pile=[]), S0))
    assert state.to_move == 1
    state = lay(state, S3)
    assert (state.to_move, state.globe) == (None, None)


EXAMPLE = {
    "visited": [FOREST, ANIMALS, GUMDROP, COFFEE, NARWHAL, PARK],
    "goals": [[NARWHAL, FOREST, PARK], [ANIMALS, FOREST, GUMDROP]],
}


@rule("scoring")
def test_published_example_1():
    assert [line.points for line in elf.position(**EXAMPLE).scores()[0].lines] == [1, 3, 1]


@rule("scoring")
def test_published_example_2():
    assert [line.points for line in elf.position(**EXAMPLE).scores()[1].lines] == [3, 3, 2]


@rule("scoring", "gingerbread")
def test_published_example_3():
    assert totals(elf.position(gingerbread=[[2, 1], []])) == [3, 0]


@rule("scoring")
def test_tied_players_share_the_win():
    assert elf.position(**EXAMPLE, gingerbread=[[2, 1], []]).winners() == (0, 1)


@rule("scoring")
def test_everyone_shows_their_secrets_at_the_end():
    state = lay(game(GLOBE, gingerbread=[[], [2]], **EXAMPLE), S0, S1)
    assert state.view(None).scores() == state.scores()
    assert totals(state) == [7, 10]
