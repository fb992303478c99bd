"""A teacher's own notebooks: which of them pupils get, and their list on the front page."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from widgets.launcher import folder, web_pages
from widgets.launcher.links import title_of

_DRAFT = re.compile(r"[._].*|Untitled\d*|.*-(Copy|yours-)\d+")
"""Set aside by its author, or still named as Jupyter or `restore` named it."""
_CALLS_LESSON = re.compile(r"^[^#\n]*\blesson\(", re.MULTILINE)


def all_lessons(home: Path) -> list[Path]:
    """The numbered notebooks, and after them the others that show a lesson.

    Any other notebook stays private: it may hold a class's marks.
    """
    numbered = folder.lessons(home)
    others = sorted({*home.glob("notebooks/*.ipynb")} - {*numbered})
    return numbered + [path for path in others if _is_lesson(path)]


def _is_lesson(notebook: Path) -> bool:
    if _DRAFT.fullmatch(notebook.stem):
        return False
    with suppress(OSError, ValueError, LookupError, TypeError):
        cells = json.loads(notebook.read_bytes())["cells"]
        code = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        return any(map(_CALLS_LESSON.search, code))
    return False


def report(home: Path) -> list[str]:
    """For someone who is about to publish: a line on each notebook that is not one of ours."""
    lessons, ours = all_lessons(home), {path.name for path in folder.lessons(folder.ORIGINALS)}
    lines = [f"Included: {path.name}" for path in lessons if path.name not in ours]
    lines += [f"Left out: {path.name} is not in notebooks/." for path in home.glob("*.ipynb")]
    for path in sorted({*home.glob("notebooks/*.ipynb")} - {*lessons}):
        why = "has a draft's name" if _DRAFT.fullmatch(path.stem) else "shows no lesson(...)"
        lines.append(f"Left out: {path.name} {why}.")
    return lines


def cells_for_pupils(
    cells: Sequence[Any], here: str, lessons: Sequence[Path], address: Callable[[Path], str]
) -> list[Any]:
    """A notebook's cells without code. The front page also lists the lessons that it leaves out."""
    from nbformat.v4 import new_markdown_cell

    kept = web_pages.without_code(cells)
    if here != Path(folder.FIRST_LESSON).name:
        return kept
    prose = "".join(cell.source for cell in kept)
    items = "".join(
        f'<li><a href="{escape(address(path))}">{escape(title_of(path))}</a></li>'
        for path in lessons
        if path.name != here and f"]({path.name}" not in prose
    )
    if items:
        sections = (at for at, cell in enumerate(kept) if cell.source.startswith("## "))
        listed = f'## More lessons\n\n<ul class="jl-more">{items}</ul>'
        kept.insert(next(sections, len(kept)), new_markdown_cell(listed))  # type: ignore[no-untyped-call]
    return kept
