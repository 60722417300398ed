"""Hatchling hooks that make the wheel hold one name, `blockyard`.

Installed as they are, names such as `ui` and `entities` would collide with other packages. So
the wheel nests them, and `from ui.theme import DIM` becomes `from blockyard.ui.theme import DIM`.
"""

import ast
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

PACKAGE = "blockyard"
NESTED = run_path(str(Path(__file__).parents[1] / "blockyard/scripting/packages.py"))["NESTED"]
# What `--web` and `--export` build the site from.
SITE_SOURCES = (
    *("page/*", "page/src/**/*", "lessons/*/*"),
    *("docs/*.md", "docs/api/*.md", "docs/pictures/*.png"),
)


class ReadRequirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        lines = Path(self.root, "requirements.txt").read_text(encoding="utf-8").splitlines()
        metadata["dependencies"] = [
            text for line in lines if (text := line.partition("#")[0].strip())
        ]
        if Path(self.root, "README.md").is_file():
            metadata["readme"] = "README.md"


class NestFolders(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._staging = tempfile.TemporaryDirectory()
        if version == "editable":  # That runs the checkout as it is.
            return
        for source, place in shipped_files(Path(self.root)):
            content = source.read_bytes()
            if source.suffix == ".py":
                content = nest_imports(content, str(source))
            staged = Path(self._staging.name, place)
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(content)
            build_data["force_include"][str(staged)] = place.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._staging.cleanup()


def shipped_files(root: Path) -> Iterator[tuple[Path, Path]]:
    """Each file to ship, with its place in the wheel."""
    for path in (root / PACKAGE).iterdir():
        if path.stem in NESTED:
            raise ValueError(f"{path} needs another name: the wheel puts {path.stem}/ there.")
    for folder in (PACKAGE, *NESTED):
        for source in sorted((root / folder).rglob("*")):
            place = source.relative_to(root)
            litter = any(part.startswith((".", "__pycache__")) for part in place.parts)
            if source.is_file() and not litter:
                yield source, place if folder == PACKAGE else PACKAGE / place
    for pattern in SITE_SOURCES:
        for source in filter(Path.is_file, sorted(root.glob(pattern))):
            yield source, PACKAGE / source.relative_to(root)


def nest_imports(source: bytes, filename: str) -> bytes:
    """Rewrite import statements alone: text that looks like one stays, and so do line numbers."""
    lines = source.splitlines(keepends=True)
    imports = [
        node
        for node in ast.walk(ast.parse(source, filename))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    for node in sorted(imports, key=lambda node: -node.col_offset):
        if isinstance(node, ast.Import):
            if any(_is_nested(alias.name) for alias in node.names):
                raise ValueError(f"{filename}:{node.lineno}: write this as `from x.y import z`.")
        elif node.module and not node.level and _is_nested(node.module):
            line, column = lines[node.lineno - 1], node.col_offset
            nested = re.sub(rb"^from\s+", f"from {PACKAGE}.".encode(), line[column:])
            lines[node.lineno - 1] = line[:column] + nested
    return b"".join(lines)


def _is_nested(module: str) -> bool:
    return module.partition(".")[0] in NESTED
