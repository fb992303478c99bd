"""A short set of the browser tests, in Firefox."""

import pytest

from tests.browser.conftest import require
from tests.browser.lab import find_firefox, firefox
from tests.browser.test_gestures import hurried_hands
from tests.browser.test_lessons import corners


@pytest.fixture(scope="module")
def browser():
    require(find_firefox(), "Firefox tests: neither firefox-esr nor firefox is on PATH.")
    with firefox() as launched:
        yield launched


def test_a_double_click_acts_once_and_meant_clicks_all_count(lab):
    hurried_hands(lab)


def test_a_slider_a_plot_and_a_dragged_card_work(lab):
    corners(lab.open("02_elf_paths").run_all())
