from math import dist

from core.physics.player_motion import Intent


def run_at(pupil, place):
    pupil.aim_at(place.x, pupil.feet.y + 1.6, place.z)
    pupil.intent = Intent(forward=1, right=0.3 * (int(pupil.room.now) % 3 - 1))  # Round any tree.


def chasers(room):
    return [each for each in room.pupils if each.labels()[0].startswith("You are It")]


def test_a_round_of_chasing_is_won_by_whoever_has_most_points(classroom):
    room, *pupils = classroom("examples/tag", "Ada", "Ben", "Cy", delay=0.05)
    were_it, last = [], None
    while room["kept"].seconds > 1:
        for pupil in pupils:
            pupil.intent = Intent()
        for it in chasers(room):
            if were_it[-1:] != [it]:
                last = were_it[-1] if were_it else None
                were_it.append(it)
            prey = next(each for each in pupils if each not in (it, last))
            run_at(it, prey.feet)
        room.wait(0.2)
    room.wait(1.5)
    best = pupils[0].hud.scores[0]
    assert set(were_it) == set(pupils)
    assert pupils[1].hud.announcement.startswith(f"{best.points} points win it: {best.name}")
    assert "Rounds won: 1" in next(each for each in pupils if each.guest.name == best.name).labels()

    room.wait(6)
    assert pupils[0].labels()[1].startswith("Round 2") and len(chasers(room)) == 1
    assert {row.points for row in pupils[0].hud.scores} <= {"0", "1"}


def test_a_new_it_must_wait_and_cannot_tag_straight_back(classroom):
    room, *pupils = classroom("examples/tag", "Ada", "Ben")
    room.wait(2.2)
    [it] = chasers(room)
    [other] = set(pupils) - {it}
    it.player.position = caught_at = other.feet
    room.wait(0.4)
    other.intent = Intent(forward=1)
    room.wait(1)
    assert chasers(room) == [other] and dist(other.feet, caught_at) < 0.5
    [flame] = [each for each in room["game"].mobs(room["Flame"]) if each.visible]
    assert flame.distance_to(other.player) < 3


def test_a_class_has_several_its_and_one_who_leaves_is_replaced(classroom):
    room, *_ = classroom("examples/tag", *(f"Pupil {number}" for number in range(14)))
    assert len(chasers(room)) == 3
    for _ in range(2):
        room.pupils.remove(it := chasers(room)[0])
        room.host.see_off(it.guest.name)
        room.wait(0.3)
        assert len(chasers(room)) == 2


def test_one_player_catches_rabbits_until_a_friend_starts_the_round_afresh(classroom):
    room, ada = classroom("examples/tag", "Ada")
    assert ada.labels()[0] == "Catch rabbits until a friend joins"
    while ada.hud.scores[0].points == "0":
        assert room.now < 30
        rabbits = room["game"].mobs(room["Rabbit"])
        run_at(ada, min(rabbits, key=lambda each: each.distance_to(ada.player)).position)
        room.wait(0.1)
    assert (ada.hud.scores[0].points, ada.hud.status) == ("5", "A rabbit! 5 points.")
    ada.intent = Intent()
    room.join("Ben")
    assert len(chasers(room)) == 1 and int(ada.hud.scores[0].points) <= 1
