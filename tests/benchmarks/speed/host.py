"""A static host on loopback that compresses, as real ones do, and counts what it sends."""

import gzip
import mimetypes
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = {
            f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*")
            if path.is_file()
        }
        self.sent = []

    def megabytes(self, start, end):
        return sum(size for when, size in self.sent if start <= when <= end) / 1e6


class _Answer(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        name = unquote(urlsplit(self.path).path)
        if name not in self.server.files:
            return self.send_error(404)
        is_known = "If-None-Match" in self.headers
        body = b"" if is_known else self.server.files[name]
        self.server.sent.append((time.time(), len(body)))
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(self.server.files[name])))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        self.end_headers()
        return self.wfile.write(body)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
