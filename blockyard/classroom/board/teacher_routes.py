"""What the teacher's page fetches of the board. teacher_page.py guards each of these."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date

import msgspec
from aiohttp import web

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.common_mistakes import common_mistakes
from blockyard.classroom.board.hidden_names import HiddenNames
from blockyard.classroom.board.progress import class_rows
from blockyard.classroom.board.tiles import RULE, tiles
from blockyard.classroom.board.today import game_as_json
from blockyard.storage.marks_table import marks_csv
from core.saves import pack


class TeacherRoutes:
    def __init__(self, board: Board) -> None:
        self._board = board

    def by_name(self) -> dict[str, Callable[[web.Request], Awaitable[web.Response]]]:
        return {
            "tiles": self._tiles,
            "choices": self._choices,
            "picture": self._picture,
            "game": self._game,
            "marks.csv": self._marks,
        }

    async def _tiles(self, request: web.Request) -> web.Response:
        board = self._board
        hidden = HiddenNames(board.roster) if "hide_names" in request.query else None
        mistakes = [
            each._asdict() | ({"message": hidden.mask(each.message)} if hidden else {})
            for each in common_mistakes(board)
        ]
        state = {
            "tiles": tiles(board, hidden),
            "rule": RULE,
            "mistakes": mistakes,
            "hidden_words": hidden.words if hidden else [],
        }
        return web.Response(body=msgspec.json.encode(state), content_type="application/json")

    async def _choices(self, request: web.Request) -> web.Response:
        today = self._board.today
        choices = [each._asdict() for each in await asyncio.to_thread(today.choices)]
        folder = str(self._board.folder.path.absolute())
        return web.json_response({"choices": choices, "chosen": today.chosen, "folder": folder})

    async def _picture(self, request: web.Request) -> web.Response:
        if not (jpeg := self._board.picture(*self._name_and_game(request))):
            raise web.HTTPNotFound(text="There is no picture of that game.")
        return web.Response(body=jpeg, content_type="image/jpeg")

    async def _game(self, request: web.Request) -> web.Response:
        """The pack is only unzipped here. Its code runs in the sandbox of the teacher's browser."""
        zipped = await self._board.folder.read(*self._name_and_game(request))
        game = await asyncio.to_thread(lambda: game_as_json(pack.decode(zipped, "that game")))
        return web.Response(body=game, content_type="application/json")

    async def _marks(self, request: web.Request) -> web.Response:
        return web.Response(
            body=marks_csv(class_rows(self._board)),
            content_type="text/csv",
            headers={"Content-Disposition": f'attachment; filename="marks-{date.today()}.csv"'},
        )

    def _name_and_game(self, request: web.Request) -> tuple[str, str]:
        if (name := request.query.get("name", "")) not in self._board.roster.passes:
            raise web.HTTPNotFound(text="Nobody in this class has that name now.")
        return name, request.query.get("game", "")
