"""The Python that the site carries: Pyodide, two libraries, and the portable part of Blockyard."""

import re
from pathlib import Path

from blockyard.publishing import bytecode
from blockyard.publishing.archives import Files, read_folder, unzipped, write_folder, zipped
from blockyard.publishing.cache import cached
from blockyard.publishing.tools import npm_packages, page_sources, wheels
from blockyard.scripting.packages import NESTED
from blockyard.terminal import print_message

PACKAGE = Path(__file__).resolve().parents[1]
PYODIDE = ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
STDLIB, PACKAGES = "pyodide/python_stdlib.zip", "python.zip"
# Once installed, the other packages are inside `blockyard`.
DESKTOP_ONLY = re.compile(
    r"(blockyard/)?(checking|classroom|cli|confinement|desktop"
    r"|mcpi|storage|publishing|lessons|worlds|ui)/"
    r"|blockyard/(first_run|hand_over|isolated_job)\.py"
)
NEVER_RUN = re.compile(
    r"/(tests|f2py|include|_pyinstaller|_examples|pkgconfig)/|\.dist-info/|_tests\.|\.(pyi|pxd|a)$"
    r"|^(multiprocessing/|_pyrepl/(?!__init__|pager))|/conftest\.py$"  # Processes and terminals.
)


def python_files() -> Files:
    recipe = page_sources("wheels.txt", "package-lock.json", "run-python.js")
    recipe |= {"left out": NEVER_RUN.pattern.encode(), "how": Path(bytecode.__file__).read_bytes()}
    libraries = cached("libraries", recipe, _prepare_libraries)
    ours = _portable_sources()

    def add_ours(folder: Path) -> None:
        files = bytecode.as_bytecode(ours, libraries / STDLIB, level=0)
        (folder / PACKAGES).write_bytes(zipped(files, (libraries / PACKAGES).read_bytes()))

    files = read_folder(libraries) | read_folder(cached("python", recipe | ours, add_ours))
    return {name.replace(".mjs", ".js"): files[name] for name in files}  # IIS refuses to send .mjs.


def _prepare_libraries(folder: Path) -> None:
    pyodide, contents = npm_packages() / "pyodide", [unzipped(w.read_bytes()) for w in wheels()]
    print_message("Compiling Python for the browser. This happens once, and can take a minute.")
    write_folder(folder / "pyodide", {name: (pyodide / name).read_bytes() for name in PYODIDE})
    used = {name: each[name] for each in contents for name in each if not NEVER_RUN.search(name)}
    used["numpy/f2py/__init__.py"] = b""  # It needs a compiler, but `import *` asks for it.
    plain = pyodide / "python_stdlib.zip"
    packages = bytecode.as_bytecode(used, plain)
    standard = unzipped(plain.read_bytes())
    standard = {name: code for name, code in standard.items() if not NEVER_RUN.search(name)}
    stdlib = bytecode.quick_stdlib(standard, plain, packages)
    write_folder(folder, {PACKAGES: zipped(packages), STDLIB: zipped(stdlib)})


def _portable_sources() -> Files:
    files = read_folder(PACKAGE.parent, "blockyard/**/*.py")
    if not (PACKAGE / "core").is_dir():
        for name in NESTED:
            files |= read_folder(PACKAGE.parent, f"{name}/**/*.py")
    return {name: content for name, content in files.items() if not DESKTOP_ONLY.match(name)}
