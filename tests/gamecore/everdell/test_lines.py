"""Components typed on one line."""

import pytest

from gamecore import everdell
from gamecore.editions.everdell.edition import stand_in
from gamecore.editions.everdell.typed_components import Reader, written

BOX = stand_in()


def test_every_stand_in_reads_back_from_its_line():
    reader = Reader(BOX)
    for read, parts in (
        (reader.card, BOX.cards),
        (reader.song, BOX.songs),
        (reader.journal, BOX.journals),
        (reader.window, sum(BOX.windows, ())),
    ):
        assert tuple(read(written(part)) for part in parts) == parts


@pytest.mark.parametrize(
    "line",
    [
        "cost 2, peaks, acorn; 1 point per acorn; refresh 1",
        "  2 Peak, ACORN, 1 pt for each acorn and refresh one campfire.",
        "Peaks 2; patch: acorn; ability: 1 point per acorns, refresh 1",
        "cost: 2, terrain: peaks, acorn (the brown one), 1 point per acorn + refresh 1",
    ],
)
def test_a_card_may_be_typed_in_many_ways(line):
    assert Reader(BOX, line).card(line) == everdell.card(
        cost=2, terrain="peaks", symbols="acorn", ability="1 point per acorn; refresh 1"
    )


def test_an_ability_that_we_lack_is_entered_as_what_it_gave():
    for ability in ("swap two cards", "1 point per card ahead"):
        with pytest.raises(ValueError, match="write what it gave: 'gave 3 points'"):
            Reader(BOX).card(f"cost 1, ridges, {ability}")
    assert Reader(BOX).card("1 ridges (swap two cards) gave 3 points").text == "3 points"
    assert Reader(BOX).card("1 ridges, gave nothing").ability == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cost 2, peeks", "one terrain"),
        ("peaks, companion", "one printed cost"),
        ("2 peaks, 3 points (if last)", "Brackets hold notes"),
        ("2 peaks, legend", "legend on companion"),
        ("clover medow", "Did you mean 'Clover Meadow'"),
    ],
)
def test_a_card_that_cannot_be_read_says_why(line, cause):
    with pytest.raises(ValueError, match=cause):
        Reader(BOX).card(line)


def test_two_of_my_own_patch_are_the_same_patch_as_one():
    reader = Reader(BOX, "leaf, moss")
    needs = reader.journal("2 leaves and 2 moss for 4 points").needs
    assert needs == ("leaf", "leaf", "moss", "moss")
    assert list(reader.own_patches) == ["leaf", "moss"]
