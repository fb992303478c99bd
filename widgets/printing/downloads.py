"""The PDFs as buttons to download, for a teacher who has only the browser."""

from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from gamecore.checks import named
from gamecore.rules.statements import listing
from widgets.drawing import stills
from widgets.page import markup
from widgets.page.panel import Panel, control_row
from widgets.page.surface import Message, Surface, button
from widgets.page.timer import Timer
from widgets.printing.pages import PAPERS, Page, Paper, with_footers

_FRAME = """
<div class="jl-foot">
  <div class="jl-buttons">{buttons}</div><div aria-live="polite">{notice}</div>
</div>
"""
_ADVICE = (
    "Click one to download it. A worksheet's last page is its answer key, and another number "
    "gives other questions."
)
_PAUSE = 0.05
"""Seconds for a notice to reach the page, before the work keeps the kernel busy."""


class Printout(NamedTuple):
    label: str
    pages: Callable[[Paper], list[Page]]

    def on(self, paper: str) -> bytes:
        """The PDF, for "a4" or "letter"."""
        from widgets.printing.pdf import pdf  # Matplotlib's PDF writer is slow to load.

        size = named(paper.strip().lower(), PAPERS, "paper size")
        return pdf(with_footers(self.pages(size), self.label), self.label)


class Printables(Panel):
    def __init__(self, printouts: Callable[[int], dict[str, Printout]]) -> None:
        """`printouts` takes a worksheet number, and gives every PDF by its file name."""
        super().__init__()
        self.add_class("jl-lesson")
        self._printouts = printouts
        self._labels = {name: printout.label for name, printout in printouts(1).items()}
        self._timer = Timer()
        self._wanted: list[tuple[str, str, int]] = []
        fitted = {"style": {"description_width": "initial"}, "layout": {"width": "200px"}}
        papers = [(paper.name, key) for key, paper in PAPERS.items()]
        self.paper = ipywidgets.Dropdown(options=papers, description="Paper", **fitted)
        self.number = ipywidgets.BoundedIntText(
            1, min=1, max=9999, description="Worksheet number", **fitted
        )
        self.number.layout.width = "270px"
        self.bar = Surface(_FRAME, self.guarded(self._respond))
        buttons = "".join(button(label, name) for name, label in self._labels.items())
        self.bar.show(buttons=buttons, notice=markup.aside(_ADVICE))
        self.frame([control_row(self.paper, self.number), self.bar], [])

    def still(self) -> stills.Rows:
        return [[stills.paragraph(f"PDFs to print: {'; '.join(self._labels.values())}.")]]

    def __repr__(self) -> str:
        return f"<Printables on {self.paper.label}: {listing(tuple(self._labels))}>"

    def _respond(self, message: Message) -> None:
        if (name := message.get("action")) in self._labels:
            self._wanted.append((name, self.paper.value, self.number.value))
            self.bar.show(notice=markup.aside(f"Making {name}. It takes a few seconds."))
            if not self._timer.start(_PAUSE, self.guarded(self._deliver)):
                self._deliver()

    def _deliver(self) -> None:
        while self._wanted:
            name, paper, seed = self._wanted.pop(0)
            try:
                self.bar.send({"download": name}, [self._printouts(seed)[name].on(paper)])
                notice = markup.aside(f"Downloaded {name}. Print it at actual size.")
            except ValueError as error:
                notice = markup.problem(str(error))
            self.bar.show(notice=notice)
