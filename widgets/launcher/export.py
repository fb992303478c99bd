"""A copy of the lessons as plain web pages, which need no Python and no internet."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat

from gamecore import disk
from widgets.launcher import folder, own_lessons, web_pages
from widgets.launcher.links import title_of

_MARK = ".journey-lab-export"


def export(source: Path, target: Path) -> Path:
    """Write the pages into `target`, and return the front page's path."""
    lessons, files = own_lessons.all_lessons(source), {_MARK: b""}

    def address(lesson: Path) -> str:
        return f"../notebooks/{quote(lesson.stem)}.html"

    def nav(here: str) -> str:
        return web_pages.navigation(lessons, here, address)

    for lesson in lessons:
        cells = with_outputs(lesson).cells
        body = "\n".join(
            map(_cell, own_lessons.cells_for_pupils(cells, lesson.name, lessons, address))
        )
        page = web_pages.page(title_of(lesson), nav(lesson.name), body)
        files[f"notebooks/{lesson.stem}.html"] = page.encode()
    for path in folder.pages(source):
        name = path.relative_to(source).as_posix()
        if path.suffix == ".md":
            files[as_page(name)] = web_pages.doc_page(path, nav(""), as_page).encode()
        else:
            files[name] = path.read_bytes()
    # The front page again, one folder up.
    front = files[as_page(folder.FIRST_LESSON)].decode()
    front = re.sub(r'href="(?!\w+:|#)', 'href="notebooks/', front).replace("notebooks/../", "")
    files["index.html"] = front.encode()

    taken = [name for name in files if (target / name).exists()]
    if taken and _MARK not in taken:
        raise ValueError(f"{target / taken[0]} is not from an export, so choose another folder.")
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        disk.write(target / name, content)
    return target / "index.html"


def as_page(link: str) -> str:
    return f"{link.rpartition('.')[0]}.html"


def with_outputs(lesson: Path) -> Any:
    """The notebook with its outputs. It is run only if they have been cleared."""
    try:
        notebook = nbformat.read(lesson, as_version=4)  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"{lesson} is damaged. Mend it, or move it away.") from None
    code = [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]
    if any(cell.execution_count is None for cell in code):
        from nbclient import NotebookClient

        if clashes := folder.name_clashes(lesson.parent):
            raise ValueError(" ".join(clashes))
        here = {"metadata": {"path": str(lesson.parent)}}
        NotebookClient(notebook, allow_errors=True, resources=here).execute()
    return notebook


def _cell(cell: Any) -> str:
    if cell.cell_type == "markdown":
        return web_pages.as_html(web_pages.relinked(cell.source, as_page))
    return stored_result(cell, lambda picture: f"data:image/png;base64,{picture}")


def stored_result(cell: Any, address: Callable[[str], str]) -> str:
    """A code cell's outputs as HTML. `address` is given each picture, as a PNG in base 64."""
    shown = []
    for output in cell.get("outputs", ()):
        data = output.get("data", {})
        text = escape(data.get("text/plain", output.get("evalue", "")))
        if "image/png" in data:
            about = text.removeprefix("&lt;").removesuffix("&gt;")
            shown.append(f'<img alt="{about}" src="{address(data["image/png"])}">')
        elif "text/html" in data:
            shown.append(data["text/html"])
        elif text:
            shown.append(f"<pre>{text}</pre>")
    return "".join(shown)
