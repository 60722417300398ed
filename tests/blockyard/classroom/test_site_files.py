"""The server behind --web and --lan gives the built site and does nothing else."""

import gzip
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from support.browser import serving

SITE = {"index.html": b"<p>Hello", "pyodide/a.wasm": bytes(range(256)) * 999, "é b.js": b"1"}


@pytest.fixture
def address(tmp_path, monkeypatch):
    (tmp_path / "marks.txt").write_text("private")
    monkeypatch.chdir(tmp_path)
    with serving(SITE) as url:
        yield urlsplit(url).hostname, urlsplit(url).port


def ask(address, path, method="GET", **headers):
    connection = HTTPConnection(*address, timeout=20)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_it_gives_each_file_with_its_type(address):
    for path in ("/", "/index.html", "/?game=lesson1", "/index.html?game=a/"):
        status, headers, body = ask(address, path)
        assert (status, body) == (200, b"<p>Hello")
        assert headers.get_content_type() == "text/html"
    assert ask(address, "/pyodide/a.wasm")[1]["Content-Type"] == "application/wasm"
    assert ask(address, "/%C3%A9%20b.js")[2] == b"1"
    assert ask(address, "/", "HEAD")[::2] == (200, b"")


def test_it_compresses_and_does_not_send_a_file_twice(address):
    _, headers, body = ask(address, "/pyodide/a.wasm", Accept_Encoding="gzip, deflate")
    assert headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == SITE["pyodide/a.wasm"]
    assert ask(address, "/pyodide/a.wasm", If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert ask(address, "/", If_None_Match=headers["ETag"])[0] == 200


def test_it_gives_nothing_outside_the_site(address, tmp_path):
    paths = ["/marks.txt", "/../marks.txt", "/pyodide/%2e%2e/marks.txt", "/..\\marks.txt"]
    for path in [*paths, f"/{tmp_path.as_posix()}/marks.txt", "/pyodide/", "/%00", "/%ff"]:
        status, _, body = ask(address, path)
        assert status == 404 and b"private" not in body, path


def test_it_accepts_nothing(address, tmp_path):
    for method in ("POST", "PUT", "DELETE", "PATCH"):
        assert ask(address, "/index.html", method)[0] == 405
    assert ask(address, "/")[2] == b"<p>Hello"
    assert [path.name for path in tmp_path.iterdir()] == ["marks.txt"]


def test_a_class_is_served_at_once_while_one_visitor_stalls_and_another_leaves(address, capsys):
    with socket.create_connection(address) as leaving:
        leaving.sendall(b"GET /pyodide/a.wasm HTTP/1.0\r\n\r\n")
    with socket.create_connection(address), ThreadPoolExecutor(30) as pupils:
        bodies = pupils.map(lambda _: ask(address, "/pyodide/a.wasm")[2], range(30))
        assert set(bodies) == {SITE["pyodide/a.wasm"]}
    assert capsys.readouterr().err == ""
