"""Kart Race: three laps, three rivals, and a best time to beat.

Play it with your class: python main.py --game kart_race --host --lan
"""

from math import atan2, cos, hypot, sin, tau
from random import random

from blockyard.scene import Game, Mob, ThirdPerson, Voxel, World, figures, flat, mottled, sounds

LAPS = 3
ROAD_SPEED, GRASS_SPEED = 14, 7

class Road(Voxel):
    paint = mottled("#596070")

class Grass(Voxel):
    paint = mottled("#7ccb4c", pattern="grass")

class Bush(Voxel):
    paint = mottled("#2f9e55", pattern="leaves")

class Red(Voxel):
    paint = flat("#e8413c")

class White(Voxel):
    paint = flat("#f7f7f2")

class Kart(Mob):
    parts = figures.car()

class Rival(Mob):
    parts = figures.car("deepskyblue")
    laps = lane = 0.0
    place = 0

    def think(self):  # It heads for a spot a little further round.
        if game.time > 4:
            self.chase(on_track(turn_at(self.position) + 0.025, self.lane))
            count_laps(self, self.position)

def radius(turn: float):  # The shape of the track. A whole turn is 1. Try other numbers!
    return 34 - 6 * cos(2 * turn * tau) - 2 * cos(3 * turn * tau)

def on_track(turn: float, lane: float):
    return ((radius(turn) + lane) * sin(turn * tau), 1, (radius(turn) + lane) * cos(turn * tau))

def turn_at(place: tuple):
    return atan2(place[0], place[2]) / tau % 1

world = World(x=(-56, 56), y=(0, 12), z=(-56, 56), walls=True)
for x, z in world.columns():
    turn = turn_at((x, 0, z))
    wide = abs(hypot(x, z) - radius(turn))  # How far this is from the middle of the road.
    world[x, 0, z] = Road if wide < 4.6 else Grass
    if 4.6 <= wide < 5.8 or 10 < wide < 11.5:  # Kerbs, and barriers beyond the grass.
        world[x, 0 if wide < 10 else 1, z] = Red if turn * 40 % 1 < 0.5 else White
    if wide > 15 and max(abs(x), abs(z)) < 52 and random() < 0.012:
        world.ball(Bush, (x, 3, z), radius=2 + random())
    if x == 0 and z > 0 and wide < 7.5:  # The finish line, and the arch over it.
        for y in range(8) if wide > 6.5 else [0, 6, 7]:
            world[x, y, z] = White if (y + z) % 2 else Red

player = ThirdPerson(Kart, start=on_track(-0.04, 0), steers=True, jump_height=0.4)
player.sounds(step=sounds.tone(75, 0.12), volume=0.2)
game = Game("Kart Race", world, player)
game.daylight(sky="#8fd8ff", fog=(60, 130))
mine = player.keep(laps=0, place=0, began=0)
record = game.keep_forever(best=0)
kept = game.keep(finished=0)

def place():
    racers = [mine[each] for each in game.players] + game.mobs(Rival)
    ahead = [each for each in racers if not each.place and each.laps > mine.laps]
    return f"Place {mine.place or kept.finished + len(ahead) + 1} of {len(racers)}"

game.hud.start_card("Keep off the grass!", button="Race")
game.hud.hint("Up go · Down brake · Left and Right steer", touch="Hold Go, and steer")
game.hud.label("top", lambda: f"Lap {min(int(max(mine.laps, 0)) + 1, LAPS)} of {LAPS}")
game.hud.label("top right", place)
game.hud.label("top left", lambda: f"Best {record.best} s" if record.best else "No best time yet")

def count_laps(racer, position):
    moved = (turn_at(position) - racer.laps + 0.5) % 1 - 0.5  # Going backwards counts down.
    if abs(moved) < 0.1:  # A leap across the track does not count.
        racer.laps += moved
    if racer.laps >= LAPS and not racer.place:
        kept.finished += 1
        racer.place = kept.finished

@game.on_join
def line_up():
    if not mine.began:  # Someone who is late sets off at once, with their own clock.
        row, column = divmod(game.players.index(player), 3)
        mine.laps, mine.began = -0.04 - 0.016 * row, max(4, game.time)
        player.position = on_track(mine.laps, [0, -3, 3][column])
        player.face(on_track(mine.laps + 0.02, [0, -3, 3][column]))

@game.on_start
def count_down():
    for lane, speed in [(-2.6, 11.5), (0, 11), (2.6, 10.5)]:
        rival = game.spawn(Rival, on_track(-0.015, lane))
        rival.lane, rival.speed = lane, speed
        rival.face(on_track(0.01, lane))
    for count in [3, 2, 1, 0]:
        yield 1
        game.announce(count or "Go!")
        game.play(sounds.tone(440 if count else 880))

@game.every(0.05, each_player=True)
def drive():
    x, _, z = player.cell
    player.speed = 0 if game.time < 4 else GRASS_SPEED if world[x, 0, z] == Grass else ROAD_SPEED
    if not mine.place:
        count_laps(mine, player.position)
        if mine.place:
            seconds = round(game.time - mine.began, 1)
            record.best = min(record.best or seconds, seconds)
            game.burst(player.position, "gold", size=2)
            is_last = all(mine[each].place for each in game.players)
            game.announce(f"{player}: {place()}, in {seconds} s")
            game.later(3 if is_last else 25, end_race)  # The others have a while to finish.

def end_race():
    winners = [each for each in game.players if mine[each].place == 1]
    if winners:
        game.win(winners[0], f"wins! The best time is {record.best} seconds.")
    else:
        game.lose(f"A rival won. The best time is {record.best} seconds.")
