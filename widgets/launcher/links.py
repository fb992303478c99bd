"""Binder links for a class, from the address of the teacher's own copy of the project."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, urlsplit

from widgets.launcher import folder

PUBLIC_HUB = "https://mybinder.org"


def binder_links(
    repository: str, ref: str | None, hub: str, in_lab: bool
) -> Iterator[tuple[str, str]]:
    """Each lesson's title and link."""
    launch = f"{hub.rstrip('/')}/v2/{_source(repository.strip(), ref)}"
    for lesson in folder.lessons(folder.ORIGINALS):
        path = f"{'lab/tree' if in_lab else 'voila/render'}/notebooks/{lesson.name}"
        yield title_of(lesson), f"{launch}?urlpath={quote(path, safe='')}"


def title_of(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    heading = re.match(r"# (.+)", "".join(cells[0]["source"]) if cells else "")
    return heading[1] if heading else notebook.stem


def _source(repository: str, ref: str | None) -> str:
    """Binder's name for a repository, from its web address or its clone address."""
    address = re.sub(r"^git@([^:]+):", r"https://\1/", repository.removeprefix("git+"))
    url = urlsplit(address if "://" in address else f"https://{address}")
    if url.password or (url.username and url.scheme != "ssh"):
        raise ValueError("that address holds a login, which pupils would see. Give it without.")
    path, *branch = re.split(r"(?:/-)?/tree/", url.path.strip("/"), maxsplit=1)
    host = (url.hostname or "").removeprefix("www.")
    if "." not in host or not path or (host == "github.com" and "/" not in path):
        raise ValueError(
            f"{repository!r} is not the address of a repository. It looks like "
            "https://HOST/OWNER/NAME."
        )
    ref = quote(ref or "".join(branch) or "HEAD", safe="")
    if host == "github.com":
        return f"gh/{'/'.join(path.split('/')[:2]).removesuffix('.git')}/{ref}"
    if host == "gitlab.com":
        return f"gl/{quote(path.removesuffix('.git'), safe='')}/{ref}"
    return f"git/{quote(url._replace(path=path).geturl(), safe='')}/{ref}"
