"""Looking at a built site before it is published."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Files(SimpleHTTPRequestHandler):
    # On some Windows computers the registry calls a script plain text, and browsers refuse it.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_: object) -> None:
        """A line for each request would bury the address."""


def serve(site: Path, port: int) -> None:
    """On loopback, until Ctrl+C. Port 0 is any that is free."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=site)) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
