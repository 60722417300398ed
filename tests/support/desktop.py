"""A private desktop for tests: real windows, with a real keyboard, mouse and window manager.

def test_help(desktop):
    game = desktop.launch("--game", "blockbound")
    before = game.wait_until_drawn()
    game.key("F1")
    game.wait_until(lambda: game.screenshot() != before)
"""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

CHECKOUT = Path(__file__).resolve().parents[2]
SCREEN = (1600, 1000)
PATIENCE = 60  # Seconds. Only a failing test waits this long.
BUTTONS = {"left": 1, "middle": 2, "right": 3, "wheel up": 4, "wheel down": 5}

_OTHER_PROGRAM = """
import time
from panda3d.core import load_prc_file_data
load_prc_file_data("", "load-display p3tinydisplay\\naudio-library-name null")
load_prc_file_data("", "win-size 40 40\\nwin-origin 0 0\\nwindow-title Editor")
from direct.showbase.ShowBase import ShowBase
editor = ShowBase()
for _ in range(3):  # A new window asks for the focus during its first frames.
    editor.taskMgr.step()
print("ready")
time.sleep(3600)
"""


def wait_until(predicate, timeout=PATIENCE, explain=lambda: ""):
    """Return the predicate's first true result."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Still not true after {timeout} seconds.\n{explain()}")
        time.sleep(0.05)
    return result


class Desktop:
    """Xvfb with openbox. Leaving the `with` block ends everything that was started on it."""

    def __init__(self, folder):
        self.folder = folder
        self.display = ""
        self._processes = []
        self._other_window = None

    def __enter__(self):
        try:
            self._start_screen()
            ready = self.folder / "openbox-ready"
            settings = Path(__file__).with_name("openbox.xml")
            startup = shlex.join(["touch", str(ready)])
            _, log = self._spawn(
                ["openbox", "--sm-disable", "--config-file", settings, "--startup", startup],
                env={"XDG_CACHE_HOME": self.folder},
            )
            wait_until(ready.exists, explain=log.read_text)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            _stop(process)

    def launch(self, *cli_args, env=None, command=None, cwd=None):
        """Start `python main.py`, or `command`, with these arguments and wait for its window."""
        command = command or [sys.executable, CHECKOUT / "main.py"]
        known = self._windows()
        window = Window(self, *self._spawn([*command, *cli_args], env=env, cwd=cwd))
        window.id = max(window.wait_until(lambda: self._windows() - known))
        window.focus()
        return window

    def focus_another_window(self):
        if self._other_window is None:
            self._other_window = self.launch(command=[sys.executable, "-c", _OTHER_PROGRAM])
            self._other_window.wait_until(lambda: "ready" in self._other_window.output())
        self._other_window.focus()

    def set_keyboard(self, layout):
        """For example "fr" for AZERTY. A key is then named by its label, or by its X key code."""
        self.xdotool("key", "Shift_L")  # The first fake key press resets the layout.
        subprocess.run(["setxkbmap", layout], env=self.environment(), check=True)

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        result = subprocess.run(
            command, env=self.environment(), capture_output=True, text=True, timeout=PATIENCE
        )
        assert not (check and result.returncode), f"{command}: {result.stderr}"
        return result.stdout.strip()

    def environment(self, changes=None):
        """The variables for a program on this desktop. A change to None removes that variable."""
        ours = {"DISPLAY": self.display, "WAYLAND_DISPLAY": None, "PYTHONUNBUFFERED": 1}
        variables = {**os.environ, **ours, **(changes or {})}
        return {name: str(value) for name, value in variables.items() if value is not None}

    def _start_screen(self):
        screen = ["-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24"]
        read, write = os.pipe()  # Xvfb picks a free display, and writes its number when ready.
        command = ["Xvfb", "-displayfd", write, *screen, "-nolisten", "tcp", "-noreset"]
        _, log = self._spawn(command, pass_fds=[write])
        os.close(write)
        with open(read) as pipe:
            number = pipe.readline().strip()
        assert number, f"Xvfb did not start:\n{log.read_text()}"
        self.display = f":{number}"

    def _spawn(self, command, env=None, cwd=None, pass_fds=()):
        log = self.folder / f"{len(self._processes)}-{Path(command[0]).name}.log"
        with log.open("wb") as file:
            process = subprocess.Popen(
                [str(part) for part in command],
                env=self.environment(env),
                cwd=cwd or self.folder,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                pass_fds=pass_fds,
                start_new_session=True,
            )
        self._processes.append(process)
        return process, log

    def _windows(self):
        found = self.xdotool("search", "--onlyvisible", "--name", ".", check=False)
        return {int(window) for window in found.split()}


class Window:
    """A running program. Keys have xdotool's names: "w", "space", "Escape", "F1", "ctrl+z"."""

    def __init__(self, desktop, process, log):
        self.desktop = desktop
        self.process = process
        self.id = None
        self._log = log
        self._xdotool = desktop.xdotool

    def key(self, *keys):
        self._xdotool("key", *keys)

    def key_down(self, *keys):
        self._xdotool("keydown", *keys)

    def key_up(self, *keys):
        self._xdotool("keyup", *keys)

    def move_to(self, x, y):
        """Put the pointer on a pixel of the window, counted from its top left corner."""
        left, top, _, _ = self.geometry()
        self._xdotool("mousemove", "--", left + round(x), top + round(y))

    def move_by(self, dx, dy):
        self._xdotool("mousemove_relative", "--", round(dx), round(dy))

    def click(self, x=None, y=None, button="left"):
        """Click on a pixel, or with no pixel wherever the pointer is."""
        if x is not None:
            self.move_to(x, y)
        self._xdotool("click", BUTTONS.get(button, button))

    def mouse_down(self, button="left"):
        self._xdotool("mousedown", BUTTONS.get(button, button))

    def mouse_up(self, button="left"):
        self._xdotool("mouseup", BUTTONS.get(button, button))

    def pointer(self):
        """Where the pointer is, in the window's pixels."""
        left, top, _, _ = self.geometry()
        place = self._numbers("getmouselocation", "--shell")
        return place["X"] - left, place["Y"] - top

    def geometry(self):
        """Left, top, width and height on the screen."""
        place = self._numbers("getwindowgeometry", "--shell", self.id)
        return place["X"], place["Y"], place["WIDTH"], place["HEIGHT"]

    def size(self):
        return self.geometry()[2:]

    def title(self):
        return self._xdotool("getwindowname", self.id)

    def resize(self, width, height):
        """Resize the window, and centre it so that all of it stays on the screen."""
        left, top = (SCREEN[0] - width) // 2, (SCREEN[1] - height) // 2
        self._xdotool("windowsize", self.id, width, height, "windowmove", self.id, left, top)
        self.wait_until(lambda: self.geometry() == (left, top, width, height))

    def focus(self):
        def activate():
            self._xdotool("windowactivate", self.id, check=False)
            return self.has_focus()

        self.wait_until(activate)

    def unfocus(self):
        self.desktop.focus_another_window()

    def has_focus(self):
        return self._xdotool("getwindowfocus", check=False) == str(self.id)

    def screenshot(self):
        left, top, width, height = self.geometry()
        area = (left, top, left + width, top + height)
        return ImageGrab.grab(area, xdisplay=self.desktop.display).convert("RGB")

    def output(self):
        """All that the program has printed so far, on both streams."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_until(self, predicate, timeout=PATIENCE):
        """Return the predicate's first true result. Fail at once if the program has ended."""

        def check():
            code = self.process.poll()
            result = predicate()
            assert result or code is None, f"The program ended with {code}:\n{self.output()}"
            return result

        return wait_until(check, timeout, self.output)

    def wait_until_drawn(self):
        """A window opens before its first frame. Return the first picture that is not blank."""

        def picture():
            image = self.screenshot()
            return image if image.getcolors(maxcolors=8) is None else None

        return self.wait_until(picture)

    def terminate(self):
        """Send SIGTERM, and return the exit code."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def _numbers(self, *arguments):
        lines = self._xdotool(*arguments).splitlines()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}


def _stop(process):
    if process.poll() is not None:
        return
    os.killpg(process.pid, signal.SIGTERM)  # Its own group: see start_new_session.
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(5)
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
