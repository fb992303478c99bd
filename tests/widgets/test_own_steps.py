"""A teacher gives a position, a prompt and a function, and gets a step that works."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from gamecore import History, bots, elf, everdell
from tests.support import ROOT
from tests.widgets.hands import click, markup, read, type_in
from tests.widgets.kept import Storage
from tests.widgets.phone_layout import too_small
from widgets import Explore, Question, Task, lesson

RIDGE = everdell.card(name="Ridge", cost=2, terrain="ridges")
MEADOW = everdell.card(name="Meadow", cost=3, terrain="foothills", ability="4 points")
JOURNEY = everdell.position(visited=[RIDGE], plan=[MEADOW], campfires=5)
PATH = elf.position(players=["Ada", "Ben"], hands=[["Left turn 5", "Left corner 9", "Straight 9"]])

COST = Question(JOURNEY, "What does it cost?", lambda _: everdell.travel_cost([RIDGE], MEADOW))
EARN = Task(JOURNEY, "Earn 4 points.", lambda now: now.travelers[0].points >= 4)
VISIT = Task(PATH, "Visit the animals.", lambda now: "Animal Friends" in now.visited)


def can_travel(state):
    return state.check(everdell.Travel(MEADOW)) is None


def with_campfires(campfires):
    return everdell.position(JOURNEY, campfires=campfires)


AFFORD = Explore(with_campfires, "Pay for it.", can_travel, {"campfires": range(6)})


def verdict(shown):
    return read(shown._foot.verdict_html)


def check(shown, **fields):
    type_in(shown._activity.surface, fields)
    click(shown._activity.surface, "check")
    return verdict(shown)


def test_a_question_has_a_picture_and_gives_the_working_only_with_the_right_answer():
    shown = lesson(COST)
    picture = markup(shown._activity.surface)
    assert "Meadow" in picture and "3 printed" not in picture
    assert check(shown, answer="3").startswith("Not yet") and "3 printed" not in verdict(shown)
    assert "Changing terrain" in read(shown._foot.rules_html)
    assert check(shown, answer="4").startswith("Right")
    assert "4 = 3 printed + 1 for ridges to foothills" in verdict(shown)


def test_a_question_of_elf_shows_the_hand_and_not_the_score():
    state = elf.position(PATH, goals=[["Central Park", "Narwhal Pal", "Snowball Hill"]])
    state = elf.position(state, visited=["Central Park"])
    shown = lesson(Question(state, "Ada's score?", lambda now: now.scores()[0].total))
    picture = read(markup(shown._activity.surface))
    assert "Left corner 9" in picture and "points" not in picture
    assert "Central Park" in check(shown, answer=str(state.slots[0]))


@pytest.mark.parametrize(
    ("answer", "options", "right", "wrong"),
    [
        (can_travel, (), ["Yes"], ["No"]),
        (lambda _: MEADOW, [RIDGE, MEADOW], [str(MEADOW)], [str(RIDGE)]),
        (lambda _: ["a", "c"], ["a", "b", "c"], ["a", "c"], ["b"]),
        (lambda _: 1 / 3, (), [0.33, 0.333], [0.3]),
    ],
)
def test_every_right_answer_counts(answer, options, right, wrong):
    step = lesson(Question(JOURNEY, "?", answer, options))._step
    assert [given for given in right + wrong if step.judge(given).is_right] == right


@pytest.mark.parametrize(
    ("step", "reason"),
    [(EARN, "It gives 4 points"), (VISIT, "Animal Friends is visited"), (AFFORD, "pays 4")],
)
def test_the_solution_and_its_reasons_come_by_default(step, reason):
    shown = lesson(step)
    click(shown._foot, "hint")
    assert verdict(shown).startswith("This is one way") and reason in verdict(shown)


def test_a_task_is_missed_when_the_turn_is_over():
    shown = lesson(EARN)
    click(shown._activity.top.surface, "rest")
    assert "Your turn is over" in verdict(shown)


def test_the_pupil_plays_whichever_seat_is_to_move():
    state = elf.position(PATH, to_move=1)
    shown = lesson(Task(state, "Lay a card.", lambda now: now.path))
    click(shown._activity.top.surface, f"pick:{state.hands[1][0].name}")
    click(shown._activity.top.surface, "lay")
    assert verdict(shown).startswith("Right") and "Ben lays" in verdict(shown)


def test_an_exploration_redraws_and_says_why_a_setting_is_wrong():
    shown = lesson(AFFORD)
    before = markup(shown._activity.surface)
    assert "has 3 lit" in check(shown, campfires="3")
    assert markup(shown._activity.surface) != before
    assert check(shown, campfires="4").startswith("Right")


def test_a_setting_that_makes_an_illegal_move_is_explained_to_the_pupil():
    def travelled(campfires):
        return with_campfires(campfires).play(everdell.Travel(MEADOW))

    def has_none_left(state):
        return state.travelers[0].campfires == 0

    shown = lesson(Explore(travelled, "Spend all.", has_none_left, {"campfires": range(6)}))
    assert "That is not allowed" in check(shown, campfires="1") and "has 1 lit" in verdict(shown)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (replace(COST, answer=lambda now: now.fires), r"answer raised AttributeError.*now\.fires"),
        (replace(COST, answer=lambda _: "Meadow"), "give options="),
        (replace(COST, options=[1, 2]), "'4' is not among the options"),
        (replace(COST, state=JOURNEY.view(0)), "needs a whole state"),
        (replace(EARN, goal=lambda now: now.travelers[0].points > 4), "no solution in this turn"),
        (replace(VISIT, goal=lambda now: "Central Park" in now.visited), "no solution"),
        (replace(EARN, goal=lambda _: True), "already solved"),
        (replace(VISIT, goal=lambda now: now.path and now.path[1]), "goal raised IndexError"),
        (replace(EARN, solution=[everdell.Rest()]), "does not reach the goal"),
        (replace(EARN, solution=[everdell.Travel(RIDGE)]), "move 1 of the solution is refused"),
        (replace(AFFORD, controls={"campfires": range(4)}), "no solution"),
        (replace(AFFORD, controls={"campfires": range(4, 6)}), "already solved"),
        (replace(AFFORD, controls={"campfires": range(7)}), "with campfires=6"),
        (replace(AFFORD, controls={"campfires": range(10**9)}), "at most 2,000"),
    ],
)
def test_a_faulty_step_is_reported_to_its_author_by_its_prompt(step, said):
    with pytest.raises(ValueError, match=said) as raised:
        lesson(step)
    assert step.prompt in str(raised.value)


def test_a_teachers_words_stay_text():
    tag = "<img src=x>"
    shown = lesson(Question(JOURNEY, tag, tag, [tag, "b"], hints=[tag], moral=tag), name=tag)
    click(shown._foot, "hint")
    pages = [markup(shown._foot)]
    click(shown._foot, "hint")
    pages += map(markup, (shown._head, shown._foot, shown._activity.surface))
    assert all(tag in read(page) and tag not in page for page in pages)


def test_a_tick_stays_with_its_step_when_the_lesson_is_edited():
    browser = Storage()
    check(browser.show(lesson(COST, EARN, name="Week 1")), answer="4")

    def done(*steps, name="Week 1"):
        return browser.show(lesson(*steps, name=name))._done

    assert done(COST, EARN) == {0}
    assert done(VISIT, replace(COST, hints=["Look left."])) == {1}
    assert done(replace(COST, answer=lambda _: 5), EARN) == set()
    assert done(COST, EARN, name="Week 2") == set()


def test_another_python_finds_the_same_ticks():
    script = "from tests.widgets.test_own_steps import *; print(lesson(COST, VISIT, AFFORD)._keys)"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT)
    assert printed.strip() == str(lesson(COST, VISIT, AFFORD)._keys)


@pytest.mark.parametrize("game", [elf, everdell])
def test_a_position_from_anywhere_in_a_game_can_be_read_on_a_phone(game):
    history, rng = History(game.new_game(2, seed=1)), Random(0)
    while (seat := history.state.to_move) is not None:
        history.play(bots.novice(history.state.view(seat), rng))
    for state in history.states()[::-23]:
        picture = lesson(Question(state, "?", 1))._step.before
        assert too_small(picture.scene) == []
