"""Places in the pupil's files, as a front end is told of them."""

from pathlib import Path
from types import CodeType

from blockyard.scripting.sources import Location, Sources, name_beside
from core.protocol.inside import Line


class Lines:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._names: dict[str, str] = {}
        self._definitions: dict[tuple[str, int], Line] = {}

    def is_pupils(self, code: CodeType) -> bool:
        return code.co_filename in self._sources.by_file

    def at(self, place: Location) -> Line:
        if place.file not in self._names:
            self._names[place.file] = name_beside(self._sources.scene, Path(place.file))
        return Line(self._names[place.file], place.line or 1)

    def of_def(self, code: CodeType) -> Line:
        key = code.co_filename, code.co_firstlineno
        if key not in self._definitions:
            self._definitions[key] = self.at(self._sources.definition(code) or Location(*key))
        return self._definitions[key]

    def in_words(self, line: Line) -> str:
        """A helper's line is given with its file."""
        is_scenes = line.file == self._sources.scene.name
        return f"line {line.number}" + ("" if is_scenes else f" of {line.file}")
