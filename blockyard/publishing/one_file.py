"""The page with one game inside it, and with the whole site too if it is to work offline.

page/src/files.ts reads what is embedded here.
"""

import gzip
import json
from base64 import b64encode
from urllib.parse import quote
from zipfile import ZIP_STORED

from blockyard.publishing.archives import Files, unzipped, zipped
from core.saves.pack import Pack

STYLE_TAG = '<link rel="stylesheet" href="page.css" />'
SCRIPT_TAG = '<script defer src="page.js"></script>'
NOT_EMBEDDED = ("index.html", "page.css")
# The page's script is compressed like the rest, so this has to unpack and run it.
START = """
fetch("data:;base64," + document.getElementById("embedded:page.js").text)
  .then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).text())
  .then((text) => document.head.append(Object.assign(document.createElement("script"), { text })));
"""


def page_for(game: Pack, site: Files) -> bytes:
    """A page that opens the game at once. It belongs beside the site's index.html."""
    description = {
        "script": game.scene,
        "files": {name: _base64(content) for name, content in game.files.items()},
        "save": game.save and _base64(game.save),
    }
    data = _data("game", json.dumps(description).replace("<", r"\u003c"))
    return _replace(site["index.html"].decode(), SCRIPT_TAG, data + SCRIPT_TAG).encode()


def one_file(game: Pack, site: Files) -> bytes:
    files = "".join(
        _data(name, _base64(_squeezed(name, content)))
        for name, content in site.items()
        if name not in NOT_EMBEDDED
    )
    page = _replace(page_for(game, site).decode(), SCRIPT_TAG, files)
    page = _replace(page, "</body>", f"<script>{START}</script></body>")
    page = _replace(page, STYLE_TAG, f"<style>{site['page.css'].decode()}</style>")
    return page.encode() + signature(game.scene)


def signature(script: str) -> bytes:
    """How the file of that script ends. Only such a file may be written over."""
    return f"<!-- Blockyard game of {quote(script, errors='replace')} -->\n".encode()


def _squeezed(name: str, content: bytes) -> bytes:
    if name.endswith(".zip"):  # Its files are smaller compressed together than one by one.
        content = zipped(unzipped(content), method=ZIP_STORED)
    return gzip.compress(content, 6, mtime=0)


def _data(name: str, text: str) -> str:
    return f'<script type="text/plain" id="embedded:{name}">{text}</script>\n'


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _replace(page: str, tag: str, replacement: str) -> str:
    assert tag in page, f"page/index.html must have {tag}"
    return page.replace(tag, replacement, 1)
