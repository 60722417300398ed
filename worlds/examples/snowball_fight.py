"""Snowball Fight: topple the snowmen, set off the presents, and beat the yetis.

Play it with: python main.py --game snowball_fight
"""

from math import cos, hypot, sin
from random import choice, uniform

from blockyard.scene import Box, FirstPerson, Game, Mob, Shot, Voxel, World, pixels, sounds

HEARTS = 8
BLAST = 4  # How far a present's bang reaches. Try 8.
ROUNDS = [["   s    * s *    s   "],  # s is a snowman, Y a yeti, * a present and # a bush.
          ["  s   *   s   *   s  ", "     s ##   ## s     "],
          [" s  * s   s   s *  s ", "  ##    s * s    ##  "],
          ["   s  *   Y   *  s   ", "     ##       ##     "],
          [" s * Y  * s *  Y * s ", "  ##   s     s   ##  "]]  # Add a round of your own!

class Snow(Voxel):
    paint = pixels(["wwwww", "wbwww", "wwwww", "wwwbw", "wwwww"], {"w": "#f6faff", "b": "#e6effc"})

class Pine(Voxel):
    paint = pixels(["wwww", "gwgg", "gggg", "gggg"], {"w": "#e3f3f2", "g": "#1f7a63"})

class Present(Voxel):
    paint = pixels(["rryrr", "rryrr", "yyyyy", "rryrr", "rryrr"], {"r": "crimson", "y": "gold"})

class Snowball(Shot):
    parts = [Box("white", size=(4, 4, 4))]
    speed = 28  # Try 60.

    def on_hit(self, hit):
        if hit.mob:
            hit.mob.knock_back(away_from=player, distance=0.8)
            hit.mob.hurt()
            game.play(sounds.hit)
        elif hit.player:  # A friend gets a nudge, and keeps their hearts.
            hit.player.knock_back(away_from=self, distance=0.5)
        elif hit.cell and world[hit.cell] is Present:
            explode(hit.cell.x, hit.cell.y, hit.cell.z)

class Slushball(Shot):  # What they throw back. It is slow enough to dodge.
    parts = [Box("dodgerblue", size=(5, 5, 5))]
    speed = 14
    gravity = 7

    def on_hit(self, hit):
        if hit.player:
            player.knock_back(away_from=self)
            chill()

class Snowman(Mob):
    health = 5
    speed = 2
    throws = 1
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
        victim = choice(game.players)
        for _ in range(self.throws):
            self.face(victim)
            yield self.jump(0.5)  # The hop is your warning.
            self.shoot(Slushball, at=victim)
            self.play(sounds.swish)
        x = self.x * 0.8 + uniform(-4, 4)  # Then it shuffles somewhere else.
        z = self.z * 0.7 + uniform(-1, 4)
        yield self.go_to((x, 1, z))

    def on_defeat(self):
        game.say("Toppled!")

class Yeti(Snowman):
    health = 25
    speed = 4
    throws = 3
    parts = [Box("#b9a7f0", size=(24, 34, 16), at=(0, 27, 0)),
             Box("#9c86e0", size=(7, 26, 8), at=(16, 24, 2), pair=True, swings=True),  # Arms
             Box("#9c86e0", size=(9, 10, 10), at=(6, 5, 0), pair=True, swings=True),  # Legs
             Box("gold", size=(4, 3, 1), at=(5, 38, 8), pair=True),  # Eyes
             Box("#3c1642", size=(13, 5, 1), at=(0, 31, 8))]  # Mouth

LETTERS = {"s": Snowman, "Y": Yeti, "*": Present, "#": Pine}

world = World(x=(-22, 22), y=(0, 20), z=(-22, 22), walls=True)
world.landscape(lambda x, z: 0.5 * max(0, hypot(x, z) - 14), Snow)  # A bowl.
for n in range(17):  # A ring of pines, each a pile of squares.
    x = round(18 * sin(n * 0.37))
    z = round((17 + n % 3) * cos(n * 0.37))
    for width in [0, 2, 1, 2, 1, 1, 0, 0]:
        y = world.top(x, z) + 1
        world.fill(Pine, (x - width, y, z - width), (x + width, y, z + width))

player = FirstPerson(start=(0, 1, -4), facing=(0, 2, 7), speed=6, step_up=1)
game = Game("Snowball Fight", world, player)
game.daylight(sky="#5f8fee", fog=(25, 70))
kept = game.keep(round=1, frozen=set())  # Who has been frozen in this round.
mine = player.keep(hearts=HEARTS)
if kept.round == 1:  # The later rounds are drawn in play, so they are saved as they stand.
    world.draw(ROUNDS[0], LETTERS, at=(-10, 1, 4))

game.hud.hearts(lambda: mine.hearts, most=HEARTS)
game.hud.label("top", lambda: f"Topple them all: {len(game.mobs())} left")
game.hud.label("top right", lambda: f"Round {kept.round} of {len(ROUNDS)}")
game.hud.hint("Click to throw · A and D dodge", touch="Hold THROW, and keep moving")
game.hud.start_card("Topple them all, and dodge the slush.\nPresents go BANG!", color="crimson")

def chill():
    mine.hearts -= 1
    game.flash("dodgerblue")
    game.play(sounds.ouch)
    if mine.hearts <= 0:
        kept.frozen.add(player.name)
        if all(each.name in kept.frozen for each in game.players):
            game.lose(f"Frozen solid in round {kept.round}!")
        else:
            mine.hearts = HEARTS
            player.respawn()
            game.say("Frozen! If everyone freezes in this round, you all lose.")

def bring_snowmen():  # Each extra player has three more to topple, while there is room.
    for _ in range(min(3, 45 - len(game.mobs()))):
        game.spawn(Snowman, (uniform(-10, 10), 1, uniform(3, 9)))

@game.on_join
def join_in():
    if len(game.players) > 1:
        player.start = (uniform(-9, 9), 1, uniform(-9, -3))  # You need room to throw.
        player.respawn()
        bring_snowmen()

def explode(x: int, y: int, z: int):
    world.remove((x, y, z))
    game.flash("gold")
    game.play(sounds.sweep(220, 30, seconds=0.6))
    for mob in game.mobs():
        if mob.distance_to((x, y, z)) <= BLAST:
            mob.knock_back(away_from=(x, y, z), distance=4)
            mob.hurt(5)
    for other_x, other_z in world.columns():  # One present sets off the next.
        if world[other_x, y, other_z] is Present and hypot(other_x - x, other_z - z) <= BLAST:
            explode(other_x, y, other_z)

@game.on("left click", button="Throw", cooldown=0.35, repeat=0.4)
def throw():
    """Throw a snowball."""
    player.shoot(Snowball)
    game.play(sounds.swish)

@game.every(2)
def next_round():
    if game.mobs():
        return
    game.play(sounds.chime)
    if kept.round >= len(ROUNDS):
        hearts = sum(mine[each].hearts for each in game.players)
        game.win(f"Snow champion! Hearts left: {hearts}")
    else:
        kept.round += 1
        kept.frozen = set()
        for each in game.players:
            mine[each].hearts = HEARTS
        for _ in game.players[1:]:
            bring_snowmen()
        world.draw(ROUNDS[kept.round - 1], LETTERS, at=(-10, 1, 4))
        game.announce(f"Round {kept.round}!")
        game.say("Hot chocolate fills your hearts.")
