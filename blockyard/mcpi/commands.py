"""What each command does to one loaded game."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from blockyard.mcpi.overlay import Chat, Hit
from blockyard.mcpi.player_adapter import PlayerAdapter
from blockyard.mcpi.protocol import Request, decimals, rows_of, wholes
from blockyard.mcpi.settings import PLAYER_SETTINGS, WORLD_SETTINGS, Settings
from blockyard.mcpi.world_adapter import WorldAdapter
from blockyard.simulation.outside_view import OutsideView, above
from blockyard.simulation.simulation import Simulation
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey, Region
from core.mistakes.errors import Mistake
from core.mistakes.values import to_point

PLAYER_ID = 1

Words = list[str]
Answer = str | Iterator[str] | None  # One line, the pieces of a long one, or no reply.


@dataclass
class Lasting:
    """What a reload must not lose."""

    chat: Chat = field(default_factory=Chat)
    settings: Settings = field(default_factory=Settings)
    checkpoint: dict[ChunkKey, Patch] | None = None


class Commands:
    def __init__(self, simulation: Simulation, lasting: Lasting) -> None:
        self.simulation, self._lasting = simulation, lasting
        self.world = world = WorldAdapter(simulation)
        self.player = player = PlayerAdapter(simulation, world)
        lasting.settings.apply(simulation)
        self._table: dict[str, Callable[[Words], Answer]] = {
            "world.setBlock": self._set_block,
            "world.setBlocks": self._set_blocks,
            "world.getBlock": lambda words: str(world.block(*wholes(words, 3))[0]),
            "world.getBlockWithData": lambda words: _listed(world.block(*wholes(words, 3))),
            "world.getBlocks": lambda words: world.ids(_box(words)),
            "world.getHeight": lambda words: str(world.height(*wholes(words, 2))),
            "world.setSign": self._set_sign,
            "world.setting": partial(self._switch, WORLD_SETTINGS),
            "player.setting": partial(self._switch, PLAYER_SETTINGS),
            "camera.mode.setNormal": lambda _: self._look_from(None),
            "camera.mode.setFollow": lambda _: self._look_from(OutsideView()),
            "camera.mode.setFixed": lambda _: self._fix_camera(),
            "camera.setPos": self._move_camera,
            "world.getPlayerIds": lambda _: str(PLAYER_ID),
            "world.getPlayerId": lambda _: str(PLAYER_ID),
            "world.checkpoint.save": lambda _: self._save_checkpoint(),
            "world.checkpoint.restore": lambda _: self._restore_checkpoint(),
        }
        moves: dict[str, Callable[[Words], Answer]] = {
            "getPos": lambda _: _listed(player.position()),
            "getTile": lambda _: _listed(player.tile()),
            "getDirection": lambda _: _listed(player.direction()),
            "getRotation": lambda _: str(player.rotation()),
            "getPitch": lambda _: str(player.pitch()),
            "setPos": lambda words: player.move_to(*decimals(words, 3)),
            "setTile": lambda words: player.move_to_tile(*decimals(words, 3)),
            "setDirection": lambda words: player.look_along(*decimals(words, 3)),
            "setRotation": lambda words: player.turn_to(*decimals(words, 1)),
            "setPitch": lambda words: player.tilt_to(*decimals(words, 1)),
        }
        for name, move in moves.items():
            self._table[f"player.{name}"] = move
            self._table[f"entity.{name}"] = partial(_for_entity, move)

    def obey(self, request: Request, hits: deque[Hit]) -> Answer:
        """`hits` are those that this script has not asked for yet. Raises a Mistake."""
        if request.fault:
            raise Mistake(request.fault, "Each line is one command, like chat.post(Hello).")
        if request.is_run:
            self.world.set_many(rows_of(request))
            return None
        if command := self._table.get(request.name):
            return command(request.arguments)
        if request.name.startswith("entity.events."):
            _check_entity(request.arguments)
        match request.name.removeprefix("player.").removeprefix("entity."):
            case "chat.post":
                self._lasting.chat.post(request.text)
            case "events.clear":
                hits.clear()
            case "events.block.hits":
                return "|".join(_listed([*hits.popleft(), PLAYER_ID]) for _ in range(len(hits)))
            case "events.chat.posts":
                return ""  # The player has nowhere to type.
            case _:
                raise Mistake(
                    "Blockyard does not have this command.",
                    "docs/minecraft-pi.md lists the ones that work.",
                )
        return None

    def _set_block(self, words: Words) -> None:
        x, y, z, block, data = _with_data(words, 4)
        self.world.set_block(x, y, z, (block, data))

    def _set_blocks(self, words: Words) -> None:
        *_, block, data = _with_data(words, 7)
        self.world.fill(_box(words), (block, data))

    def _set_sign(self, words: Words) -> None:
        x, y, z, block, data = wholes(words, 5)
        self.world.set_sign(x, y, z, (block, data), words[5:])

    def _switch(self, names: tuple[str, ...], words: Words) -> None:
        self._lasting.settings.switch(words, names)
        self._lasting.settings.apply(self.simulation)

    def _look_from(self, view: OutsideView | None) -> None:
        if view and self.simulation.is_2d:
            raise Mistake("The camera of a 2D game cannot be moved.", "Try --game playground.")
        self._lasting.settings.view = view
        self._lasting.settings.apply(self.simulation)

    def _fix_camera(self) -> None:
        view = self._lasting.settings.view
        if not (view and view.fixed_at):
            self._look_from(OutsideView(above(self.simulation.seat.avatar.body.position)))

    def _move_camera(self, words: Words) -> None:
        x, y, z = decimals(words, 3)
        self._look_from(OutsideView(to_point((x, y, self.world.flip_point(z)), is_2d=False)))

    def _save_checkpoint(self) -> None:
        self._lasting.checkpoint = self.simulation.blocks.edits.snapshot()

    def _restore_checkpoint(self) -> None:
        if self._lasting.checkpoint is None:
            raise Mistake("There is no checkpoint to go back to.", "Call saveCheckpoint() first.")
        self.world.restore(self._lasting.checkpoint)


def _for_entity(move: Callable[[Words], Answer], words: Words) -> Answer:
    _check_entity(words)
    return move(words[1:])


def _check_entity(words: Words) -> None:
    if wholes(words, 1) != [PLAYER_ID]:
        raise Mistake("The player is the only entity.", "Get its id from getPlayerEntityIds().")


def _with_data(words: Words, count: int) -> list[int]:
    """`count` numbers that end in a block's id, and then its data, which may be left out."""
    return wholes(words, count + 1) if len(words) > count else [*wholes(words, count), 0]


def _box(words: Words) -> Region:
    x0, y0, z0, x1, y1, z1 = wholes(words, 6)
    return Region.between((x0, y0, z0), (x1, y1, z1))


def _listed(numbers: Iterable[float]) -> str:
    return ",".join(map(str, numbers))
