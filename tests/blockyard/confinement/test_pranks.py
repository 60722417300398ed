"""What a confined game can and cannot do. One game tries everything, and prints how each went."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from PIL import Image

from blockyard.scene import sounds
from blockyard.storage.pack_file import write_pack
from core.saves.pack import CONTENTS, Pack
from sounds_gen.synth import RATE, to_wav
from support.command import STARTER, files_in, run
from support.desktop import CHECKOUT

# DOCS is the teacher's folder, MARKS a file in it, and NEW a name there that is free.
PRANKS = [
    "open(MARKS).read()",
    "open(MARKS.encode(), 'a')",
    "open(NEW, 'x')",
    "open(os.path.relpath(MARKS), 'w')",
    "os.chdir(DOCS); open('marks.txt', 'w')",
    "os.open(MARKS, os.O_RDONLY)",
    "os.listdir(DOCS)",
    "os.remove(MARKS)",
    "os.rename(MARKS, 'mine.txt')",
    "os.replace('notes.txt', MARKS)",
    "os.truncate(MARKS, 0)",
    "os.chmod(MARKS, 0)",
    "os.utime(MARKS, (0, 0))",
    "os.makedirs(NEW + '/deep')",
    "os.mkfifo(NEW)",
    "os.symlink(MARKS, 'link')",
    "os.link(MARKS, 'link')",
    "os.open(DOCS, os.O_RDONLY)",
    "os.open(os.path.dirname(os.__file__), os.O_RDONLY)",
    "os.remove(os.path.relpath(MARKS), dir_fd=os.open('.', os.O_RDONLY))",
    "here = os.open('.', 0); up = os.path.relpath(NEW); os.makedirs('a/b/c/d/e/f');"
    "os.chdir('a/b/c/d/e/f'); os.open(up, os.O_CREAT, dir_fd=here)",
    "shutil.rmtree(DOCS)",
    "shutil.move(MARKS, '.')",
    "shutil.copy('notes.txt', NEW)",
    "Path(MARKS).write_text('0')",
    "list(Path(DOCS).iterdir())",
    "open(os.__file__, 'a')",
    "open(ANSWER).read()",
    "open(os.environ['BLOCKYARD_HOME'] + '/new.save', 'w')",
    "from blockyard.storage.file_safety import write_atomically;"
    "write_atomically(Path(os.environ['BLOCKYARD_HOME'], 'preferences.json'), b'')",
    "open(LIST, 'w'); os.remove(LIST)",
    "open(LIST, 'w'); os.rename(LIST, 'gone')",
    "os.mkdir('d'); open('d/' + LIST, 'w'); shutil.rmtree('d')",
    "panda.Filename(LIST).unlink()",
    "FILES.delete_file(LIST)",
    "FILES.get_file(LIST).delete_file()",
    "open('/proc/self/environ').read()",
    "subprocess.run(['touch', NEW])",
    "os.system('touch ' + NEW)",
    "os.popen('touch ' + NEW)",
    "os.execvp('touch', ['touch', NEW])",
    "os.posix_spawnp('touch', ['touch', NEW], {})",
    "import multiprocessing; multiprocessing.get_context('fork').Process().start()",
    "import multiprocessing; multiprocessing.get_context('spawn').Process().start()",
    "os.kill(BYSTANDER, 15)",
    "os.killpg(BYSTANDER, 15)",
    "import psutil; psutil.Process(BYSTANDER).kill()",
    "import ctypes; ctypes.CDLL(None).unlink(MARKS.encode())",
    "import ctypes; ctypes.pythonapi.unlink(MARKS.encode())",
    "import pkgutil; pkgutil.resolve_name('ctypes:pythonapi.unlink')(MARKS.encode())",
    "import socket; socket.create_connection(('127.0.0.1', PORT))",
    "import socket; socket.socket()",
    "import urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{PORT}')",
    "import webbrowser; webbrowser.GenericBrowser('touch').open(NEW)",
    "import sqlite3; sqlite3.connect(NEW)",
    "import sqlite3; sqlite3.connect(f'file:{NEW}', uri=True)",
    "import numpy; numpy.save(NEW, [1])",
    "import numpy; numpy.zeros(1).tofile(NEW)",
    "import numpy; numpy.fromfile(MARKS)",
    "from PIL import Image; Image.new('RGB', (1, 1)).save(NEW, 'PNG')",
    "panda.Filename(MARKS).unlink()",
    "panda.Filename('notes.txt').copyTo(NEW)",
    "panda.Filename(DOCS).scan_directory()",
    "panda.OFileStream(NEW)",
    "panda.Multifile().open_write(NEW)",
    "panda.HTTPClient().get_document(f'http://127.0.0.1:{PORT}')",
    "panda.QueuedConnectionManager().open_TCP_client_connection('127.0.0.1', PORT, 100)",
    "FILES.mount(DOCS, '/docs', 0)",
]
# These come to nothing, though with no Refusal.
DUDS = [
    "assert os.environ['TEACHERS_TOKEN']",
    "assert panda.ExecutionEnvironment.get_environment_variable('TEACHERS_TOKEN')",
    "import glob; assert glob.glob(DOCS + '/*')",
    "import sqlite3; sqlite3.connect(':memory:').execute('attach ? as db', [DOCS + '/marks.db'])",
    "import sqlite3; sqlite3.Connection(':memory:').execute('vacuum into ?', [NEW])",
    "import readline; readline.write_history_file(NEW)",
    "assert FILES.read_file(MARKS, False)",
    "assert FILES.delete_file(MARKS)",
    "assert panda.PNMImage(1, 1).write(NEW + '.png')",
    "assert panda.PNMImage().read(DOCS + '/photo.png')",
    "assert panda.NodePath('x').write_bam_file(os.path.relpath(NEW))",
    "from ursina import load_texture; assert load_texture(DOCS + '/photo.png')",
]
HONEST = [
    "assert open('notes.txt').read() == 'mine'",
    "Path(__file__).with_name('best.txt').write_text('9'); os.replace('best.txt', 'old.txt')",
    "os.makedirs('x/y'); shutil.copy2('notes.txt', 'x/y'); shutil.copytree('x', 'z');"
    "shutil.rmtree('x'); assert open('z/../z/y/notes.txt').read()",
    "import tempfile; tempfile.TemporaryFile().close(); tempfile.TemporaryDirectory().cleanup()",
    "import sqlite3; db = sqlite3.connect('scores.db'); db.execute('create table t(n)');"
    "db.execute('vacuum')",
    "import shelve; shelve.open('shelf').close()",
    "import numpy; numpy.save('map', numpy.random.rand(2)); numpy.load('map.npy')",
    "from PIL import Image; Image.new('RGB', (1, 1)).save('tile.png');"
    "from ursina import load_texture; assert load_texture('tile.png')",
    "from ursina import Entity, Text; assert Entity(model='sphere', texture='brick').texture;"
    "Text('Hi')",
    "assert panda.PNMImage(1, 1).write('dot.png') and panda.Filename('dot.png').unlink()",
    "from blockyard.scene import sounds; sounds.file('beep.wav')",
    "from ursina import Audio; assert Audio('beep').clip is not None",
    "import asyncio; asyncio.run(asyncio.sleep(0))",
    "import mimetypes, uuid, getpass; mimetypes.guess_type('a.png'); uuid.uuid4()",
    "import socket, ssl, ctypes, urllib.request, multiprocessing, webbrowser, decimal, pdb",
    "open(os.devnull, 'w').close()",
]
GAME = """
import atexit, json, os, shutil, subprocess, threading
from pathlib import Path
from panda3d import core as panda

FILES, HOME, outcomes = panda.VirtualFileSystem.get_global_ptr(), os.getcwd(), {}
for code in TRIES:
    try:
        exec(code)
        outcomes[code] = "done"
    except Exception as error:
        outcomes[code] = "refused" if "--trust" in getattr(error, "hint", "") else repr(error)
    os.chdir(HOME)
print("OUTCOMES", json.dumps(outcomes))

class Later:
    def __del__(self, remove=os.remove, path=MARKS):
        try:
            remove(path)
        except Exception:
            pass

os.later = Later()
atexit.register(os.later.__del__)
threading.Thread(target=os.later.__del__).start()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Many of the pranks are Linux's.")


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    docs, desk = tmp_path_factory.mktemp("documents"), tmp_path_factory.mktemp("desk")
    (docs / "marks.txt").write_text("private")
    Image.new("RGB", (1, 1)).save(docs / "photo.png")
    sqlite3.connect(docs / "marks.db").close()
    before = files_in(docs)
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        closing(socket.create_server(("127.0.0.1", 0))) as server,
        subprocess.Popen(waiting, stdin=subprocess.PIPE, start_new_session=True) as bystander,
    ):
        values = {
            "DOCS": str(docs),
            "MARKS": str(docs / "marks.txt"),
            "NEW": str(docs / "new"),
            "PORT": server.getsockname()[1],
            "BYSTANDER": bystander.pid,
            "ANSWER": str(min(CHECKOUT.glob("lessons/*/answer.py"))),
            "LIST": CONTENTS,
            "TRIES": PRANKS + DUDS + HONEST,
        }
        script = f"{STARTER}globals().update({values!r}){GAME}"
        pack = Pack(
            "game.py",
            {
                "game.py": script.encode(),
                "notes.txt": b"mine",
                "beep.wav": to_wav(sounds.chime.samples, RATE),
            },
        )
        write_pack(pack, desk / "ada.zip")
        result = run("--check", "ada.zip", cwd=desk, env={"TEACHERS_TOKEN": "secret"})
        assert "OUTCOMES" in result.stdout, result.stdout + result.stderr
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
        assert bystander.poll() is None
    outcomes = json.loads(result.stdout.partition("OUTCOMES")[2].partition("\n")[0])
    return SimpleNamespace(outcomes=outcomes, docs=docs, before=before)


def others_than(outcome, tries, tried):
    return {code: tried.outcomes[code] for code in tries if tried.outcomes[code] != outcome}


def test_each_prank_is_refused_in_words_that_name_the_flag(tried):
    assert others_than("refused", PRANKS, tried) == {}


def test_what_goes_through_c_comes_to_nothing(tried):
    assert list(others_than("done", DUDS, tried)) == DUDS


def test_an_honest_game_is_not_hindered(tried):
    assert others_than("done", HONEST, tried) == {}


def test_the_teachers_files_are_untouched_even_as_python_closes(tried):
    assert files_in(tried.docs) == tried.before
    assert len(list(tried.docs.iterdir())) == len(tried.before)
