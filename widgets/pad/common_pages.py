"""The first and the last page of a score pad, in either game: who plays, and who has won."""

from collections.abc import Sequence
from html import escape

from gamecore.rules.statements import Score, Statement
from widgets.pad.controls import Caption, Choice, Control, Page
from widgets.pad.sheet import Sheet
from widgets.page import markup
from widgets.page.forms import Field
from widgets.page.surface import button

PLAYERS, END = "Players", "End"
SEATING = "players/"
"""Entries whose names begin like this stay for the next game."""
NAME_LETTERS = 20
_COUNT, _USUAL_COUNT = f"{SEATING}count", 2


def players_of(sheet: Sheet, allowed: range, taken: Sequence[str] = ()) -> tuple[str, ...]:
    """A name for each seat. One that is taken already gets the seat's number."""
    names: list[str] = []
    for seat in range(sheet.choice(_COUNT, allowed) or _USUAL_COUNT):
        name = sheet.text(_name_entry(seat)).strip() or f"Player {seat + 1}"
        while name in names or name in taken:
            name += f" {seat + 1}"
        names.append(name)
    return tuple(names)


def players_page(sheet: Sheet, allowed: range, html: str, *more: Control) -> Page:
    count = len(players_of(sheet, allowed))
    fields = [Field(_name_entry(seat), f"Player {seat + 1}") for seat in range(count)]
    controls = [
        Choice(_COUNT, "How many are playing?", count, {n: str(n) for n in allowed}),
        *more,
        Caption("Type the names, if you like.", fields),
    ]
    return Page("players", PLAYERS, "Who is playing?", "players", html, controls)


def result_page(
    players: Sequence[str],
    scores: Sequence[Score],
    sources: Sequence[str],
    verdict: Sequence[Statement],
) -> Page:
    """Each player's entries are expected to begin on a page with the key "end/SEAT"."""
    html = f'<p class="jl-right">{"<br>".join(map(markup.told, verdict))}</p>'
    html += markup.score_table(players, scores, sources, [()] * len(players))
    html += markup.small_print("Choose a name above for the reasons, or below to correct a score.")
    buttons = [button(name, f"page:end/{seat}") for seat, name in enumerate(players)]
    html += f'<div class="jl-buttons">{"".join(buttons)}</div>'
    html += markup.small_print(f"To play again, choose {PLAYERS} and then New game.")
    return Page("end/result", END, "The final score", "result", html, is_result=True)


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _name_entry(seat: int) -> str:
    return f"{SEATING}name/{seat}"
