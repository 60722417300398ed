"""Turn page/ into the page's script and style sheet, and the worker's script."""

import json
from pathlib import Path

from blockyard.publishing.archives import Files, read_folder
from blockyard.publishing.cache import cached
from blockyard.publishing.shared_values import shared_values
from blockyard.publishing.tools import PAGE, npm_packages, page_sources, run_node
from blockyard.publishing.versioned_names import plain_name, versioned

OPTIONS = (
    *("--bundle", "--minify", "--target=es2022,safari16.4", "--log-level=warning"),
    *("--external:node:*", "--external:ws"),  # Pyodide imports these under Node alone.
)


def worker_files() -> Files:
    return _bundle("worker", "src/runtime/worker.ts", "--format=esm")


def page_files(loaded: Files) -> Files:
    """`loaded` is all that the page may load later. Only index.html keeps its plain name."""
    values = site_list(loaded), f"--define:SHARED_VALUES={json.dumps(shared_values())}"
    bundles = versioned(_bundle("page", "src/main.ts", *values))
    page = (PAGE / "index.html").read_bytes()
    for name in bundles:
        page = page.replace(f'"{plain_name(name)}"'.encode(), f'"{name}"'.encode())
    return {**bundles, "index.html": page}  # It is written last, when all that it names is there.


def site_list(files: Files) -> str:
    """The option that tells page/src/files.ts each file's full name, and its size."""
    listed = {plain_name(name): {"path": name, "size": len(files[name])} for name in sorted(files)}
    return f"--define:SITE_FILES={json.dumps(listed)}"


def _bundle(name: str, entry: str, *more: str) -> Files:
    arguments = [f"{name}={entry}", *OPTIONS, *more]
    inputs = read_folder(PAGE, "src/**/*") | page_sources("package-lock.json", "tsconfig.json")

    def bundle(folder: Path) -> None:
        esbuild = npm_packages() / "esbuild/bin/esbuild"
        run_node(esbuild, *arguments, f"--outdir={folder}", folder=PAGE)

    return read_folder(cached(name, inputs | {"arguments": repr(arguments).encode()}, bundle))
