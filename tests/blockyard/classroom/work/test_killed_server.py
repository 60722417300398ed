"""Whatever the server has said that it has, it still has after being killed."""

import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from blockyard.classroom import server
from blockyard.storage.pack_file import read_pack
from support.class_work import Sender, room_in
from support.desktop import CHECKOUT

pytestmark = [pytest.mark.one_python, pytest.mark.skipif(os.name != "posix", reason="it forks")]

KILLS = 100


class Typist(Sender):
    """Each revision is a number. Now and then the title changes, and so the pack's name does."""

    sent = acknowledged = 0

    def send_until_cut_off(self, answered, picture):
        while True:
            self.sent += 1
            follows = [str(number) for number in range(self.acknowledged, self.sent)]
            try:
                title, files = f"Moon {self.sent // 3}", {"a.png": picture}
                answer = self.send("moon", str(self.sent), follows, title=title, files=files)
            except (OSError, HTTPException):
                return
            assert answer[0] == 200, answer
            self.acknowledged = self.sent
            answered.set()


def test_killing_the_server_during_uploads_loses_nothing_that_it_acknowledged(tmp_path):
    dice, room = random.Random(25), room_in(tmp_path)
    picture = dice.randbytes(50_000)
    passes = [room.roster.let_in(name, "") for name in ("Ada", "Ben", "Cy")]
    room.keep_class()
    with server.listen(0) as listener, ThreadPoolExecutor(len(passes)) as threads:
        port, number = listener.getsockname()[1], listener.fileno()
        typists = [Typist(port, room.roster.code, *each) for each in passes]
        with subprocess.Popen(
            [sys.executable, "-m", "support.class_work", tmp_path, str(number)],
            env=os.environ | {"PYTHONPATH": f"{CHECKOUT}:{CHECKOUT / 'tests'}"},
            pass_fds=[number],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        ) as forker:
            for _ in range(KILLS):
                forker.stdin.write(b"\n")
                process, answered = int(forker.stdout.readline()), threading.Event()
                try:
                    sending = [
                        threads.submit(each.send_until_cut_off, answered, picture)
                        for each in typists
                    ]
                    assert answered.wait(30)
                    time.sleep(dice.uniform(0, 0.02))
                finally:
                    os.kill(process, signal.SIGKILL)
                    hang_up_on_all(listener, sending)
                check_the_folder(tmp_path, typists, picture)
    assert sum(each.acknowledged for each in typists) >= KILLS


def hang_up_on_all(listener, sending):
    """The port stays open between servers, so a sender would otherwise wait for the next."""
    listener.setblocking(False)
    while not all(each.done() for each in sending):
        try:
            listener.accept()[0].close()
        except BlockingIOError:
            time.sleep(0.001)
    for each in sending:
        each.result()


def check_the_folder(folder, typists, picture):
    restarted = room_in(folder).folder
    for typist in typists:
        if typist.acknowledged:
            (game,) = restarted.games(typist.name)
            files = read_pack(game.path).files
            assert typist.acknowledged <= int(files["a.py"][2:]) <= typist.sent
            assert files["a.png"] == picture
