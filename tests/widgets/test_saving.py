"""Autosave, resume and upload at the table."""

import pytest

from gamecore import History, bots, elf, everdell
from tests.widgets.hands import click, press, read
from widgets import table
from widgets.playing import autosave

START = elf.new_game(["<Ada>", "Ben"], seed=7)


def played(seated=bots.novice):
    shown = table(START, bots={1: seated})
    press(shown._top.surface, "1", "Enter", "e")
    return shown


def upload(shown, content):
    shown._saving.bar.receive({"kind": "upload", "name": "<mine>.json", "content": content})
    return shown._saving.bar.notice_html


def test_a_new_table_offers_the_unfinished_game_with_its_bots():
    assert table(START)._saving.offer.offer_html == ""
    old = played()
    new = table(elf.new_game(3, seed=1))
    assert "&lt;Ada&gt; and Ben, after" in new._saving.offer.offer_html
    click(new._saving.offer, "resume")
    assert (new.history.states(), new._top.session.bots) == (old.history.states(), {1: bots.novice})
    assert new._saving.offer.offer_html == ""


def test_a_game_that_makes_way_for_a_resumed_one_is_offered_in_its_turn():
    played()
    new = table(elf.new_game(["Cleo", "Dan"], seed=1))
    new.history.play(new.state.moves()[0])
    begun = new.history.states()
    click(new._saving.offer, "resume")
    assert "Cleo and Dan, after 1 move" in new._saving.offer.offer_html
    click(new._saving.offer, "resume")
    assert new.history.states() == begun


def test_a_game_that_was_taken_back_to_its_start_is_passed_over():
    played()
    tried = table(elf.new_game(["Cleo", "Dan"], seed=1))
    tried.history.play(tried.state.moves()[0])
    tried.history.undo()
    tried.close()
    assert "and Ben, after" in table(START)._saving.offer.offer_html


def test_no_offer_is_made_of_a_finished_game_or_at_another_table():
    played()
    assert table(everdell.new_game(2))._saving.offer.offer_html == ""
    assert table(elf.position())._saving.offer.offer_html == ""
    table(START, bots=[bots.novice] * 2)
    assert table(START)._saving.offer.offer_html == ""


def test_a_new_game_does_not_overwrite_the_last_and_only_the_oldest_go(tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "KEPT", 2)
    counts = []
    for _ in range(3):
        played()
        counts.append(len(list(tmp_path.rglob("elf-*.json"))))
    assert counts == [1, 2, 2]


def test_a_folder_that_cannot_be_written_is_named_and_the_game_goes_on(tmp_path):
    (tmp_path / "jupyter").write_text("a file, where a folder should be")
    shown = played()
    assert "not being saved" in shown._saving.bar.notice_html and shown.state.turn == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (History(START).to_bytes()[:999], "cut short"),
        (History(everdell.new_game(2)).to_bytes(), "is a game of Everdell"),
    ],
    ids=["truncated", "other game"],
)
def test_a_bad_upload_names_the_cause_and_the_game_stays(content, cause):
    shown = played()
    before = shown.state
    notice = upload(shown, content)
    assert cause in notice and "&lt;mine&gt;" in notice and shown.state is before


def test_a_bot_of_your_own_is_replaced_and_that_is_said():
    content = played(lambda view, rng: view.moves()[-1])._saving._content()
    shown = table(START)
    assert "greedy plays its seat" in read(upload(shown, content))
    assert shown._top.session.bots == {1: bots.greedy}
