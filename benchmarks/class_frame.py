"""Time a guest's frames in Block Valley, alone and with 39 others walking about in view.

    python -m benchmarks.class_frame [--rounds 5] [--picture FILE]

The host and the others belong on other computers, so what the guest is sent is recorded first and
then replayed. A frame's time covers reading those packets, walking, and drawing at 1280×720.
"""

import argparse
import os
import tempfile
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.process import CHECKOUT
from benchmarks.screen import private_screen
from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from blockyard.multiplayer.roster import Roster
from blockyard.session.session import Session
from core.physics.player_motion import Intent
from core.protocol.inputs import PlayerInput

OTHERS, FRAME = 39, 1 / 30
SETTLING, TIMED = 120, 120  # Frames.

Recording = list[list[bytes]]  # The packets that came before each frame.


class Wire:
    """A guest, joined to the host with no delay."""

    backlog = 0

    def __init__(self, host: Host, name: str) -> None:
        self.guest, self._host = Guest(name), host
        self._arrived: list[bytes] = []
        self._visitor = host.connect(self)
        self.guest.connected()

    def send(self, packet: bytes) -> None:
        self._arrived.append(packet)

    def close(self) -> None:
        raise SystemExit(f"{self.guest.name} was dropped.")

    def exchange(self) -> list[bytes]:
        arrived, self._arrived = self._arrived, []
        for packet in arrived:
            self.guest.receive(packet)
        self.guest.advance(FRAME)
        for packet in self.guest.take_packets():
            self._host.receive(self._visitor, packet)
        return arrived


def record(others: int) -> Recording:
    """Each of the others walks in a small circle of their own, in front of the viewer."""
    session, dice = Session(CHECKOUT / "worlds/block_valley.py", shared=True), Random(1)
    host = Host(session, Roster())
    viewer, crowd = Wire(host, "Viewer"), [Wire(host, f"Bot {n}") for n in range(others)]
    recording = []
    for frame in range(SETTLING + TIMED):
        recording.append(viewer.exchange())
        for wire in crowd:
            if frame == 10:
                _put_in_view(host, wire.guest, dice)
            wire.guest.send(PlayerInput(Intent(forward=1), (dice.uniform(6, 18), 0)))
            wire.exchange()
        host.tick(FRAME)
    session.close()
    return recording


def _put_in_view(host: Host, guest: Guest, dice: Random) -> None:
    seat, simulation = host.seat_of(guest.name), host.session.simulation
    assert seat and simulation
    start = seat.player.position
    x, z = round(start.x) + dice.randint(-6, 6), round(start.z) + dice.randint(6, 14)
    seat.player.position = x, (simulation.grid.top(x, z) or 0) + 1, z
    guest.start()


class Viewer:
    def __init__(self) -> None:
        from blockyard.desktop.app import DesktopApp  # Ursina reads DISPLAY when it is imported.
        from blockyard.desktop.options import WindowOptions

        self.app = DesktopApp(WindowOptions(fps=0, mute=True))

    def replay(self, recording: Recording) -> float:
        """The median frame, in milliseconds."""
        from blockyard.desktop.frame_pacer import FramePacer
        from blockyard.desktop.game_screen import GameScreen

        session = GuestSession(Guest("Viewer"), count(step=FRAME).__next__)
        screen, pacer, times = GameScreen(self.app, session), FramePacer(0), []
        session.start()
        for packets in recording:
            began = perf_counter()
            session.take_in(packets)
            screen.frame(FRAME)
            pacer.next_frame(True)
            times.append(perf_counter() - began)
        screen.close()
        return 1000 * median(times[SETTLING:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--picture", type=Path, help="save what the crowd looks like")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, private_screen(Path(folder)) as screen:
        os.environ |= {"DISPLAY": screen.display, "BLOCKYARD_HOME": folder}
        viewer, recordings = Viewer(), (record(0), record(OTHERS))
        rounds = [tuple(map(viewer.replay, recordings)) for _ in range(args.rounds)]
        if args.picture:
            screen.save(args.picture)
        viewer.app.base.destroy()
    alone, crowded = map(median, zip(*rounds, strict=True))
    print(f"{alone:.1f} ms alone, and {crowded:.1f} ms with {OTHERS}: {crowded / alone:.2f}×")


if __name__ == "__main__":
    main()
