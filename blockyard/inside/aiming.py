"""The block or creature that the player is aiming at, and where it came from."""

from math import dist

from blockyard.inside.changes import Changes
from blockyard.inside.lines import Lines
from blockyard.inside.members import held_by, name_of
from blockyard.inside.values import marked
from blockyard.inside.wording import in_words, numbers_in_words, values_of
from blockyard.scripting.sources import Sources
from blockyard.simulation.mobs import Spawned
from blockyard.simulation.origins import Stroke
from blockyard.simulation.simulation import Simulation
from core.blocks.palette import data_of
from core.mistakes.values import Cell, Point
from core.physics.rays import cast, ray_meets_box
from core.protocol.inside import Aimed, Clue, Line, Value

FURTHEST = 100  # Blocks.
MOST_CALLS = 3  # Of those that led to the line which laid a block.
# How near the pointer must be to a creature. In a slanting view it lands on the ground behind one.
NEAR_IN_2D, NEAR_FROM_ABOVE = 0.1, 0.8


class Aiming:
    def __init__(self, game: Simulation, sources: Sources, lines: Lines) -> None:
        self._game, self._sources, self._lines = game, sources, lines
        self._axes = 2 if game.is_2d else 3
        self._target: Spawned | Cell | None = None
        self._rested_on: Spawned | Cell | None = None
        self._clues: tuple[object, tuple[Clue, ...]] = None, ()  # With what they were found for.
        self._classes: dict[int, Line | None] = {}

    def aimed(self, changes: Changes) -> Aimed | None:
        """A mouse that has gone to click on the panel still aims where it last rested."""
        avatar = self._game.seat.avatar
        if self._game.view.mouse != "points":
            self._target = self._ahead()
        elif avatar.pointer:
            before, self._target = self._target, self._under(avatar.pointer)
            if self._target == before:
                self._rested_on = before
        else:
            self._target = self._rested_on or self._target
        if isinstance(self._target, Spawned):
            return self._creature(self._target, changes) if is_there(self._target) else None
        return self._block(self._target) if self._target else None

    def _ahead(self) -> Spawned | Cell | None:
        avatar = self._game.seat.avatar
        eye, aim = avatar.eye, avatar.aim
        block = cast(self._game.grid, eye, aim, FURTHEST, aiming=True)
        best: Spawned | Cell | None = block.cell if block else None
        nearest = block.distance if block else FURTHEST
        for each in self._game.creatures.spawned:
            box = each.creature.body.extent
            distance = ray_meets_box(eye, aim, box[:3], box[3:])
            if distance is not None and distance < nearest and is_there(each):
                best, nearest = each, distance
        return best

    def _under(self, pointer: Point) -> Spawned | Cell | None:
        best: Spawned | Cell | None = None
        axes, nearest = ((0, 1), NEAR_IN_2D) if self._game.is_2d else ((0, 2), NEAR_FROM_ABOVE)
        for each in self._game.creatures.spawned:
            box = each.creature.body.extent
            closest = [min(max(pointer[axis], box[axis]), box[axis + 3]) for axis in axes]
            distance = dist(closest, [pointer[axis] for axis in axes])
            if distance < nearest and is_there(each):
                best, nearest = each, distance
        return best or (pointer.cell if self._game.grid.bounds.holds(*pointer.cell) else None)

    def _creature(self, each: Spawned, changes: Changes) -> Aimed:
        kind, place = type(each.mob), each.creature.body.position[: self._axes]
        if id(kind) not in self._classes:
            found = self._sources.class_line(name_of(kind))
            self._classes[id(kind)] = found and self._lines.at(found)
        line = self._classes[id(kind)]
        clues = (Clue(f"Its class is at {self._lines.in_words(line)}", line),) if line else ()
        texts = ((name, in_words(value)) for name, value in values_of(each.mob).items())
        values = marked(texts, ("creature", each.name), changes)
        return Aimed(f"{name_of(kind)} at ({numbers_in_words(place)})", clues, values)

    def _block(self, cell: Cell) -> Aimed:
        grid, kind = self._game.grid, self._game.blocks.kind_at(*cell)
        origins = self._game.blocks.origins
        facts = cell, grid.at(*cell), len(origins.in_play), self._game.levels.current
        if facts != self._clues[0]:
            self._clues = facts, self._origin(cell, "Laid" if kind else "Emptied")
        data = data_of(grid.palette.names[grid.at(*cell)])
        title = f"{name_of(kind) if kind else 'Nothing'} at {tuple(cell[: self._axes])}"
        return Aimed(title, self._clues[1], (Value("data", str(data)),) if data else ())

    def _origin(self, cell: Cell, verb: str) -> tuple[Clue, ...]:
        blocks = self._game.blocks
        origins = blocks.origins
        if stroke := origins.stroke_at(origins.in_play, *cell):
            return self._calls(stroke, f"{verb} in play by")
        if not blocks.edits.is_edited(*cell):
            if stroke := origins.stroke_at(origins.at_load, *cell):
                return self._calls(stroke, f"{verb} by") + self._replaced(cell)
            is_forgotten = origins.at_load.forgotten and blocks.kind_at(*cell)
            return (Clue("Laid at the start, too early to say how"),) if is_forgotten else ()
        if blocks.is_as_saved(*cell):
            return (Clue(f"{verb} in earlier play, and kept in your save"),)
        if origins.in_play.forgotten:
            return (Clue(f"{verb} in play, too long ago to say how"),)
        return (Clue("No line did this: blocks fell or flowed, or mcpi did it"),)

    def _replaced(self, cell: Cell) -> tuple[Clue, ...]:
        """A block that seems to be missing has often been covered by a later line."""
        origins = self._game.blocks.origins
        under = origins.stroke_under(*cell)
        kind = self._game.grid.palette.kinds[under.block] if under else None
        if not (under and kind):
            return ()
        return self._calls(under, f"It replaced {name_of(kind)} from")[:1]

    def _calls(self, stroke: Stroke, start: str) -> tuple[Clue, ...]:
        """The line that laid it, and the calls that led there, down to the outermost."""
        places = self._game.blocks.origins.lines(stroke.origin)
        lines = list(dict.fromkeys(map(self._lines.at, places)))
        del lines[MOST_CALLS:-1]
        return tuple(
            Clue(f"{'called from' if index else start} {self._lines.in_words(line)}", line)
            for index, line in enumerate(lines)
        )


def is_there(each: Spawned) -> bool:
    """A pupil's class may make `enabled` a property, so what it last set is read instead."""
    held = held_by(each.mob)
    return each.creature.alive and held.get("_enabled", held.get("enabled")) is not False
