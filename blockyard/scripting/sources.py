"""The files of one load, and how to find a line in them."""

import ast
import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

from blockyard.scripting.reading import decode, read_bytes
from core.mistakes.errors import Problem

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef

LAST_RESORT_HINT = "Look at what you changed last. Undo it to get back to a game that works."
LONGEST_LINE = 200


class Location(NamedTuple):
    file: str
    line: int | None


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def name_beside(scene: Path, path: Path) -> str:
    """A file as a pupil knows it: by its path from the scene's folder."""
    return path.relative_to(scene.parent).as_posix() if scene.parent in path.parents else path.name


def parse(text: str, file: str = "<scene>") -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # They differ from one Python to the next.
        return ast.parse(text, file)


def lines_setting(name: str, scope: ast.AST) -> list[int]:
    """The lines of a file, function or class that set a name, leaving out those nested in it."""
    lines = []
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                lines += [node.lineno] if node.name == name else []
            case ast.alias():
                lines += [node.lineno] if (node.asname or node.name) == name else []
            case ast.Name(ctx=ast.Store()) if node.id == name:
                lines.append(node.lineno)
            case ast.comprehension() | ast.Lambda():
                pass
            case _:
                waiting.extend(ast.iter_child_nodes(node))
    return lines


class Source:
    """The text of one file, as it was when it ran."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.text = text
        self.lines = text.split("\n")

    def line(self, number: int | None) -> str:
        return self.lines[number - 1] if number and 0 < number <= len(self.lines) else ""

    def is_cured(self, number: int, new_line: str, up_to: int) -> bool:
        """Whether Python would read as far as line `up_to`, if line `number` were replaced."""
        try:
            parse("\n".join([*self.lines[: number - 1], new_line, *self.lines[number:]]))
        except SyntaxError as error:
            return (error.lineno or 0) > up_to and "unexpected indent" not in error.msg
        return True

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Every piece of the code, outer pieces first. Empty if the text is not Python."""
        try:
            return list(ast.walk(parse(self.text)))
        except (SyntaxError, RecursionError, MemoryError):
            return []


class Sources:
    """A scene and its helpers. Only lines in these files are ever shown to a learner."""

    def __init__(self, scene: Path) -> None:
        self.scene = scene
        self.files: dict[Path, bytes | None] = {}
        self.by_file: dict[str, Source] = {}
        self._member = ""

    def read(self, path: Path) -> Source:
        self.files[path] = None
        self.files[path] = data = read_bytes(path)
        self.by_file[str(path)] = source = Source(str(path), decode(path, data))
        return source

    def problem(self, place: Location, message: str, hint: str) -> Problem:
        source = self.by_file.get(place.file)
        text = shorten(source.line(place.line).strip(), LONGEST_LINE) if source else ""
        return Problem(place.file, place.line, message, hint or LAST_RESORT_HINT, text)

    def frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The learner's frames on a stack, from the innermost outwards."""
        while frame:
            if frame.f_code.co_filename in self.by_file:
                yield frame
            frame = frame.f_back

    def running(self, frame: FrameType | None) -> Location:
        for own in self.frames(frame):
            place = Location(own.f_code.co_filename, own.f_lineno)
            return self.member_line(self._member, place) or place
        return Location(str(self.scene), None)

    @contextmanager
    def pointing_at(self, member: str) -> Iterator[None]:
        """While a class is being made, let `running` give the line in it that sets `member`."""
        self._member = member
        try:
            yield
        finally:
            self._member = ""

    def member_line(self, member: str, place: Location) -> Location | None:
        """The line that sets `member`: in the class at `place`, or in the only class that does."""
        found = {
            Location(file, node.lineno): Location(file, line)
            for file, node in (self.definitions() if member else ())
            if isinstance(node, ast.ClassDef)
            for line in lines_setting(member, node)
        }
        return next(iter(found.values())) if len(found) == 1 else found.get(place)

    def definitions(self) -> Iterator[tuple[str, Definition]]:
        for source in self.by_file.values():
            yield from ((source.file, n) for n in source.nodes if isinstance(n, Definition))

    def definition(self, thing: object) -> Location | None:
        """The def or class line of something that the learner wrote."""
        if isinstance(thing, partial):
            return self.definition(thing.func)
        if inspect.ismethod(thing):
            return self.definition(thing.__func__)
        if inspect.isgenerator(thing):
            return self.definition(thing.gi_code)
        if inspect.isfunction(thing):
            return self.definition(getattr(inspect.unwrap(thing), "__code__", None))
        if isinstance(thing, CodeType) and thing.co_filename in self.by_file:
            return self._def_line(thing)
        if isinstance(thing, type):
            for file, node in self.definitions():
                is_home = thing.__module__.rpartition(".")[2] in ("__main__", Path(file).stem)
                if is_home and isinstance(node, ast.ClassDef) and node.name == thing.__name__:
                    return Location(file, node.lineno)
        return None

    def class_line(self, name: str) -> Location | None:
        """Where the class of this name is, if there is just one."""
        classes = [each for each in self.definitions() if isinstance(each[1], ast.ClassDef)]
        found = [Location(file, node.lineno) for file, node in classes if node.name == name]
        return found[0] if len(found) == 1 else None

    def _def_line(self, code: CodeType) -> Location:
        # Python counts a function from its first decorator, which is above the def.
        lines = [
            node.lineno
            for file, node in self.definitions()
            if (file, node.name) == (code.co_filename, code.co_name)
            and node.lineno >= code.co_firstlineno
        ]
        return Location(code.co_filename, min(lines, default=code.co_firstlineno))
