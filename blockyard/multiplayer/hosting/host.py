"""One shared world and its guests. Call `tick` about 30 times a second, and `receive` at once."""

from math import hypot

from msgspec import DecodeError

from blockyard.multiplayer import MOST_CELLS, MOST_PLAYERS, messages
from blockyard.multiplayer.hosting.broadcast import Broadcast
from blockyard.multiplayer.hosting.visitor import Allowance, Link, Visitor
from blockyard.multiplayer.messages import (
    Begin,
    Choose,
    FromGuest,
    GoHome,
    Hello,
    Key,
    Move,
    Notice,
    Reason,
    Refusal,
    Reply,
    Welcome,
)
from blockyard.multiplayer.roster import TEACHER, NotLetIn, Roster, clean_name
from blockyard.session.session import Session
from blockyard.simulation.seats import Seat
from blockyard.simulation.simulation import Simulation
from core.mistakes.values import Point
from core.protocol.inputs import Answer, BackToStart, ChooseSlot, KeyPress, PlayerInput

TICKS_A_SECOND = 2 * messages.POSES_A_SECOND

# All in seconds.
SAVE_GAP = 2
HELLO_WAIT = 60  # A slow computer may open its connection well before its Python is ready.
SEAT_HELD = 5  # A player whose connection comes back within this has not left.
READING_TIME = 4  # An end card stays up this long before any one player can play again.


class Host:
    def __init__(self, session: Session, roster: Roster) -> None:
        """`session` must be a shared one."""
        self.session, self.roster = session, roster
        self.is_paused = False
        self.visitors: list[Visitor] = []  # Those who have been let in.
        session.company.supervision.teacher = TEACHER
        self._strangers: list[Visitor] = []
        self._dropped: dict[str, float] = {}  # How long each held seat has left.
        self._wrong_passes: dict[str, Allowance] = {}  # By name.
        self._broadcast = Broadcast()
        self._ticks, self._unsaved_for, self._ended_for = 0, 0.0, 0.0

    def connect(self, link: Link, known_as: str = "") -> Visitor:
        """A guest that is `known_as` a name has proved it elsewhere, and needs no pass."""
        self._strangers.append(visitor := Visitor(link, known_as))
        return visitor

    def disconnect(self, visitor: Visitor) -> None:
        """Its connection has ended. Calling this twice does no harm."""
        if visitor in self._strangers:
            self._strangers.remove(visitor)
        elif visitor in self.visitors:
            self.visitors.remove(visitor)
            self._dropped[visitor.name] = SEAT_HELD
            if seat := self.seat_of(visitor.name):
                seat.let_go()

    def turn_away(self, visitor: Visitor, reason: Reason, text: str) -> None:
        visitor.tell(Refusal(reason, text))
        visitor.flush()
        visitor.link.close()
        self.disconnect(visitor)

    def turn_away_as_broken(self, visitor: Visitor) -> None:
        self.turn_away(visitor, "broken", "Your game sent too much, or something unreadable.")

    def is_connected(self, visitor: Visitor) -> bool:
        return visitor in self.visitors or visitor in self._strangers

    def seat_of(self, name: str) -> Seat | None:
        simulation = self.session.simulation
        return simulation.players.known.get(name) if simulation else None

    def receive(self, visitor: Visitor, packet: bytes) -> None:
        if not self.is_connected(visitor):
            return
        message = _decoded(packet) if visitor.messages.spend() else None
        is_in_turn = isinstance(message, Hello) != (visitor in self.visitors)
        if not (message and is_in_turn and (isinstance(message, Move) or visitor.presses.spend())):
            self.turn_away_as_broken(visitor)
        elif isinstance(message, Hello):
            self._let_in(visitor, message)
        elif simulation := self._playable():
            self._broadcast.follow(simulation, self.visitors)
            self._obey(visitor, simulation.players.known[visitor.name], message)

    def tick(self, seconds: float) -> None:
        self._let_time_pass(seconds)
        if not self.is_paused and self._playable():
            self.session.advance(seconds)
        if (simulation := self._playable()) and (scene := self.session.scene):
            if self._broadcast.is_full:
                self._start_afresh()
            self._ticks += 1
            with scene.active():
                self._broadcast.tell(
                    simulation,
                    self.visitors,
                    is_full=self._ticks % 2 == 0,
                    is_paused=self.is_paused,
                )
        for visitor in self.visitors:
            visitor.flush()

    def welcome(self, visitor: Visitor) -> None:
        password = self.roster.passes.get(visitor.name, self.roster.secret)
        visitor.tell(
            Welcome(visitor.name, password, self._broadcast.figures.number_of(visitor.name))
        )

    def see_off(self, name: str) -> None:
        """Take a player out of the world now. Their place and their values are kept."""
        self._dropped.pop(name, None)
        self._broadcast.figures.forget(name)
        self.session.leave(name)

    @property
    def trouble(self) -> str:
        """Why the scene that has loaded cannot be shared, if it cannot."""
        simulation = self.session.simulation
        if simulation and (cells := simulation.grid.bounds.volume) > MOST_CELLS:
            return f"This world has {cells:,} cells, and a shared one can have {MOST_CELLS:,}."
        return ""

    def _playable(self) -> Simulation | None:
        return None if self.trouble else self.session.simulation

    def _let_in(self, visitor: Visitor, hello: Hello) -> None:
        try:
            _check_version(hello)
            name = visitor.name or self._checked_name(hello)
        except NotLetIn as refusal:
            self.turn_away(visitor, refusal.reason, refusal.text)
            return
        for other in [each for each in self.visitors if each.name == name]:
            self.turn_away(other, "elsewhere", f"{name} has joined on another device.")
        visitor.name = name
        self._strangers.remove(visitor)
        self.visitors.append(visitor)
        self._dropped.pop(name, None)
        self.session.join(name)
        self.welcome(visitor)
        visitor.flush()

    def _checked_name(self, hello: Hello) -> str:
        here, name = self.session.company.names, self.roster.known_as(hello.name.strip())
        if len({*here} - {TEACHER}) >= MOST_PLAYERS and name not in (*here, TEACHER):
            raise NotLetIn("full", f"This world is full: it holds {MOST_PLAYERS} players.")
        name = self.roster.known_as(clean_name(hello.name))
        tries = self._wrong_passes.get(name)
        if tries and tries.is_spent:
            raise NotLetIn("taken", f"Too many wrong passes for {name}. Wait a few seconds.")
        try:
            return self.roster.let_in(hello.name, hello.password)[0]
        except NotLetIn as refusal:
            if refusal.reason == "taken" and hello.password:
                self._wrong_passes.setdefault(name, Allowance(0.1, 5)).spend()
            raise

    def _obey(self, visitor: Visitor, seat: Seat, message: FromGuest) -> None:
        send, name = self.session.send, visitor.name
        match message:
            case Key(key, down=False):
                send(KeyPress(key, down=False), name)
            case Begin():
                assert self.session.simulation
                self.session.company.is_under_way = True
                if greeting := self.session.simulation.hud.greeting:
                    seat.say(greeting, self.session.simulation.steps)
            case _ if self.is_paused:
                pass
            case Move():
                if order := visitor.tether.take_order(seat):
                    visitor.tell(order)
                visitor.tether.follow(message, seat)
                if message.pointer or seat.avatar.pointer:
                    pointer = Point(*message.pointer) if message.pointer else None
                    send(PlayerInput(pointer=pointer, corner=Point(*message.corner)), name)
            case Key(key):
                send(KeyPress(key), name)
            case Choose(slot):
                send(ChooseSlot(slot), name)
            case Reply() if seat.cards.ending and self._ended_for < READING_TIME:
                visitor.tell(Notice("Wait a moment, so that everyone can read this."))
            case Reply(card, value):
                send(Answer(card, value), name)
            case GoHome():
                send(BackToStart(), name)

    def _let_time_pass(self, seconds: float) -> None:
        simulation = self.session.simulation
        for visitor in self._strangers[:]:
            visitor.age += seconds
            if visitor.age > HELLO_WAIT:
                self.turn_away(visitor, "broken", "Your game took too long to say who you are.")
        spawned = simulation.creatures.spawned if simulation else []
        solids = (each for each in spawned if each.creature.solid)
        platform = max(
            (abs(each.mob.speed) + hypot(*each.creature.velocity or ()) + 1 for each in solids),
            default=0,
        )
        for visitor in self.visitors:
            visitor.messages.let_time_pass(seconds)
            visitor.presses.let_time_pass(seconds)
            if seat := self.seat_of(visitor.name):
                visitor.tether.let_time_pass(seat, seconds, platform)
        for tries in self._wrong_passes.values():
            tries.let_time_pass(seconds)
        for name in list(self._dropped):
            self._dropped[name] -= seconds
            if self._dropped[name] <= 0:
                self.see_off(name)
        has_ended = simulation and simulation.players.model.cards.ending
        self._ended_for = self._ended_for + seconds if has_ended else 0.0
        self._unsaved_for += seconds
        if self._unsaved_for >= SAVE_GAP:
            self._unsaved_for = 0.0
            self.session.save()

    def _start_afresh(self) -> None:
        self._broadcast = Broadcast()
        for visitor in self.visitors:
            visitor.forget_all()
            self.welcome(visitor)


def _check_version(hello: Hello) -> None:
    if hello.version != messages.VERSION:
        raise NotLetIn(
            "version",
            f"Your Blockyard is version {hello.version[:20]}, and the game's is "
            f"{messages.VERSION}. Reload the page, or install the same one.",
        )


def _decoded(packet: bytes) -> FromGuest | None:
    if len(packet) > messages.LARGEST_FROM_GUEST:
        return None
    try:
        message: FromGuest = messages.from_guest.decode(packet)
    except (DecodeError, UnicodeError, RecursionError):
        return None
    return message
