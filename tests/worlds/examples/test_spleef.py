from math import hypot

from core.physics.player_motion import Intent
from support.pilot import Pilot


def begin(room):
    while room["kept"].clock != 0:
        room.wait(0.1)


def throw_under(pupil, place):
    """Aim high, by as much as the snowball will drop."""
    ball = pupil.room["Snowball"]
    seconds = hypot(place.x - pupil.feet.x, place.z - pupil.feet.z) / ball.speed
    pupil.aim_at(place.x, place.y + ball.gravity * seconds**2 / 2, place.z)
    pupil.room.wait(0.1)
    pupil.press("left click")
    pupil.room.wait(0.4)


def run_off_the_edge(pupil):
    pupil.intent = Intent(right=1)
    while pupil.feet.y > 5:
        pupil.room.wait(0.1)
    pupil.intent = Intent()
    pupil.room.wait(1)


def scores(pupil):
    return {row.name: row.points for row in pupil.hud.scores}


def test_the_last_one_up_wins_and_the_next_round_has_new_floors(classroom):
    room, ada, ben, cy = classroom("examples/spleef", "Ada", "Ben", "Cy", delay=0.05)
    begin(room)
    blocks = room.world.count()
    assert ada.labels()[0] == "Be the last one up: 3 left"
    while ben.feet.y > 15:
        assert room["kept"].clock < 15
        throw_under(ada, ben.feet._replace(y=16))
    run_off_the_edge(ben)
    assert (cy.hud.announcement, ben.feet.y) == ("Ben is out!", 19)
    run_off_the_edge(cy)
    assert ben.hud.announcement == "Ada wins!" and "Rounds won: 1" in ada.labels()
    assert scores(ben) == {"Ada": "2", "Cy": "1", "Ben": "0"}

    begin(room)
    assert [each.feet.y for each in (ada, ben, cy)] == [16] * 3
    assert (room.world.count(), ben.labels()[1]) == (blocks, "Round 2")


def test_the_floor_melts_so_that_a_round_ends_though_nobody_throws(classroom):
    room, ada, _ = classroom("examples/spleef", "Ada", "Ben")
    begin(room)
    while room["kept"].clock >= 0:
        assert room.now < 50
        room.wait(0.5)
    assert ada.hud.announcement.endswith("wins!") and room.now > room["MELT_AFTER"]


def test_a_latecomer_waits_on_the_balcony_and_the_last_to_stay_wins(classroom):
    room, ada, ben = classroom("examples/spleef", "Ada", "Ben")
    begin(room)
    cy = room.join("Cy")
    assert cy.labels()[0] == "2 left. Throw from here until the next round"
    cy.player.position = (0, 16, 0)
    room.wait(0.5)
    assert cy.feet.y == 19
    ben.drop()
    room.wait(6)
    assert cy.hud.announcement == "Ada wins!" and scores(ada) == {"Ada": "1", "Cy": "0"}


def test_a_friend_takes_the_place_of_the_penguins_at_once(classroom):
    room, ada = classroom("examples/spleef", "Ada")
    begin(room)
    assert ada.labels()[0] == "Drop the penguins in the lava: 3 left"
    ben = room.join("Ben")
    room.wait(1.5)
    assert (ben.labels()[0], room["game"].mobs()) == ("Be the last one up: 2 left", [])


def test_one_player_can_beat_the_penguins(start):
    pilot = Pilot(game := start("examples/spleef"))
    for _ in range(400):
        if game["mine"].wins:
            return
        for penguin in sorted(game["game"].mobs(), key=lambda each: -each.y)[:1]:
            seconds = penguin.distance_to(game.player) / game["Snowball"].speed
            pilot.look_at(penguin.x, penguin.y + 6 * seconds**2, penguin.z)
            pilot.step()
            game.press("left click")
        game.wait(0.4)
    raise AssertionError("The penguins always won.")
