"""The teacher's page, and what its script fetches. It is for the host computer alone."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
from io import BytesIO
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.typedefs import Handler
from PIL import Image

from blockyard.classroom.board.teacher_routes import TeacherRoutes
from blockyard.classroom.guards import are_the_same, is_from_this_computer
from blockyard.classroom.own_pages import PRIVATE, own_page
from blockyard.classroom.relay.teacher_panel import answer_panel
from blockyard.classroom.room import Room
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.teacher_actions import Actions, read_action, world_of
from blockyard.multiplayer.hosting.teacher import Pupil, Teacher
from blockyard.multiplayer.roster import TEACHER
from blockyard.publishing.teacher_notes import teacher_notes
from blockyard.session.going_back import past_moments
from core.mistakes.errors import Mistake
from core.protocol.wording import day_and_time
from textures_gen.colors import to_color

NOTICE_SECONDS = 30
WRONG_SECRET = "Open the whole address that the terminal shows after 'Your own page is at'."

Respond = Callable[[web.Request], Awaitable[web.Response]]


class TeacherPage:
    def __init__(
        self, room: Room, address: str, *, lan: bool, has_site: bool, lessons: list[Path]
    ) -> None:
        """`address` is where pupils join, and `lessons` are the folders of the teacher's own."""
        self._lessons = lessons
        self._room, self._roster, self._board = room, room.roster, room.board
        self._actions = Actions(room)
        qr = segno.make_qr(address, error="m").svg_data_uri(light="white", omitsize=True)
        self._joining = {
            "address": address,
            "code": self._roster.code,
            "qr": qr,
            "lan": lan,
            "has_site": has_site,
        }

    @property
    def _teacher(self) -> Teacher:
        return world_of(self._room).teacher

    def routes(self) -> list[web.RouteDef]:
        parts: dict[str, Respond] = {
            "state": self._state,
            "map": self._map,
            "moments": self._moments,
            "notes": self._notes,
            **(TeacherRoutes(self._board).by_name() if self._board else {}),
        }
        friends = partial(answer_panel, self._room.relay)
        return [
            web.get("/teacher", self._page_without_secret),
            web.get("/teacher/{secret}", self._guarded(self._page)),
            *(web.get(f"/teacher/{{secret}}/{name}", self._guarded(parts[name])) for name in parts),
            web.post("/teacher/{secret}/do", self._guarded(self._do)),
            web.route("*", "/teacher/{secret}/friends", self._guarded(friends)),
        ]

    def _guarded(self, respond: Respond) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            _refuse_other_computers(request)
            if not are_the_same(request.match_info["secret"], self._roster.secret):
                raise web.HTTPForbidden(text=WRONG_SECRET)
            try:
                response = await respond(request)
            except Mistake as mistake:
                response = web.Response(status=400, text=f"{mistake.message} {mistake.hint}")
            response.headers.update(PRIVATE)
            return response

        return handle

    async def _page(self, request: web.Request) -> web.Response:
        return own_page("teacher.html")

    async def _page_without_secret(self, request: web.Request) -> web.Response:
        """The page hides its secret from the projector, and its tab still has it after a reload."""
        _refuse_other_computers(request)
        return own_page("teacher.html", 403)

    async def _state(self, request: web.Request) -> web.Response:
        room, board = self._room, self._board
        switches = {"closed": not self._roster.is_open}
        state = {
            "title": room.title,
            "joining": self._joining,
            "switches": switches,
            "pupils": [self._describe(pupil) for pupil in self._pupils()],
            "notices": [room.folder.trouble] if room.folder and room.folder.trouble else [],
            "board": board and {"today": board.today.task and board.today.task.title},
            "world": room.world and _news_of(room.world),
        }
        if board:
            switches["eyes"] = board.eyes_on_the_board
        if world := room.world:
            allowed = world.teacher.allowed
            switches |= {"look_only": allowed.look_only, "may_break": allowed.may_break}
            switches["paused"] = world.host.is_paused
        return web.json_response(state)

    def _pupils(self) -> list[Pupil]:
        if self._room.world:
            return self._teacher.pupils()
        passes, removed = self._roster.passes, self._roster.removed
        return [Pupil(name, passes[name], "", None, name in removed) for name in passes]

    def _describe(self, pupil: Pupil) -> dict[str, object]:
        return {
            "name": pupil.name,
            "pass": pupil.password,
            "color": pupil.color and _as_css(pupil.color),
            "place": pupil.position and self._teacher.on_the_map(pupil.position),
            "is_here": bool(pupil.position or (self._board and self._board.is_here(pupil.name))),
            "is_removed": pupil.is_removed,
            "is_teacher": pupil.name == TEACHER,
        }

    async def _map(self, request: web.Request) -> web.Response:
        Image.fromarray(self._teacher.map()).save(file := BytesIO(), "PNG", compress_level=1)
        return web.Response(body=file.getvalue(), content_type="image/png")

    async def _moments(self, request: web.Request) -> web.Response:
        session = world_of(self._room).session
        moments = past_moments(session.history, session.path) if session.history else []
        return web.json_response(
            [
                {
                    "number": each.number,
                    "when": day_and_time(each.time),
                    "reason": each.reason,
                    "blocks": each.blocks,
                    "changes": each.changes,
                }
                for each in moments
            ]
        )

    async def _notes(self, request: web.Request) -> web.Response:
        return web.json_response(teacher_notes(self._lessons))

    async def _do(self, request: web.Request) -> web.Response:
        said = await self._actions.carry_out(read_action(await request.read()))
        return web.Response(text=said)


def _news_of(world: SharedWorld) -> dict[str, object]:
    problems, question = world.session.problems, world.teacher.question
    recent = [text for when, text in world.notices if time.monotonic() < when + NOTICE_SECONDS]
    return {
        "problems": [asdict(each) | {"file": Path(each.file).name} for each in problems],
        "notices": [*filter(None, [world.host.trouble]), *recent],
        "question": question and question._asdict(),
    }


def _as_css(color: str) -> str:
    return "#" + bytes(round(255 * part) for part in to_color(color)[:3]).hex()


def _refuse_other_computers(request: web.Request) -> None:
    if not is_from_this_computer(request):
        raise web.HTTPForbidden(text="The teacher's page opens only on the teacher's computer.")
