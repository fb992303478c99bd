"""`printables`: the PDFs, for a teacher who has only the browser."""

from functools import partial
from typing import Any

import ipywidgets

from gamecore.rules import Listing
from widgets.drawing import stills
from widgets.page import words
from widgets.page.panel import Panel
from widgets.page.surface import Message, Surface, button
from widgets.page.timer import Timer
from widgets.printing.pages import PAPERS
from widgets.printouts import printouts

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


def printables(edition: Any = None) -> "Printables":
    """Worksheets, rules aids, and a set of Elf to cut out: ours, or the `edition` that you give."""
    return Printables(edition)


class Printables(Panel):
    def __init__(self, edition: Any) -> None:
        labels = {name: own.label for name, own in printouts(edition).items()}
        super().__init__()
        self.add_class("jl-lesson")
        self._printouts, self._labels = partial(printouts, edition), labels
        self._timer = Timer()
        self._wanted: list[tuple[str, str, int]] = []
        fitted = {"style": {"description_width": "initial"}, "layout": {"width": "200px"}}
        papers = [(paper.name, key) for key, paper in PAPERS.items()]
        self.paper = ipywidgets.Dropdown(options=papers, description="Paper", **fitted)
        self.number = ipywidgets.BoundedIntText(
            1, min=1, max=9999, description="Worksheet number", **fitted
        )
        self.number.layout.width = "270px"
        self.bar = Surface(_FRAME, {"buttons": str, "notice": str}, self.guarded(self._respond))
        buttons = "".join(button(label, name) for name, label in self._labels.items())
        self.bar.show(buttons=buttons, notice=words.aside(_ADVICE))
        self.frame(
            [ipywidgets.HBox([self.paper, self.number]).add_class("jl-controls"), self.bar], []
        )

    def still(self) -> stills.Rows:
        return [[stills.paragraph(f"PDFs to print: {'; '.join(self._labels.values())}.")]]

    def close(self) -> None:
        if hasattr(self, "_timer"):
            self._timer.cancel()
        super().close()

    def __repr__(self) -> str:
        return f"<Printables on {self.paper.label}: {Listing(tuple(self._labels))}>"

    def _respond(self, message: Message) -> None:
        if (name := message.get("action")) in self._labels:
            self._wanted.append((name, self.paper.value, self.number.value))
            self.bar.show(notice=words.aside(f"Making {name}. It takes a few seconds."))
            if not self._timer.start(_PAUSE, self.guarded(self._deliver)):
                self._deliver()

    def _deliver(self) -> None:
        while self._wanted:
            name, paper, seed = self._wanted.pop(0)
            try:
                self.bar.send({"download": name}, [self._printouts(seed)[name].on(paper)])
                notice = words.aside(f"Downloaded {name}. Print it at actual size.")
            except ValueError as error:
                notice = words.problem(str(error))
            self.bar.show(notice=notice)
