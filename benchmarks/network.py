"""Loopback servers that behave as GitHub Pages and the CDN do, and count what they send."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

_CHUNK = 16_384
_COMPRESSED_ALREADY = (".bin", ".zip", ".whl", ".woff2", ".png")


class Link:
    """The reader's connection, shared by every server."""

    def __init__(self) -> None:
        self.bits_per_second: float | None = None
        self.sent = 0
        self.reports: Queue[bytes] = Queue()  # what pages have posted
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self.sent += size
            if not self.bits_per_second:
                return
            self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_per_second
            wait = self._free_at - time.monotonic()
        time.sleep(max(0, wait - 0.005))  # waking early keeps the link full


@contextmanager
def host(folder: Path, link: Link, rewrite: Callable[[bytes], bytes] = bytes) -> Iterator[str]:
    """Serve a folder, gzipped and cacheable for ten minutes, with its HTML passed to `rewrite`."""

    @cache
    def body(file: Path) -> bytes:
        data = rewrite(file.read_bytes()) if file.suffix == ".html" else file.read_bytes()
        return data if file.suffix in _COMPRESSED_ALREADY else gzip.compress(data, 6)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            file = folder / self.path.partition("?")[0].lstrip("/")
            file = file / "index.html" if file.is_dir() else file
            if not file.is_file():
                return self.send_error(404)
            data = body(file)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/zip")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Access-Control-Allow-Origin", "*")
            if file.suffix not in _COMPRESSED_ALREADY:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(data), _CHUNK):
                chunk = data[start : start + _CHUNK]
                link.carry(len(chunk))
                self.wfile.write(chunk)
            return None

        def do_POST(self) -> None:
            link.reports.put(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
