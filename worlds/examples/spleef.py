"""Spleef: knock the floor from under your friends with snowballs, and be the last one up.

Play it with your class: python main.py --game spleef --host --lan
"""

from math import cos, hypot, sin, sqrt, tau
from random import uniform

from blockyard.scene import (Box, FirstPerson, Game, Mob, Player, Shot, Voxel, World,
                             mottled, noise, pixels, sounds)

MELT_AFTER = 25  # Seconds until the edge begins to melt. Try 5.
RELOAD = 0.4  # Seconds between two snowballs. Try 0.1.
PENGUINS = 3  # They play against you while you are alone.
WIDEST = 16  # The floors grow with the class, up to this many blocks from the middle.
TILE = ["bbbbbbbb"] + ["baaaaaab"] * 6 + ["bbbbbbbb"]

class Floor(Voxel):
    paint = pixels(TILE, {"a": "#f6faff", "b": "#cfe2fa"})

class Mint(Floor):
    paint = pixels(TILE, {"a": "#8ff0cf", "b": "#5fd6b0"})

class Pink(Floor):
    paint = pixels(TILE, {"a": "#ffb0d8", "b": "#f288bf"})

class Slush(Floor):
    paint = mottled("#3f9bff", pattern="water")

class Lava(Voxel):
    paint = mottled("#ff6a1a", pattern="dirt")
    light = 12

class Rock(Voxel):
    paint = mottled("#6d5a9c", pattern="stone")

class Balcony(Voxel):
    paint = mottled("#ffcf5c", pattern="bricks")

FLOORS = {15: Floor, 10: Mint, 5: Pink}  # At each height, a kind. Add one at 7!

class Snowball(Shot):
    parts = [Box("#39c5ff", size=(4, 4, 4))]
    speed = 26

    def on_hit(self, hit):
        kind = hit.cell and world[hit.cell]
        if kind and issubclass(kind, Floor) and kept.clock >= 0:
            world.remove(hit.cell)
            game.play(sounds.crunch, volume=0.5)
        elif hit.mob:
            hit.mob.knock_back(away_from=self, distance=2)
        elif hit.player and mine[hit.player].is_in and kept.clock >= 0:
            hit.player.knock_back(away_from=self, distance=1)

class Penguin(Mob):
    parts = [Box("#262a4a", size=(11, 20, 9), at=(0, 11, 0)),
             Box("white", size=(8, 12, 1), at=(0, 8, 4.5)),  # Tummy
             Box("white", size=(2, 2, 1), at=(2.5, 18, 4.5), pair=True),  # Eyes
             Box("orange", size=(3, 2, 4), at=(0, 15.5, 6)),  # Beak
             Box("#262a4a", size=(2, 10, 5), at=(6.5, 10, 0), pair=True, swings=True),  # Wings
             Box("orange", size=(4, 1, 7), at=(3, 0.5, 2), pair=True, swings=True)]  # Feet

    def think(self):
        self.wander()
        if self.y < 2:
            self.remove()
            knock_out("A penguin")
        elif kept.clock >= 0 and self.sometimes(every=2):
            x, y, z = player.position
            self.shoot(Snowball, at=(x + uniform(-1, 1), y, z + uniform(-1, 1)))

def lay_disc(kind, y: int, radius: float):
    for z in range(-int(radius), int(radius) + 1):
        half = int(sqrt(radius ** 2 - z ** 2))
        world.fill(kind, (-half, y, z), (half, y, z))

def around(turn: float, radius: float, y: int):  # A place on a circle. A whole turn is 1.
    return (round(radius * sin(turn * tau)), y, round(-radius * cos(turn * tau)))

world = World(x=(-26, 26), y=(0, 32), z=(-26, 26), walls=True)
for x, z in world.columns():  # A crater of lava, with a balcony for those who are out.
    if hypot(x, z) > 22:
        world.fill(Rock, (x, 0, z), (x, 21 + int(4 * noise(x, z, size=6)), z))
    elif hypot(x, z) > 19:
        world[x, 18, z] = Balcony
world.fill(Lava, (-26, 0, -26), (26, 0, 26))
for y, kind in FLOORS.items():
    lay_disc(kind, y, 7.5)

player = FirstPerson(start=(0, 19, -21), facing=(0, 15, 0), speed=6)
game = Game("Spleef", world, player)
game.daylight(sky="#b9a7ff", fog=(45, 120))
game.share_builds()
kept = game.keep(round=0, clock=-4, radius=7.5)  # A round is laid at -3, and begins at 0.
mine = player.keep(points=0, wins=0, is_in=False)

def standing():
    return [each for each in game.players if mine[each].is_in]

def goal():
    if kept.clock < -3:
        return "Get ready for the next round"
    left = len(standing()) + len(game.mobs())
    if not mine.is_in:
        return f"{left} left. Throw from here until the next round"
    if game.mobs():
        return f"Drop the penguins in the lava: {left - 1} left"
    return f"Be the last one up: {left} left"

game.hud.label("top", goal)
game.hud.label("top right", lambda: f"Round {max(kept.round, 1)}")
game.hud.label("top right", lambda: f"Rounds won: {mine.wins}")
game.hud.scores(lambda: mine.points)
game.hud.hint("WASD run · Click to throw at their feet · 1 point for each one that you outlast",
              touch="Throw at their feet, and keep moving")

@game.on("left click", button="Throw", cooldown=RELOAD, repeat=RELOAD)
def throw():
    """Throw a snowball."""
    player.shoot(Snowball)
    game.play(sounds.swish)

def seat(who: Player, turn: float):  # Give someone their own place on the balcony.
    who.start = around(turn, 20.5, 19)

@game.on_join
def join_in():
    if not mine.is_in:
        seat(player, uniform(0, 1))
        player.respawn()
    if len(game.players) > 1 and game.mobs():  # A friend has come, so the penguins can go.
        kept.clock = -4
        for each in game.players:
            mine[each].points = mine[each].wins = 0

@game.on_step(Floor)
def keep_off():
    if not mine.is_in:
        player.respawn()

@game.on_step(Lava)
@game.on_step(Rock)
def fall_in():
    game.flash("orange")
    game.play(sounds.ouch)
    drop_out()
    player.respawn()

@game.on_step(Balcony)
@game.on_leave
def drop_out():
    if mine.is_in:
        mine.is_in = False
        knock_out(player.name)

def knock_out(name: str):
    if kept.clock < -3:  # The round is over already.
        return
    for each in standing():
        mine[each].points += 1
    if len(standing()) + len(game.mobs()) > 1 and standing():
        game.announce(f"{name} is out!")
        return
    kept.clock = -8
    game.announce(f"{standing()[0].name} wins!" if standing() else "The lava wins!")
    for each in standing():
        mine[each].wins += 1

@game.every(1)
def tick():
    kept.clock += 1
    if kept.clock == -3:
        lay_round()
    if -3 <= kept.clock <= 0:
        game.announce(-kept.clock or "Go!")
        game.play(sounds.tone(880 if kept.clock == 0 else 440))
    elif kept.clock >= MELT_AFTER:
        melt()

def lay_round():
    kept.round += 1
    kept.radius = min(WIDEST, 5.5 + 1.7 * sqrt(len(game.players)))
    for y, kind in FLOORS.items():
        lay_disc(None, y, WIDEST)
        lay_disc(kind, y, kept.radius)
    top = max(FLOORS) + 1
    for number, each in enumerate(game.players):
        turn = number / len(game.players)
        each.start = around(turn, kept.radius - 2.5, top)
        each.respawn()
        seat(each, turn)
        mine[each].is_in = True
    for penguin in game.mobs():
        penguin.remove()
    if len(game.players) == 1:
        for n in range(PENGUINS):
            game.spawn(Penguin, around((n + 1) / (PENGUINS + 1), 4, top)).face(player)

def melt():  # The edge turns to slush, and then it is gone. So every round comes to an end.
    if kept.clock == MELT_AFTER:
        game.announce("The edge is melting!")
    kept.radius -= 0.4
    for x, z in world.columns():
        beyond = hypot(x, z) - kept.radius
        for y in FLOORS:
            if 0 < beyond < 2 and world[x, y, z]:
                world[x, y, z] = Slush if beyond < 1 else None
