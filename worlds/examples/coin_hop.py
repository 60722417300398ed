"""Coin Hop: grab the coins, stomp the slimes and topple their king.

Play it with: python main.py --game coin_hop
"""

from blockyard.scene import Box, Game, Mob, SideView, Voxel, World, flat, paper, sounds

LIVES = 5  # Every 20 coins win one back.
JUMP_HEIGHT = 3.4  # Try 8.

class Ground(Voxel):
    paint = paper("green")  # Each level paints it afresh.
class Earth(Voxel):
    paint = paper("#b9784a")
class Water(Voxel):
    paint, solid = flat("#2f9df0", opacity=0.9), False
class Coin(Voxel):  # A box is a colour, a size and a place, in pixels: 32 to a tile.
    solid, parts = False, [Box("orange", (14, 24), (0, 16)), Box("orange", (22, 16), (0, 16)),
                           Box("#ffe44d", (14, 17), (0, 16)), Box("orange", (3, 10), (0, 16))]
class Flag(Voxel):
    solid, parts = False, [Box("white", (4, 64), (-12, 32)), Box("red", (26, 20), (3, 52))]
class Tree(Voxel):
    solid, parts = False, [Box("sienna", (10, 40), (0, 20)), Box("#2e9e5b", (64, 34), (0, 52)),
                           Box("#47bd6b", (44, 34), (-3, 68)), Box("red", (6, 6), (14, 50))]

def blob(color: str, size: float):  # A round body with two eyes.
    boxes = [(color, 30, 16, 0, 8), (color, 22, 24, 0, 12), ("white", 7, 8, -2, 15),
             ("white", 7, 8, 7, 15), ("navy", 3, 4, 0, 14), ("navy", 3, 4, 9, 14)]
    return [Box(ink, (w * size, h * size), (x * size, y * size)) for ink, w, h, x, y in boxes]
class Rabbit(Mob):
    parts = [Box("#ff7a29", (6, 16), (6, 30), pair=True, swings=True), *blob("#ff7a29", 1)]
class Slime(Mob):
    health, speed, parts = 1, 2, blob("#b45cf0", 1.1)
    def think(self):
        yield self.walk(3)
        yield self.turn(180)
class King(Slime):  # He guards the end of level 3, and each stomp makes him faster.
    health, parts = 4, [*blob("hotpink", 2), *[Box("gold", (8, 12), (x, 54)) for x in (-10, 0, 10)]]
    def think(self):
        self.chase(player if player.cell.x > 59 else (78, 7), speed=6 - self.health)
    def on_defeat(self):
        game.win(f"You toppled the Slime King, with {kept.coins} coins!")

LETTERS = {"#": Ground, "=": Earth, "o": Coin, "F": Flag, "T": Tree, "s": Slime, "K": King}
world = World(x=(0, 87), y=(0, 24), walls=True)
player = SideView(Rabbit, start=(2, 7), speed=7, jump_height=JUMP_HEIGHT)
game = Game("Coin Hop", world, player)
kept = game.keep(coins=0, lives=LIVES)
player.sounds(jump=sounds.jump)
game.hud.hearts(lambda: kept.lives, most=LIVES)
game.hud.label("top right", lambda: f"Coins: {kept.coins}")
game.hud.hint("A and D run · Space jumps · land on slimes", touch="Jump, and land on slimes")

def lay(name: str, ground: str, sky: str, hills: str, rows: list[str]):
    Ground.paint = paper(ground)
    game.backdrop(sky=sky, hills=hills)
    game.sign((5, 10), name)
    world.fill(Water, (0, 0), (87, 4))
    world.draw(rows, LETTERS, at=(0, 6))
    for x, y in [(x, y) for x in range(88) for y in range(25) if world[x, y] is Ground]:
        world.fill(Earth, (x, 0), (x, y - 1))  # Prop it up.

@game.level
def meadow():  # Type your own jumps! LETTERS, above, says what each one is.
    lay("1. Run to the flag!", "#6fd05a", "#8fd8ff", "#a5e09a", [
        "               ooo      o       ooo             oo      o o o               ooo         ",
        "              =====    o o               oo  T          =====        oo                 ",
        "                                           ####                                    F  T ",
        "T      ooo T  s     T       T s      ###               s    T  s           s     #######",
        "#######################   ###########             ##################    #########       "])
@game.level
def canyon():
    lay("2. Mind the gaps", "#ffd27a", "#ffb48a", "#e08a6a", [
        "                      o s  o                              oooo          oo   oo         ",
        "               ooo  ######### o       oo          o                                 F   ",
        "          o    ###                           o   ==                       ==    ########",
        "         ###                        s       ==            s   s      ##                 ",
        "#######                         #########             ############                      "])
@game.level
def castle():
    lay("3. Stomp the king 4 times", "#e9f2ff", "#4b3f8f", "#6a5cb0", [
        "                                                    o          ooo         ooo          ",
        "               oo   o   o                       o   =          ===         ===          ",
        "               ==   =   =   o       s T  s      =       ##                              ",
        "T         ##                =   #############                        T            K   T ",
        "#######                                                   ##############################"])

@game.on_touch(Coin)
def collect(cell):
    world[cell] = None
    kept.coins += 1
    game.play(sounds.tone(880 + kept.coins % 20 * 40, 0.1) if kept.coins % 20 else sounds.chime)
    if kept.coins % 20 == 0:
        kept.lives = min(kept.lives + 1, LIVES)

@game.on_touch(Water)
def lose_a_life():
    kept.lives -= 1
    game.flash("red")
    game.play(sounds.ouch)
    if player.position.y < 6:
        player.respawn()
    if kept.lives <= 0:
        game.lose(f"Out of lives, with {kept.coins} coins.")

@game.on_touch(Slime)
def bump(slime):
    if player.falling:
        slime.hurt()
        slime.knock_back(away_from=player, distance=5)
        player.jump(3)
        game.play(sounds.sweep(600, 150))
    else:
        player.knock_back(away_from=slime, distance=2)
        lose_a_life()

@game.on_touch(Flag)
def finish():
    game.play(sounds.chime)
    game.next_level()
