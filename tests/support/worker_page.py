"""The page's side of a worker, for asking the worker's Python with no browser."""

from blockyard.worker.entry import serve
from blockyard.worker.wire import from_packet, to_packet
from core.saves.format import decode
from support.runtime_page import tick


class Refusal(Exception):
    pass


class Page:
    """It keeps what it is told to, as page/src/runtime/session.ts does."""

    def __init__(self, folder, code):
        self.game = {
            "script": "game.py",
            "files": {"game.py": code},
            "save": None,
            "history": {},
        }
        self._folder, self._workers = folder, 0
        self.loads_announced = 0

    def open(self, **playing):
        self._workers += 1
        self._answer = serve(self._folder / str(self._workers), self._hear)
        return self.ask("open", self.game, playing.get("files", self.game["files"]), False, None)

    def ask(self, method, *values):
        self._answer(to_packet([method, values]))
        if "refusal" in self._report:
            raise Refusal(self._report["refusal"])
        return self._report["answer"]

    def press(self, *keys):
        return self.ask("tick", tick(*keys))

    def moments(self):
        return self.ask("moments", self.game["files"])

    def go_back(self, number, what="both"):
        return self.ask("go_back", number, what, self.game["files"])

    def pack(self, **label):
        return self.ask("pack", self.game, None, label)

    @property
    def builds(self):
        return decode(self.game["save"]).patches

    def _hear(self, packet):
        self._report = from_packet(packet)
        self.loads_announced += "loading" in self._report
        for part, change in self._report.get("changes", {}).items():
            if isinstance(change, dict):
                change = self.game.get(part, {}) | change
                change = {name: content for name, content in change.items() if content is not None}
            self.game[part] = change
