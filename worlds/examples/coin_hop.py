"""Coin Hop: grab the coins, stomp the slimes and topple their king.

Play it with: python main.py --game coin_hop
"""

from math import ceil, sqrt

from blockyard.scene import Box, Game, Mob, SideView, Voxel, World, flat, paper, pixels, sounds

LIVES = 5
JUMP_HEIGHT = 3.4  # Try 8.

class Ground(Voxel):
    paint = paper("green")  # Each level paints it afresh.

class Earth(Voxel):
    paint = paper("#b9784a")

class Water(Voxel):
    paint = flat("#2f9df0", opacity=0.9)
    solid = False

class Coin(Voxel):
    parts = [Box("orange", size=(14, 24), at=(0, 16)),  # In pixels, 32 to a tile.
             Box("orange", size=(22, 16), at=(0, 16)),
             Box("#ffe44d", size=(13, 17), at=(0, 16))]
    solid = False

class Flag(Voxel):
    paint = pixels(["prrr", "prr.", "p...", "p..."], {"p": "white", "r": "red"})
    solid = False

class Tree(Voxel):
    parts = [Box("sienna", size=(10, 40), at=(0, 20)),
             Box("#2e9e5b", size=(64, 34), at=(0, 52)),
             Box("#47bd6b", size=(44, 34), at=(-3, 68))]
    solid = False

EYES = [Box("white", size=(8, 9), at=(6, 16), pair=True),
        Box("navy", size=(4, 5), at=(6, 15), pair=True)]

class Rabbit(Mob):
    parts = [Box("#ff7a29", size=(6, 16), at=(6, 30), pair=True, swings=True),  # Ears
             Box("#ff7a29", size=(30, 24), at=(0, 12)), *EYES]

class Slime(Mob):
    health = 1
    speed = 2
    parts = [Box("#b45cf0", size=(33, 26), at=(0, 13)), *EYES]

    def think(self):
        yield self.walk(3)
        yield self.turn(180)

    def on_defeat(self):
        if len(game.players) > 1:  # The players behind you want a slime too.
            self.respawn(after=4)

class King(Slime):
    health = 4
    parts = [Box("gold", size=(28, 12), at=(0, 54)),  # Crown
             Box("hotpink", size=(60, 48), at=(0, 24)), *EYES]

    def think(self):
        if player.cell.x > 59:  # You are on his island.
            self.chase(player, speed=6 - self.health)  # Each stomp makes him faster.

    def on_defeat(self):
        coins = sum(mine[each].coins for each in game.players)
        game.win(f"You toppled the Slime King, with {coins} coins!")

LETTERS = {"#": Ground, "=": Earth, "o": Coin, "F": Flag, "T": Tree, "s": Slime, "K": King}

world = World(x=(0, 87), y=(0, 24), walls=True)
world.fill(Water, (0, 0), (87, 4))
player = SideView(Rabbit, start=(2, 7), speed=7, jump_height=JUMP_HEIGHT)
game = Game("Coin Hop", world, player)
game.share_builds()  # Anyone may take a coin, whoever put it back.
kept = game.keep(at_flag=set())  # The names of those who have reached this level's flag.
mine = player.keep(coins=0, lives=LIVES)
game.hud.hearts(lambda: mine.lives, most=LIVES)
game.hud.label("top right", lambda: f"Coins: {mine.coins}")
game.hud.hint("A and D run · Space jumps · land on slimes", touch="Jump, and land on slimes")

def flag_goal(level: int):
    if player.name in kept.at_flag:
        return f"Level {level} of 3: wait for {still_needed()} more to reach the flag"
    return f"Level {level} of 3: run right, to the flag"

def king_goal():
    hearts = sum(ceil(king.health) for king in game.mobs(King))
    return "Level 3 of 3: stomp the Slime King " + "♥" * hearts

def still_needed():  # The level ends once more than half of the players have reached the flag.
    there = [each for each in game.players if each.name in kept.at_flag]
    return len(game.players) // 2 + 1 - len(there)

def lay(ground: str, sky: str, hills: str, rows: list[str]):
    kept.at_flag = set()
    Ground.paint = paper(ground)
    game.backdrop(sky=sky, hills=hills)
    world.draw(rows, LETTERS, at=(0, 6))
    for x in range(88):
        for y in range(25):
            if world[x, y] is Ground:
                world.fill(Earth, (x, 0), (x, y - 1))  # Prop it up.

@game.level
def meadow():  # Type your own jumps! LETTERS, above, says what each one is.
    game.hud.label("top left", lambda: flag_goal(1))
    lay(ground="#6fd05a", sky="#8fd8ff", hills="#a5e09a", rows=[
        "               ooo      o       ooo             oo      o o o               ooo         ",
        "              =====    o o               oo  T          =====        oo                 ",
        "                                           ####                                    F  T ",
        "T      ooo T  s     T       T s      ###               s    T  s           s     #######",
        "#######################   ###########             ##################    #########       "])

@game.level
def canyon():
    game.hud.label("top left", lambda: flag_goal(2))
    lay(ground="#ffd27a", sky="#ffb48a", hills="#e08a6a", rows=[
        "                      o s  o                              oooo          oo   oo         ",
        "               ooo  ######### o       oo          o                                 F   ",
        "          o    ###                           o   ==                       ==    ########",
        "         ###                        s       ==            s   s      ##                 ",
        "#######                         #########             ############                      "])

@game.level
def castle():
    game.hud.label("top left", king_goal)
    lay(ground="#e9f2ff", sky="#4b3f8f", hills="#6a5cb0", rows=[
        "                                                    o          ooo         ooo          ",
        "               oo   o   o                       o   =          ===         ===          ",
        "               ==   =   =   o       s T  s      =       ##                              ",
        "T         ##                =   #############                        T            K   T ",
        "#######                                                   ##############################"])

@game.on_touch(Coin)
def collect(cell):
    world.remove(cell)
    mine.coins += 1
    game.say("A coin!")
    game.play(sounds.chime)
    if len(game.players) > 1:
        game.later(4, put_back, cell)

def put_back(cell: tuple):
    world[cell] = Coin

@game.on_touch(Water)
def lose_a_life():
    mine.lives -= 1
    game.play(sounds.ouch)
    game.flash("red")
    if player.position.y < 6:  # You fell in.
        player.respawn()
    if mine.lives <= 0 and len(game.players) == 1:
        game.lose(f"Out of lives, with {mine.coins} coins.")
    elif mine.lives <= 0:  # The others play on, so you start again by yourself.
        mine.lives, mine.coins = LIVES, 0
        player.respawn()
        game.say("Out of lives! You drop your coins, and start again.")

@game.on_touch(Slime)
def bump(slime):
    if player.falling:
        crowd = len(game.players) if isinstance(slime, King) else 1
        slime.hurt(1 / sqrt(crowd))  # The more of you there are, the more the king can take.
        slime.knock_back(away_from=player, distance=5)
        player.jump(3)
        game.say("Stomp!")
        game.play(sounds.sweep(600, 150))
    else:
        player.knock_back(away_from=slime, distance=2)
        lose_a_life()

@game.on_touch(Flag)
def finish():
    kept.at_flag.add(player.name)
    game.say("You reached the flag!")
    game.play(sounds.chime)
    move_on()

@game.on_leave
def move_on():
    if still_needed() <= 0:
        game.announce("Level complete!")
        game.next_level()
