"""Run once, when a site is built: compiling at each visit would double the wait for a lesson."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

_PYC_HEADER = MAGIC_NUMBER + bytes(12)
"""The flags, and the time and size of the source, which is not shipped."""


def precompiled(archive: str, folder: str, optimize: int = 0) -> bytes:
    """The archive, with bytecode for each module that a page loads from it through `folder`."""
    import_module("widgets.browser.kernel")
    widgets = import_module("widgets")
    for name in widgets.__all__:
        getattr(widgets, name)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    content = BytesIO()
    with ZipFile(archive) as old, ZipFile(content, "w") as new:
        for entry in old.infolist():
            data, path = old.read(entry), f"{folder}/{entry.filename}"
            if path in loaded:
                entry.filename += "c"
                data = _PYC_HEADER + marshal.dumps(compile(data, path, "exec", optimize=optimize))
            new.writestr(entry, data, ZIP_STORED)  # The build compresses it, much faster.
    return content.getvalue()
