"""Note each line of a load as it runs: its variables, and how many blocks are laid by then."""

import ast
from inspect import currentframe
from itertools import pairwise
from time import perf_counter
from traceback import walk_tb
from types import CodeType, FrameType
from typing import NamedTuple

from blockyard.inside.lines import Lines
from blockyard.inside.replay.no_trace import WouldChange
from blockyard.inside.replay.planting import STEP, WANTED, Happening, Planter, Site
from blockyard.inside.values import is_simple, module_names
from blockyard.inside.wording import in_words
from blockyard.scripting.guard import Stopped
from blockyard.scripting.script import Script, ScriptError
from blockyard.scripting.sources import Location
from blockyard.simulation.block_store import BlockStore
from core.mistakes.errors import Problem
from core.protocol.inside import Value

MOST_STEPS = 5_000
MOST_RUNS = 500  # Of one line.
MOST_CALLBACKS = 10  # Likewise, in a function that Blockyard calls, such as a landscape's height.
NOTING_SECONDS = 1.5  # In all. Only a scene with huge lists comes near this.
MOST_SHOWN = 10  # Variables, at one step.

STORIES: dict[Happening, str] = {
    "def": "Python learns this function, but does not run it yet.",
    "call": "The function starts.",
    "round": "The loop goes round.",
    "loop end": "The loop has finished.",
    "true": "This is true, so the lines under it run.",
    "false": "This is false, so the lines under it do not run.",
}
SKIPPING = "From now on this line runs unseen, because it runs so often."
TOO_LONG = (
    "This game has too many steps to record, so the last step does all the rest of them at once."
)
TOO_SLOW = "This game takes too long to record, so the recording stops early."
REACHES_OUT = "A recording may not change a file or reach outside the game, so it stops at {}."


class Step(NamedTuple):
    place: Location
    heading: str
    story: str
    values: tuple[Value, ...]
    strokes: dict[BlockStore, int]  # How many each world has by now. A scene may make a spare one.
    chapter: object  # The steps of one outermost line or loop share this.
    is_mistake: bool = False


class Recorder:
    """Make it before the script runs."""

    def __init__(self, script: Script) -> None:
        self.steps: list[Step] = []
        self.worlds: list[BlockStore] = []
        self.notice = ""
        self._script, self._lines = script, Lines(script.sources)
        self._sites: list[Site] = []
        self._wanted: list[int] = []  # For each site, how many more of its runs will be noted.
        self._chapters: dict[Location, Location] = {}  # For each line, its outermost one.
        self._last_seen: dict[CodeType, dict[str, str]] = {}
        self._spent = 0.0
        script.instrument(self._plant, {WANTED: self._wanted, STEP: self._hear})

    def watch(self, world: BlockStore) -> None:
        world.notes_data = True
        self.worlds.append(world)

    def finish(self, error: ScriptError | None, known: Problem | None) -> None:
        """Add the last step. `known` is what was wrong with the real load, if anything was."""
        if not error:
            scene = self._script.sources.by_file[str(self._script.path)]
            end = Location(scene.file, scene.text.rstrip().count("\n") + 1)
            return self._add(end, "The end", "The game is ready to play.", (), object())
        problem, cause = error.problem, error.__cause__
        place = Location(problem.file, problem.line)
        where, is_mistake = self._lines.in_words(self._lines.at(place)), False
        if isinstance(cause, WouldChange):
            self.notice = story = REACHES_OUT.format(where)
        elif isinstance(cause, Stopped) and not (known and known.message == problem.message):
            self.notice = story = TOO_SLOW
        else:
            story, is_mistake = problem.message, True
            self.notice = f"{self.notice} The last step is a mistake.".lstrip()
        heading = _capital(where) if problem.line else "The end"
        self._add(place, heading, story, self._values_at(cause), object(), is_mistake)

    def _plant(self, tree: ast.Module, file: str) -> None:
        for line in tree.body:
            for number in range(line.lineno, (line.end_lineno or line.lineno) + 1):
                self._chapters[Location(file, number)] = Location(file, line.lineno)
        Planter(file, self._number_of).plant(tree)

    def _number_of(self, site: Site) -> int:
        self._sites.append(site)
        self._wanted.append(0 if self.notice else MOST_RUNS)
        return len(self._sites) - 1

    def _hear(self, number: int, result: object = None) -> object:
        """A `return` passes its `result` through here."""
        if self._wanted[number] and all(world.is_laying for world in self.worlds):
            began, frames = perf_counter(), list(self._script.sources.frames(currentframe()))
            self._note(number, frames, result)
            self._spent += perf_counter() - began
            if len(self.steps) >= MOST_STEPS - 1 or self._spent > NOTING_SECONDS:
                self.notice, self._wanted[:] = TOO_LONG, [0] * len(self._wanted)
        return result

    def _note(self, number: int, frames: list[FrameType], result: object) -> None:
        site = self._sites[number]
        is_callback = any(
            each.f_back is not caller and each.f_code.co_name != "<module>"
            for each, caller in pairwise(frames)
        )
        cost = MOST_RUNS // MOST_CALLBACKS if is_callback else 1
        self._wanted[number] = max(0, self._wanted[number] - cost)
        chapter = self._chapters.get(_place_of(frames[-1]))
        story = STORIES.get(site.happening, "")
        if site.happening == "return":
            story = f"The function gives back {in_words(result)}."
        elif site.happening == "call":
            self._note_the_caller(frames, chapter)
        if not self._wanted[number]:
            story = f"{story} {SKIPPING}".lstrip()
        place = Location(site.file, site.line)
        self._add(
            place, self._heading(place, frames), story, self._values(site, frames[0]), chapter
        )

    def _note_the_caller(self, frames: list[FrameType], chapter: object) -> None:
        if frames[1:] and frames[0].f_back is frames[1] and len(self.steps) < MOST_STEPS - 2:
            place, story = _place_of(frames[1]), f"This line calls {frames[0].f_code.co_name}."
            heading = self._heading(place, frames[1:])
            self._add(place, heading, story, self._values_in(frames[1]), chapter)

    def _add(
        self,
        place: Location,
        heading: str,
        story: str,
        values: tuple[Value, ...],
        chapter: object,
        is_mistake: bool = False,
    ) -> None:
        laid = [each.origins.at_load for each in self.worlds]
        strokes = {w: len(s) + s.forgotten for w, s in zip(self.worlds, laid, strict=True)}
        self.steps.append(Step(place, heading, story, values, strokes, chapter, is_mistake))

    def _heading(self, place: Location, frames: list[FrameType]) -> str:
        heading = _capital(self._lines.in_words(self._lines.at(place)))
        if not (function := frames[0].f_code.co_name).startswith("<"):
            heading += f", in {function}"
            if frames[1:]:
                caller = self._lines.at(_place_of(frames[1]))
                heading += f", called from {self._lines.in_words(caller)}"
        return heading

    def _values_at(self, mistake: BaseException | None) -> tuple[Value, ...]:
        frames = [frame for frame, _ in walk_tb(mistake.__traceback__ if mistake else None)]
        own = [frame for frame in frames if self._lines.is_pupils(frame.f_code)]
        return self._values_in(own[-1]) if own else ()

    def _values_in(self, frame: FrameType) -> tuple[Value, ...]:
        """Of a line that has begun, but has not finished."""
        file, line = _place_of(frame)
        sites = (each for each in self._sites if each.file == file and each.line <= (line or 0))
        site = max(sites, key=lambda each: each.line, default=None)
        return self._values(site._replace(sets=()), frame) if site else ()

    def _values(self, site: Site, frame: FrameType) -> tuple[Value, ...]:
        local, before = frame.f_locals, self._last_seen.setdefault(frame.f_code, {})
        modules = module_names(self._script.namespaces)
        own_names = (*frame.f_code.co_varnames, *frame.f_code.co_cellvars)
        values: list[Value] = []
        for name in dict.fromkeys((*site.own, *site.others)):
            space = local if name in local or name in own_names else frame.f_globals
            if name not in space or len(values) >= MOST_SHOWN:
                continue
            value = space[name]
            if name in site.own or is_simple(name, value, modules):
                text = in_words(value)
                values.append(
                    Value(name, text, name in site.sets or before.get(name, text) != text)
                )
                before[name] = text
        return tuple(values)


def _place_of(frame: FrameType) -> Location:
    return Location(frame.f_code.co_filename, frame.f_lineno)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
