"""Night Watch: chop wood by day, light torches, and outlast the ghosts.

Play it with: python main.py --game night_watch
"""

from math import cos, hypot, sin, sqrt

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, sounds

NIGHTS = 3
GLOW = 5  # A ghost this near a torch is slow, and can be hit.

class Moss(Voxel):
    paint = mottled("#7fa845", pattern="grass")

class Wood(Voxel):
    paint = mottled("#7a4a2b", pattern="wood")
    falls = True  # Chop a log, and the trunk drops.

class Leaves(Voxel):
    paint = mottled("#f08c2a", pattern="leaves")  # Try "hotpink".

class Torch(Voxel):
    parts = [Box("peru", size=(2, 14, 2), at=(0, 7, 0)),
             Box("gold", size=(4, 4, 4), at=(0, 14, 0))]
    solid = False
    light = 13

class Ghost(Mob):
    flying = True
    health = 2
    parts = [Box("#f2f6ff", size=(12, 15, 10), at=(0, 17, 0)),
             Box("#c9d8ff", size=(3, 6, 9), at=(4, 8, 0), pair=True, swings=True),  # Tatters
             Box("#231942", size=(2.5, 4, 1), at=(3, 20, 5), pair=True),  # Eyes
             Box("#231942", size=(3, 3, 1), at=(0, 14.5, 5))]  # Mouth

    def think(self):
        near = [torch for torch in world.find(Torch) if self.distance_to(torch) < GLOW]
        self.burning = len(near) > 0
        prey = min([player.position, *near], key=self.distance_to)  # Whichever is closest.
        self.speed = 2.6 + 0.4 * kept.night
        if self.burning:
            self.speed -= 1.8
        self.chase(prey)
        if not game.is_night:
            self.remove()
        elif prey in near and self.distance_to(prey) < 1:
            world.remove(prey)
            game.say("A ghost blew out a torch!")
        elif self.distance_to(player) < 1.4 and self.ready("chill", every=1.5):
            player.knock_back(away_from=self)
            chill()
        if len(game.players) > 1:  # A crowd has many torches, and looking at them all is slow.
            yield 0.25

    def on_defeat(self):
        game.say("Poof! That ghost is gone.")

def height(x: int, z: int):  # A flat clearing, with wavy hills all round it.
    slope = 0.3 + 0.1 * sin(x / 3)
    return 2 + slope * max(0, hypot(x, z) - 11)

world = World(x=(-24, 24), y=(0, 20), z=(-24, 24), walls=True)
world.landscape(height, Moss)
for n in range(4, 30):  # The trees grow in a spiral, like a sunflower's seeds.
    x = round(4 * n ** 0.5 * sin(n * 2.4))
    z = round(4 * n ** 0.5 * cos(n * 2.4))
    y = world.top(x, z) + 1
    world.ball(Leaves, (x, y + 4 + n % 2, z), radius=2.3)
    world.fill(Wood, (x, y, z), (x, y + 4, z))
world[-2, 3, 2] = Torch
world[2, 3, 2] = Torch

player = FirstPerson(start=(0, 3, -3), facing=(0, 4, 9), step_up=1)
game = Game("Night Watch", world, player)
game.daylight(sky="#8fc7e8", fog=(18, 55), day=90)  # Seconds in a day and its night. Try 40.
game.hour = 12
kept = game.keep(night=1, dark=False, caught=set())  # Who the ghosts have caught tonight.
mine = player.keep(hearts=5)
bag = player.inventory({Torch: 1, Wood: 0})
axe = player.hold(Box("sienna", size=(1.3, 13, 1.3), at=(0, 4, 0)),
                  Box("silver", size=(5, 4, 1.6), at=(-1.4, 8.5, 0)))

def goal():
    night = min(kept.night, NIGHTS)
    if game.is_night:
        return f"Night {night} of {NIGHTS}: last until 5:00"
    return f"Day {night} of {NIGHTS}: put up torches before 19:00"

hotbar = game.hud.hotbar(Torch, Wood, counts=bag)
game.hud.hearts(lambda: mine.hearts, most=5)
game.hud.label("top", goal)
game.hud.label("top right", lambda: f"{int(game.hour)}:00")
game.hud.hint("Click: chop or hit · C: craft · Right click: place", touch="Axe wood, then Craft")
game.hud.start_card(f"Last {NIGHTS} nights! Make torches: you can only hit ghosts in the light.")

def chill():
    mine.hearts -= 1
    game.flash("cyan")
    game.play(sounds.ouch)
    if mine.hearts <= 0:
        kept.caught.add(player.name)
        if all(each.name in kept.caught for each in game.players):
            game.lose(f"The ghosts got you on night {kept.night}.")
        else:
            mine.hearts = 5
            player.respawn()
            game.say("Caught! If they catch everyone tonight, you all lose.")

@game.on("left click", button="Axe", cooldown=0.4, repeat=0.45)
def swing():
    """Chop wood, or hit a ghost."""
    axe.swing()
    game.play(sounds.swish)
    ghost = player.best_in_front(Ghost, within=3.5)
    if ghost and ghost.burning:
        ghost.knock_back(away_from=player, distance=0.8)
        ghost.hurt()
        game.play(sounds.hit)
    elif ghost:
        game.say("Too dark! Lead it to a torch.")
    elif player.target and world[player.target.cell] is Wood:
        world.remove(player.target.cell)
        bag.give(Wood)
        game.say("Wood! Two make a torch.")
        game.play(sounds.crunch)

@game.on("right click", button="Place")
def place():
    """Put up a torch, or some wood."""
    target, kind = player.target, hotbar.selected
    if target and game.has_room(target.beside) and world[target.beside] is None and bag.take(kind):
        world[target.beside] = kind
        game.say(kind, "placed.")
        game.play(sounds.crackle)
    else:
        game.say("Chop or craft one first, then aim at the ground nearby.")

@game.on("c", button="Craft")
def craft():
    """Make a torch from two wood."""
    if bag.take(Wood, 2):
        bag.give(Torch)
        game.say("You made a torch. Now place it.")
        game.play(sounds.chime)
    else:
        game.say("A torch takes 2 wood.")

@game.every(4)
def keep_watch():
    if game.is_night:
        if not kept.dark:
            game.announce("Ghosts are coming!")
        game.play(sounds.groan)
        ghosts = round(kept.night * sqrt(len(game.players)))  # More each night, and for a crowd.
        for n in range(min(ghosts, 40 - len(game.mobs()))):  # They come from all sides.
            angle = game.hour * 2 + n
            game.spawn(Ghost, (15 * sin(angle), 6, 15 * cos(angle)))
    elif kept.dark:  # It was dark last time, so this is dawn.
        kept.night += 1
        kept.caught = set()
        for each in game.players:
            mine[each].hearts = min(5, mine[each].hearts + 2)
        if kept.night > NIGHTS:
            game.win(f"You lasted {NIGHTS} nights!")
        else:
            game.announce("Dawn! You lasted the night.")
    kept.dark = game.is_night
