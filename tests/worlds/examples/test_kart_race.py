from math import atan2, degrees

from core.physics.avatar import shortest_turn
from core.physics.player_motion import Intent
from core.protocol.inputs import Answer, BackToStart
from core.protocol.own_figure import NAME
from support.playing import title_path, write_scene

SOURCE = title_path("examples/kart_race").read_text(encoding="utf-8")


def keys_for(scene, frame, way=1):
    """Arrow keys, as someone who watches the road would press them."""
    [kart] = [pose for pose in frame.poses if pose.name == NAME]
    x, _, z = scene["on_track"](scene["turn_at"](kart.feet) + 0.04 * way, 0)
    off = shortest_turn(kart.heading, degrees(atan2(x - kart.feet.x, z - kart.feet.z)))
    return {"forward": 1, "right": (off > 7) - (off < -7)}


def drive(game, seconds, way=1):
    for _ in range(round(seconds * 10)):
        game.wait(0.1, **keys_for(game, game.session.frame(), way))


def begun(play, tmp_path):
    game = play(write_scene(tmp_path, SOURCE))
    game.session.start()
    return game


def test_a_good_driver_wins_even_through_an_edit_and_the_best_time_stays(play, tmp_path):
    game = begun(play, tmp_path)
    game.wait(0.2)
    grid = game.player.position
    game.wait(3.5, forward=1)
    assert game.player.position == grid and game.hud.announcement == "1"
    assert game.labels()[:2] == ["Lap 1 of 3", "Place 4 of 4"]
    drive(game, 8)
    game.edit("#8fd8ff", "#8fd8fe")
    rivals = game["game"].mobs()
    assert [rival.speed for rival in rivals] == [11.5, 11, 10.5]
    assert all(rival.laps > 0.25 for rival in rivals)
    while not game.hud.card:
        assert game["game"].time < 70
        drive(game, 0.1)
    best = game["record"].best
    assert game.hud.card.text == f"Player wins! The best time is {best} seconds."
    game.session.send(Answer(game.hud.card.number, 0))
    game.wait(0.2)
    assert game.labels()[2] == f"Best {best} s"


def test_neither_turning_round_nor_going_back_to_the_start_gains_a_lap(play, tmp_path):
    game = begun(play, tmp_path)
    game.wait(4.2)
    drive(game, 5, way=-1)
    assert game["mine"].laps < -0.1
    drive(game, 16)
    laps = game["mine"].laps
    assert 0.5 < laps < 0.85
    game.session.send(BackToStart())
    drive(game, 3)
    assert game["mine"].laps <= laps


def test_one_finisher_does_not_end_a_class_race(host, tmp_path):
    room = host(write_scene(tmp_path, SOURCE.replace("LAPS = 3", "LAPS = 1")))
    ada, ben = room.join("Ada", "Ben", delay=0.05)
    while not ada.hud.card:
        assert room.now < 45
        ada.intent = Intent(**keys_for(room, ada.frame))
        ben.intent = Intent(**keys_for(room, ben.frame)) if room.now > 12 else Intent()
        room.wait(0.1)
    assert ada.labels()[1] < ben.labels()[1] == "Place 5 of 5"
    assert [room["mine"][each].place > 0 for each in room["game"].players] == [True, True]
    assert room.session.problems == []
