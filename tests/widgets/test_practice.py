from random import Random

import pytest

from tests.widgets.hands import click, markup, read, type_in
from tests.widgets.kept import Storage
from widgets.api.practice import SUBJECTS, practice
from widgets.teaching.puzzle_sequence import Code, read_code
from widgets.teaching.topics import LEVELS

TOPICS = {topic.id: topic for topic in SUBJECTS["both"].topics}


def verdict(shown):
    return read(shown._foot.verdict_html)


def answer(shown, rightly=True):
    (right,) = shown._step.answers
    shown._activity.answer(right if rightly else -1)
    click(shown._foot, "next")


def label(shown):
    return read(shown._head.prompt_html).removesuffix(shown._step.prompt)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_every_puzzle_can_be_solved_and_they_differ(topic, level):
    shown, seen = practice(f"{topic}-{level}-test"), set()
    for _ in range(4):
        seen.add(shown._step.prompt + markup(shown._activity.widgets[0]))
        shown._activity.solve()
        assert verdict(shown).startswith("Right.")
        shown._pose()
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("topic", "level", "words"),
    [
        ("cost", 1, "first card's extra campfire"),
        ("cost", 2, "leave a caravan"),
        ("inn", 1, "counted cards ahead"),
        ("inn", 3, "new song cheer"),
        ("stars", 2, "its stars, not one for each token"),
        ("winner", 3, "tie-breaks"),
    ],
)
def test_a_typical_mistake_gets_its_own_explanation(topic, level, words):
    puzzles = (TOPICS[topic].puzzle(Random(seed), level) for seed in range(40))
    step, wrong = next((s, a) for s in puzzles for a, text in s.mistakes.items() if words in text)
    assert not step.judge(wrong).is_right and words in step.judge(wrong).text


def test_forgetting_the_first_extra_campfire_is_one_too_few():
    puzzles = (TOPICS["cost"].puzzle(Random(seed), 1) for seed in range(30))
    firsts = [step for step in puzzles if "the first card" in str(step.reasons[0])]
    assert firsts and all("forgot the first" in s.judge(s.answers[0] - 1).text for s in firsts)


@pytest.mark.parametrize("level", LEVELS)
def test_yes_and_no_are_both_right_often(level):
    steps = [TOPICS["legal"].puzzle(Random(seed), level) for seed in range(16)]
    assert 3 <= sum(step.answers == ("Yes",) for step in steps) <= 13


@pytest.mark.parametrize("written", ["{}", " {} ", "{}.0", "{},0"])
def test_a_number_may_be_written_in_any_way(written):
    shown = practice("cost-1-owl")
    shown._activity.surface.fill({"answer": written.format(*shown._step.answers)})
    shown._activity._answer_typed()
    assert shown._drill.marks == [True]


def test_an_empty_box_is_no_wrong_answer_but_a_shown_answer_is_no_right_one():
    shown = practice("cost-1-owl")
    shown._activity._answer_typed()
    assert "Type a number" in verdict(shown) and shown._drill.marks == []
    click(shown._foot, "hint")
    click(shown._foot, "hint")
    assert shown._drill.marks == [False]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("costs-2-owl", "Did you mean cost-2-owl"),
        ("Everdel 3 1234", "Did you mean everdell-3-1234"),
        ("cost-4-owl", "from 1 to 3. Did you mean cost-3-owl"),
        ("cost-two-owl", "Did you mean cost-2-owl"),
        ("cost-2", "lacks a word"),
        ("cost-owl", "lacks a level"),
        ("???", "needs a letter or a digit"),
    ],
)
def test_a_mistyped_code_gets_a_warning_with_the_one_that_was_probably_meant(typed, said):
    assert said in read(practice(typed)._form.notice_html)


@pytest.mark.parametrize(
    ("typed", "released"),
    [
        ("winter-2-a", "elf-1-winter2a"),
        ("costs-2-owl", "elf-1-costs2owl"),
        ("cost-2", "elf-1-cost2"),
        ("cost-4-owl", "elf-1-cost4owl"),
        ("???", "elf-1-start"),
        (7.2, "elf-1-72"),
        ("a" * 38, "elf-1-" + "a" * 38),
        ("a" * 50, "elf-1-" + "a" * 40),
        ("cost-2-" + "a" * 50, "cost-2-" + "a" * 35),
    ],
)
def test_an_odd_code_names_the_puzzles_that_it_named_in_the_release(typed, released):
    given, typed_in = practice(typed), practice()
    type_in(typed_in._form, {"code": str(typed)})
    assert str(given._drill.code) == str(typed_in._drill.code) == released


def test_a_very_long_code_outlasts_signing_and_the_next_visit():
    browser = Storage()
    shown = browser.show(practice("a" * 40))
    assert "too long to hand out" in read(shown._form.notice_html)
    type_in(shown._form, {"pupil": "Ada"})
    browser.settle()
    assert browser.show(practice())._drill.code == shown._drill.code == ("elf", 1, "a" * 40)


def test_a_plain_word_is_a_code():
    for word in ("owl", "stars", "year-7", "room 2 b", "winter2025", "4711", "snow owl"):
        code = read_code(word, SUBJECTS, Code("inn", 2, "start"))
        assert code == ("inn", 2, word.replace("-", "").replace(" ", ""))


def test_a_pupil_who_mistypes_is_warned_and_can_take_the_offered_code():
    shown = practice("inn-1-fox")
    type_in(shown._form, {"code": "costs-2-owl"})
    type_in(shown._form, {"pupil": "Ada"})
    assert "Did you mean cost-2-owl?" in read(shown._form.notice_html)
    assert str(shown._drill.code) == "inn-1-costs2owl"
    click(shown._form, "meant")
    assert str(shown._drill.code) == shown._form.typed["code"] == "cost-2-owl"
    assert (shown._form.notice_html, shown._pupil) == ("", "Ada")


def test_a_class_gets_the_same_puzzles_whatever_they_answer_and_a_result_line():
    prompts, lines = [], []
    for typed, slip in (("cost-2-owl", None), (" Cost 2 OWL", 1)):
        shown, own = practice(), []
        type_in(shown._form, {"code": typed, "pupil": "<b>Ada"})
        while len(own) < 10:
            if not shown._turn.is_second_chance:
                own.append(markup(shown._activity.widgets[0]))
            answer(shown, rightly=shown._turn.is_second_chance or len(own) - 1 != slip)
        prompts.append(own)
        lines.append(shown._record.result_html)
    assert prompts[0] == prompts[1]
    assert "&lt;b&gt;Ada | code cost-2-owl, set 1 | 10 of 10" in lines[0]
    assert "9 of 10 right first time | missed: 2" in lines[1]


def test_a_topic_that_went_wrong_comes_back():
    shown, seen = practice("everdell-1-owl"), []
    for _ in range(5):
        seen.append((label(shown), shown._turn.topic.id))
        if len(seen) > 1:
            shown._activity.solve()
        click(shown._foot, "next")
    assert [topic for _, topic in seen] == ["cost", "order", "inn", "cost", "winner"]
    assert seen[3][0] == "Second chance" and seen[4][0] == "Puzzle 4 of 10"
