"""What a Jupyter server needs for the lessons. Binder and JupyterHub call `configure` too."""

from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado import web

from widgets.launcher import folder, web_pages

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_DOCS = "journey-lab/docs"
_NOTHING_FROM_OUTSIDE = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
"""Voila's page asks for icons and MathJax from the internet, and would wait on a closed network."""


def configure(config: Any) -> None:
    config.ContentsManager.pre_save_hook = before_saving
    config.VoilaConfiguration.prelaunch_hook = _before_showing
    config.VoilaExecutor.on_cell_executed = _drop_overwritten_lines
    config.ServerApp.jpserver_extensions = {"voila.server_extension": True, __name__: True}


def keep_pictures(notebook: dict[str, Any]) -> None:
    """Drop each link to a live widget that has a picture: it would reopen as "model not found"."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if "image/png" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)


def before_saving(model: dict[str, Any], **_: object) -> None:
    if model["type"] == "notebook":
        keep_pictures(model["content"])


def _before_showing(request: Any, notebook: Any, cwd: str) -> None:
    """Prepare a lesson for Voila: add large type and navigation, and drop talk of code."""
    home = (Path(request.contents_manager.root_dir) / cwd).resolve().parent
    if not (home / folder.FIRST_LESSON).is_file():
        return
    request.add_header("Content-Security-Policy", _NOTHING_FROM_OUTSIDE)
    _ = request.xsrf_token  # This sets the cookie without which a page cannot end its kernel.
    here = request.request.path.rpartition("/")[2]
    docs = url_path_join(request.base_url, _DOCS, Path(cwd).parent.as_posix(), "docs")
    nav = web_pages.navigation(folder.lessons(home), here, lambda lesson: lesson.name)
    cells = web_pages.without_code(notebook.cells)
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = web_pages.relinked(
                cell.source, lambda link: link.replace("../docs", docs)
            )
    new_cell: Any = nbformat.v4.new_markdown_cell
    notebook.cells = [new_cell(f"<style>{web_pages.style()}</style>\n\n{nav}"), *cells]


def _drop_overwritten_lines(cell: Any, **_: object) -> None:
    """Voila would give each step of a progress bar a line, and has no setting to merge them."""
    kept: list[Any] = []
    for output in cell.outputs:
        is_line_open = kept and "\n" not in kept[-1].get("text", "\n")
        if is_line_open and output.get("text", "").startswith("\r"):
            kept.pop()
        kept.append(output)
    cell.outputs = kept


class _Docs(JupyterHandler):
    """Voila shows only notebooks, and the lessons link to the docs."""

    @web.authenticated
    def get(self, home: str, name: str) -> None:
        root = Path(self.contents_manager.root_dir).resolve()
        lessons = (root / home).resolve()
        found = [path for path in folder.pages(lessons) if path == lessons / "docs" / name]
        if not found or not lessons.is_relative_to(root):
            raise web.HTTPError(404)
        if found[0].suffix == ".png":
            self.set_header("Content-Type", "image/png")
            self.finish(found[0].read_bytes())
            return
        shown = url_path_join(self.base_url, "voila/render", home, "notebooks")
        nav = web_pages.navigation(folder.lessons(lessons), "", lambda path: f"{shown}/{path.name}")
        self.finish(
            web_pages.doc_page(found[0], nav, lambda link: link.replace("../notebooks", shown))
        )


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    route = url_path_join(server.base_url, _DOCS, "(.*?)/?docs/(.+)")
    server.web_app.add_handlers(".*$", [(route, _Docs)])
