"""Kart Race: three laps, three rivals, and a best time to beat.

Play it with your class: python main.py --game kart_race --host --lan
"""

from math import atan2, cos, hypot, sin, tau
from random import random

from blockyard.scene import Game, Mob, Player, ThirdPerson, Voxel, World
from blockyard.scene import figures, flat, mottled, sounds

LAPS = 3
ROAD_SPEED, GRASS_SPEED, BOOST_SPEED = 14, 7, 21

class Road(Voxel):
    paint = mottled("#596070")

class Grass(Voxel):
    paint = mottled("#7ccb4c", pattern="grass")

class Leaves(Voxel):
    paint = mottled("#2f9e55", pattern="leaves")

class Wood(Voxel):
    paint = mottled("#96653a", pattern="wood")

class Red(Voxel):
    paint = flat("#e8413c")

class White(Voxel):
    paint = flat("#f7f7f2")

class Black(Voxel):
    paint = flat("#2b2530")

class Boost(Voxel):
    paint = mottled("#ffd21f")

class Kart(Mob):
    parts = figures.car()
    laps = lane = 0.0
    place = 0

    def think(self):  # A rival heads for a spot a little further round.
        if game.time > kept.go_at:
            self.chase(on_track(turn_at(self.position) + 0.025, self.lane))
            count_laps(self, self.position)

class Comet(Kart):
    parts, speed, lane = figures.car("deepskyblue"), 13.4, -2.6

class Plum(Kart):
    parts, speed, lane = figures.car("mediumorchid"), 12.4, 0

class Turtle(Kart):
    parts, speed, lane = figures.car("yellowgreen"), 11, 2.6

def radius(turn: float):  # The shape of the track. A whole turn is 1. Try other numbers!
    return 34 - 6 * cos(2 * turn * tau) - 2 * cos(3 * turn * tau)

def on_track(turn: float, lane: float):
    return ((radius(turn) + lane) * sin(turn * tau), 1, (radius(turn) + lane) * cos(turn * tau))

def turn_at(place: tuple):
    return atan2(place[0], place[2]) / tau % 1

world = World(x=(-56, 56), y=(0, 12), z=(-56, 56), walls=True)
world.fill(Grass, (-56, 0, -56), (56, 0, 56))
for x, z in world.columns():
    turn = turn_at((x, 0, z))
    wide = abs(hypot(x, z) - radius(turn))  # How far this is from the middle of the road.
    if wide < 2 and 0.6 < turn * 3 % 1 < 0.65:
        world[x, 0, z] = Boost
    elif wide < 4.6:
        world[x, 0, z] = Road
    elif wide < 5.8 or 10 < wide < 11.5:  # Kerbs, and barriers beyond the grass.
        world[x, 0 if wide < 10 else 1, z] = Red if turn * 40 % 1 < 0.5 else White
    elif wide > 15 and max(abs(x), abs(z)) < 53 and random() < 0.012:
        world.ball(Leaves, (x, 5, z), radius=2.3)
        world.fill(Wood, (x, 1, z), (x, 3, z))
middle = round(radius(0))
for z in range(middle - 6, middle + 7):  # The finish line, and the arch over it.
    for x, y in [(0, 0), (1, 0), (0, 6), (0, 7)]:
        world[x, y, z] = Black if (x + y + z) % 2 else White
for z in [middle - 7, middle + 7]:
    world.fill(Red, (0, 1, z), (0, 8, z))

player = ThirdPerson(Kart, start=on_track(-0.04, 0), steers=True, jump_height=0.4)
player.sounds(step=sounds.tone(75, 0.12), volume=0.2)
game = Game("Kart Race", world, player)
game.daylight(sky="#8fd8ff", fog=(60, 130))
kept = game.keep(go_at=4, is_closing=False, finished=0)
mine = player.keep(laps=0, place=0, began=0, boost_until=0)
record = game.keep_forever(best=0)

def place():
    racers = [mine[each] for each in game.players] + game.mobs(Kart)
    ahead = [each for each in racers if not each.place and each.laps > mine.laps]
    return f"Place {mine.place or kept.finished + len(ahead) + 1} of {len(racers)}"

game.hud.start_card("Keep off the grass, and drive over the yellow pads!", button="Race")
game.hud.hint("Up go · Down brake · Left and Right steer", touch="Hold Go, and steer")
game.hud.label("top", lambda: f"Lap {min(int(max(mine.laps, 0)) + 1, LAPS)} of {LAPS}")
game.hud.label("top right", place)
game.hud.label("top right", lambda: "Finished" if mine.place else f"{seconds():.1f} s")
game.hud.label("top left", lambda: f"Best {record.best} s" if record.best else "No best time yet")

def seconds():
    return round(max(0, game.time - mine.began), 1)

def count_laps(racer, position):
    moved = (turn_at(position) - racer.laps + 0.5) % 1 - 0.5  # Going backwards counts down.
    if abs(moved) < 0.1:  # A leap across the track does not count.
        racer.laps += moved
    if racer.laps >= LAPS and not racer.place:
        kept.finished += 1
        racer.place = kept.finished

def line_up(who: Player):
    row, column = divmod(game.players.index(who), 3)
    turn, lane = -0.04 - 0.016 * row, [0, -3, 3][column]
    who.start = on_track(turn, lane)
    who.respawn()
    who.face(on_track(turn + 0.02, lane))
    mine[who].laps, mine[who].place, mine[who].began = turn, 0, max(kept.go_at, game.time)

@game.on_start
def start_race():
    kept.go_at, kept.is_closing, kept.finished = game.time + 4, False, 0
    for rival in game.mobs(Kart):
        rival.remove()
    for kind in [Comet, Plum, Turtle]:
        game.spawn(kind, on_track(-0.015, kind.lane)).face(on_track(0.01, kind.lane))
    for each in game.players:
        line_up(each)
    for count in [3, 2, 1, 0]:
        game.later(4 - count, count_down, count)

def count_down(count: int):
    game.announce(count or "Go!")
    game.play(sounds.tone(440 if count else 880))

@game.on_join
def join_in():
    if mine.began < kept.go_at:  # Someone who is late sets off at once, with their own clock.
        line_up(player)

@game.on_step(Boost)
def boost():
    mine.boost_until = game.time + 1.2
    game.play(sounds.sweep(200, 900))

@game.every(0.05, each_player=True)
def drive():
    if player.parts == Kart.parts:  # Each player's kart is painted in their own colour.
        player.parts = figures.car(player.color)
    x, _, z = player.cell
    speed = GRASS_SPEED if world[x, 0, z] == Grass else ROAD_SPEED
    speed = BOOST_SPEED if game.time < mine.boost_until else speed
    player.speed = speed if game.time > kept.go_at else 0
    if not mine.place:
        count_laps(mine, player.position)
        if mine.place:
            finish()

def finish():
    record.best = min(record.best or seconds(), seconds())
    game.burst(player.position, "gold", size=2)
    game.play(sounds.chime)
    if len(game.players) == 1:
        ending = game.win if mine.place == 1 else game.lose
        ending(f"{place()}, in {seconds()} seconds. The best time is {record.best}.")
    else:
        game.announce(f"{player.name}: {place()}, in {seconds()} s")
        if not kept.is_closing:  # The others have a while to finish.
            kept.is_closing = True
            game.later(25, start_race)
