"""A scene that waits inside a library is stopped at its own line. Nobody else is."""

import queue
import sys
import threading
import time
from types import ModuleType

import pytest

from blockyard.scripting import guard
from blockyard.scripting.script import Script

IMPORTS = (
    "import asyncio, concurrent.futures, os, queue, sched, select, socket, subprocess, sys, "
    "threading; gate = threading.Event(); ours, theirs = socket.socketpair(); "
    "lock = threading.Lock(); lock.acquire(); "
    "NAP = [sys.executable, '-c', 'import time; time.sleep(9)']\n"
)
WAITS = [
    "queue.Queue().get()",
    "queue.Queue().get(timeout=99)",
    "queue.SimpleQueue().get()",
    "gate.wait()",
    "lock.acquire()",
    "with lock: pass",
    "threading.Semaphore(0).acquire()",
    "worker = threading.Thread(target=gate.wait); worker.start(); worker.join()",
    "concurrent.futures.Future().result()",
    "ours.recv(1)",
    "ours.makefile().readline()",
    "select.select([ours], [], [])",
    "subprocess.run(NAP)",
    "subprocess.check_output(NAP)",
    "later = sched.scheduler(); later.enter(99, 1, print); later.run()",
    "asyncio.run(asyncio.Event().wait())",
]
TIDY = "def tidy(): gate.set(); ours.close(); theirs.close()\n"


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(Script, "call_seconds", 0.05)
    monkeypatch.setattr(guard, "SHORT_WAITS", 0.05)


@pytest.mark.parametrize("line", WAITS)
def test_a_wait_in_a_rule_is_stopped_at_its_line(hurry, script, problem_of, line):
    scene = script(f"{IMPORTS}{TIDY}def rule():\n    {line}")
    if "NAP" in line and sys.platform == "win32":  # Wine cannot end a program that is starting.
        scene.call_seconds = 3
    names = scene.run()
    problem = problem_of(scene.call, names["rule"])
    names["tidy"]()
    assert (problem.line, problem.message) == (4, guard.WAITING[0])


def test_a_wait_at_load_is_stopped_even_if_the_scene_catches_it(script, problem_of):
    scene = script("import queue\ntry:\n    queue.Queue().get()\nexcept:\n    pass")
    scene.load_seconds = 0.3
    problem = problem_of(scene.run)
    assert (problem.line, problem.message) == (3, guard.WAITING[0])


def library(monkeypatch, name, text):
    module = ModuleType(name)
    module.__package__ = name
    exec(text, vars(module))
    monkeypatch.setitem(sys.modules, name, module)


def test_a_library_that_polls_for_ever_is_stopped(hurry, script, problem_of, monkeypatch):
    library(monkeypatch, "poller", "import time\ndef poll():\n    while True: time.sleep(0.01)")
    scene = script("import poller\ndef rule():\n    poller.poll()")
    assert problem_of(scene.call, scene.run()["rule"]).line == 3


def test_mcpi_is_told_that_it_waits_for_its_own_game(hurry, script, problem_of, monkeypatch):
    text = "import socket\ndef ask():\n    a, b = socket.socketpair()\n    with a, b: a.recv(1)"
    library(monkeypatch, "mcpi", text)
    scene = script("import mcpi\ndef rule():\n    mcpi.ask()")
    assert "--mcpi" in problem_of(scene.call, scene.run()["rule"]).hint


SHORT = """
import asyncio, os, queue, socket, subprocess, sys, threading, time
from concurrent.futures import ThreadPoolExecutor
jobs, lock, again = queue.Queue(), threading.Lock(), threading.RLock()
def work():
    time.sleep(0.01)
    with lock, again, again:
        jobs.put(7)
threading.Thread(target=work).start()
ours, theirs = socket.socketpair()
with ours, theirs, ThreadPoolExecutor() as pool:
    theirs.sendall(b"hi")
    result = [
        jobs.get(), ours.recv(2), ours.gettimeout(), pool.submit(abs, -1).result(),
        threading.Event().wait(0.01), lock.acquire(), lock.acquire(False),
        lock.acquire(blocking=False), lock.acquire(timeout=0.01), lock.locked(),
        subprocess.check_output([sys.executable, "-c", "print(3)"]).strip(), os.system("exit 0"),
    ]
"""


def test_short_waits_work_as_usual(script):
    scene = script(SHORT)
    scene.load_seconds = 60
    expected = [7, b"hi", None, 1, False, True, False, False, False, True, b"3", 0]
    assert scene.run()["result"] == expected


def test_other_threads_and_the_time_between_calls_are_left_alone(hurry, script, problem_of):
    scene = script("import queue\ndef rule():\n    queue.Queue().get()")
    rule, jobs, done = scene.run()["rule"], queue.Queue(), []

    def save():
        time.sleep(0.01)
        done.append(jobs.get())

    saver = threading.Thread(target=save)
    saver.start()
    problem_of(scene.call, rule)
    time.sleep(0.15)
    jobs.put("saved")
    saver.join()
    assert (done, saver.daemon) == (["saved"], False)
