"""Move forwards and back through a recording, and say what each step shows."""

from bisect import bisect_right
from itertools import groupby

from blockyard.inside.lines import Lines
from blockyard.inside.members import name_of
from blockyard.inside.replay.building import Building
from blockyard.inside.replay.frames import first_frame, later_frame, showing
from blockyard.inside.replay.recorder import Recorder
from blockyard.scripting.sources import LONGEST_LINE, Sources, shorten
from blockyard.simulation.origins import MOST_AT_LOAD, Strokes
from blockyard.simulation.simulation import Simulation
from core.blocks.regions import Region
from core.protocol.frame import Frame, Showcase
from core.protocol.listing import Listing
from core.protocol.replay import Replay, ReplayRequest

SPEEDS = {"Slow": 3, "Fast": 20, "Fastest": 150}  # Steps a second.
FIRST_YAW, TURN = 25, 90  # Degrees.
WIDEST = 80  # Blocks. If one loop builds over more than this, the camera follows its newest block.
NEARBY = 8  # Blocks round that one.
NO_WORLD = Region(0, 0, 0, 15, 9, 0)
TOO_MANY = f"This game lays blocks more than {MOST_AT_LOAD:,} times, which is too many to show."


class Playback:
    def __init__(self, recorder: Recorder, sources: Sources, game: Simulation | None) -> None:
        """Make it before the recorded scene closes. It keeps nothing that the scene can run."""
        world = game.blocks if game else next(iter(recorder.worlds), None)
        strokes, self._notice = world.origins.at_load if world else Strokes(0), recorder.notice
        if strokes.forgotten:
            strokes, self._notice = Strokes(0), f"{TOO_MANY} {self._notice}".rstrip()
        counts = (step.strokes.get(world, 0) if world else 0 for step in recorder.steps)
        self._counts = [min(count, len(strokes)) for count in counts]
        self._steps = [step._replace(strokes={}) for step in recorder.steps]
        self._building = Building(world.grid.bounds if world else NO_WORLD, strokes)
        self._frame = first_frame(self._building.grid, world, game)
        kinds = world.grid.palette.kinds if world else []
        self._strokes, self._kinds = strokes, [kind and name_of(kind) for kind in kinds]
        self._sources, self._lines = sources, Lines(sources)
        self._listings: dict[str, Listing] = {}
        self._subjects = self._find_subjects()
        self._at, self._owed, self._is_playing = 0, 0.0, False
        self._speed, self._yaw = 0, FIRST_YAW

    def ask(self, request: ReplayRequest) -> None:
        last = len(self._steps) - 1
        places = {"back": self._at - 1, "forward": self._at + 1, "first": 0, "last": last}
        if request == "speed":
            self._speed = (self._speed + 1) % len(SPEEDS)
        elif request == "turn":
            self._yaw += TURN
        elif request == "play":
            self._is_playing, self._owed = not self._is_playing, 0
            self._at = 0 if self._at == last else self._at
        else:
            wanted = request - 1 if isinstance(request, int) else places.get(request, self._at)
            self._at, self._is_playing = min(max(wanted, 0), last), False

    def advance(self, seconds: float) -> None:
        if self._is_playing:
            steps, self._owed = divmod(self._owed + seconds * [*SPEEDS.values()][self._speed], 1)
            self._at = min(self._at + int(steps), len(self._steps) - 1)
            self._is_playing = self._at < len(self._steps) - 1

    def frame(self) -> Frame:
        frame, self._frame = self._frame, later_frame(self._frame)
        changed = self._building.move_towards(self._counts[self._at])
        new = self._building.around(*self._new_strokes)
        return showing(frame, changed, Showcase(self._subject(), self._yaw), new)

    def shown(self) -> Replay:
        step = self._steps[self._at]
        source = self._sources.by_file.get(step.place.file)
        return Replay(
            step=self._at + 1,
            steps=len(self._steps),
            line=self._lines.at(step.place),
            code=shorten(source.line(step.place.line).strip(), LONGEST_LINE) if source else "",
            heading=step.heading,
            story=step.story if step.is_mistake else f"{self._laid()} {step.story}".strip(),
            values=step.values,
            is_mistake=step.is_mistake,
            notice=self._notice,
            is_playing=self._is_playing,
            speed=[*SPEEDS][self._speed],
            can_turn=not self._frame.hud.is_2d,
        )

    def listing(self) -> Listing:
        """The file that this step is in."""
        place = self._steps[self._at].place
        if place.file not in self._listings:
            source = self._sources.by_file.get(place.file)
            text = source.text.removesuffix("\n") if source else ""
            self._listings[place.file] = Listing(self._lines.at(place).file, text)
        return self._listings[place.file]

    @property
    def _new_strokes(self) -> tuple[int, int]:
        return self._counts[self._at - 1] if self._at else 0, self._counts[self._at]

    def _laid(self) -> str:
        """What has appeared since the step before."""
        start, stop = self._new_strokes
        if not (box := self._building.around(start, stop)):
            return ""
        axes, blocks = 2 if self._frame.hud.is_2d else 3, self._strokes.blocks(start, stop)
        low, high = box[:axes], box[3 : 3 + axes]
        kinds = [*dict.fromkeys(self._kinds[block] or "air" for block in blocks)]
        what = kinds[0] if len(kinds) == 1 else f"{len(kinds)} kinds of block"
        return f"Laid {what} " + (f"at {low}." if low == high else f"between {low} and {high}.")

    def _find_subjects(self) -> dict[int, Region]:
        """All that each outermost line or loop builds, by the number of its first step."""
        subjects, first = {}, 0
        for _, group in groupby(self._steps, key=lambda step: step.chapter):
            after = first + len(list(group))
            start = self._counts[first - 1] if first else 0
            if box := self._building.around(start, self._counts[after - 1]):
                subjects[first] = box
            first = after
        return subjects or {0: self._building.grid.bounds}

    def _subject(self) -> Region:
        """The camera stays still while one loop builds, and until the next begins."""
        firsts, count = list(self._subjects), self._counts[self._at]
        first = firsts[max(0, bisect_right(firsts, self._at) - 1)]
        subject = self._subjects[first]
        if max(subject.shape) > WIDEST:
            count = max(count, self._counts[first - 1] + 1 if first else 1)
            newest = self._building.around(count - 1, count)
            return newest.grown(NEARBY) if newest else subject
        return subject
