"""A game of tag, as one of its players sees it: a real host, and real guests."""

from itertools import count

from PIL.Image import Image

from benchmarks.class_frame import FRAME, Wire
from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from blockyard.multiplayer.roster import Roster
from blockyard.session.session import REPEATABLE, Session
from core.physics.player_motion import Intent
from core.protocol.inputs import PlayerInput
from scripts.pictures.studio import CHECKOUT, Studio

LOOKING_DOWN = -10  # Degrees.
# Each player's place, and the way that they face. The first is looking on.
PLAYERS = {
    "You": ((0.5, 1, -10.5), 0),
    "Ada": ((-2.0, 1, -9.8), 125),
    "Bo": ((4.0, 1, -9.2), 235),
    "Cy": ((0.5, 4, -0.4), 180),
    "Dev": ((-6.6, 1, -3.5), 140),
    "Eli": ((4.2, 1, -3.5), 215),
    "Fen": ((-1.0, 1, -5.0), 165),
}


def play(studio: Studio) -> Image:
    session = Session(CHECKOUT / "worlds/examples/tag.py", seed=REPEATABLE, shared=True)
    host = Host(session, Roster())
    wires = {name: Wire(host, name) for name in PLAYERS}
    seen = GuestSession(Guest("You"), count(step=FRAME / 1000).__next__)
    studio.show(seen)

    def wait(seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            arrivals = [wire.exchange() for wire in wires.values()]
            seen.take_in(arrivals[0])
            seen.guest.advance(FRAME)
            studio.screen.frame(FRAME)
            host.tick(FRAME)

    wait(9)
    guests = {name: wire.guest for name, wire in wires.items()} | {"You": seen.guest}
    for name, (_, heading) in PLAYERS.items():  # A figure faces the way that it last walked.
        frame = guests[name].frame()
        assert frame
        turn = heading - frame.camera.yaw, LOOKING_DOWN - frame.camera.pitch
        guests[name].send(PlayerInput(Intent(forward=1), turn))
    wait(0.4)
    for name, (place, _) in PLAYERS.items():
        guests[name].send(PlayerInput())
        seat = host.seat_of(name)
        assert seat
        seat.player.position = place
    wait(1)
    session.close()
    return studio.picture()
