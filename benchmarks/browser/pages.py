"""The pages that are compared, each as a dictionary of files."""

import gzip
import subprocess
from pathlib import Path

from benchmarks import variants
from benchmarks.figures import Figures
from benchmarks.process import MEGABYTE, Failure
from blockyard.publishing.archives import Files, write_folder
from blockyard.publishing.cache import cached
from blockyard.publishing.one_file import one_file, page_for
from blockyard.publishing.tools import npm_packages, wheels
from core.saves.pack import Pack

HERE = Path(__file__).parent
PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

NOA_PAGE = b'<!doctype html><body><script type="module" src="page.js"></script>'
BARE_PAGE = b"""<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.ready = performance.now());
</script>"""

TURNING = """
from time import perf_counter
from blockyard.api.current_load import current

def update():
    current().simulation.seat.avatar.yaw = {degrees} * perf_counter() % 360
"""


def turning_blockbound(site: Files, degrees: float) -> Files:
    """The title, with a rule that turns the player by `degrees` a second."""
    code = variants.source("blockbound") + TURNING.format(degrees=degrees)
    return {"turning.html": page_for(_pack(code), site)}


def noa(reference_world: Path) -> Files:
    """Two of its packages come from npm, in place of the author's own copies on GitHub."""
    names = ("package.json", "package-lock.json", ".npmrc")
    recipe = {name: (HERE / "noa" / name).read_bytes() for name in names}

    def install(folder: Path) -> None:
        write_folder(folder, recipe)
        _run(["npm", "ci", "--ignore-scripts"], folder)

    folder = cached("noa", recipe, install)
    bundle = [str(folder / "node_modules/.bin/esbuild"), "--bundle", "--minify", "--format=esm"]
    bundle.append("--define:global=globalThis")  # One of the two was written for Node.
    return {
        "noa/index.html": NOA_PAGE,
        "noa/page.js": _run(bundle, folder, (HERE / "noa/world.js").read_bytes()),
        "noa/reference.json": reference_world.read_bytes(),
    }


def bare_pyodide() -> Files:
    [numpy] = (wheel for wheel in wheels() if wheel.name.startswith("numpy-"))
    return {
        "bare/index.html": BARE_PAGE,
        "bare/worker.js": (HERE / "bare_pyodide.js").read_bytes(),
        "bare/numpy.whl": numpy.read_bytes(),
        **{f"bare/{name}": (npm_packages() / "pyodide" / name).read_bytes() for name in PYODIDE},
    }


def sizes(site: Files) -> Figures:
    return {
        "download_mb": sum(len(gzip.compress(content, 6)) for content in site.values()) / MEGABYTE,
        "one_file_mb": len(one_file(_pack(variants.source("blockbound")), site)) / MEGABYTE,
    }


def _pack(code: str) -> Pack:
    return Pack("blockbound.py", {"blockbound.py": code.encode()})


def _run(command: list[str], folder: Path, given: bytes = b"") -> bytes:
    result = subprocess.run(command, cwd=folder, input=given, capture_output=True)
    if result.returncode:
        raise Failure(f"{command[0]} failed:\n{result.stderr.decode(errors='replace')[-2000:]}")
    return result.stdout
