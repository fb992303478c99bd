from random import Random

from gamecore import History, bots, elf
from gamecore.advice.review import Review, decisions
from gamecore.everdell import Rest, Stop, Travel
from gamecore.games import game_type_of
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


def reviewed(history):
    review = Review(game_type_of(history.state).adviser, history.states(), history.moves(), 0)
    list(review.work())
    return review


def test_resting_beside_the_winning_card_costs_the_game():
    review = reviewed(finished(LAST_TURN, Rest()))
    (mistake,) = review.mistakes
    assert (mistake.best.moves, mistake.cost) == ((Travel(RICH), Stop()), 1)
    assert [row.win_rate for row in review.chances] == [0]


def test_the_best_play_is_no_mistake():
    assert reviewed(finished(LAST_TURN, Travel(RICH), Stop())).mistakes == []


def test_luck_that_the_player_could_not_see_changes_no_judgement():
    start = game({"points": 9}, round=3, round_turn=5, cheers=9, plan=[card(ability="1 cheer")])
    twin = start.view(0).sample(Random(3))
    assert twin.song_deck != start.song_deck
    one, other = (reviewed(finished(state, Rest())) for state in (start, twin))
    assert one.chances == other.chances
    assert [own[1:] for own in one.mistakes] == [own[1:] for own in other.mistakes] != []


def test_a_turn_is_cut_where_the_player_learns_something():
    history = finished(elf.new_game(2, seed=3))
    found = list(decisions(history.states(), history.moves()))
    assert sum((decision.played for decision in found), ()) == history.moves()
    assert len(found) > history.state.turn
    for state, played, _ in found:
        places = [move for move in played if isinstance(move, elf.Place)]
        assert all(place.card in state.hands[state.to_move] for place in places)
