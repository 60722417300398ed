"""Tag: run from whoever is It, and catch the rabbits for extra points.

Play it with your class: python main.py --game tag --host --lan
"""

from math import ceil, cos, hypot, sin, tau
from random import choice, uniform

from blockyard.scene import Box, Game, Mob, Player, ThirdPerson, Voxel, World, mottled, sounds

ROUND = 60  # Seconds.
REST = 6  # Seconds between two rounds.
SPEED = 6
IT_SPEED = 7  # Try 12.
RUNNERS = 5  # There is one It for every five runners.
RABBITS = 4

class Grass(Voxel):
    paint = mottled("#86cf4f", pattern="grass")

class Sand(Voxel):
    paint = mottled("#f5dfa0", pattern="sand")

class Brick(Voxel):
    paint = mottled("#ee7f5a", pattern="bricks")

class Wood(Voxel):
    paint = mottled("#96653a", pattern="wood")

class Blossom(Voxel):
    paint = mottled("#ffb0d4", pattern="leaves")

class Spring(Voxel):
    paint = mottled("#39c5ff")

class Rabbit(Mob):
    parts = [Box("white", size=(7, 7, 10), at=(0, 4.5, 0)),
             Box("white", size=(6, 6, 6), at=(0, 9, 5)),  # Head
             Box("#ffb0d4", size=(2, 7, 1), at=(1.6, 15.5, 4), pair=True, swings=True),  # Ears
             Box("#26202a", size=(1, 1.4, 1), at=(1.6, 10, 8), pair=True),  # Eyes
             Box("#ffe9f3", size=(3, 3, 3), at=(0, 6, -6))]  # Tail

    def think(self):
        if self.distance_to(player) < 5:
            self.chase(player, speed=-4)  # A speed below 0 runs away.
        else:
            self.wander()

class Flame(Mob):  # One of these floats over each It, for all to see.
    flying = True
    burning = True
    parts = [Box("#ff3020", size=(8, 8, 8), at=(0, 4, 0))]

    def think(self):
        chasers = its()
        self.visible = self.number < len(chasers)
        if self.visible:
            x, y, z = chasers[self.number].position
            self.position = (x, y + 2.7, z)

def around(turn: float, radius: float, y: int):  # A place on a circle. A whole turn is 1.
    return (round(radius * sin(turn * tau)), y, round(radius * cos(turn * tau)))

def height(x: int, z: int):  # A flat park, with a grassy bank all round it.
    return 0.7 * max(0, hypot(x, z) - 18)

world = World(x=(-21, 21), y=(0, 20), z=(-21, 21), walls=True)
world.landscape(height, Grass)
for x, z in world.columns():
    if 8 < hypot(x, z) < 11:  # A running track.
        world[x, 0, z] = Sand
for y in [1, 2, 3]:  # A pyramid to run up.
    world.fill(Brick, (y - 4, y, y - 4), (4 - y, y, 4 - y))
for n in range(8):  # Trees to dodge round, with springs between them.
    x, y, z = around((n + 0.5) / 8, 15, 1)
    world.ball(Blossom, (x, 6, z), radius=2.6)
    world.fill(Wood, (x, 1, z), (x, 5, z))
    x, y, z = around(n / 8, 15, 0)
    world.fill(Spring, (x - 1, y, z - 1), (x, y, z))

player = ThirdPerson(start=(0, 1, -10), facing=(0, 1, 0), speed=SPEED, step_up=1)
game = Game("Tag", world, player)
game.daylight(sky="#8fd8ff", fog=(35, 90))
kept = game.keep(round=1, seconds=ROUND)  # Between two rounds, the seconds go below 0.
mine = player.keep(points=0, wins=0, is_it=False, frozen_until=0)
for n in range(RABBITS):
    game.spawn(Rabbit, around((n + 0.5) / RABBITS, 6, 1))
for n in range(12):
    game.spawn(Flame, (0, 15, 0)).number = n

def its():
    return [each for each in game.players if mine[each].is_it]

def goal():
    if kept.seconds <= 0:
        return f"Next round in {REST + kept.seconds}"
    if len(game.players) == 1:
        return "Catch rabbits until a friend joins"
    return "You are It! Touch someone" if mine.is_it else "Run from the flame!"

game.hud.label("top", goal)
game.hud.label("top right", lambda: f"Round {kept.round} · {max(kept.seconds, 0)} seconds")
game.hud.label("top right", lambda: f"Rounds won: {mine.wins}")
game.hud.scores(lambda: mine.points)
game.hud.hint("WASD run · Space jump · 1 point a second while you are free, and 5 for a rabbit",
              touch="Stay free, and catch rabbits")

def make_it(who: Player):
    mine[who].is_it = True
    mine[who].frozen_until = game.time + 2  # The others get a head start.
    if len(game.players) < 8:  # In a big class, this would never leave the screen.
        game.announce(f"{who.name} is It!")

def line_up(who: Player):
    who.start = around(uniform(0, 1), 10, 1)
    who.respawn()

@game.on_leave
def choose_its():
    wanted = ceil((len(game.players) - 1) / (RUNNERS + 1))
    for each in its()[wanted:]:
        mine[each].is_it = False
    while len(its()) < wanted:
        make_it(choice([each for each in game.players if not mine[each].is_it]))

@game.on_join
def join_in():
    if len(game.players) > 1:
        line_up(player)
    if len(game.players) == 2:  # The points from playing alone do not count against a friend.
        start_round()
    choose_its()

@game.on_touch(Player)
def tag(other):
    if kept.seconds > 0 and mine.is_it and game.time > mine.frozen_until and not mine[other].is_it:
        mine.is_it = False
        make_it(other)
        game.say(f"You got {other.name}. Run!")
        game.play(sounds.hit)

@game.on_touch(Rabbit)
def catch(rabbit):
    if kept.seconds > 0 and not mine.is_it:
        rabbit.respawn(after=3)
        mine.points += 5
        game.say("A rabbit! 5 points.")
        game.play(sounds.chime)

@game.on_step(Spring)
def bounce():
    player.jump(5)
    game.play(sounds.sweep(200, 900))

@game.every(0.1, each_player=True)
def set_speed():
    if game.time > mine.frozen_until:
        player.speed = IT_SPEED if mine.is_it else SPEED
    elif player.speed > 0:  # You have only just been caught.
        player.speed = 0
        game.flash("orange")
        game.say("You are It! Count to two...")
        game.play(sounds.ouch)

@game.every(1, each_player=True)
def score():
    if kept.seconds > 0 and its() and not mine.is_it:
        mine.points += 1

@game.every(1)
def count_down():
    kept.seconds -= 1
    if kept.seconds == 0:
        end_round()
    elif kept.seconds <= -REST:
        kept.round += 1
        start_round()

def start_round():
    kept.seconds = ROUND
    for each in game.players:
        mine[each].points = 0
        mine[each].is_it = False
        line_up(each)
    game.announce(f"Round {kept.round}. Go!")
    choose_its()

def end_round():
    best = max(mine[each].points for each in game.players)
    winners = [each for each in game.players if mine[each].points == best]
    if len(game.players) == 1:
        game.announce(f"Time! You scored {best}.")
    else:
        for each in winners:
            mine[each].wins += 1
        game.announce(f"{best} points win it:", " and ".join(each.name for each in winners))
    game.play(sounds.chime)
