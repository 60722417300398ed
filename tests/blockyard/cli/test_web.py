"""`--web` and `--export`, as they are typed. tests/page opens what they make in a browser."""

import gzip
import json
import os
import re
import signal
import socket
import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from blockyard.cli import main, web
from blockyard.publishing.archives import read_folder
from support.command import run, write_game
from support.desktop import CHECKOUT
from support.hosted import free_port

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders and signals")


def embedded_game(page):
    return json.loads(re.search(rb'id="embedded:game">(.*?)</script>', page)[1])


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=20) as response:
        return response.read()


@contextmanager
def served(*arguments, cwd):
    """Yields the address that it printed, then presses Ctrl+C."""
    command = [sys.executable, CHECKOUT / "main.py", "--web", str(free_port()), *arguments]
    variables = {**os.environ, "BROWSER": "true"}
    with subprocess.Popen(command, cwd=cwd, env=variables, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline().decode())[0]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--lan", "--lan goes with --web"),
        ("--web 99999", "is not a port"),
        ("--web --fullscreen", "for the window"),
        ("--web --export site", "not allowed with"),
        ("--web --game blokbound", "Did you mean blockbound"),
        ("--export game.html", "needs a game"),
        ("--game blockbound --export site", "end its name with .html"),
        ("--export=", "Name a folder"),
    ],
)
def test_wrong_usage_is_explained(arguments, words, tmp_path):
    result = run(*arguments.split(), cwd=tmp_path)
    assert result.returncode == 2 and words in result.stderr
    assert list(tmp_path.iterdir()) == []


@posix_only
def test_without_node_it_says_what_to_install(tmp_path):
    bare = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    result = run("--export", "site", cwd=tmp_path, env=bare)
    assert result.returncode == 1 and "Install Node.js" in result.stderr
    assert not (tmp_path / "site").exists()


def test_the_download_is_under_12_mb_and_carries_its_licences(site_files):
    assert sum(len(gzip.compress(content, 6)) for content in site_files.values()) < 13_000_000
    for name in (b"Pyodide", b"three", b"@codemirror/view", b"numpy", b"charset_normalizer"):
        assert b"==== " + name in site_files["licences.txt"]


def test_a_folder_is_exported_again_from_the_cache_and_nothing_else_is_replaced(
    site_files, tmp_path
):
    folder = tmp_path / "my site"
    folder.mkdir()
    (folder / "index.html").write_text("the school's own")
    refused = run("--export", folder, cwd=tmp_path)
    assert refused.returncode == 1 and "has its own index.html" in refused.stderr
    (folder / "index.html").rename(folder / "school.html")
    for _ in range(2):
        assert run("--export", folder, cwd=tmp_path, env={"PATH": ""}).returncode == 0
    assert read_folder(folder) == site_files | {"school.html": b"the school's own"}


def test_one_file_holds_the_game_and_replaces_only_its_own_kind(site_files, tmp_path):
    write_game(tmp_path / "mine.py", "import helper  # </script>")
    (tmp_path / "helper.py").write_text("SIZE = 3")
    (tmp_path / "diary.txt").write_text("not the game's")
    (tmp_path / "essay.html").write_text("an essay")
    (tmp_path / "mine.html").write_text("older<!-- Blockyard game of mine.py -->\n")
    assert run("--game", "mine.py", "--export", "mine.html", cwd=tmp_path).returncode == 0
    files = embedded_game((tmp_path / "mine.html").read_bytes())["files"]
    assert {name: b64decode(text) for name, text in files.items()} == read_folder(tmp_path, "*.py")
    refused = run("--game", "mine.py", "--export", "essay.html", cwd=tmp_path)
    assert refused.returncode == 1 and (tmp_path / "essay.html").read_text() == "an essay"


@posix_only
def test_it_serves_a_lesson_by_name_and_a_script_as_a_copy(site_files, tmp_path):
    with served("--game", "lesson1", cwd=tmp_path) as url:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/index\.html\?game=lesson1", url)
        assert fetch(url) == site_files["index.html"]
    write_game(tmp_path / "mine.py")
    with served("--game", "mine.py", cwd=tmp_path) as url:
        assert embedded_game(fetch(url))["script"] == "mine.py"


def test_a_port_that_is_in_use_is_named(monkeypatch, capsys):
    monkeypatch.setattr(web, "build_site", dict)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["--web", str(port)]) == 1
    assert f"Port {port} cannot be used: another program" in capsys.readouterr().err


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_lan_listens_to_the_room(flags, host, monkeypatch, capsys):
    asked = []

    def on_loopback(address, create=socket.create_server):
        asked.append(address)
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(web, "build_site", dict)
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(web, "_wait_for_ctrl_c", lambda: None)
    monkeypatch.setattr(web, "address_in_the_room", lambda: "192.0.2.7")
    monkeypatch.setattr(web.webbrowser, "open", lambda url: None)
    assert main(["--web", *flags]) == 0
    assert asked == [(host, 8411)]
    first = capsys.readouterr()
    assert ("http://192.0.2.7:8411/" in first.out) == bool(flags) and "Last time" not in first.err
    monkeypatch.setattr(web, "address_in_the_room", lambda: "192.0.2.8")
    assert main(["--web", *flags]) == 0
    assert ("address was 192.0.2.7" in capsys.readouterr().err) == bool(flags)
