"""Find out which pupil a request comes from."""

from collections import defaultdict

from aiohttp import web

from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.guards import CodeCheck, Pace
from blockyard.classroom.own_pages import PRIVATE
from blockyard.multiplayer.roster import TEACHER, NotLetIn, clean_name

CLASS = "/join/{code}/class"  # Every route that needs a name and a pass is under this.


class SignIn:
    """A request carries its name and pass as `?name=Ada&pass=red+fox`, as a WebSocket can too."""

    def __init__(self, file: ClassFile) -> None:
        self._file, self._roster = file, file.details.roster
        self.code = CodeCheck(self._roster.code)
        # These go by address too, so that someone who is guessing cannot lock the real Ada out.
        self._wrong_passes: defaultdict[tuple[str, str | None], Pace] = defaultdict(
            lambda: Pace(a_second=0.1, brim=5)
        )

    def routes(self) -> list[web.RouteDef]:
        return [web.post(f"{CLASS}/sign-in", self._sign_in)]

    async def who(self, request: web.Request) -> str:
        """The pupil's present name, or TEACHER. Raises the HTTP refusal for anyone else."""
        return await self._let_in(request, may_be_new=False)

    async def _sign_in(self, request: web.Request) -> web.Response:
        name = await self._let_in(request, may_be_new=not request.query.get("pass"))
        who = {"name": name, "password": self._roster.passes.get(name, self._roster.secret)}
        who["id"] = self._roster.id_of(name)
        await self._file.keep_in_a_thread()  # A pass is on disk before it is given.
        return web.json_response(who, headers=PRIVATE)

    async def _let_in(self, request: web.Request, *, may_be_new: bool) -> str:
        await self.code.require(request)
        roster, password = self._roster, request.query.get("pass", "")
        try:
            name = roster.known_as(clean_name(request.query.get("name", "")))
            if name in (TEACHER, *roster.passes) or roster.renamed_to(name, password):
                return self._check_pass(name, password, request.remote)
            if not may_be_new:
                raise NotLetIn("name", f"Nobody in this class is called {name}.")
            return roster.let_in(name, "")[0]
        except NotLetIn as refusal:
            headers = {"Blockyard-Reason": refusal.reason}
            raise web.HTTPForbidden(text=refusal.text, headers=headers) from None

    def _check_pass(self, name: str, password: str, address: str | None) -> str:
        tries = self._wrong_passes[name, address]
        if tries.is_spent:
            raise web.HTTPTooManyRequests(
                text=f"Too many wrong passes for {name}. Wait a few seconds."
            )
        try:
            return self._roster.let_in(name, password)[0]
        except NotLetIn as refusal:
            if refusal.reason == "taken" and password:
                tries.spend()
            raise
