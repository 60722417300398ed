"""Play a session for the page. Each `Tick` of page/src/protocol.ts is answered with a `Frame`."""

from collections.abc import Mapping
from pathlib import Path
from time import monotonic
from typing import Any

from blockyard.session.going_back import PastMoment
from blockyard.session.session import Session
from blockyard.worker.autosave import Autosave
from blockyard.worker.folder import GameFolder
from blockyard.worker.page_values import for_the_page, page_name
from blockyard.worker.recorder import Recorder
from core.mistakes.errors import Problem
from core.physics.player_motion import Intent
from core.protocol.assets import Recording
from core.protocol.events import Flashed
from core.protocol.frame import Frame
from core.protocol.hud import Slot
from core.protocol.inputs import Answer, BackToStart, ChooseSlot, KeyPress, PlayerInput
from core.protocol.shortcuts import SHORTCUTS, help_with
from core.protocol.wording import changes_heading, day_and_time, moment_heading, moment_summary
from textures_gen.icons import icon_pixels
from textures_gen.paints import from_values

ICON_SIZE = 96  # Pixels.
SETTLING = 2  # Frames that show the whole world before a picture of it is worth having.


class Screen:
    def __init__(self, session: Session, folder: GameFolder) -> None:
        self.session, self._folder = session, folder  # Another takes its place while friends play.
        self._recorder = Recorder()
        self._autosave = Autosave(session.save)
        self._sent: dict[str, object] = {}
        self._drawn = 0
        self._music: Recording | None = None

    @property
    def is_settled(self) -> bool:
        return self._drawn > SETTLING

    def play(self, tick: Mapping[str, Any]) -> dict[str, object]:
        session, seconds = self.session, tick["seconds"]
        # Each tick says whether the panel is open, so a new worker or session soon knows.
        if bool(tick.get("inside")) != session.inside.is_open:
            session.ask_inside("close" if session.inside.is_open else "open")
        self._send_inputs(tick)
        self._recorder.set_touch(touch := bool(tick.get("touch")))
        self._recorder.set_shaking(not tick.get("reducedMotion"))
        if "fieldOfView" in tick:
            self._recorder.set_field_of_view(tick["fieldOfView"])
        session.tidy(monotonic())
        if seconds:
            session.advance(seconds)
        frame = session.frame()
        answer: dict[str, object] = {"drawing": None, "tint": None, "flash": None}
        if self._is_new("inside", inside := session.see_inside(monotonic())):
            answer["inside"] = for_the_page(inside)
        if frame:
            answer |= self._show(frame, seconds, tuple(tick["size"]), touch)
        replay = session.inside.replay and session.inside.replay.shown()
        if self._is_new("replay", replay):
            answer["replay"] = for_the_page(replay)
        if self._is_new("problems", problems := session.problems):
            answer["problems"] = [self._problem(problem) for problem in problems]
        self._autosave.after_a_frame(bool(tick["inputs"] or (frame and frame.changed)))
        return answer | {"waiting": session.waiting, "notices": session.notices()}

    def _send_inputs(self, tick: Mapping[str, Any]) -> None:
        """Looking comes first, so that a click lands where the mouse had got to."""
        session, intent, turn = self.session, Intent(**tick["intent"]), tuple(tick["turn"])
        messages: list[Any] = [*tick["inputs"], {}]  # The last brings the pointer up to date.
        for message in messages:
            pixel = message.get("pointer", tick["pointer"])
            pointer = self._recorder.point_under(tuple(pixel)) if pixel else None
            session.send(PlayerInput(intent, turn, pointer, self._recorder.corner))
            turn = 0, 0
            if pixel and not tick["pointer"]:  # A tap is over before the next look would come.
                session.inside.look_again()
                session.see_inside(monotonic())
            match message:
                case {"kind": "key", "key": key, "down": down}:
                    if down:
                        self._autosave.before_a_key()
                    session.send(KeyPress(key, down))
                case {"kind": "slot", "slot": slot}:
                    session.send(ChooseSlot(slot))
                case {"kind": "answer", "card": card, "value": value}:
                    self._autosave.before_a_key()
                    session.send(Answer(card, value))
                case {"kind": "inside", "action": action}:
                    session.ask_inside(action)
                case {"kind": "replay", "request": request}:
                    session.ask_replay(request)
                case {"kind": "start"}:
                    session.start()
                case {"kind": "back to start"}:
                    session.send(BackToStart())

    def _show(
        self, frame: Frame, seconds: float, size: tuple[int, int], touch: bool
    ) -> dict[str, object]:
        is_first = "hud" not in self._sent  # That frame does not wait for the icons to be painted.
        drawing = self._recorder.draw(frame, seconds, size)
        hud = self._recorder.hud_over(frame, touch)
        self._drawn = self._drawn + 1 if drawing["progress"] == 1 and not frame.showcase else 0
        flashes = [event.color for event in frame.events if isinstance(event, Flashed)]
        shown: dict[str, object] = {
            "drawing": drawing,
            "tint": frame.camera.tint,
            "flash": flashes[-1] if flashes else None,
        }
        if self._is_new("hud", hud):
            shown["hud"] = for_the_page(hud)
        if self._is_new("keys", frame.keys):
            shown["keys"] = sorted(frame.keys)
        if self._is_new("help", (frame.help, frame.keys)):
            *rows, pad_keys = help_with(frame, SHORTCUTS)
            shown["help"], shown["touchHelp"], shown["padHelp"] = map(list, rows)
            shown["padKeys"] = list(pad_keys)
        looks = [slot._replace(amount=None) for slot in hud.slots]
        if not is_first and self._is_new("icons", (looks, hud.is_2d)):
            shown["icons"] = [_icon(slot, hud.is_2d) for slot in looks]
        return shown | self._new_music(frame.music)

    def _new_music(self, number: int | None) -> dict[str, object]:
        """A reload makes every sound anew, so it is the samples that say whether it has changed."""
        music = None if number is None else self._recorder.mirror.assets.sounds[number]
        if music is self._music and "music" in self._sent:
            return {}
        self._music = music
        sound = music and {"rate": music.rate, "samples": music.samples.astype("<f4").tobytes()}
        return {"music": sound} if self._is_new("music", sound) else {}

    def _is_new(self, part: str, value: object) -> bool:
        """Whether the page has yet to be sent this. From now on it counts as sent."""
        is_new = part not in self._sent or self._sent[part] != value
        self._sent[part] = value
        return is_new

    def _problem(self, problem: Problem) -> dict[str, object]:
        fields = {page_name(name): value for name, value in vars(problem).items()}
        return fields | {"file": self._folder.name_of(Path(problem.file))}


def moment_in_words(moment: PastMoment) -> dict[str, object]:
    """This is a `Moment` of page/src/protocol.ts."""
    return {
        "number": moment.number,
        "heading": moment_heading(day_and_time(moment.time), moment.reason),
        "summary": moment_summary(moment.blocks, moment.changes),
        "changesHeading": changes_heading(moment.changes),
        "changes": moment.changes,
        "picture": moment.picture,
    }


def _icon(slot: Slot, is_2d: bool) -> dict[str, object]:
    pixels = icon_pixels(from_values(slot.paint), slot.icon, ICON_SIZE, is_2d, slot.parts)
    return {"width": pixels.shape[1], "height": pixels.shape[0], "data": pixels.tobytes()}
