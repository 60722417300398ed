"""Village Quest: catch the hens, earn the key, and ring the bell that the ghosts have taken.

Play it with: python main.py --game village_quest
"""

from blockyard.scene import Box, FirstPerson, Game, Item, Mob, Voxel, World, mottled, pixels, sounds

PASSWORD = "mooncake"
HENS = [(3, 1, -1), (-5, 1, 6), (16, 1, 4), (-16, 1, -6), (12, 1, -12)]  # Add some more.

class Grass(Voxel):
    paint = mottled("#8bbf4d", pattern="grass")

class Stone(Voxel):
    paint = mottled("#f7e6c0", pattern="stone")

class Roof(Voxel):
    paint = mottled("#c9503c", pattern="bricks")

class Lamp(Voxel):
    paint = mottled("#ffd86b")
    light = 9

class Hedge(Voxel):
    paint = mottled("#2f7a45", pattern="leaves")

class Door(Voxel):
    parts = [Box("#8a4f24", size=(16, 28, 4), at=(0, 14, 0))]

class Bell(Voxel):
    parts = [Box("gold", size=(11, 16, 11), at=(0, 14, 0)),
             Box("gold", size=(18, 6, 18), at=(0, 3, 0))]

class Key(Item):
    paint = pixels([".yyy.", ".y.y.", ".yyy.", "..y..", "..yy.", "..y..", "..yy."], {"y": "gold"})

class Mayor(Mob):
    solid = True  # Nobody can push him about.
    parts = [Box("#7a3fb0", size=(13, 19, 7), at=(0, 9.5, 0)),
             Box("#eab68c", size=(9, 9, 9), at=(0, 23, 0)),  # Head
             Box("#26202a", size=(1.5, 2, 1), at=(2, 24, 4.5), pair=True),  # Eyes
             Box("white", size=(7, 6, 2), at=(0, 18.5, 4.5)),  # Beard
             Box("#35305a", size=(7, 8, 7), at=(0, 31, 0))]  # Hat

    def think(self):
        self.face(player)

class Hen(Mob):
    avoids = [Hedge]
    parts = [Box("white", size=(8, 8, 9), at=(0, 4, 0)),
             Box("white", size=(5, 6, 5), at=(0, 10, 4)),  # Head
             Box("red", size=(1, 3, 4), at=(0, 14, 4)),  # Comb
             Box("orange", size=(2, 1.5, 3), at=(0, 10, 7))]  # Beak

    def think(self):
        if self.distance_to(player) < 4:
            self.chase(player, speed=-3.5)  # A speed below 0 runs away.
        else:
            self.wander()

class Dragon(Mob):
    flying = True
    parts = [Box("#35c9b5", size=(5, 5, 8), at=(0, 3, 0)),
             Box("#35c9b5", size=(6, 5, 7), at=(0, 7.5, 5)),  # Head
             Box("#26202a", size=(1.4, 1.4, 1), at=(1.7, 8.4, 8.2), pair=True),  # Eyes
             Box("gold", size=(1, 3, 1), at=(2, 11.5, 3), pair=True),  # Horns
             Box("#249c8e", size=(2, 2, 8), at=(0, 2.5, -8)),  # Tail
             Box("#ff8fb1", size=(9, 1, 6), at=(7, 5.5, -1), pair=True, swings=True)]  # Wings

    def think(self):
        if mine.pet:
            self.chase((player.position.x + 2, 2.6, player.position.z + 3.5), speed=6)
        self.face(player)

class Ghost(Mob):
    speed = 3.5  # Try 7.
    parts = [Box("#c4f4ff", size=(12, 26, 10), at=(0, 17, 0)),
             Box("#26202a", size=(2, 3, 1), at=(3, 25, 5), pair=True)]  # Eyes

    def think(self):
        yield self.go_to((7, 1, self.cell.z))
        yield self.go_to((-7, 1, self.cell.z))

world = World(x=(-20, 20), y=(0, 16), z=(-16, 28), walls=True)
world.fill(Grass, (-20, 0, -16), (20, 0, 28))
world.fill(Stone, (-1, 0, -16), (1, 0, 12))
for x, z, high in [(-10, 3, 3), (10, 4, 3), (-10, -10, 3), (15, 17, 5), (-15, 16, 5), (0, 24, 9)]:
    world.fill(Stone, (x - 2, 1, z - 2), (x + 2, high, z + 2))  # Five cottages and a tower.
    world.fill(Roof, (x, 1, z - 2), (x, 2, z - 2))  # A red door.
    world.fill(Lamp, (x - 2, high - 1, z), (x + 2, high - 1, z))  # Windows.
    for up in range(1, 5):
        world.fill(Roof, (x - 4 + up, high + up, z - 3), (x + 4 - up, high + up, z + 3))
world.fill(Hedge, (-8, 1, 12), (8, 1, 22))
world[0, 1, 12] = Door
world[0, 2, 21] = Bell

player = FirstPerson(start=(0, 1, -7), facing=(0, 2, 10), reach=3, jump_height=0.6)
game = Game("Village Quest", world, player)
game.daylight(day=0)  # The clock stands still until the story moves it.
mine = player.keep(pet="", hens=HENS, rang=False)
bag = player.inventory()

def can_get_in():
    return Key in bag or world[0, 1, 12] is not Door

def task():
    if not mine.pet:
        return "Talk to the Mayor"
    if mine.hens:
        return f"Catch the hens: {len(HENS) - len(mine.hens)} of {len(HENS)}"
    if not can_get_in():
        return "Read both signs, and tell the Mayor the password"
    if world[0, 1, 12] is Door:
        return "Unlock the door in the hedge"
    if not mine.rang:
        return "Sneak past the ghosts, and ring the bell"
    return "You rang the bell! Now help the others"

game.hud.label("top", task)
game.hud.hotbar(Key, counts=bag)
game.hud.hint("WASD move · E talk, open and ring", touch="Go close and aim to talk or use")
game.sign((-5, 1, 1), f"The password begins with {PASSWORD[:4].upper()}")
game.sign((12, 1, 9), f"The password ends with {PASSWORD[4:].upper()}")

mayor = game.spawn(Mayor, (-1, 1, -3))
mayor.say("Help! Ghosts have taken our bell.")
game.spawn(Dragon, (2, 2, -3))
for z, gap in [(13, 4), (15, -5), (17, 2), (19, -1)]:  # Each haunted lane, and its way out.
    world.fill(None, (-7, 1, z), (7, 1, z))
    world[gap, 1, z + 1] = None
    world[gap, 0, z + 1] = Lamp
    game.spawn(Ghost, (-gap, 1, z))

@game.on_join
@game.every(3)
def let_hens_out():  # There are hens for everyone who needs them, but only 30 at a time.
    homes = [home for each in game.players for home in mine[each].hens]
    for home in homes[len(game.mobs(Hen)):30]:
        game.spawn(Hen, home)

@game.on_use(Mayor)
def talk():
    if not mine.pet:
        name = yield game.ask("First, catch my hens! Take this dragon, and name it.")
        mine.pet = name or "Sparky"
        game.say(mine.pet, "will follow you.")
    elif mine.hens:
        mayor.say("Run into my hens to catch them. Still loose:", len(mine.hens))
    elif can_get_in():
        mayor.say("Hurry to the garden, and ring the bell!")
    else:
        answer = yield game.ask("My hens! Now, what is the password?")
        if answer.lower().replace(" ", "") == PASSWORD:
            bag[Key] = 1
            game.hour = 20
            mayor.say("Here is the garden key. Go and ring the bell!")
        else:
            mayor.say("No! Go and read both signs.")

@game.on_touch(Hen)
def catch(hen):
    if mine.hens:
        hen.remove()
        mine.hens.pop()
        game.say("Got one!" if mine.hens else "That is all of them!")
        game.play(sounds.chime)

@game.on_use(Door)
def unlock(cell):
    if bag.take(Key):
        world.remove(cell)
        game.say("The door creaks open.")
    else:
        game.say("Locked. The Mayor has the key.")

@game.on_touch(Ghost)
def spook():
    player.position = (0, 1, 10)
    game.play(sounds.groan)
    game.say("Boo! Wait in the gaps until the ghosts have passed.")

@game.on_use(Bell)
def ring():
    if mine.hens:
        game.say("The bell is stuck. Catch the Mayor's hens first.")
        return
    mine.rang = True
    if len(game.players) == 1:
        game.win(f"The village is saved! Three cheers for you and {mine.pet or 'the dragon'}.")
    elif all(mine[each].rang for each in game.players):
        game.win("The village is saved! Three cheers for you all.")
    else:
        game.announce(f"{player.name} rang the bell!")
