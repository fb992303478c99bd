"""Starting Jupyter on the lessons. Its own defaults stand: loopback only, with a token."""

import errno
import socket
from argparse import Namespace
from itertools import pairwise
from pathlib import Path
from typing import Any

from traitlets.config import Config

from widgets.launcher import extension, folder

_LAB_SETTINGS = Path(__file__).resolve().parent.parent / "static" / "lab"
_ROOT_OPTIONS = ("--notebook-dir", "--ServerApp.root_dir")
_IDLE_SECONDS = 600


def serve(options: Namespace, for_jupyter: list[str]) -> None:
    arguments = list(for_jupyter)
    if options.port is not None:
        _require_free(options.port)
        arguments.append(f"--port={options.port}")
    root = folder.prepared(options.folder or _root_in(arguments))
    print(f"The lessons are in {root}", flush=True)
    config = settings(root, is_presenting=options.command == "present")
    config.ServerApp.open_browser = not options.no_browser
    if options.command == "present":
        from jupyter_server.serverapp import ServerApp

        ServerApp.launch_instance(arguments, config=config)
    else:
        from jupyterlab.labapp import LabApp

        app: Any = LabApp
        app.launch_instance(arguments + ["--no-browser"] * options.no_browser, config=config)


def settings(root: Path, is_presenting: bool) -> Config:
    config = Config()
    extension.configure(config)
    config.ServerApp.root_dir = str(root)
    config.LabApp.app_settings_dir = str(_LAB_SETTINGS)
    if is_presenting:
        config.ServerApp.default_url = f"/voila/render/{folder.FIRST_LESSON}"
        config.ServerApp.jpserver_extensions["jupyterlab"] = False
        # Each page that is opened starts a kernel, and a browser does not always say goodbye.
        config.MappingKernelManager.cull_idle_timeout = _IDLE_SECONDS
    else:
        config.LabApp.default_url = f"/lab/tree/{folder.FIRST_LESSON}"
    return config


def _root_in(arguments: list[str]) -> Path | None:
    """Jupyter's own ways to name the folder."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    named = (Path(value) for name, value in pairwise(words) if name in _ROOT_OPTIONS)
    return next(named, None)


def _require_free(port: int) -> None:
    """Jupyter would move to another port, though this one may be in a link for the class."""
    if not 0 <= port <= 65535:
        raise ValueError(f"a port is a number from 1 to 65535, not {port}.")
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise ValueError(
            f"port {port} {cause}. Choose another, or leave --port out to get a free one."
        ) from None
