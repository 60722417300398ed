"""Wine and a Windows Python, unpacked into a folder of their own: nothing is installed.

Wine is Debian 12's, and Python is conda-forge's.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from blockyard.first_run import SetUpError, say
from blockyard.hand_over import own_packages_only

# The Windows Python is of our own version, so that pip picks the same Ursina for both.
PYTHON_VERSION = "{}.{}".format(*sys.version_info[:2])
DEBIAN_PACKAGES = ["wine", "wine64", "libwine", "libz-mingw-w64"]
# No .NET, browser, menu entries, crash dialog or sound. Python's own C library replaces Wine's.
LIBRARIES = (
    "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv=d;ucrtbase=n,b"
)
# Wine 8 aborts in this call, and Python has another way to copy a file.
NO_COPY_FILE_2 = "import _winapi\nvars(_winapi).pop('CopyFile2', None)\n"


class Wine:
    def __init__(self) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.folder = cache / "blockyard" / f"wine-python-{PYTHON_VERSION}"
        self.drive = self.folder / "prefix" / "drive_c"
        self.python = self.drive / "Python" / "python.exe"
        self._programs = self.folder / "wine/usr/lib/wine"
        self.loader, self._server = self._programs / "wine64", self._programs / "wineserver64"
        self.variables = {
            "DISPLAY": "",
            "HOME": str(self.folder),  # Or Windows' Documents would be a link to the real one.
            "LANG": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": LIBRARIES,
            "WINELOADER": str(self.loader),
            "WINEPREFIX": str(self.drive.parent),
            "WINESERVER": str(self._server),
        }

    def set_up(self) -> None:
        finished = self.folder / "finished"
        if finished.exists():
            return
        if not (shutil.which("apt-get") and shutil.which("micromamba")):
            raise SetUpError(
                "--windows needs Debian's apt-get for Wine, and micromamba for Python."
            )
        say(f"Setting up {self.folder}. This happens once, and takes about 2 GB.")
        shutil.rmtree(self.folder, ignore_errors=True)
        self._unpack_wine()
        windows_10 = ["reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f"]
        if self.run("wineboot", "--init") or self.run(*windows_10):
            raise SetUpError("Wine did not start; the lines above say why.")
        self._unpack_python()
        finished.touch()

    def run(self, *command: str | Path, cwd: Path | None = None) -> int:
        """Run a Windows program, and return its exit code."""
        with subprocess.Popen(
            [self.loader, *command],
            cwd=cwd,
            env={**own_packages_only(), **self.variables},
            stdin=subprocess.PIPE,  # Under Wine, Python can use a pipe but not a file.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program:
            assert program.stdin and program.stdout
            program.stdin.close()
            while output := os.read(program.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return program.returncode

    @contextmanager
    def with_a_screen(self) -> Iterator[None]:
        """Without one, Wine has no OpenGL, even for pictures that are drawn off the screen."""
        self.stop()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
        command += ["-extension", "MIT-SHM"]  # With it, such a program dies as it exits.
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
            assert screen.stdout
            try:
                self.variables["DISPLAY"] = f":{screen.stdout.readline().strip()}"
                yield
            finally:
                self.stop()
                self.variables["DISPLAY"] = ""
                screen.terminate()

    def stop(self) -> None:
        """End every program in this Windows. The next one starts it afresh."""
        subprocess.call([self._server, "--kill"], env={**os.environ, **self.variables})

    def _unpack_wine(self) -> None:
        packages, wine = self.folder / "packages", self.folder / "wine"
        (packages / "partial").mkdir(parents=True)
        download = ["apt-get", "install", "-qq", "--download-only", "--reinstall"]
        download += ["-o", f"Dir::Cache::archives={packages}", "-o", "Debug::NoLocking=1"]
        fetch(*download, "--no-install-recommends", *DEBIAN_PACKAGES)
        for package in packages.glob("*.deb"):
            fetch("dpkg", "--extract", package, wine)
        shutil.rmtree(packages)
        script = self._programs / "wineserver"
        script.write_text(script.read_text().replace("=/usr/lib/wine", f"={self._programs}"))
        # Installing would mark this library as one of Wine's own, like so.
        zlib = bytearray((wine / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes())
        zlib[64:96] = b"Wine builtin DLL".ljust(32, b"\0")
        (wine / "usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll").write_bytes(zlib)

    def _unpack_python(self) -> None:
        home = self.python.parent
        create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64"]
        create += ["--root-prefix", str(self.folder / "mamba"), "--prefix", str(home)]
        fetch(*create, "--override-channels", "-c", "conda-forge", f"python={PYTHON_VERSION}")
        shutil.rmtree(home / "lib", ignore_errors=True)  # Made for Linux, and it would hide Lib.
        (home / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # Wine 8 aborts in it.
        (home / "Lib/sitecustomize.py").write_text(NO_COPY_FILE_2)
        for library in home.glob("Library/bin/*.dll"):
            shutil.copy(library, home / "DLLs")


def fetch(*command: str | Path) -> None:
    """Run a step of the set-up, which is silent unless it fails."""
    result = subprocess.run(command, capture_output=True, text=True, env=own_packages_only())
    if result.returncode:
        words = " ".join(map(str, command))
        raise SetUpError(f"{result.stdout}{result.stderr}\nThis failed: {words}")
