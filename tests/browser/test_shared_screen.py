"""Two people at one screen, in Chromium: the cover, and finding their game again."""

from playwright.sync_api import expect

from tests.browser.lab import named

TABLE = """
from gamecore import elf
from widgets import table
table(elf.new_game(["Ada", "Ben"], seed=7))
"""


def test_the_cover_comes_first_and_the_real_game_is_found_again(lab):
    page = lab.open_cells(TABLE).run_all().page
    status, goals = page.locator(".jl-status"), page.locator("[aria-label^='Goal: ']")

    def expect_the_cover(name):
        expect(status).to_contain_text(f"Pass the screen to {name}")
        expect(goals).to_have_count(0)

    def lay_a_card():
        page.locator("[data-action^='pick:']").first.focus()
        lab.press("1", "Enter")

    lab.click(named(page, "I am Ada: show my secrets"))
    expect(goals).to_have_count(3)
    lay_a_card()
    lab.press("e")
    expect_the_cover("Ben")
    lab.click(named(page, "Undo"))
    expect_the_cover("Ada")

    lab.click(named(page, "Open hands"))
    expect(goals).to_have_count(6)
    lab.click(named(page, "What-if lab (it shows every secret)"))
    lab.click(named(page, "To the start"))
    page.get_by_text("New game").first.click()
    lab.click(named(page, "Deal a new game"))
    expect_the_cover("")

    lab.command("notebook:clear-all-cell-outputs")
    lab.run_all()
    expect(page.locator(".jl-offer")).to_contain_text("Ada and Ben, after 1 move")
    lab.click(named(page, "Resume it"))
    expect(page.locator(".jl-log")).to_contain_text("Ada lays")
    expect_the_cover("Ada")
    expect(page.locator(".jl-offer")).to_be_empty()
    lab.click(named(page, "Recent games"))
    expect(page.locator(".jl-recent")).to_contain_text("Tried in the lab")
