"""A game of tag, as one of its players sees it: a real host, and real guests."""

from itertools import count

from PIL.Image import Image

from benchmarks.class_frame import FRAME, Wire
from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from blockyard.multiplayer.roster import Roster
from blockyard.session.session import REPEATABLE, Session
from core.protocol.inputs import PlayerInput
from scripts.pictures.studio import CHECKOUT, Studio

# Each player's place, and the way that they face. The first is looking on.
PLAYERS = {
    "You": ((0.5, 1, -13.5), 0),
    "Ada": ((-2.6, 1, -9.4), 125),
    "Bo": ((3.8, 1, -8.8), 235),
    "Cy": ((0.5, 4, -0.4), 180),
    "Dev": ((-4.6, 1, -2.5), 140),
    "Eli": ((5.6, 1, -1.5), 215),
    "Fen": ((-1.2, 1, -5.5), 165),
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
    for name, (place, heading) in PLAYERS.items():
        seat = host.seat_of(name)
        assert seat
        seat.player.position = place
        guest = seen.guest if name == "You" else wires[name].guest
        frame = guest.frame()
        assert frame
        guest.send(PlayerInput(turn=(heading - frame.camera.yaw, -frame.camera.pitch)))
    wait(1)
    session.close()
    return studio.picture()
