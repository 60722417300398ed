"""Flappy: one key, and a bird of your own drawing.

Play it with: python main.py --game flappy
"""

from random import randint

from blockyard.scene import Game, Mob, SideView, Voxel, World, pixels, sounds

PIPES = 20
GAP = 5  # Try 4.
SPEED, FLAP = 4, 10  # Blocks a second, forwards and upwards.
FINISH = 20 + 9 * PIPES
INK = {"y": "gold", "k": "#3a2a1a", "w": "white", "o": "orangered", "d": "darkorange",
       "g": "#5fc83c", "l": "#a6ec6a", "s": "#3c9632"}

class Pipe(Voxel):
    paint = pixels(["slggglgs"] * 8, INK)

class Ground(Voxel):
    paint = pixels(["llll", "gsgs", "yyyy", "yydy"], INK)

class Flag(Voxel):
    paint = pixels(["kw", "wk"], INK)

class Bird(Mob):
    size = (1, 0.8)  # A little narrower than its picture, so that a near miss is a miss.
    paint = [pixels(["d..yyyy..", "ddyyyywk.", ".dddyyooo", ".yyyyyoo.", "..yyyy..."], INK),
             pixels(["...yyyy..", ".yyyyywk.", ".dddyyooo", "dddyyyoo.", "ddyyyy..."], INK)]

world = World(x=(0, FINISH + 20), y=(0, 14))
world.fill(Ground, (0, 0), (FINISH + 20, 0))
for x in range(20, FINISH, 9):
    low = randint(2, 12 - GAP)
    world.fill(Pipe, (x, 1), (x + 1, 14))
    world.fill(None, (x, low), (x + 1, low + GAP - 1))
world.fill(Flag, (FINISH, 1), (FINISH + 1, 14))

player = SideView(looks_like=Bird, start=(6, 8), speed=0, gravity=30)
game = Game("Flappy", world, player)
player.velocity.x = SPEED
mine = player.keep(pipes=0)
record = game.keep_forever(best=0)
game.hud.label("top left", lambda: f"Pipes: {mine.pipes} of {PIPES}")
game.hud.label("top right", lambda: f"Best: {record.best}")
game.hud.hint("Space or a click flaps", touch="Tap to flap")
game.hud.start_card("Flap through the gaps to the flag.")

@game.on_join  # You begin with a flap, which gives you time to get ready.
@game.on("space", button="Flap")
def flap():
    player.velocity.y = FLAP if player.position.y < 14 else 0  # No flying over the pipes!
    game.play(sounds.swish)

@game.every(0.1, each_player=True)
def count_pipes():
    if player.position.x > 22 + 9 * mine.pipes:
        mine.pipes += 1
        record.best = max(record.best, mine.pipes)
        game.play(sounds.chime)

@game.on_touch(Pipe)
@game.on_touch(Ground)
def crash():
    game.burst(player.position, "gold")
    game.shake()
    game.play(sounds.hit)
    if len(game.players) == 1:
        game.lose(f"Pipes: {mine.pipes} of {PIPES}. Best: {record.best}.")
    else:  # The others fly on, so you start again by yourself.
        mine.pipes = 0
        player.respawn()

@game.on_touch(Flag)
def finish():
    game.play(sounds.sweep(400, 1600))
    game.win("You" if len(game.players) == 1 else player, f"flew past all {PIPES} pipes!")
