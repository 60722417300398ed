"""The few pages that need no build, so that hosting works without Node."""

from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from blockyard.classroom.site import TYPES

FOLDER = Path(__file__).with_name("pages")
PRIVATE = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; "
        "frame-src http://localhost:* http://127.0.0.1:*"  # For pages/viewer.js.
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def own_page(name: str, status: int = 200, **words: str) -> web.Response:
    """Each of the `words` takes the place of its $name in the file, as plain text."""
    path = FOLDER / name
    text = path.read_text(encoding="utf-8")
    if words:
        text = Template(text).substitute({key: escape(each) for key, each in words.items()})
    headers = PRIVATE | {"Content-Type": TYPES[path.suffix]}
    return web.Response(body=text.encode(), status=status, headers=headers)


def styles_and_scripts() -> list[web.RouteDef]:
    async def give(request: web.Request) -> web.Response:
        return own_page(request.path.removeprefix("/classroom/"))

    names = [path.name for path in FOLDER.iterdir() if path.suffix in (".css", ".js")]
    return [web.get(f"/classroom/{name}", give) for name in names]
