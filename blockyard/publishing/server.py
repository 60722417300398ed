"""Serve the built site from memory. It reads no file and accepts nothing."""

import gzip
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any, NamedTuple
from urllib.parse import unquote

from blockyard.publishing.archives import Files
from blockyard.publishing.cache import digest

THIS_COMPUTER, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
# Written out, because Windows' registry can give `mimetypes` a wrong answer for scripts.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
}
CHUNK = 64 * 1024


class Resource(NamedTuple):
    plain: bytes
    gzipped: bytes
    tag: str


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 256  # A whole class opens the address at once.
    allow_reuse_address = sys.platform != "win32"  # There, it would share a port that is in use.

    def __init__(self, files: Files, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.resources = {
            f"/{name}": Resource(
                content, gzip.compress(content, 6), f'W/"{digest({name: content})}"'
            )
            for name, content in files.items()
        }

    def server_bind(self) -> None:
        """Without the usual look-up of this computer's name, which can take many seconds."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    timeout = 30  # Seconds of silence before a connection is dropped.

    def handle(self) -> None:
        with suppress(OSError):  # A tab was closed in the middle of a download.
            super().handle()

    def do_GET(self) -> None:
        body = memoryview(self._send_headers())
        for start in range(0, len(body), CHUNK):  # In pieces, so that slow Wi-Fi is no silence.
            self.wfile.write(body[start : start + CHUNK])

    def do_HEAD(self) -> None:
        self._send_headers()

    def version_string(self) -> str:
        return "Blockyard"

    def log_message(self, format: str, *args: Any) -> None:
        """Who asked for what is not recorded."""

    def _send_headers(self) -> bytes:
        """Returns the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        path += "index.html" if path.endswith("/") else ""
        if not (resource := self.server.resources.get(path)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        unchanged = self.headers["If-None-Match"] == resource.tag
        compress = "gzip" in self.headers.get("Accept-Encoding", "")
        body = resource.gzipped if compress else resource.plain
        headers = {
            "Content-Type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
            "ETag": resource.tag,
            "Vary": "Accept-Encoding",
        } | ({"Content-Encoding": "gzip"} if compress else {})
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return b"" if unchanged else body


def address_in_the_room() -> str | None:
    """This computer's address on its network, or None if that has no router."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # It only chooses a route: no packet is sent.
        return str(probe.getsockname()[0])
    return None
