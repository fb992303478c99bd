"""The page that names the other people's code on the site, with each licence in full."""

from html import escape
from importlib.metadata import version
from importlib.resources import files
from importlib.resources.abc import Traversable

from widgets.launcher import web_pages
from widgets.launcher.site import runtime

_TEXTS = files("widgets.launcher.site") / "licence_texts"
_INTRODUCTION = (
    "<h1>Licences</h1><p>These pages run on other people's code. The source of Pyodide is at "
    '<a href="https://github.com/pyodide/pyodide">github.com/pyodide/pyodide</a>. Some modules of '
    "Python and of the libraries are compiled to bytecode here, and are otherwise unchanged.</p>"
)
_OF_THE_LAB = (
    "<p>JupyterLite lists its own under Help, Licenses. Each of its wheels holds its licence.</p>"
)


def page(navigation: str, has_lab: bool) -> bytes:
    texts: dict[str, list[Traversable]] = {
        f"Pyodide {runtime.PYODIDE_VERSION}": [_TEXTS / "pyodide.txt"],
        "Python": [_TEXTS / "python.txt"],
        **{f"{name} {version(name)}": [*runtime.licences_of(name)] for name in runtime.LIBRARIES},
    }
    body = _INTRODUCTION + (_OF_THE_LAB if has_lab else "")
    for title, paths in texts.items():
        text = "\n".join(path.read_bytes().decode(errors="replace") for path in paths)
        body += f'<h2>{escape(title)}</h2><pre style="white-space: pre-wrap">{escape(text)}</pre>'
    return web_pages.page("Licences", navigation, body).encode()
