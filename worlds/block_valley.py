"""Block Valley: pigs, zombies, a sword, and a sun that burns.

Play it with: python main.py --game block_valley
Then change a number, save this file, and watch.
"""

from math import cos, hypot, sin

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, sides, sounds

BEDROCK = 0
SEA_LEVEL = 3  # Try 5.
FULL_HEALTH = 10
SWORD_DAMAGE = 3
TREES = [(-15, 16), (16, -15), (-16, -14), (7, 11)]
PIGS = [(7, 6), (-7, 8), (9, -6), (-4, -8)]


class Dirt(Voxel):
    paint = mottled("#bc8654", pattern="dirt")

class Grass(Voxel):  # Try a "snow" top, with fringe=8.
    paint = sides(top=mottled("#7cc84a", pattern="grass"), side=Dirt.paint, fringe=4)

class Stone(Voxel):
    paint = mottled("#a0a5ae", pattern="stone")

class Sand(Voxel):
    paint = mottled("#f1e0a6", pattern="sand")

class Wood(Voxel):
    paint = mottled("#96653a", pattern="wood")

class Leaves(Voxel):
    paint = mottled("#46ad45", pattern="leaves")

class Water(Voxel):
    paint = mottled("#14a8f5", pattern="water", opacity=0.72)
    solid = False


class Pig(Mob):
    speed = 1
    avoids = [Water]
    parts = [  # In pixels, 16 to a block: (right, up, forward). A pair is mirrored left and right.
        Box("#f7a8bb", size=(10, 8, 14), at=(0, 9, -2)),  # Body
        Box("#fbb7c7", size=(8, 8, 7), at=(0, 11.5, 7)),  # Head
        Box("#e8819c", size=(4, 3, 1.5), at=(0, 10, 11)),  # Snout
        Box("#9c4560", size=(0.8, 1.2, 0.4), at=(1, 10, 11.8), pair=True),  # Nostrils
        Box("#26202a", size=(1.2, 1.2, 0.9), at=(3.45, 13, 10.1), pair=True),  # Eyes
        Box("#e8819c", size=(2.4, 2.4, 1), at=(3, 16.4, 6.5), pair=True),  # Ears
        Box("#e8819c", size=(1, 1, 2), at=(0, 11.5, -10)),  # Tail
        Box("#ee94ab", size=(3, 6, 3), at=(3, 3, 2.5), pair=True, swings=True),  # Front legs
        Box("#ee94ab", size=(3, 6, 3), at=(3, 3, -6.5), pair=True, swings=True),  # Back legs
    ]

    def think(self):
        self.wander()
        if self.distance_to(player) < 16 and self.sometimes(every=9):
            self.play(sounds.oink)


class Zombie(Mob):
    speed = 2.4
    health = 12
    avoids = [Water]
    parts = [
        Box("#62a852", size=(8, 8, 8), at=(0, 26, 0)),  # Head
        Box("#1b2420", size=(2, 1.4, 1), at=(2, 26.5, 3.8), pair=True),  # Eyes
        Box("#3c7036", size=(3, 1, 1), at=(0, 23.8, 3.8)),  # Mouth
        Box("#2f8fd0", size=(8, 11, 4.4), at=(0, 16.5, 0)),  # Shirt
        Box("#62a852", size=(3, 3, 11), at=(5.5, 20, 4), pair=True, swings=True),  # Raised arms
        Box("#2b3a80", size=(3.8, 11, 4), at=(2, 5.5, 0), pair=True, swings=True),  # Trousers
    ]

    def think(self):
        distance = self.distance_to(player)
        if distance < 18:
            self.chase(player)
            if self.sometimes(every=5):
                self.play(sounds.groan)
        else:
            self.wander(speed=0.6, only_where=world.has_roof)

        if distance < 1.3 and self.can_see(player) and self.ready("bite", every=1):
            hurt_player(1)

        self.burning = not world.has_roof(self.cell)  # Try: self.burning = False
        if self.burning and self.ready("burn", every=0.8):
            self.hurt(1, flash=False)
            self.play(sounds.crackle)

    def on_defeat(self):
        self.respawn(after=5)


def ground(x: int, z: int) -> int:
    """Rolling hills, with a dip in the middle for the valley."""
    hills = 2.1 * sin(x / 4.5 + 1.3) * cos(z / 5 + 1.5)
    return round(4.5 + hills - 0.9 * cos(hypot(x, z - 4) / 6.5))


world = World(x=(-18, 18), y=(0, 31), z=(-18, 18))
world.fill(Water, (-18, 0, -18), (18, SEA_LEVEL, 18))
world.landscape(ground, Grass, Dirt, Dirt, Stone)  # From the top down.
world.fill(Stone, (-18, BEDROCK, -18), (18, BEDROCK, 18))

for x, z in world.columns():
    top = ground(x, z)
    if top <= SEA_LEVEL:
        world[x, top, z] = Sand

for x, z in TREES:
    top = ground(x, z)
    world.ball(Leaves, (x, top + 6, z), radius=2.6)
    world.fill(Wood, (x, top + 1, z), (x, top + 4, z))


player = FirstPerson(start=(0, 7, 0), reach=6.2, step_up=1)
game = Game("Block Valley", world, player)
game.daylight(sky="#74c6ff", fog=(20, 64))
kept = player.keep(health=FULL_HEALTH, blocks=24)  # Each player has their own.

for x, z in PIGS:
    game.spawn(Pig, (x, ground(x, z) + 1, z))
for x, z in TREES[:3]:  # In the shade, or they would burn before you met them.
    game.spawn(Zombie, (x + 1, ground(x + 1, z) + 1, z))

sword = player.hold(
    Box("#b9c7d8", size=(1.3, 10, 0.8), at=(0, 7.6, 0)),  # Blade
    Box("#eef6ff", size=(2.5, 9.5, 0.4), at=(0, 7.2, 0)),  # Bright edge
    *[Box("white", size=(2.5 - n / 4, 0.3, 0.4), at=(0, 11.8 + n * 0.3, 0))  # Tip: ever narrower
      for n in range(1, 10)],
    Box("#ffc933", size=(6, 1.1, 1.8), at=(0, 2.4, 0)),  # Guard
    Box("#74481f", size=(1.4, 5, 1.4), at=(0, -0.5, 0)),  # Handle
)
player.sounds(step=sounds.footstep, jump=sounds.jump)

hotbar = game.hud.hotbar(Grass, Dirt, Stone)
game.hud.title("panel")
game.hud.label("top", lambda: f"Health: {kept.health}")
game.hud.label("top", lambda: f"Blocks: {kept.blocks}")
game.hud.outline("white")
game.hud.hint("WASD move · mouse drag look · Space jump\n"
              "E / Sword attacks zombies · Break mines · Place builds\n"
              "F flies · Shift descends · 1–3 choose a block")
game.hud.direction_pad()
game.hud.start_card(button="Play", color="green", then_say="Mine, build, and listen.")


def hurt_player(damage: int):
    kept.health -= damage
    game.play(sounds.ouch)
    game.flash("red")
    if kept.health <= 0:
        kept.health = FULL_HEALTH
        player.respawn()
        game.say("A zombie got you. Back to the start!")


@game.on("left click", button="Break", repeat=0.22)
def mine():
    """Mine a block."""
    sword.jab()
    target = player.target  # The solid block under the crosshair, or None.
    if not target:
        game.say("Nothing in reach.")
    elif target.cell.y == BEDROCK:
        game.say("Bedrock is too hard.")
    else:
        world.remove(target.cell)
        kept.blocks += 1
        game.say("Block mined.")
        game.play(sounds.crunch)


@game.on("right click", button="Place", repeat=0.22)
def place():
    """Place a block."""
    target = player.target
    if not target:
        game.say("Nothing in reach to build on.")
    elif kept.blocks <= 0:
        game.say("No blocks left. Mine some more!")
    elif target.beside not in world:
        game.say("Too high, or past the valley's edge.")
    elif not game.has_room(target.beside):
        game.say("Too close! Someone is in the way.")
    else:
        sword.jab()
        world[target.beside] = hotbar.selected
        kept.blocks -= 1
        game.say("Block placed.")
        game.play(sounds.thud)


@game.on("e", button="Sword", cooldown=0.42)
def slash():
    """Swing the sword at a zombie."""
    sword.swing()
    game.play(sounds.swish)
    zombie = player.best_in_front(Zombie, within=3.4)
    if not zombie:
        game.say("Sword missed.")
        return
    zombie.hurt(SWORD_DAMAGE)
    zombie.knock_back(away_from=player)
    game.play(sounds.hit)
    game.say("Zombie slashed" if zombie.alive else "Zombie defeated")


@game.on("f", button="Fly")
def toggle_flight():
    """Fly, or land."""
    player.flying = not player.flying
    if player.flying:
        game.say("Flying: Space rises, Shift descends.", touch="Flying: hold Jump or Down.")
    else:
        game.say("Walking.")
