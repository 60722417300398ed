"""Snowball Fight: topple the snowmen, set off the presents, and beat the yetis.

Play it with: python main.py --game snowball_fight
"""
from itertools import product
from math import cos, hypot, sin
from random import uniform

from blockyard.scene import Box, FirstPerson, Game, Mob, Shot, Voxel, World, flat, pixels, sounds

HEARTS, BLAST = 8, 4  # BLAST is how far a present's bang reaches. Try 8.
ROUNDS = [["   s    * s *    s   "],  # s is a snowman, Y a yeti, * a present and # ice.
          ["  s   *   s   *   s  ", "     s ##   ## s     "],
          [" s  * s   s   s *  s ", "  ##    s * s    ##  "],
          ["   s  *   Y   *  s   ", "     ##       ##     "],
          [" s * Y  * s *  Y * s ", "  ##   s     s   ##  "]]  # Add a round of your own!

class Snow(Voxel):
    paint = pixels(["wwwww", "wbwww", "wwwww", "wwwbw", "wwwww"], {"w": "#f6faff", "b": "#e6effc"})
class Ice(Voxel):
    paint = flat("#6fd0f7", opacity=0.8)
class Pine(Voxel):
    paint = pixels(["wwww", "gwgg", "gggg", "gggg"], {"w": "#e3f3f2", "g": "#1f7a63"})
class Present(Voxel):
    paint = pixels(["rryrr", "rryrr", "yyyyy", "rryrr", "rryrr"], {"r": "crimson", "y": "gold"})

class Snowball(Shot):
    parts, speed = [Box("white", size=(4, 4, 4))], 28  # Try 60.
    def on_hit(self, hit):
        if hit.mob:
            hit.mob.knock_back(away_from=player, distance=0.8)
            hit.mob.hurt()
            game.play(sounds.hit if hit.mob.alive else sounds.sweep(900, 200))
        elif hit.cell and world[hit.cell] is Present:
            explode(*hit.cell)

class Slushball(Shot):  # What they throw back. It is slow enough to dodge.
    parts, speed, gravity = [Box("dodgerblue", size=(5, 5, 5))], 14, 7
    def on_hit(self, hit):
        if hit.player:
            kept.hearts -= 1
            player.knock_back(away_from=self.position)
            game.flash("dodgerblue")
            game.play(sounds.ouch)
            if kept.hearts <= 0:
                game.lose(f"Frozen solid in round {kept.round}!")

class Snowman(Mob):
    health, speed, throws = 5, 2, 1
    parts = [Box("white", size=(14, 17, 13), at=(0, 8.5, 0)),
             Box("white", size=(10, 10, 10), at=(0, 23, 0)),  # Head
             Box("#e5383b", size=(12, 3, 12), at=(0, 18, 0)),  # Scarf
             Box("#22223b", size=(8, 7, 8), at=(0, 31.5, 0)),  # Hat
             Box("#22223b", size=(2, 2, 1), at=(2.5, 25, 5), pair=True),  # Eyes
             Box("darkorange", size=(2, 2, 6), at=(0, 22.5, 7)),  # Carrot
             Box("sienna", size=(8, 1.5, 1.5), at=(10, 14, 0), pair=True, swings=True)]  # Arms
    def think(self):
        self.face(player)
        yield uniform(1.5, 4)
        for _ in range(self.throws):
            self.face(player)
            yield self.jump(0.5)  # The hop is your warning.
            self.shoot(Slushball, at=player)
            self.play(sounds.swish)
        yield self.go_to((self.x * 0.8 + uniform(-4, 4), 1, self.z * 0.7 + uniform(-1, 4)))

class Yeti(Snowman):
    health, speed, throws = 25, 4, 3
    parts = [Box("#b9a7f0", size=(24, 34, 16), at=(0, 27, 0)),
             Box("#9c86e0", size=(7, 26, 8), at=(16, 24, 2), pair=True, swings=True),  # Arms
             Box("#9c86e0", size=(9, 10, 10), at=(6, 5, 0), pair=True, swings=True),  # Legs
             Box("gold", size=(4, 3, 1), at=(5, 38, 8), pair=True),  # Eyes
             Box("#3c1642", size=(13, 5, 1), at=(0, 31, 8))]  # Mouth

world = World(x=(-22, 22), y=(0, 20), z=(-22, 22), walls=True)
world.landscape(lambda x, z: max(0, hypot(x, z) - 14) * (0.5 + 0.2 * sin(x / 3)), Snow)
for n in range(17):  # A ring of pines, each a pile of squares.
    x, z = round(18 * sin(n * 0.37)), round((17 + n % 3) * cos(n * 0.37))
    for y, wide in enumerate([0, 2, 1, 2, 1, 1, 0, 0][n % 2 * 2:], start=world.top(x, z) + 1):
        world.fill(Pine, (x - wide, y, z - wide), (x + wide, y, z + wide))

player = FirstPerson(start=(0, 1, -4), facing=(0, 2, 7), speed=6, step_up=1)
game = Game("Snowball Fight", world, player)
game.daylight(sky="#5f8fee", fog=(25, 70))
kept = game.keep(hearts=HEARTS, round=1)
LETTERS = {"s": Snowman, "Y": Yeti, "*": Present, "#": Ice}
world.draw(ROUNDS[min(kept.round, len(ROUNDS)) - 1], LETTERS, at=(-10, 1, 4))
game.hud.hearts(lambda: kept.hearts, most=HEARTS)
game.hud.label("top right", lambda: f"Round {kept.round} of {len(ROUNDS)}")
game.hud.hint("Click to throw · A and D dodge", touch="Hold THROW, and keep moving")
game.hud.start_card("Topple them all, and dodge the slush.\nPresents go BANG!", color="crimson")

def explode(x: int, y: int, z: int):
    world.ball(Ice, (x, y + 1, z), radius=1)  # It shatters at once, with any other ice nearby.
    game.flash("gold")
    game.play(sounds.sweep(220, 30, seconds=0.6))
    for mob in game.mobs():
        if mob.distance_to((x, y, z)) <= BLAST:
            mob.knock_back(away_from=(x, y, z), distance=4)
            mob.hurt(5)
    for near in product(*[range(n - BLAST, n + BLAST + 1) for n in (x, y, z)]):
        if world[near] is Ice:
            world.remove(near)
        elif world[near] is Present:
            explode(*near)  # One sets off the next.

@game.on("left click", button="Throw", cooldown=0.35, repeat=0.4)
def throw():
    """Throw a snowball."""
    player.shoot(Snowball)
    game.play(sounds.swish)

@game.every(2)
def next_round():
    if not game.mobs():
        game.play(sounds.chime)
        if kept.round >= len(ROUNDS):
            return game.win(f"Snow champion! Hearts left: {kept.hearts}")
        world.draw(ROUNDS[kept.round], LETTERS, at=(-10, 1, 4))
        kept.round, kept.hearts = kept.round + 1, HEARTS
        game.say(f"Round {kept.round}! Hot chocolate fills your hearts.")
