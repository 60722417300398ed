"""A host and its guests on simulated time, joined by wires that can be slow, stalled or cut."""

from collections import deque
from math import atan2, degrees, hypot

import numpy as np

from blockyard.multiplayer.hosting.host import TICKS_A_SECOND, Host
from blockyard.multiplayer.hosting.teacher import Teacher
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.roster import Roster
from core.physics.player_motion import Intent
from core.protocol.inputs import KeyPress, PlayerInput
from core.protocol.mirror import Mirror
from core.saves.format import decode, encode
from support.playing import Playing
from support.saves import Shelf

TICK = 1 / TICKS_A_SECOND


class Pupil:
    """A guest, its wire, and a front end's memory of its frames. It is the host's `Link`."""

    def __init__(self, room, name, password="", delay=0.0):
        self.room, self.guest, self.delay = room, Guest(name, password), delay
        self.intent, self.pointer, self.is_stalled = Intent(), None, False
        self.frame, self.events, self.bytes_received = None, [], 0
        self.connect()

    def connect(self):
        self.up, self.down, self.is_open = deque(), deque(), True
        self.visitor = self.room.host.connect(self)
        self.guest.connected()

    def drop(self):
        self.room.host.disconnect(self.visitor)
        self.guest.disconnected()
        self.up, self.down, self.is_open = deque(), deque(), False

    @property
    def backlog(self):
        return sum(len(packet) for _, packet in self.down) + 10**6 * self.is_stalled

    def send(self, packet):
        self.down.append((self.room.now + self.delay, packet))

    def close(self):
        self.is_open = False

    def tick(self):
        guest, now = self.guest, self.room.now
        while self.down and self.down[0][0] <= now and not self.is_stalled:
            self.bytes_received += len(self.down[0][1])
            guest.receive(self.down.popleft()[1])
        guest.send(PlayerInput(self.intent, pointer=self.pointer))
        guest.advance(TICK)
        if frame := guest.frame():
            if frame.blocks:
                self.mirror = Mirror(frame.blocks)
            self.mirror.follow(frame)
            self.frame = frame
            self.events += frame.events
            for figure in [*(pose.figure for pose in frame.poses), frame.player.tool]:
                assert figure is None or figure in self.mirror.assets.figures
        self.up += [(now + self.delay, packet) for packet in guest.take_packets()]
        while self.is_open and self.up and self.up[0][0] <= now:
            self.room.host.receive(self.visitor, self.up.popleft()[1])

    @property
    def feet(self):
        return self.frame.player.feet

    @property
    def seat(self):
        return self.room.host.seat_of(self.guest.name)

    @property
    def player(self):
        """As the host has them."""
        return self.seat.player

    @property
    def hud(self):
        return self.frame.hud

    def labels(self):
        return [label.text for label in self.hud.labels]

    def blocks(self):
        return np.array(self.mirror.grid.palette.names)[self.mirror.grid.cells]

    def block_at(self, *cell):
        return self.mirror.grid.palette.names[self.mirror.grid.at(*cell)]

    def press(self, key):
        self.guest.send(KeyPress(key))
        self.guest.send(KeyPress(key, down=False))

    def aim_at(self, x, y, z):
        """Turn, as the mouse would."""
        eye, yaw, pitch, _ = self.guest.frame().camera
        dx, dy, dz = x - eye.x, y - eye.y, z - eye.z
        turn = degrees(atan2(dx, dz)) - yaw, degrees(atan2(dy, hypot(dx, dz))) - pitch
        self.guest.send(PlayerInput(self.intent, turn))


class Room(Playing):
    """`room["kept"]` is a name in the scene, and `room.edit` changes its file."""

    def __init__(self, path, **options):
        super().__init__(path, shared=True, **{"store": Shelf(), **options})
        self.now, self.pupils = 0.0, []
        self._host(Roster())

    def join(self, *names, **options):
        pupils = [Pupil(self, name, **options) for name in names]
        self.pupils += pupils
        self.wait(0.2 + 2 * options.get("delay", 0))
        for pupil in pupils:
            pupil.guest.start()
        return pupils if len(pupils) > 1 else pupils[0]

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            for pupil in self.pupils:
                pupil.tick()
            self.host.tick(TICK)

    def blocks(self):
        grid = self.simulation.grid
        return np.array(grid.palette.names)[grid.cells]

    def kill_and_restart(self):
        """All that is left is the latest save."""
        saved = decode(encode(Shelf.latest))
        self.session.close()
        super().__init__(self.path, shared=True, store=Shelf(), memory=saved)
        self._host(self.host.roster)
        for pupil in self.pupils:
            pupil.guest.disconnected()
            pupil.connect()

    def _host(self, roster):
        self.host = Host(self.session, roster)
        self.teacher = Teacher(self.host)
