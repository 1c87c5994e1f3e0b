"""Loopback servers that behave as GitHub Pages and the CDN do, and count what they send."""

import gzip
import mimetypes
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sitekit.runtime import offline, stock

_CHUNK = 16_384
_COMPRESSED_ALREADY = (".bin", ".zip", ".whl", ".woff2", ".png")


class Link:
    """The reader's connection, shared by every server."""

    def __init__(self, bits_per_second: float | None = None, latency: float = 0) -> None:
        self.bits_per_second = bits_per_second
        self.latency = latency  # seconds before each response
        self.sent = 0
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
def with_cdn(site: Path, cdn: str) -> Iterator[Path]:
    """A copy of a built site that takes this address for the CDN's."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(site, Path(scratch, "site"))
        for file in (*copy.rglob("*.html"), copy / "sw.js"):
            file.write_bytes(file.read_bytes().replace(stock.cdn().encode(), cdn.encode()))
        offline.list_again(copy)
        yield copy


@contextmanager
def host(folder: Path, link: Link) -> Iterator[str]:
    """Serve a folder, gzipped and cacheable for ten minutes."""
    bodies = {
        file: file.read_bytes()
        if file.suffix in _COMPRESSED_ALREADY
        else gzip.compress(file.read_bytes(), 6)
        for file in folder.rglob("*")
        if file.is_file() and file.suffix != ".map"
    }

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            file = folder / self.path.partition("?")[0].lstrip("/")
            file = file / "index.html" if file.is_dir() else file
            time.sleep(link.latency)
            if file not in bodies:
                return self.send_error(404)
            if self.headers["If-None-Match"]:
                self.send_response(304)
                return self.end_headers()
            data = bodies[file]
            self.send_response(200)
            self.send_header("ETag", '"unchanging"')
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

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
