"""All the rules of a game on one page, in the words of its rulebook."""

from collections.abc import Iterator, Mapping, Sequence

from gamecore.rules.statements import Rule
from widgets.drawing.palette import FAINT_INK
from widgets.drawing.shapes import Path, Scene, through
from widgets.printing.pages import (
    FOOT,
    MARGIN,
    Block,
    Page,
    Paper,
    columns,
    heading,
    paragraph,
    picture,
    side_by_side,
    stacked,
)

_GUTTER = 6
_SIZES = [size / 100 for size in range(360, 230, -4)]
_UNOFFICIAL = (
    "These rules follow a published how-to-play guide, in our own words. Where the leaflet in "
    "your box differs, the leaflet wins. A ruling is our reading where the guide is silent or "
    "unclear. The pictures show our stand-ins: the real pieces look different."
)


def rules_aid(
    title: str, rules: Sequence[Rule], sections: Mapping[str, str], key: Scene, paper: Paper
) -> list[Page]:
    """In the largest type that fits. `sections` has a heading for each rule that begins one."""
    _, _, width, height = paper.room
    note = paragraph(_UNOFFICIAL, width, 2.8, "Unofficial.")
    top = stacked([heading(title, width, 5.5), note, picture(key, width, 25)], 1)
    # Our own variants are no help with the real box.
    published = [rule for rule in rules if rule.basis == "rule"]
    step = (width + _GUTTER) / 2
    for size in _SIZES:
        entries = _entries(published, sections, step - _GUTTER, size)
        filled = list(columns(entries, height + FOOT / 3 - top.height, 0.4 * size))
        if len(filled) <= 2:
            return [Page(paper, stacked([top, side_by_side(filled, step)], 2).at(MARGIN, MARGIN))]
    raise ValueError(f"The rules of {title} do not fit on one page of {paper.name}.")


def _entries(
    rules: Sequence[Rule], sections: Mapping[str, str], width: float, size: float
) -> Iterator[Block]:
    for rule in rules:
        parts = [heading(sections[rule.id], width, 1.2 * size)] if rule.id in sections else []
        parts.append(paragraph(rule.text, width, size, f"{rule.title}."))
        if rule.ruling:
            ruling = paragraph(rule.ruling, width - 3, 0.92 * size, "Our ruling:")
            bar = Path(through([(0.8, 0.6), (0.8, ruling.height - 0.4)]), None, FAINT_INK, 0.5)
            parts.append(Block(ruling.height, [bar, *ruling.at(3, 0)]))
        yield stacked(parts, 0.2)
