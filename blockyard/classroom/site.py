"""Serve the built site from memory. It reads no file and accepts nothing."""

import gzip
from pathlib import PurePosixPath

from aiohttp import web

from blockyard.publishing.archives import Files
from blockyard.publishing.cache import digest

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


class Site:
    def __init__(self, files: Files) -> None:
        self._plain = files
        self._gzipped = {name: gzip.compress(content, 6) for name, content in files.items()}
        self._tags = {name: f'W/"{digest({name: content})}"' for name, content in files.items()}

    def routes(self) -> list[web.RouteDef]:
        """They match every path, so they go last."""
        return [web.get("/{name:.*}", self._give)]

    async def _give(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] + ("index.html" if request.path.endswith("/") else "")
        if name not in self._plain:
            raise web.HTTPNotFound
        headers = {
            "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "no-cache",
            "ETag": self._tags[name],
            "Vary": "Accept-Encoding",
        }
        if request.headers.get("If-None-Match") == self._tags[name]:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return web.Response(body=self._gzipped[name], headers=headers)
        return web.Response(body=self._plain[name], headers=headers)
