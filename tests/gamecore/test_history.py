import pytest

from gamecore import History, IllegalMove, elf

START = elf.new_game(2, seed=1)
FIRST, SECOND, _ = START.moves()


def test_undo_and_redo_walk_the_line():
    history = History(START)
    after = history.play(FIRST)
    assert (history.undo(), history.redo()) == (START, after)
    assert (history.states(), history.moves()) == ((START, after), (FIRST,))


def test_playing_after_undo_branches_and_keeps_the_old_line():
    history = History(START)
    history.play(FIRST)
    old_end = history.play(elf.EndTurn())
    history.undo()
    history.undo()
    other = history.play(SECOND)
    history.undo()
    assert history.links()[::2] == ((0, FIRST), (0, SECOND))
    assert history.redo() == other
    history.undo()
    history.play(FIRST)
    assert history.redo() is old_end


def test_an_illegal_move_leaves_no_trace():
    history = History(START)
    with pytest.raises(IllegalMove):
        history.play(elf.EndTurn())
    assert (history.state, history.links(), history.can_redo) == (START, (), False)


@pytest.mark.parametrize("way", ["undo", "redo"])
def test_the_ends_of_the_line_are_named(way):
    with pytest.raises(ValueError, match=f"nothing to {way}"):
        getattr(History(START), way)()


def test_going_to_a_place_makes_its_line_the_one_that_redo_follows():
    history = History(START)
    first = history.play(FIRST)
    history.undo()
    history.play(SECOND)
    assert history.links() == ((0, FIRST), (0, SECOND))
    assert (history.go_to(1), history.undo(), history.redo()) == (first, START, first)
    with pytest.raises(ValueError, match="from 0 to 2"):
        history.go_to(3)
