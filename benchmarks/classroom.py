"""Host Block Valley, and measure it while bots walk and build in it through the real socket.

    python -m benchmarks.classroom [--seconds 20] [--players 40 60] [--profile FILE]

The host is the real command, in a process of its own. The bots are real guests, which share this
process. If they need nearly a whole core, their own queue is in the times: the last row shows that.
"""

import argparse
import asyncio
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import hypot
from pathlib import Path

import aiohttp
import numpy as np
import psutil

from blockyard.multiplayer import messages
from blockyard.multiplayer.joining.guest import Guest
from core.mistakes.values import Cell
from core.physics.player_motion import Intent
from core.protocol.frame import Frame
from core.protocol.inputs import KeyPress, PlayerInput
from core.protocol.mirror import Mirror

CHECKOUT = Path(__file__).resolve().parents[1]
# The game prints the real time after each quarter of its own seconds, which shows its speed.
CLOCK = '\nimport time\ngame.every(0.25)(lambda: print("clock", time.monotonic()))\n'

# All in seconds.
FRAME = 1 / messages.MOVES_A_SECOND
DELAY = 0.15  # In each direction.
CLICK_GAP = 2  # Between one bot's clicks, on average.
REFUSED_AFTER = 2  # A block that is still there by then was someone else's.


class Bot:
    first_frame: Frame  # Once it is playing.

    def __init__(self, number: int, websocket: aiohttp.ClientWebSocketResponse) -> None:
        self.guest, self._websocket = Guest(f"Bot {number}"), websocket
        self.bytes_received = self.sound_bytes = self.snap_backs = 0
        self.delay = 0.0
        self.is_playing = False
        self.after_each_packet: Callable[[], None] = lambda: None
        self._dice = random.Random(number)
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._has_placed = False
        self.guest.connected()

    async def listen(self) -> None:
        async for message in self._websocket:
            sounds = _sounds_in(message.data)
            self.sound_bytes += sounds
            self.bytes_received += len(message.data) - sounds
            self._after_the_delay(self._receive, message.data)
        raise SystemExit(f"{self.guest.name} was dropped: {self.guest.refusal}")

    async def speak(self) -> None:
        while True:
            await self._websocket.send_bytes(await self._outbox.get())

    def play(self, seconds: float, *, is_moving: bool, is_building: bool) -> Cell | None:
        """One frame. Gives the cell that it has asked to break, if it has."""
        dice, broken = self._dice, None
        if is_moving:
            intent = Intent(forward=1, jump=dice.random() < 0.1)
            self.guest.send(PlayerInput(intent, (dice.uniform(-12, 12), 0)))
        else:
            self.guest.send(PlayerInput())
        self.guest.advance(seconds)
        if is_moving and is_building and dice.random() < seconds / CLICK_GAP:
            broken = self._click()
        for packet in self.guest.take_packets():
            self._after_the_delay(self._outbox.put_nowait, packet)
        return broken

    def _click(self) -> Cell | None:
        """It places and breaks by turns."""
        frame, self._has_placed = self.guest.frame(), not self._has_placed
        key = "right click" if self._has_placed else "left click"
        self.guest.send(KeyPress(key))
        self.guest.send(KeyPress(key, down=False))
        return frame.target.cell if frame and frame.target and not self._has_placed else None

    def _after_the_delay(self, carry: Callable[[bytes], None], packet: bytes) -> None:
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, carry, packet)
        else:
            carry(packet)

    def _receive(self, packet: bytes) -> None:
        self.guest.receive(packet)
        self.after_each_packet()
        if not self.is_playing and (frame := self.guest.frame()):
            self.is_playing, self.first_frame = True, frame
            self.guest.start()
            self.guest.send(PlayerInput(turn=(self._dice.uniform(0, 360), -35)))
        elif self.delay:
            self.snap_backs += sum(map(self._is_a_snap_back, messages.from_host.decode(packet)))

    def _is_a_snap_back(self, message: messages.FromHost) -> bool:
        """Any teleport is one, except the game's own back to the start."""
        if not (isinstance(message, messages.Order) and (place := message.teleport)):
            return False
        start = self.first_frame.player.feet
        return hypot(place.x - start.x, place.z - start.z) > 0.01


def _sounds_in(packet: bytes) -> int:
    """A sound is sent once, when it is first heard. In a short run, that would swamp the rate."""
    told = messages.from_host.decode(packet) if len(packet) > 1_000 else []
    return sum(len(each.samples) for each in told if isinstance(each, messages.SoundIs))


class Watcher:
    """Times each broken block, from another bot's click until this bot has lost that block."""

    def __init__(self, bot: Bot) -> None:
        assert bot.first_frame.blocks
        self.latencies: list[float] = []
        self._guest, self._mirror = bot.guest, Mirror(bot.first_frame.blocks)
        self._mirror.follow(bot.first_frame)
        self._asked: dict[Cell, float] = {}
        bot.after_each_packet = self._look

    def expect(self, cell: Cell) -> None:
        if self._mirror.grid.at(*cell):
            self._asked[cell] = time.monotonic()

    def _look(self) -> None:
        if frame := self._guest.frame():
            self._mirror.follow(frame)
        for cell, asked in list(self._asked.items()):
            waited, is_gone = time.monotonic() - asked, not self._mirror.grid.at(*cell)
            if is_gone and waited <= REFUSED_AFTER:
                self.latencies.append(waited)
            if is_gone or waited > REFUSED_AFTER:
                del self._asked[cell]


class HostProcess:
    def __init__(self, pid: int, output: Path) -> None:
        self._process, self._output = psutil.Process(pid), output

    def words_after(self, start: str) -> list[str]:
        lines = self._output.read_text(encoding="utf-8").split("\n")[:-1]
        return [line.split()[-1] for line in lines if line.startswith(start)]

    def cpu_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    def game_speed(self, since: float) -> float:
        times = [each for each in map(float, self.words_after("clock")) if each >= since]
        return 0.25 * (len(times) - 1) / (times[-1] - times[0])


@contextmanager
def hosting(profile: Path | None) -> Iterator[HostProcess]:
    with tempfile.TemporaryDirectory() as name:
        scene = Path(name, "valley.py")
        scene.write_bytes((CHECKOUT / "worlds/block_valley.py").read_bytes() + CLOCK.encode())
        with serving(Path(name), "--game", str(scene), profile=profile) as host:
            yield host


@contextmanager
def serving(home: Path, *flags: str, profile: Path | None = None) -> Iterator[HostProcess]:
    """The real command, with these flags and a free port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    python = [sys.executable, *(["-m", "cProfile", "-o", str(profile)] if profile else [])]
    command, output = [*python, str(CHECKOUT / "main.py"), *flags, "--host", port], home / "output"
    with output.open("wb") as file:
        variables = {**os.environ, "BLOCKYARD_HOME": str(home)}
        process = subprocess.Popen(command, stdout=file, stderr=file, env=variables)
    try:
        host = HostProcess(process.pid, output)
        while not host.words_after("Leave this running"):
            if process.poll() is not None:
                raise SystemExit(output.read_text(encoding="utf-8"))
            time.sleep(0.1)
        yield host
    finally:
        process.terminate()
        process.wait()


async def play(
    bots: list[Bot], seconds: float, *, is_moving: bool, watcher: Watcher | None = None
) -> float:
    """Gives the most bytes a second that any bot was sent. The first bot only walks and watches."""
    before = [bot.bytes_received for bot in bots]
    began = last = time.monotonic()
    while (now := time.monotonic()) < began + seconds:
        for bot in bots:
            broken = bot.play(now - last, is_moving=is_moving, is_building=bot is not bots[0])
            if broken and watcher:
                watcher.expect(broken)
            await asyncio.sleep(0)
        last = now
        await asyncio.sleep(now + FRAME - time.monotonic())
    return max(bot.bytes_received - was for bot, was in zip(bots, before, strict=True)) / seconds


async def measure(host: HostProcess, players: int, seconds: float) -> dict[str, str]:
    address = f"{host.words_after('Pupils join')[0]}/socket"
    async with aiohttp.ClientSession() as client, asyncio.TaskGroup() as tasks:
        began = time.monotonic()
        websockets = await asyncio.gather(*(client.ws_connect(address) for _ in range(players)))
        bots = [Bot(number, websocket) for number, websocket in enumerate(websockets)]
        wires = [tasks.create_task(wire) for bot in bots for wire in (bot.listen(), bot.speak())]
        while not all(bot.is_playing for bot in bots):
            await play(bots, FRAME, is_moving=False)
        rows = {"Until all are playing": f"{time.monotonic() - began:.1f} s"}
        rows |= await measure_play(host, bots, seconds)
        for wire in wires:
            wire.cancel()
    return rows


async def measure_play(host: HostProcess, bots: list[Bot], seconds: float) -> dict[str, str]:
    watcher = Watcher(bots[0])
    await play(bots, 3, is_moving=False)  # The far chunks are still arriving.
    still = await play(bots, seconds / 4, is_moving=False)
    began, host_began, bots_began = time.monotonic(), host.cpu_seconds(), time.process_time()
    moving = await play(bots, seconds, is_moving=True, watcher=watcher)
    took, waits = time.monotonic() - began, watcher.latencies
    host_share = (host.cpu_seconds() - host_began) / took
    bots_share, speed = (time.process_time() - bots_began) / took, host.game_speed(since=began)
    latency = f"{1000 * np.percentile(waits, 95):.0f} ms of {len(waits)}" if waits else "no edits"
    for bot in bots:
        bot.delay = DELAY
    await play(bots, seconds / 2, is_moving=True)
    return {
        "The host's share of a core": f"{host_share:.2f}",
        "Game speed": f"{speed:.2f}",
        "Sent to each, all moving": f"{moving / 1000:.1f} kB/s",
        "Sent to each, all still": f"{still / 1000:.1f} kB/s",
        "And the sounds, sent once": f"{max(bot.sound_bytes for bot in bots) / 1000:.0f} kB",
        "An edit, at the 95th percentile": latency,
        "Snap-backs, with 150 ms each way": str(sum(bot.snap_backs for bot in bots)),
        "The bots' share of a core": f"{bots_share:.2f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=20, help="of walking and building")
    parser.add_argument("--players", type=int, nargs="+", default=[40, 60])
    parser.add_argument("--profile", type=Path, help="write the host's cProfile figures here")
    args = parser.parse_args()
    for players in args.players:
        with hosting(args.profile) as host:
            rows = asyncio.run(measure(host, players, args.seconds))
        print(f"{players} players")
        for name, figure in rows.items():
            print(f"  {name:<34} {figure}")


if __name__ == "__main__":
    main()
