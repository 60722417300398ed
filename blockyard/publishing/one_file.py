"""The page with one game inside it, and with the whole site too if it is to work offline.

page/src/files.ts reads what is embedded here.
"""

import gzip
import json
import re
from base64 import b64encode
from urllib.parse import quote
from zipfile import ZIP_STORED

from blockyard.publishing.archives import Files, unzipped, zipped
from blockyard.publishing.versioned_names import plain_name
from core.saves.pack import Pack

STYLE_TAG = re.compile(r'<link rel="stylesheet" href="(.*?)" />')
SCRIPT_TAG = re.compile(r'<script defer src=".*?"></script>')
NO_SCRIPT = re.compile(r"<noscript>.*</noscript>")
IN_A_PREVIEW = (
    "<noscript>This game needs a web browser with JavaScript. The Files app of an iPad or iPhone "
    "only shows a preview, so ask for a link to the game instead.</noscript>"
)
NOT_EMBEDDED = ("index.html", "page.css")
# The page's script is compressed like the rest, so this has to unpack and run it.
START = """
fetch("data:;base64," + document.getElementById("embedded:page.js").text)
  .then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).text())
  .then((text) => document.head.append(Object.assign(document.createElement("script"), { text })));
"""


def page_for(game: Pack, site: Files) -> bytes:
    """A page that opens the game at once. It belongs beside the site's index.html."""
    data = _game_data(game)
    return SCRIPT_TAG.sub(lambda tag: data + tag[0], site["index.html"].decode(), 1).encode()


def one_file(game: Pack, site: Files) -> bytes:
    files = "".join(
        _data(plain_name(name), _base64(_squeezed(name, content)))
        for name, content in site.items()
        if plain_name(name) not in NOT_EMBEDDED
    )
    page = NO_SCRIPT.sub(f"{IN_A_PREVIEW}<script>{START}</script>", site["index.html"].decode())
    page = STYLE_TAG.sub(lambda tag: f"<style>{site[tag[1]].decode()}</style>", page)
    page = SCRIPT_TAG.sub(lambda _: _game_data(game) + files, page)
    return page.encode() + signature(game.scene)


def signature(script: str) -> bytes:
    """How the file of that script ends. Only such a file may be written over."""
    return f"<!-- Blockyard game of {quote(script, errors='replace')} -->\n".encode()


def _game_data(game: Pack) -> str:
    description = {
        "script": game.scene,
        "files": {name: _base64(content) for name, content in game.files.items()},
        "save": game.save and _base64(game.save),
    }
    return _data("game", json.dumps(description).replace("<", r"\u003c"))


def _squeezed(name: str, content: bytes) -> bytes:
    if name.endswith(".zip"):  # Its files are smaller compressed together than one by one.
        content = zipped(unzipped(content), method=ZIP_STORED)
    return gzip.compress(content, 6, mtime=0)


def _data(name: str, text: str) -> str:
    return f'<script type="text/plain" id="embedded:{name}">{text}</script>\n'


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
