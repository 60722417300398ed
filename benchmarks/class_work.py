"""Serve a class whose pupils type and press Run, and measure the server and the teacher's board.

    python -m benchmarks.class_work [--seconds 60] [--pupils 40]

The server is the real command, in a process of its own. Each bot sends what a pupil's page would:
a copy of its game every 3 s, as if it never stopped typing, and a report and a picture after each
Run. The game is Block Valley with 3,000 blocks built, which is far bigger than any lesson. The
teacher's bot asks for the board as often as the teacher's page does, and fetches each new picture.
"""

import argparse
import asyncio
import random
import tempfile
import time
from io import BytesIO
from itertools import count
from pathlib import Path

import aiohttp
import msgspec
import numpy as np
from PIL import Image

from benchmarks.classroom import CHECKOUT, HostProcess, serving
from blockyard.classroom.board.messages import Picture, Report, Slip, Summary, Tick
from blockyard.classroom.work.parcel import Notes, Parcel
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK
from core.saves import format as save_format

# All in seconds, and all but the first as in the pages themselves.
RUN_GAP, COPY_GAP = 10, 3
PAGE_LOOKS = 0.4  # A pupil's page may take this long to notice that it has something to report.
STATE_GAP, BOARD_GAP = 0.3, 0.4

SCRIPT = (CHECKOUT / "worlds/block_valley.py").read_bytes()
TICKS = tuple(Tick(f"Step {number}", done=number < 3) for number in range(6))


def builds() -> bytes:
    dice, patches = np.random.default_rng(25), {}
    for x in range(30):
        codes = np.zeros(CHUNK**3, np.uint16)
        codes[dice.choice(len(codes), 100, replace=False)] = dice.integers(1, 4, 100)
        patches[x, 0, 0] = Patch.pack(codes.reshape((CHUNK,) * 3), ("Planks", "Stone", ""))
    return save_format.encode(save_format.SaveData("game", patches))


def picture(seed: int) -> bytes:
    """Coloured squares, which make a JPEG about as big as a game's."""
    squares = np.random.default_rng(seed).integers(0, 255, (15, 27, 3), np.uint8)
    Image.fromarray(squares).resize((320, 180), Image.Resampling.NEAREST).save(
        file := BytesIO(), "JPEG"
    )
    return file.getvalue()


class Class:
    def __init__(self, client: aiohttp.ClientSession, host: HostProcess) -> None:
        self.lags: list[float] = []  # From a Run until the teacher has its result.
        self.copy_times: list[float] = []
        self.unseen: dict[tuple[str, str], float] = {}  # When each Run was, by name and mistake.
        self._client, self._save = client, builds()
        self._pupils = f"{host.words_after('Pupils join')[0]}/class"
        self._teacher = host.words_after("Your own page")[0]

    async def sign_in(self, name: str) -> dict[str, str]:
        async with self._client.post(f"{self._pupils}/sign-in", params={"name": name}) as answer:
            return {"name": name, "pass": (await answer.json())["password"]}

    async def keep_copying(self, who: dict[str, str]) -> None:
        await asyncio.sleep(random.uniform(0, COPY_GAP))
        for number in count(1):
            notes = Notes("Block Valley", revision=str(number), version=str(number))
            files = {"game.py": SCRIPT + b"# %d" % number}
            parcel = Parcel(notes, "game.py", files, self._save, follows=(str(number - 1),))
            began, body = time.monotonic(), msgspec.json.encode(parcel)
            await self._ask("GET", f"{self._pupils}/games", who)
            await self._ask("PUT", f"{self._pupils}/games/valley", who, body)
            self.copy_times.append(time.monotonic() - began)
            await asyncio.sleep(COPY_GAP)

    async def keep_running(self, who: dict[str, str]) -> None:
        async with (
            self._client.ws_connect(f"{self._pupils}/desk", params=who) as desk,
            asyncio.TaskGroup() as tasks,
        ):
            tasks.create_task(_listen(desk))
            await asyncio.sleep(random.uniform(0, RUN_GAP))
            for number in count(1):
                mistake = Slip(f"Run {number} went wrong.", line=number)
                self.unseen[who["name"], mistake.message] = time.monotonic()
                await asyncio.sleep(PAGE_LOOKS)
                game = Summary("valley", "Block Valley", ticks=TICKS, mistake=mistake)
                await desk.send_bytes(msgspec.json.encode(Report(game)))
                await desk.send_bytes(msgspec.json.encode(Picture(picture(number))))
                await asyncio.sleep(RUN_GAP - PAGE_LOOKS)

    async def keep_asking_for_state(self) -> None:
        while True:
            await self._ask("GET", f"{self._teacher}/state", {})
            await asyncio.sleep(STATE_GAP)

    async def watch_the_board(self) -> None:
        pictures: dict[str, int | None] = {}
        while True:
            board = msgspec.json.decode(await self._ask("GET", f"{self._teacher}/tiles", {}))
            for tile in board["tiles"]:
                name, mistake = tile["name"], tile["mistake"]
                if mistake and (ran_at := self.unseen.pop((name, mistake["message"]), None)):
                    self.lags.append(time.monotonic() - ran_at)
                if tile["picture"] != pictures.get(name):
                    pictures[name] = tile["picture"]
                    query = {"name": name, "game": tile["game"]}
                    await self._ask("GET", f"{self._teacher}/picture", query)
            await asyncio.sleep(BOARD_GAP)

    async def _ask(
        self, method: str, address: str, query: dict[str, str], body: bytes | None = None
    ) -> bytes:
        async with self._client.request(method, address, params=query, data=body) as answer:
            return await answer.read()


async def _listen(desk: aiohttp.ClientWebSocketResponse) -> None:
    """Reading is what answers the server's pings."""
    async for _ in desk:
        pass
    raise SystemExit("A pupil's desk was dropped.")


async def measure(host: HostProcess, pupils: int, seconds: float) -> dict[str, str]:
    connector = aiohttp.TCPConnector(limit=0)
    async with (
        aiohttp.ClientSession(connector=connector, raise_for_status=True) as client,
        asyncio.TaskGroup() as tasks,
    ):
        room = Class(client, host)
        jobs = [room.watch_the_board(), room.keep_asking_for_state()]
        for number in range(pupils):
            who = await room.sign_in(f"Bot {number}")
            jobs += [room.keep_copying(who), room.keep_running(who)]
        running = [tasks.create_task(job) for job in jobs]
        began, cpu_began = time.monotonic(), host.cpu_seconds()
        await asyncio.sleep(seconds)
        now = time.monotonic()
        share = (host.cpu_seconds() - cpu_began) / (now - began)
        for task in running:
            task.cancel()
    behind = max([*room.lags, *(now - ran_at for ran_at in room.unseen.values())], default=0)
    copying = np.percentile(room.copy_times, 95)
    return {
        "The server's share of a core": f"{share:.2f} (the target is under 0.25)",
        "The board is behind by at most": f"{behind:.2f} s in {len(room.lags)} Runs (2 s)",
        "A copy, at the 95th percentile": f"{1000 * copying:.0f} ms of {len(room.copy_times)}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pupils", type=int, default=40)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home), "--class", f"{home}/8b") as host,
    ):
        rows = asyncio.run(measure(host, args.pupils, args.seconds))
    print(f"{args.pupils} pupils")
    for name, figure in rows.items():
        print(f"  {name:<34} {figure}")


if __name__ == "__main__":
    main()
