"""Turn page/ into the page's script and style sheet, and the worker's script."""

import json
from pathlib import Path

from blockyard.publishing.archives import Files, read_folder
from blockyard.publishing.cache import cached
from blockyard.publishing.shared_values import shared_values
from blockyard.publishing.tools import PAGE, npm_packages, page_sources, run_node

OPTIONS = (
    *("--bundle", "--minify", "--target=es2022,safari16.4", "--log-level=warning"),
    *("--external:node:*", "--external:ws"),  # Pyodide imports these under Node alone.
)


def worker_files() -> Files:
    return _bundle("worker", "src/runtime/worker.ts", "--format=esm")


def page_files(loaded: Files) -> Files:
    """`loaded` is all that the page may load later. It needs their sizes, to show progress."""
    sizes = json.dumps({name: len(content) for name, content in sorted(loaded.items())})
    values = f"--define:FILE_SIZES={sizes}", f"--define:SHARED_VALUES={json.dumps(shared_values())}"
    return page_sources("index.html") | _bundle("page", "src/main.ts", *values)


def _bundle(name: str, entry: str, *more: str) -> Files:
    arguments = [f"{name}={entry}", *OPTIONS, *more]
    inputs = read_folder(PAGE, "src/**/*") | page_sources("package-lock.json", "tsconfig.json")

    def bundle(folder: Path) -> None:
        esbuild = npm_packages() / "esbuild/bin/esbuild"
        run_node(esbuild, *arguments, f"--outdir={folder}", folder=PAGE)

    return read_folder(cached(name, inputs | {"arguments": repr(arguments).encode()}, bundle))
