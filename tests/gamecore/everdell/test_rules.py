"""Each rule, ruling and switch. The expected values are worked out from the rules by hand."""

from dataclasses import replace

import pytest

from gamecore import everdell
from gamecore.everdell import Discard, Pick, Rest, Stop, Travel, travel_cost
from tests.gamecore.everdell.journeys import (
    FAR_OFF,
    PLAIN_SONG,
    card,
    game,
    go,
    inn,
    journal,
    onto,
    play_until,
    rules_of,
    totals,
)

rule = pytest.mark.rule
EDITION = everdell.new_game(2).edition
PEAKS, RIDGES, CARAVAN = card("peaks", 1), card("ridges", 1), card(None, 1)
PAW, WILD = card(symbols="companion"), card(symbols="wild")
PAW_SONG = everdell.song(points=3, symbols="companion")


def first_pick(players=3, **options):
    return play_until(everdell.new_game(players, seed=1, **options), lambda s: s.phase == "pick")


@rule("setup")
@pytest.mark.parametrize("players", range(1, 7))
def test_everyone_starts_with_five_campfires_and_nothing_else(players):
    state = everdell.new_game(players, seed=2)
    assert state.round == 1
    assert {
        (t.campfires, t.points, t.cheers, t.plan, t.visited, t.songs) for t in state.travelers
    } == {(5, 0, 0, (), (), ())}
    assert all(
        window in colour for window, colour in zip(state.windows, EDITION.windows, strict=True)
    )


@rule("first-journals")
def test_everyone_draws_three_journals_and_puts_one_back_with_the_hand_in_sight():
    state = everdell.new_game(3, seed=1)
    assert [len(traveler.journals) for traveler in state.view(None).travelers] == [3, 3, 3]
    assert None not in state.view(0).travelers[0].hand
    assert state.check(Pick(state.travelers[0].hand[0])).rule == "first-journals"
    back, *kept = state.travelers[0].journals
    state = state.play(Discard(back))
    assert (list(state.travelers[0].journals), back in state.bag, state.to_move) == (kept, True, 1)


@rule("deal")
@pytest.mark.parametrize("round_number", [1, 2, 3])
def test_each_round_starts_with_eight_secret_cards(round_number):
    state = play_until(first_pick(6), lambda s: s.round == round_number)
    assert [len(traveler.hand) for traveler in state.travelers] == [8] * 6
    assert state.view(0).travelers[1].hand == (None,) * 8


@rule("deal")
def test_when_the_deck_runs_short_the_discards_come_back():
    start = first_pick(2, edition=replace(EDITION, cards=EDITION.cards[:36]))
    state = play_until(start, lambda s: s.round == 3)
    assert ([len(t.hand) for t in state.travelers], state.deck, state.discards) == ([8, 8], (), ())


@rule("plan")
def test_no_pick_shows_until_all_are_made():
    state = first_pick()
    one, other = (state.play(move) for move in state.moves()[:2])
    assert one.travelers[0].plan == () and len(one.travelers[0].hand) == 7
    assert one.view(1) == other.view(1) and one.view(None) == other.view(None)
    assert one.view(0) != other.view(0)


@rule("pass")
def test_hands_go_left_and_picks_join_the_end_of_the_plans():
    start = first_pick()
    state = play_until(start, lambda s: s.phase == "journey")
    for seat, before in enumerate(start.travelers):
        assert state.travelers[(seat + 1) % 3].hand == before.hand[:-1]
        assert state.view(None).travelers[seat].plan == before.hand[-1:]


@rule("journey")
def test_travel_or_rest_but_never_both():
    state = game(plan=[PEAKS])
    assert state.moves() == (Travel(PEAKS), Rest())
    assert state.check(Stop()).rule == "journey"
    assert go(state, PEAKS).check(Rest()).rule == "journey"
    assert (state.play(Rest()).to_move, go(state, PEAKS).play(Stop()).to_move) == (1, 1)


@rule("journey")
def test_who_cannot_travel_must_rest():
    assert game(plan=[PEAKS], campfires=1).moves() == (Rest(),)


@rule("travel-cost")
def test_a_card_puts_out_its_printed_number_of_campfires():
    assert onto(card(cost=3), visited=[PEAKS]).campfires == 2
    assert onto(card(cost=3), visited=[PEAKS], campfires=3).campfires == 0


@rule("travel-cost")
def test_an_unaffordable_card_names_the_sum_and_the_way_out():
    dear = card("foothills", 3, name="Mossy Vale")
    refusal = game(visited=[RIDGES], plan=[dear], campfires=3).check(Travel(dear))
    assert (refusal.rule, str(refusal)) == (
        "travel-cost",
        "Mossy Vale costs 4 = 3 printed + 1 for ridges to foothills, and Ada has 3 lit. "
        "Choose another card, or rest.",
    )


@rule("terrain-change", "caravan")
@pytest.mark.parametrize(
    ("visited", "ahead", "cost"),
    [
        ([PEAKS], PEAKS, 1),
        ([PEAKS], RIDGES, 2),
        ([RIDGES, PEAKS], RIDGES, 2),
        ([], PEAKS, 2),
        ([], CARAVAN, 1),
        ([PEAKS], CARAVAN, 1),
        ([PEAKS, CARAVAN], PEAKS, 1),
        ([PEAKS, CARAVAN], RIDGES, 2),
        ([PEAKS, CARAVAN, CARAVAN], PEAKS, 1),
        ([CARAVAN, CARAVAN], PEAKS, 2),
    ],
)
def test_a_new_terrain_costs_one_more_looking_back_past_caravans(visited, ahead, cost):
    assert travel_cost(visited, ahead) == cost
    state = go(game(visited=visited, plan=[ahead]), ahead)
    assert state.travelers[0].campfires == 5 - cost
    assert f"pays {cost}" in str(state.events[0])


@rule("caravan")
@pytest.mark.parametrize(
    ("visited", "ahead", "basis"),
    [
        ([PEAKS], CARAVAN, "rule"),
        ([], CARAVAN, "ruling"),
        ([PEAKS, CARAVAN], RIDGES, "rule"),
        ([PEAKS, CARAVAN, CARAVAN], RIDGES, "ruling"),
        ([CARAVAN], RIDGES, "ruling"),
    ],
)
def test_what_the_guide_leaves_open_about_caravans_is_marked_as_ours(visited, ahead, basis):
    paying = go(game(visited=visited, plan=[ahead]), ahead).events[0]
    assert (paying.rule, paying.basis) == ("caravan", basis)


@rule("travel-on")
def test_a_campfire_just_refreshed_can_be_spent():
    spring = card(cost=1, ability="refresh 1")
    state = go(game(visited=[PAW], plan=[spring, PEAKS], campfires=1), spring, PEAKS)
    assert (state.travelers[0].campfires, state.moves()) == (0, (Stop(),))


@rule("travel-on")
def test_a_refresh_does_not_help_to_pay_for_its_own_card():
    spring = card(cost=2, ability="refresh 3")
    assert game(visited=[PAW], plan=[spring], campfires=1).check(Travel(spring)) is not None


@rule("rearrange")
def test_any_unvisited_card_may_be_next_and_the_rest_stay_for_later_rounds():
    state = go(game(plan=[PEAKS, RIDGES, CARAVAN], round_turn=5), CARAVAN, RIDGES)
    assert state.check(Travel(RIDGES)).rule == "plan"
    traveler = play_until(state, lambda s: s.round == 2).travelers[0]
    assert (traveler.visited, traveler.plan) == ((CARAVAN, RIDGES), (PEAKS,))


@rule("ability")
def test_an_ability_gives_points_campfires_cheers_and_journals():
    rich = card(cost=2, ability="2 points; refresh 1; 3 cheers; draw 1 journal")
    ada = onto(rich, visited=[PEAKS], bag=FAR_OFF)
    assert (ada.points, ada.campfires, ada.cheers, ada.journals) == (2, 4, 3, (FAR_OFF[0],))


@rule("ability")
def test_never_more_than_five_campfires():
    assert onto(card(None, 1, ability="refresh 3")).campfires == 5


@rule("ability")
def test_counts_are_taken_before_the_song_that_the_card_earns():
    both = card(ability="1 cheer; 1 point per companion")
    ada = onto(both, visited=[PAW], cheers=9, song_deck=[PAW_SONG])
    assert (ada.songs, ada.points) == ((PAW_SONG,), 1)


@rule("ability", "journal-limit")
def test_journals_are_drawn_one_at_a_time():
    two = card(ability="draw 2 journals")
    new = [journal("8 berries"), journal("8 feathers")]
    state = go(game(plan=[two], journals=FAR_OFF, bag=new), two)
    assert state.travelers[0].journals == (*FAR_OFF, new[0])
    state = state.play(Discard(new[0]))
    assert state.travelers[0].journals == (*FAR_OFF, new[1])
    assert state.play(Discard(new[1])).moves() == (Stop(),)


@rule("ability", "rest")
def test_an_empty_bag_gives_nothing():
    assert onto(card(ability="draw 2 journals"), bag=[]).journals == ()
    assert game(bag=[]).play(Rest()).to_move == 1


@rule("counting")
@pytest.mark.parametrize(
    ("element", "points"),
    [("peaks", 3), ("companion", 3), ("caravan", 1), ("legend", 1), ("ridges", 0)],
)
def test_visited_cards_the_new_card_and_songs_count_but_not_cards_ahead(element, points):
    counter = card(symbols="companion", ability=f"1 point per {element}")
    visited = [PAW, CARAVAN, card(legend="ridges")]
    state = game(
        visited=visited, plan=[counter, card("ridges", symbols="companion")], songs=[PAW_SONG]
    )
    assert go(state, counter).travelers[0].points == points


@rule("counting")
@pytest.mark.parametrize(("only_score", "done", "legend"), [(False, 1, 10), (True, 0, 0)])
def test_song_symbols_count_for_journals_and_legends_unless_by_house_rule(only_score, done, legend):
    counter = card(ability="1 point per companion", legend="companion")
    rules = {"songs_only_score": only_score}
    state = game(
        {"visited": [PAW]},
        plan=[counter],
        songs=[PAW_SONG],
        journals=[journal("companion, peaks")],
        house_rules=rules,
    )
    state = go(state, counter)
    assert (state.travelers[0].points, len(state.travelers[0].completed)) == (1, done)
    assert state.scores()[0].from_source("legends") == legend


@rule("counting", "legend")
@pytest.mark.parametrize(("only_score", "legend"), [(False, 0), (True, 10)])
def test_the_neighbours_songs_count_against_a_legend_unless_by_house_rule(only_score, legend):
    rules = {"songs_only_score": only_score}
    state = game({"songs": [PAW_SONG]}, visited=[card(legend="companion")], house_rules=rules)
    assert state.scores()[0].from_source("legends") == legend


@rule("wild-patch")
@pytest.mark.parametrize(
    ("ability", "points"),
    [
        ("1 point per companion; 10 points per acorn", 11),
        ("1 point per wild", 1),
        ("1 point per ridges", 0),
        ("1 point per caravan", 0),
        ("1 point per legend", 0),
    ],
)
def test_a_wild_is_any_patch_in_each_count_and_nothing_else(ability, points):
    assert onto(card(ability=ability), visited=[WILD]).points == points


@rule("wild-patch")
@pytest.mark.parametrize(
    ("needs", "is_done"),
    [
        ("berry, companion", True),
        ("2 companions", True),
        ("berry, feather", False),
        ("3 companions", False),
        ("ridges", False),
        ("berry, wild", False),
        ("companion, wild", True),
    ],
)
def test_a_wild_fills_one_need_of_a_journal(needs, is_done):
    assert bool(onto(WILD, visited=[PAW], journals=[journal(needs)]).completed) == is_done


@rule("rest")
@pytest.mark.parametrize(("lit", "after"), [(0, 3), (1, 4), (3, 5), (5, 5)])
def test_a_rest_refreshes_up_to_three_and_draws_a_journal(lit, after):
    ada = game(campfires=lit, bag=FAR_OFF).play(Rest()).travelers[0]
    assert (ada.campfires, ada.journals, ada.is_resting) == (after, (FAR_OFF[0],), True)


@rule("journal-limit")
def test_a_fourth_journal_forces_a_discard_first_even_if_it_is_fulfilled():
    easy = journal("peaks")
    state = game(visited=[PEAKS], journals=FAR_OFF, bag=[easy]).play(Rest())
    assert state.moves() == tuple(map(Discard, [*FAR_OFF, easy]))
    assert (state.check(Stop()).rule, state.turn) == ("journal-limit", 0)
    state = state.play(Discard(FAR_OFF[0]))
    assert (state.travelers[0].journals, state.travelers[0].completed) == (
        tuple(FAR_OFF[1:]),
        (easy,),
    )
    assert (state.bag, state.view(1).discarded_journals, state.to_move) == ((), (FAR_OFF[0],), 1)


@rule("journal-limit", "journal-complete")
def test_a_journal_that_completes_after_a_discard_makes_room_for_the_next_draw():
    two = card(ability="draw 2 journals")
    easy, hard = journal("peaks"), journal("8 berries")
    state = go(game(plan=[two], journals=FAR_OFF, bag=[easy, hard]), two)
    state = state.play(Discard(FAR_OFF[0]))
    assert state.travelers[0].journals == (*FAR_OFF[1:], hard)
    assert rules_of(state) == ["journal-limit", "journal-complete", "ability"]


@rule("journal-limit")
def test_a_journal_cannot_be_discarded_at_will():
    assert game(journals=FAR_OFF).check(Discard(FAR_OFF[0])).rule == "journal-limit"


@rule("journal-complete")
def test_one_element_serves_many_journals_which_are_not_replaced():
    both = (journal("companion"), journal("companion, peaks"))
    ada = onto(PAW, journals=both)
    assert (ada.journals, ada.completed, ada.points) == ((), both, 0)


@rule("journal-complete")
def test_a_journal_completes_when_drawn_and_in_time_to_make_room():
    assert game(visited=[PEAKS], bag=[journal("peaks")]).play(Rest()).travelers[0].completed
    drawing = card("ridges", ability="draw a journal")
    state = game(plan=[drawing], journals=[journal("ridges"), *FAR_OFF[:2]], bag=FAR_OFF[2:])
    assert go(state, drawing).moves() == (Stop(),)


@rule("round-end")
def test_cheers_cards_and_journals_are_kept_for_the_next_round():
    kept = {"cheers": 45, "plan": (PEAKS,), "visited": (RIDGES,), "journals": tuple(FAR_OFF)}
    ada = inn(**kept).travelers[0]
    assert {name: getattr(ada, name) for name in kept} == kept


@rule("round-end")
def test_after_five_turns_the_three_cards_left_in_each_hand_are_discarded():
    state = play_until(first_pick(4), lambda s: s.round == 2)
    assert [len(t.plan + t.visited) for t in state.travelers] == [5] * 4
    assert len(state.view(None).discards) == 12


@rule("cheers-windows")
@pytest.mark.parametrize(("round_number", "cheers"), [(1, 4), (2, 6), (3, 9)])
def test_each_round_scores_one_more_window(round_number, cheers):
    state = inn(round=round_number, visited=[PAW, WILD, CARAVAN], plan=[PEAKS])
    assert state.travelers[0].cheers == cheers


@rule("cheers-windows", "song")
def test_seats_draw_their_songs_in_order():
    state = inn(
        {"visited": [PEAKS], "cheers": 8},
        visited=[PEAKS],
        cheers=8,
        song_deck=[PAW_SONG, PLAIN_SONG],
    )
    assert [traveler.songs for traveler in state.travelers] == [(PAW_SONG,), (PLAIN_SONG,)]


@rule("song")
@pytest.mark.parametrize(("cheers", "songs"), [(2, 0), (3, 1), (12, 1), (13, 2)])
def test_each_lap_of_ten_earns_a_song_on_the_road(cheers, songs):
    ada = onto(card(ability=f"{cheers} cheers"), cheers=7)
    assert (ada.cheers, len(ada.songs)) == (7 + cheers, songs)


@rule("song")
def test_a_song_from_this_inn_does_not_cheer_but_an_older_one_does():
    assert inn(round=2, visited=[PEAKS], cheers=9, song_deck=[PAW_SONG]).travelers[0].cheers == 11
    assert inn(round=2, visited=[PEAKS], songs=[PAW_SONG]).travelers[0].cheers == 13


@rule("song", "journal-complete")
def test_a_song_from_the_inn_can_complete_a_journal():
    state = inn(visited=[PEAKS], cheers=9, song_deck=[PAW_SONG], journals=[journal("companion")])
    assert len(state.travelers[0].completed) == 1


@rule("song")
def test_with_no_song_left_the_cheers_still_count():
    state = inn({"cheers": 9}, visited=[PEAKS], cheers=8, song_deck=[])
    assert (state.travelers[0].songs, totals(state)) == ((), [5, 0])


@rule("fame")
def test_as_many_cheers_as_the_left_neighbour_is_fame_after_everyone_has_scored():
    assert totals(inn()) == [5, 5]
    assert totals(inn({"visited": [PEAKS]}, cheers=1)) == [0, 5]


@rule("fame")
def test_fame_looks_left():
    state = everdell.position(players=3, round_turn=5, to_move=2, bag=[])
    for seat, cheers in enumerate([2, 1, 3]):
        state = everdell.position(state, seat=seat, cheers=cheers)
    assert totals(state.play(Rest())) == [5, 0, 5]


@rule("new-round")
@pytest.mark.parametrize(
    ("round_number", "next_round", "to_move"), [(1, 2, 0), (2, 3, 0), (3, 3, None)]
)
def test_everyone_refreshes_one_after_each_inn_and_the_third_is_the_last(
    round_number, next_round, to_move
):
    state = inn(round=round_number, campfires=1)
    assert (state.travelers[0].campfires, state.round, state.to_move) == (2, next_round, to_move)


@rule("legend")
@pytest.mark.parametrize(
    ("mine", "theirs", "needs_more", "points"),
    [
        (2, 1, False, 10),
        (1, 1, False, 10),
        (0, 0, False, 10),
        (1, 2, False, 0),
        (1, 1, True, 0),
        (2, 1, True, 10),
    ],
)
def test_a_legend_needs_as_many_as_the_left_neighbour(mine, theirs, needs_more, points):
    visited = [card(legend="companion"), *[PAW] * mine]
    state = game(
        {"visited": [WILD] * theirs},
        round=3,
        visited=visited,
        house_rules={"legend_needs_more": needs_more},
    )
    assert totals(state) == [points, 0]


@rule("legend")
def test_a_legend_that_was_not_visited_scores_nothing():
    assert totals(game(plan=[card(legend="peaks")])) == [0, 0]


@rule("scoring")
def test_songs_completed_journals_and_legends_are_added_to_the_track():
    state = game(
        points=20,
        visited=[card(legend="peaks")],
        songs=[PLAIN_SONG, PAW_SONG],
        completed=[journal("peaks", 6)],
        journals=FAR_OFF,
    )
    assert totals(state)[0] == 20 + 4 + 3 + 6 + 10


@rule("tie-break")
@pytest.mark.parametrize(
    ("ada", "ben", "winners"),
    [
        ({"points": 1}, {"cheers": 9}, (0,)),
        ({"cheers": 1, "completed": [journal("peaks", 0)]}, {"cheers": 2}, (1,)),
        ({"completed": [journal("peaks", 0)], "campfires": 0}, {}, (0,)),
        ({"campfires": 4}, {}, (1,)),
        ({}, {}, (0, 1)),
    ],
)
def test_ties_go_by_cheers_then_journals_then_campfires(ada, ben, winners):
    assert game(ben, **ada).winners() == winners


@rule("tie-break")
def test_the_last_refresh_can_level_the_last_tie_break():
    state = inn(round=3, campfires=4)
    assert (state.winners(), rules_of(state)[-2:]) == ((0, 1), ["tie-break", "scoring"])


@rule("open-draft")
def test_first_journals_are_chosen_before_the_row_of_six_shows():
    assert everdell.new_game(2, mode="open").row == ()
    state = first_pick(2, mode="open")
    assert (len(state.row), state.travelers[0].hand, state.events[-1].basis) == (6, (), "variant")


@rule("open-draft")
def test_a_player_takes_a_card_the_row_is_filled_and_that_player_travels():
    start = first_pick(2, mode="open")
    state = start.play(Pick(start.row[2]))
    assert state.row == (*start.row[:2], *start.row[3:], start.deck[0])
    assert (state.travelers[0].plan, state.to_move, state.phase) == ((start.row[2],), 0, "journey")
    assert (state.play(Rest()).to_move, state.play(Rest()).phase) == (1, "pick")


@rule("open-draft")
@pytest.mark.parametrize(("players", "starters"), [(4, (1, 2)), (2, (1, 0))])
def test_each_round_starts_one_seat_further_left_with_a_new_row(players, starters):
    state = first_pick(players, mode="open")
    for round_number, starter in zip((2, 3), starters, strict=True):
        state = play_until(state, lambda s, r=round_number: s.round == r)
        assert (state.to_move, len(state.discards)) == (starter, 6 * (round_number - 1))


@rule("rival")
@pytest.mark.parametrize(("players", "mode"), [(1, "solo"), (3, "co-op")])
def test_the_rival_visits_the_oldest_card_after_four_turns_of_five(players, mode):
    before = everdell.position(players=players, mode=mode, to_move=players - 1)
    state = before.play(Rest())
    assert (state.rival.visited, state.row[:5], len(state.row)) == (
        before.row[:1],
        before.row[1:],
        6,
    )
    end = play_until(first_pick(players, mode=mode), lambda s: s.to_move is None)
    assert (len(end.rival.visited), end.rival.points, end.rival.journals) == (12, 0, ())
    assert len(end.scores()) == players


@rule("rival")
def test_the_rival_scores_after_the_players_and_is_everyones_left_neighbour():
    state = game(
        {"cheers": 9},
        mode="co-op",
        round_turn=5,
        to_move=1,
        bag=[],
        cheers=9,
        visited=[card(legend="companion"), PEAKS],
        song_deck=[PAW_SONG, PLAIN_SONG],
    )
    state = everdell.position(state, seat="rival", visited=[PAW, PAW], cheers=7).play(Rest())
    assert (state.rival.cheers, state.rival.songs, state.travelers[0].songs) == (
        11,
        (PLAIN_SONG,),
        (PAW_SONG,),
    )
    assert [traveler.points for traveler in state.travelers] == [5, 0]
    assert state.scores()[0].from_source("legends") == 0


@rule("solo")
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_solo_game_is_won_by_reaching_the_levels_target(level):
    target = EDITION.targets[0][level - 1]
    assert everdell.position(players=1, level=level, points=target).winners() == (0,)
    assert everdell.position(players=1, level=level, points=target - 1).winners() == ()


@rule("co-op")
@pytest.mark.parametrize(("extra", "winners"), [(0, (0, 1)), (-1, ())])
def test_a_co_op_game_goes_by_the_unrounded_mean(extra, winners):
    target = EDITION.targets[1][0]
    state = game({"points": target - 9 + extra}, mode="co-op", level="easy", points=target + 9)
    assert state.winners() == winners
