"""A player's side of a shared world. It takes inputs and gives frames, as a `Session` does.

Whoever owns the connection calls `connected` each time that it opens, passes in what arrives with
`receive`, sends what `take_packets` gives, and calls `disconnected` when it ends. Unless there is a
`refusal` by then, they should connect again.
"""

import zlib
from typing import Any

import msgspec

from blockyard.multiplayer import messages
from blockyard.multiplayer.joining.copy import AssetCopy, WorldCopy
from blockyard.multiplayer.joining.crowd import Crowd
from blockyard.multiplayer.joining.walker import Walker
from blockyard.multiplayer.messages import FromHost, Message, Refusal, Sights, encode
from core.mistakes.errors import Mistake
from core.physics.clock import STEPS_PER_SECOND, Clock
from core.physics.player_motion import Intent
from core.protocol.assets import Assets
from core.protocol.events import BlockBroken, Burst, Event, Flashed, Shaken, SoundPlayed, ToolSwung
from core.protocol.frame import Aim, Camera, Frame, PlayerPose
from core.protocol.hud import HudState
from core.protocol.inputs import Answer, BackToStart, ChooseSlot, Input, KeyPress, PlayerInput
from core.protocol.own_figure import own_pose
from core.protocol.views import FIRST_PERSON

REPORT_STEPS = STEPS_PER_SECOND // messages.MOVES_A_SECOND
MOST_EVENTS = 64  # A page that is out of sight takes no frames, but goes on receiving.
MOST_NOTICES = 10
PAUSED = "Your teacher has paused the game"
UNREADABLE = "That game sent something that Blockyard cannot use."


class Guest:
    _sights: Sights  # These three are there once it is ready.
    _hud: HudState
    _walker: Walker

    def __init__(self, name: str, password: str = "", host: str = "the teacher's computer") -> None:
        self.name, self.password = name, password  # The host gives both their final form.
        self._waiting_for_host = f"Waiting for {host}…"
        self.is_welcome = self.started = False
        self.refusal: Refusal | None = None
        self._packets: list[bytes] = []
        self._notices: list[str] = []
        self._events: list[Event] = []
        self._clock, self._steps, self._seconds = Clock(), 0, 0.0
        self._intent, self._jump_asked = Intent(), False
        self._last: Frame | None = None
        self._hour: float | None = None
        self._forget_all()

    @property
    def waiting(self) -> bool:
        """Whether the start card is holding this player."""
        return bool(self._last and self._last.hud.start_card and not self.started)

    def connected(self) -> None:
        self._forget_all()
        self.refusal, self._packets = None, []
        self._say(messages.Hello(messages.VERSION, self.name, self.password))

    def disconnected(self) -> None:
        self.is_welcome = self._is_ready = False

    def take_packets(self) -> list[bytes]:
        packets, self._packets = self._packets, []
        return packets

    def receive(self, packet: bytes) -> None:
        """The host may be a pupil's code, so a packet can hold anything."""
        if self.refusal:
            return
        try:
            told = messages.from_host.decode(packet)
        except msgspec.DecodeError:
            told = [Refusal("version", "That address is not a Blockyard of this version.")]
        try:
            for message in told:
                self._follow(message)
        except (ValueError, LookupError, AttributeError, zlib.error, Mistake):
            self.refusal, self._is_ready = Refusal("broken", UNREADABLE), False
        del self._events[:-MOST_EVENTS], self._notices[:-MOST_NOTICES]

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def notify(self, text: str) -> None:
        self._notices.append(text)

    def start(self) -> None:
        self.started = True
        if self.is_welcome:
            self._say(messages.Begin())

    def send(self, message: Input) -> None:
        if not self._is_ready:
            return
        match message:
            case PlayerInput(intent, turn, pointer, corner):
                self._intent, self._jump_asked = intent, self._jump_asked or intent.jump
                self._walker.avatar.pointer, self._walker.corner = pointer, corner
                if not self._is_held:
                    self._walker.avatar.turn(*turn)
            case KeyPress(key, down) if not self.waiting:
                self._report()  # The host must aim where this player does.
                self._say(messages.Key(key[:30], down))
            case ChooseSlot(slot):
                self._say(messages.Choose(slot))
            case Answer(card, value):
                self._say(messages.Reply(card, value[:200] if isinstance(value, str) else value))
            case BackToStart():
                self._say(messages.GoHome())

    def advance(self, seconds: float) -> None:
        if not (self._is_ready and self._world):
            return
        walker, sights = self._walker, self._sights
        self._crowd.let_time_pass(seconds)
        if sights.is_paused:
            return
        self._seconds += seconds
        if self._hour is not None and sights.day_seconds and not self._hud.card:
            self._hour = (self._hour + 24 * seconds / sights.day_seconds) % 24
        for _ in range(self._clock.steps_for(seconds)):
            intent = self._intent._replace(jump=self._jump_asked)
            self._jump_asked = self._intent.jump and self._jump_asked
            if self._is_held:  # Or a velocity would carry them off behind their card.
                walker.avatar.rest()
            else:
                is_steered = self._hud.walks or self._hud.view.jumps
                self._events += walker.step(intent if is_steered else Intent(), sights)
            walker.ride(self._crowd.step_platforms(self._world.grid))
            self._steps += 1
            if self._steps % REPORT_STEPS == 0:
                self._report()

    def frame(self) -> Frame | None:
        """While it waits for the host, this is the last picture, standing still."""
        if self._is_ready and self._world:
            self._last = self._build(self._world)
        elif self._last:
            hud = self._last.hud
            if not (self.is_welcome and self._world):
                hud = hud._replace(announcement=self._waiting_for_host)
            self._last = self._last._replace(
                blocks=None, kinds=None, changed=[], events=[], assets=Assets({}, {}, {}), hud=hud
            )
        return self._last

    def readout(self) -> str:
        if not (self._is_ready and self._world):
            return ""
        avatar, axes, aim = self._walker.avatar, 2 if self._world.is_2d else 3, "nothing"
        if target := avatar.target:
            aim = f"{tuple(target.cell[:axes])} {self._world.name_at(*target.cell)}"
        position = ", ".join(f"{part:.1f}" for part in avatar.body.position[:axes])
        return f"Position: {position}\nAiming at: {aim}"

    @property
    def _is_held(self) -> bool:
        return bool(self.waiting or self._hud.card or self._sights.is_paused)

    def _say(self, message: Message) -> None:
        self._packets.append(encode(message))

    def _report(self) -> None:
        if move := self._walker.take_report():
            self._say(move)

    def _forget_all(self) -> None:
        self._world: WorldCopy | None = None
        self._assets, self._crowd = AssetCopy(), Crowd()
        self._parts: dict[str, Any] = {}
        self._is_ready = self._is_first = False
        self._events.clear()

    def _follow(self, message: FromHost) -> None:
        world = self._world
        match message:
            case Refusal():
                self.refusal = message
            case messages.Welcome():
                if self.started:  # The host may have been started again, and be waiting for this.
                    self._say(messages.Begin())
                self.name, self.password, self.is_welcome = message.name, message.password, True
                self._crowd.own_number = message.number
            case messages.World():
                self._world, self._is_ready = WorldCopy(message, world), False
                if world:
                    self._walker.move_into(self._world.grid, message.view)
                else:
                    self._walker = Walker(self._world.grid, message.view)
            case messages.Ready() if world and self._parts:
                self._is_ready = self._is_first = True
            case messages.Kinds() if world:
                world.set_kinds(message)
            case messages.Chunk() if world:
                world.set_chunk(message)
            case messages.Cells() if world:
                world.set_cells(message)
            case messages.PaintIs() | messages.FigureIs() | messages.SoundIs():
                self._assets.add(message)
            case messages.Figures() if world:
                self._crowd.follow(message, world.grid)
            case messages.Shots():
                self._crowd.follow_shots(message)
            case messages.Parts(parts):
                self._follow_parts(parts)
            case messages.Order():
                self._walker.obey(message)
            case messages.Heard(sound, volume):
                self._events.append(SoundPlayed(sound, volume))
            case messages.Broken(cell, color):
                self._events.append(BlockBroken(cell, color))
            case messages.Flash(color):
                self._events.append(Flashed(color))
            case messages.Sparks(place, color, size):
                self._events.append(Burst(place, color, size))
            case messages.Shake():
                self._events.append(Shaken())
            case messages.Swing(jab) if self._sights.tool is not None:
                self._events.append(ToolSwung(self._sights.tool, jab))
            case messages.Notice(text):
                self._notices.append(text)

    def _follow_parts(self, changed: dict[str, Any]) -> None:
        """Only what has changed is read again, so that a front end can tell by identity."""
        kinds = HudState.__annotations__ | Sights.__annotations__
        parts = self._parts
        parts |= {name: msgspec.convert(part, kinds[name]) for name, part in changed.items()}
        self._sights = sights = Sights._make(parts[name] for name in Sights._fields)
        hud = HudState._make(parts[name] for name in HudState._fields)
        slots = zip(hud.slots, sights.amounts, strict=True)
        self._hud = hud._replace(
            slots=tuple(slot._replace(amount=amount) for slot, amount in slots),
            announcement=PAUSED if sights.is_paused else hud.announcement,
        )
        self._hour = sights.hour if "hour" in changed else self._hour
        self._walker.follow(sights)

    def _build(self, world: WorldCopy) -> Frame:
        avatar, sights, blend = self._walker.avatar, self._sights, self._clock.blend
        is_first, self._is_first = self._is_first, False
        feet = avatar.body.drawn_at(blend)
        eye, yaw, pitch = avatar.viewpoint(blend)
        events, self._events = [*self._events, *self._crowd.take_defeats()], []
        target = avatar.target if sights.outline else None
        motion, is_inside = avatar.motion, self._hud.view == FIRST_PERSON
        player = PlayerPose(
            feet,
            sights.figure,
            sights.tool,
            avatar.faces,
            motion.moving,
            motion.walked,
            avatar.pointer,
        )
        poses = self._crowd.poses(blend, feet if is_inside else None)
        if sights.figure is not None and not world.is_2d and avatar.is_seen_from(eye):
            poses = [*poses, own_pose(player, avatar.drawn_heading(blend), sights.figure)]
        return Frame(
            seconds=self._seconds,
            blocks=world.as_blocks() if is_first else None,
            kinds=world.take_kinds(),
            changed=world.changes.take(),
            assets=self._assets.take(everything=is_first),
            daylight=sights.daylight,
            hour=self._hour,
            scenery=sights.scenery,
            camera=Camera(eye, yaw, pitch, world.tint_at(eye)),
            player=player,
            poses=poses,
            shots=self._crowd.volleys(eye if is_inside else None),
            signs=sights.signs,
            music=sights.music,
            target=Aim(target.cell, sights.outline) if target and sights.outline else None,
            events=events,
            hud=self._hud,
            keys=sights.keys,
            help=sights.help,
        )
