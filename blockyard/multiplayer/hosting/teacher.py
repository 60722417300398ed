"""What the teacher can see of a shared world, and do to it. Bad input raises a Mistake."""

from dataclasses import replace
from time import monotonic
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.messages import Notice, Reason
from blockyard.multiplayer.roster import TEACHER, NotLetIn
from blockyard.session.saved_state import State
from blockyard.simulation.simulation import Simulation
from core.blocks.patches import Patch
from core.mistakes.errors import Mistake
from core.mistakes.values import Cell, Point
from core.protocol.hud import Card
from core.protocol.inputs import Answer
from core.saves.format import SaveData
from entities.voxel import color_of


class Pupil(NamedTuple):
    name: str
    password: str
    color: str  # "" for one who has not been in this game.
    position: Point | None  # None for one who is away.
    is_removed: bool


class Builder(NamedTuple):
    cell: Cell
    block: str
    author: str  # "" for the land, and for what the game's own rules made.


class Teacher:
    def __init__(self, host: Host) -> None:
        self.allowed = host.session.company.supervision  # Set `look_only` and `may_break` here.
        self._host, self._session, self._roster = host, host.session, host.roster

    @property
    def question(self) -> Card | None:
        """About a level or a bag that an edit may have renamed."""
        simulation = self._session.simulation
        questions = simulation.players.model.cards.questions if simulation else []
        return questions[0].card if questions else None

    def answer(self, card: int, choice: int) -> None:
        self._session.send(Answer(card, choice))

    def pupils(self) -> list[Pupil]:
        here, pupils = {visitor.name for visitor in self._host.visitors}, []
        for name in [*self._roster.passes, *(here & {TEACHER})]:
            seat = self._host.seat_of(name)
            color = seat.character.color if seat else ""
            position = seat.avatar.body.position if seat and name in here else None
            password = self._roster.passes.get(name, "")
            pupils.append(Pupil(name, password, color, position, name in self._roster.removed))
        return pupils

    def gather(self) -> None:
        """Bring everyone to the teacher, or if the teacher has not joined, to the start."""
        players = self._game().players
        teacher = next((seat for seat in players.here if seat.name == TEACHER), None)
        place = teacher.avatar.body.position if teacher else players.model.first_start
        for seat in players.here:
            seat.avatar.body.place(place)
        for visitor in self._host.visitors:
            if visitor.name != TEACHER:
                visitor.tell(Notice("Your teacher has gathered everyone here."))

    def remove(self, name: str) -> None:
        """They cannot come back under this name until `let_back`."""
        self._roster.remove(self._pupil(name))
        self._send_away(name, "Your teacher has taken you out of this world.")

    def let_back(self, name: str) -> None:
        self._roster.let_back(name)

    def reset_pass(self, name: str) -> None:
        """Whoever is playing under this name must type the new one."""
        self._roster.reset_pass(self._pupil(name))
        self._send_away(name, "Your teacher has given you a new pass.", reason="taken")

    def rename(self, old: str, typed_name: str) -> str:
        """Their place, values and builds go with the name. Returns it, tidied."""
        try:
            new = self._roster.rename(self._pupil(old), typed_name)
        except NotLetIn as refusal:
            raise Mistake(refusal.text, "Try another name.") from None
        self._host.see_off(old)
        self._session.change_save(lambda memory: _with_player_renamed(memory, old, new))
        if old in self.allowed.deeds:
            self.allowed.deeds[new] = self.allowed.deeds.pop(old)
        for visitor in self._host.visitors:
            if visitor.name == old:
                visitor.name = new
                self._session.join(new)
                self._host.welcome(visitor)
        return new

    def go_back(self, moment: int, *, builds: bool, code: bool) -> None:
        """A pupil who has been renamed since then keeps the new name."""
        if not self._session.history:
            raise Mistake("This game has no history.", "Host it without --no-save.")
        self._session.go_back(moment, builds=builds, code=code, amend=self._with_todays_names)

    def take_back(self, name: str, minutes: float) -> int:
        """Undo one pupil's latest edits in this level, and say how many blocks that changed."""
        authors = self._game().authors
        assert authors
        self._session.mark(f"Before taking back what {self._pupil(name)} did")
        return authors.take_back(name, since=monotonic() - 60 * minutes)

    def map(self) -> NDArray[np.uint8]:
        """RGBA rows, top first: a 3D world from above, or a 2D one from the side."""
        simulation = self._game()
        grid = simulation.grid
        colors = np.array([color_of(kind) if kind else (0, 0, 0, 0) for kind in grid.palette.kinds])
        if simulation.is_2d:
            picture = colors[grid.cells[:, :, 0]]
        else:
            tops = self._tops()
            picture = colors[np.take_along_axis(grid.cells, tops[:, None], axis=1)[:, 0]]
            slope = np.diff(tops, axis=0, prepend=tops[:1]) + np.diff(tops, prepend=tops[:, :1])
            picture[..., :3] *= 1 + 0.1 * np.sign(slope)[..., None]
        picture[..., 3] = picture[..., 3] > 0
        return np.asarray(picture.transpose(1, 0, 2)[::-1].clip(0, 1) * 255, np.uint8)

    def on_the_map(self, position: Point) -> tuple[float, float]:
        """How far across the `map` and how far down it, each from 0 to 1."""
        simulation = self._game()
        bounds = simulation.grid.bounds
        width, height, depth = bounds.shape
        if simulation.is_2d:
            down = (bounds.y1 + 1 - position.y) / height
        else:
            down = (bounds.z1 + 1 - position.z) / depth
        return min(max((position.x - bounds.x0) / width, 0), 1), min(max(down, 0), 1)

    def builder_at(self, column: int, row: int) -> Builder:
        """Of the block that shows at one pixel of the `map`."""
        simulation = self._game()
        bounds = simulation.grid.bounds
        x, y, z = bounds.x0 + column, bounds.y1 - row, bounds.z0
        if not simulation.is_2d:
            y, z = bounds.y0, bounds.z1 - row
        if not bounds.holds(x, y, z):
            raise Mistake("That place is outside the world.", "Click on the map.")
        if not simulation.is_2d:
            y += int(self._tops()[column, z - bounds.z0])
        assert simulation.authors
        kind = simulation.blocks.kind_at(x, y, z)
        author = simulation.authors.author_of(x, y, z)
        return Builder(Cell(x, y, z), kind.__name__ if kind else "air", author)

    def _with_todays_names(self, past: SaveData) -> SaveData:
        for old, new in self._roster.renamed.items():
            if new not in State.of(past).players:
                past = _with_player_renamed(past, old, new)
        return past

    def _tops(self) -> NDArray[np.intp]:
        grid = self._game().grid
        filled = grid.cells[:, : max(grid.highest - grid.bounds.y0, 0) + 1] > 0
        tops: NDArray[np.intp] = filled.shape[1] - 1 - filled[:, ::-1].argmax(axis=1)
        return tops * filled.any(axis=1)

    def _game(self) -> Simulation:
        if not self._session.simulation:
            raise Mistake("The game has not loaded.", "Fix the mistake in the scene first.")
        return self._session.simulation

    def _pupil(self, name: str) -> str:
        if name not in self._roster.passes:
            raise Mistake(f"Nobody is called {name}.", "Choose a name from the list.")
        return name

    def _send_away(self, name: str, text: str, reason: Reason = "removed") -> None:
        for visitor in [each for each in self._host.visitors if each.name == name]:
            self._host.turn_away(visitor, reason, text)
        self._host.see_off(name)


def _with_player_renamed(memory: SaveData, old: str, new: str) -> SaveData:
    def renamed(name: str) -> str:
        return new if name == old else name

    state = State.of(memory)
    state.players = {renamed(name): player for name, player in state.players.items()}
    state.calls = [
        replace(call, player=call.player and renamed(call.player)) for call in state.calls
    ]
    authors = {
        level: {key: Patch(tuple(map(renamed, p.names)), p.data) for key, p in patches.items()}
        for level, patches in memory.authors.items()
    }
    return state.saved_in(replace(memory, authors=authors))
