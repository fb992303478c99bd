"""The score pad on a phone, under a hurried thumb."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import named
from tests.browser.phone import UPRIGHT, misfits


@pytest.mark.screen(viewport=UPRIGHT, has_touch=True, is_mobile=True)
def test_quick_taps_all_count_for_six_players_and_outlive_a_reload(lab):
    pad = lab.present("17_score_pad").page.locator(".jl-pad").first
    for label in ("6", "Inn 1", "Next: blue window", "2 cheers"):
        lab.click(named(pad, label))
    for part in (".jl-sections", ".jl-turning"):
        expect(pad.locator(part)).to_be_in_viewport(ratio=0.99)
    lab.hammer(named(pad, "+").last, times=7, pause=40)
    expect(pad.locator(".jl-count").last).to_have_text("7")
    assert misfits(lab.page) == []

    lab.present("17_score_pad")
    expect(pad.locator(".jl-count").last).to_have_text("7")
    lab.hammer(named(pad, "Undo"), times=2, pause=40)
    expect(pad.locator(".jl-count").last).to_have_text("5")
