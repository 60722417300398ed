"""Night Watch: chop wood by day, light torches, and outlast the ghosts.

Play it with: python main.py --game night_watch
"""
from math import cos, hypot, sin

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, sounds

NIGHTS, DAY = 3, 90  # A day and its night take this many seconds. Try 40.
GLOW = 5  # A ghost this near a torch is slow, and can be hit.

class Moss(Voxel):
    paint = mottled("#7fa845", pattern="grass")
class Wood(Voxel):
    paint, falls = mottled("#7a4a2b", pattern="wood"), True  # Chop a log, and the trunk drops.
class Leaves(Voxel):
    paint = mottled("#f08c2a", pattern="leaves")  # Try "hotpink".
class Torch(Voxel):
    parts = [Box("peru", size=(2, 14, 2), at=(0, 7, 0)), Box("gold", size=(4, 4, 4), at=(0, 14, 0))]
    solid, light = False, 13

class Ghost(Mob):
    flying, health = True, 2
    parts = [Box("#f2f6ff", size=(12, 15, 10), at=(0, 17, 0)),
             Box("#c9d8ff", size=(3, 6, 9), at=(4, 8, 0), pair=True, swings=True),  # Tatters
             Box("#231942", size=(2.5, 4, 1), at=(3, 20, 5), pair=True),  # Eyes
             Box("#231942", size=(3, 3, 1), at=(0, 14.5, 5))]  # Mouth

    def think(self):
        torches = [at for at in kept.torches if self.distance_to(at) < GLOW and world[at] is Torch]
        self.burning = bool(torches)
        prey = min([player.position, *torches], key=self.distance_to)
        self.chase(prey, speed=(0.8 if torches else 2.6) + 0.4 * kept.night)
        if not game.is_night:
            self.remove()
        elif prey in torches and self.distance_to(prey) < 1:
            world.remove(prey)
            tell("A ghost blew out a torch!", sounds.sweep(500, 90))
        elif self.distance_to(player) < 1.4 and self.ready("chill", every=1.5):
            kept.hearts -= 1
            player.knock_back(away_from=self)
            game.flash("cyan")
            tell("Brrr!", sounds.ouch)
            if kept.hearts <= 0:
                game.lose(f"The ghosts got you on night {kept.night}.")

    def on_defeat(self):
        kept.score += 1
        tell(f"Ghosts banished: {kept.score}", sounds.sweep(500, 1600))

world = World(x=(-24, 24), y=(0, 20), z=(-24, 24), walls=True)
world.landscape(lambda x, z: 2 + max(0, hypot(x, z) - 11) * (0.3 + 0.1 * sin(x / 3)), Moss)
for n in range(4, 30):  # The trees grow in a spiral, like a sunflower's seeds.
    x, z = round(4 * n ** 0.5 * sin(n * 2.4)), round(4 * n ** 0.5 * cos(n * 2.4))
    y = world.top(x, z) + 1
    world.ball(Leaves, (x, y + 4 + n % 2, z), radius=2.3)
    world.fill(Wood, (x, y, z), (x, y + 4, z))
world[-2, 3, 2] = world[2, 3, 2] = Torch

player = FirstPerson(start=(0, 3, -3), facing=(0, 4, 9), step_up=1)
game = Game("Night Watch", world, player)
game.daylight(sky="#8fc7e8", fog=(18, 55), day=DAY)
game.hour = 12
kept = game.keep(hearts=5, score=0, night=1, dark=False, torches=[(-2, 3, 2), (2, 3, 2)])
bag = game.inventory({Torch: 1, Wood: 0})
axe = player.hold(Box("sienna", size=(1.3, 13, 1.3), at=(0, 4, 0)),
                  Box("silver", size=(5, 4, 1.6), at=(-1.4, 8.5, 0)))
game.hud.hotbar(Torch, Wood, counts=bag)
game.hud.hearts(lambda: kept.hearts, most=5)
game.hud.label("top right", lambda: f"{int(game.hour)}:00 · Night {min(kept.night, NIGHTS)}")
game.hud.hint("Click: chop or hit · C: craft · Right click: torch", touch="Axe wood, then Craft")
game.hud.start_card(f"Last {NIGHTS} nights! Make torches: you can only hit ghosts in the light.")

def tell(words: str, sound):
    game.say(words)
    game.play(sound)

@game.on("left click", button="Axe", cooldown=0.4, repeat=0.45)
def swing():
    """Chop wood, or hit a ghost."""
    axe.swing()
    game.play(sounds.swish)
    if (ghost := player.best_in_front(Ghost, within=3.5)) and ghost.burning:
        game.play(sounds.hit)
        ghost.knock_back(away_from=player, distance=0.8)
        ghost.hurt()
    elif ghost:
        game.say("Too dark! Lead it to a torch.")
    elif player.target and world[player.target.cell] is Wood:
        world.remove(player.target.cell)
        bag.give(Wood)
        game.play(sounds.crunch)

@game.on("right click", button="Torch")
def light_a_torch():
    """Put up a torch."""
    if (target := player.target) and not world[target.beside] and bag.take(Torch):
        world[target.beside] = Torch
        kept.torches.append(target.beside)
        game.play(sounds.crackle)
    else:
        game.say("Aim at the ground." if Torch in bag else "No torches. Chop wood and craft one.")

@game.on("c", button="Craft")
def craft():
    """Make a torch from two wood."""
    if enough := bag.take(Wood, 2):
        bag.give(Torch)
    tell("A new torch!" if enough else "A torch takes 2 wood.", sounds.tone(880 if enough else 150))

@game.every(4)
def keep_watch():
    if game.is_night:
        for n in range(kept.night):  # More each night, and from all sides.
            game.spawn(Ghost, (15 * sin(game.hour * 2 + n), 6, 15 * cos(game.hour * 2 + n)))
        tell("Ghosts are coming!", sounds.groan)
    elif kept.dark:
        kept.night, kept.hearts = kept.night + 1, min(5, kept.hearts + 2)
        tell("Dawn! Chop wood for torches while it is light.", sounds.chime)
        if kept.night > NIGHTS:
            game.win(f"You lasted {NIGHTS} nights! Ghosts banished: {kept.score}")
    kept.dark = game.is_night
