from random import Random

from gamecore import History, bots, elf, review
from gamecore.advice.review import decisions
from gamecore.everdell import Rest, Stop, Travel
from tests.gamecore.everdell.journeys import card, game

RICH = card(name="Rich", ability="20 points")
LAST_TURN = game({"points": 10}, round=3, round_turn=5, plan=[RICH], bag=[])


def finished(start, *first_moves):
    history = History(start)
    for move in first_moves:
        history.play(move)
    while (seat := history.state.to_move) is not None:
        history.play(bots.greedy(history.state.view(seat), Random(0)))
    return history


def test_resting_beside_the_winning_card_costs_the_game():
    (mistake,) = review(finished(LAST_TURN, Rest()), 0)
    assert (mistake.better.moves, mistake.loss) == ((Travel(RICH), Stop()), 1)
    assert mistake.played.win_rate == 0
    assert mistake.reason.startswith("“Travel to Rich” scores 20 points now.")


def test_the_best_play_is_no_mistake():
    (decision,) = review(finished(LAST_TURN, Travel(RICH), Stop()), 0)
    assert decision.loss == 0 and decision.better == decision.played


def test_luck_that_the_player_could_not_see_changes_no_judgement():
    start = game({"points": 9}, round=3, round_turn=5, cheers=9, plan=[card(ability="1 cheer")])
    twin = start.view(0).sample(Random(3))
    assert twin.song_deck != start.song_deck
    one, other = (review(finished(state, Rest()), 0)[0] for state in (start, twin))
    assert (one.played, one.better) == (other.played, other.better) and one.loss > 0


def test_a_turn_is_cut_where_the_player_learns_something():
    history = finished(elf.new_game(2, seed=3))
    found = list(decisions(history.states(), history.moves()))
    assert sum((decision.played for decision in found), ()) == history.moves()
    assert len(found) > history.state.turn
    for state, played, _ in found:
        places = [move for move in played if isinstance(move, elf.Place)]
        assert all(place.card in state.hands[state.to_move] for place in places)
