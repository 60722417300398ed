"""Maze Munch: nibble every crumb in a haunted cellar.

Play it with: python main.py --game maze_munch
"""

from blockyard.scene import Game, Mob, TopDown, Voxel, World, mottled, pixels, sounds

LIVES = 3
BRAVE_FOR = 7  # Seconds after a chilli. Try 20.
INK = {"m": "#cfd2dc", "p": "hotpink", "k": "black", "w": "white", "y": "gold",
       "r": "red", "g": "limegreen", "b": "#7df0d8"}

class Wall(Voxel):
    paint = mottled("#6a5acd", pattern="bricks")

class Crumb(Voxel):
    paint = pixels(["........"] * 3 + ["...yy..."] * 2 + ["........"] * 3, INK)
    solid = False

class Chilli(Voxel):
    paint = pixels(["......g.", ".....gg.", "....rrg.", "...rwrr.",
                    "...rrrr.", "..rrrr..", "rrrrr...", "........"], INK)
    solid = False

class Mouse(Mob):
    paint = [pixels(["......mmm...", "p.....mpm...", "p..mmmmpmm..", "p.mmmmmmmkm.",
                     ".pmmmmmmmmmp", "..mmwwwwmm..", feet, "............"], INK)
             for feet in ("..pp....pp..", "....pp.pp...")]

SHEET = ["....bbbb....", "...bbbbbb...", "...bbkbkb...", ".b.bbkbkb.b.", ".bbbbbbbbbb.",
         "...bbbkbb...", "..bbbbbbb...", "..bbbbbb....", "bbbbbbb.....", ".bbb........"]
BOLD, SCARED = pixels(SHEET, INK), pixels(SHEET, {"b": "royalblue", "k": "white"})

class Ghost(Mob):
    speed = 3  # You run at 5.

    def think(self):
        self.paint = SCARED if kept.chillies else BOLD
        if kept.chillies:
            self.chase(player, speed=-2)  # A speed below 0 runs away.
        elif self.distance_to(player) < 6:
            self.chase(player)
        else:
            self.wander()

world = World(x=(0, 18), y=(0, 12))
player = TopDown(looks_like=Mouse, start=(9, 1))
game = Game("Maze Munch", world, player)
world.draw(["###################",  # Type your own maze!
            "#*.......#.......*#",
            "#.##.###.#.###.##.#",
            "#.................#",
            "#.##.#.## ##.#.##.#",
            "#....#.#GGG#.#....#",
            "####.#.#####.#.####",
            "#.................#",
            "#.##.###.#.###.##.#",
            "#..#.....#.....#..#",
            "##.#.#.#####.#.#.##",
            "#*...#... ...#...*#",
            "###################"], {"#": Wall, ".": Crumb, "*": Chilli, "G": Ghost})

kept = game.keep(chillies=0)  # How many are still burning.
mine = player.keep(score=0, lives=LIVES)
game.backdrop(floor="#221c3d")
game.hud.hearts(lambda: mine.lives, most=LIVES)
game.hud.label("top right", lambda: f"Score: {mine.score}\nCrumbs: {world.count(Crumb)}")
game.hud.hint("Arrows run · a chilli scares the ghosts", touch="A chilli scares the ghosts")
game.hud.start_card("Eat every crumb. After a chilli, you can eat the ghosts too!")

@game.on_step(Crumb)
def nibble(cell):
    world[cell] = None
    mine.score += 10
    game.play(sounds.sweep(500, 800, 0.05), volume=0.4)
    if world.count(Crumb) == 0:
        game.win(f"Not a crumb is left! You scored {mine.score}.")

@game.on_step(Chilli)
def heat_up(cell):
    world.remove(cell)
    kept.chillies += 1
    game.play(sounds.chime)
    game.later(BRAVE_FOR, cool_down)

def cool_down():
    kept.chillies -= 1

@game.on_touch(Ghost)
def meet(ghost):
    ghost.respawn(after=3)
    if kept.chillies:
        mine.score += 200
        game.burst(ghost.position, "royalblue")
        game.play(sounds.sweep(300, 1200))
        return
    mine.lives -= 1
    game.flash()
    game.play(sounds.ouch)
    player.respawn()
    if mine.lives <= 0 and len(game.players) == 1:  # In a class, the others play on.
        game.lose(f"The ghosts got you. You scored {mine.score}.")
