"""Village Quest: catch the hens, earn the key, and ring the bell that the ghosts have taken.

Play it with: python main.py --game village_quest
"""

from blockyard.scene import Box, FirstPerson, Game, Item, Mob, Voxel, World, mottled, pixels, sounds

FIRST, LAST = "moon", "cake"  # The two halves of the password.
HENS = [(3, 1, -1), (-5, 1, 6), (16, 1, 4), (-16, 1, -6), (12, 1, -12)]  # Add some more.
GAPS = {13: 4, 15: -5, 17: 2}  # For the z of each haunted lane, the x of its way out.

def block(name: str, color: str, pattern: str, light: int = 0):  # A short way to write a class.
    return type(name, (Voxel,), {"paint": mottled(color, pattern=pattern), "light": light})
Grass, Path = block("Grass", "#8bbf4d", "grass"), block("Path", "#dcc08a", "stone")
Wall, Roof = block("Wall", "#fbefd5", "sand"), block("Roof", "#c9503c", "bricks")
Wood, Glow = block("Wood", "#6e4526", "wood"), block("Glow", "#ffd86b", "specks", light=8)
class Hedge(Voxel):  # It has fairy lights, and is too high to jump. A box is (color, size, at).
    light, parts = 7, [Box("#2f7a45", (16, 14, 16), (0, 7, 0)), Box("pink", (2, 2, 3), (3, 14, -7))]
class Door(Voxel):
    parts = [Box("#8a4f24", (16, 28, 4), (0, 14, 0)), Box("gold", (3, 4, 6), (4, 15, 0))]
class Bell(Voxel):
    light, parts = 12, [Box("gold", (w, 7, w), (0, 42 - 2 * w, 0)) for w in (7, 10, 13, 16, 19)]
class Key(Item):
    paint = pixels([".yyy.", ".y.y.", ".yyy.", "..y..", "..yy.", "..y..", "..yy."], {"y": "gold"})
def head(color: str, size: int, up: int, ahead: int = 0):
    eyes = Box("#26202a", (size / 6, size / 4, 1), (size / 4, up + 1, ahead + size / 2), pair=True)
    return [Box(color, (size, size, size), (0, up, ahead)), eyes]
class Mayor(Mob):
    parts = [*head("#eab68c", 9, 23), Box("white", (7, 6, 2), (0, 18.5, 4.5)),  # Beard
             Box("#35305a", (12, 1, 12), (0, 28, 0)), Box("#35305a", (7, 6, 7), (0, 31, 0)),  # Hat
             Box("#7a3fb0", (13, 14, 7), (0, 12, 0)), Box("#35305a", (8, 5, 5), (0, 2.5, 0))]
    def think(self):
        self.face(player)
class Hen(Mob):
    parts = [*head("white", 5, 12, 4), Box("white", (8, 6, 9), (0, 7, 0)),
             Box("red", (1, 3, 3), (0, 15, 4)), Box("orange", (2, 1.5, 3), (0, 11, 7)),
             Box("orange", (1, 4, 2), (2, 2, 0), pair=True, swings=True)]
    avoids = [Hedge]
    def think(self):  # Each hen that you catch makes the rest run away faster.
        run = -min(2.5 + 0.4 * len(kept.caught), 4.5)
        self.chase(player, speed=run) if self.distance_to(player) < 4 else self.wander()
class Dragon(Mob):
    parts = [*head("#35c9b5", 6, 7, 5), Box("#35c9b5", (5, 5, 12), (0, 3, -2)),
             Box("#ff8fb1", (8, 2, 6), (6, 6, -1), pair=True, swings=True)]
    flying, speed = True, 6
    def think(self):  # Once it is yours, it flies off to show the way, and comes back for you.
        for x, _, z in [hen.position for hen in game.mobs(Hen)[:1]] + [player.position]:
            self.chase((x, 3.2, z)) if kept.pet else self.face(player)
            yield 1.2
class Ghost(Mob):
    parts = [*head("#c4f4ff", 11, 27), Box("#9fe0ff", (12, 18, 9), (0, 13, 0))]
    def think(self):
        yield self.go_to((7 if self.x < 0 else -7, 1, self.cell.z))

world = World(x=(-20, 20), y=(0, 16), z=(-16, 28), walls=True)
world.fill(Grass, (-20, 0, -16), (20, 0, 28))
world.fill(Path, (-1, 0, -16), (1, 0, 12))
for x, z, high in [(-10, 3, 3), (10, 4, 3), (-10, -10, 3), (15, 17, 5), (-15, 16, 5), (0, 24, 9)]:
    world.fill(Wall, (x - 2, 1, z - 2), (x + 2, high, z + 2))  # Five cottages and a tower.
    world.fill(Glow, (x - 2, high - 1, z), (x + 2, high - 1, z))
    world.fill(Wood, (x, 1, z - 2), (x, high - 1, z - 2))
    for up in range(1, 5):
        world.fill(Roof, (x - 4 + up, high + up, z - 3), (x + 4 - up, high + up, z + 3))
world.fill(Hedge, (-8, 1, 12), (8, 1, 22))
world.fill(None, (-7, 1, 19), (7, 1, 21))
world[0, 1, 12], world[0, 2, 21] = Door, Bell

player = FirstPerson(start=(0, 1, -7), facing=(0, 2, 10), reach=3, jump_height=0.6)
game = Game("Village Quest", world, player)
game.daylight(sky="#8fcfff", day=0)
kept, bag = game.keep(pet="", caught=[], won_key=False), game.inventory()
for z, gap in GAPS.items():
    world.fill(None, (-7, 1, z), (7, 1, z))
    world[gap, 1, z + 1], world[gap, 0, z + 1] = None, Glow
    game.spawn(Ghost, (-gap, 1, z)).speed = z / 4  # Deeper in, they are faster. Try / 2.
game.sign((-5, 1, 1), f"The password begins with {FIRST.upper()}")
game.sign((12, 1, 9), f"The password ends with {LAST.upper()}")
mayor, dragon = game.spawn(Mayor, (-1, 1, -3)), game.spawn(Dragon, (2, 2, -3))
mayor.say("Hello again!" if kept.pet else "Help! Ghosts have taken our bell.")
hens = {game.spawn(Hen, place): place for place in HENS if place not in kept.caught}
game.hud.hotbar(Key, counts=bag)
game.hud.hint("WASD move · E talk, open and ring", touch="Go close and aim to talk or use")
game.hud.label("top", lambda: "Unlock the garden. Ring the bell!" if kept.won_key else
    f"Hens to catch: {len(game.mobs(Hen))}" if kept.pet and game.mobs(Hen) else "Talk to the Mayor")

@game.on_use(Mayor)
def talk():
    if not kept.pet:
        kept.pet = (yield game.ask("First, my hens! Take this dragon, and name it.")) or "Sparky"
        dragon.say(f"Follow {kept.pet}!")
    elif game.mobs(Hen) or kept.won_key:
        mayor.say("Mind the ghosts!" if kept.won_key else "My poor hens! Run into them.")
    elif (yield game.ask("My hens! Now, the password?")).lower().replace(" ", "") == FIRST + LAST:
        bag[Key], kept.won_key, game.hour = 1, True, 20
        game.play(sounds.chime)
    else:
        mayor.say("No! Go and read both signs.")

@game.on_touch(Hen)
def catch(hen):
    hen.remove()
    kept.caught.append(hens[hen])
    game.play(sounds.sweep(500, 900 + 150 * len(kept.caught)))

@game.on_use(Door)
def unlock(cell):
    world.remove(cell) if bag.take(Key) else game.say("Locked. The Mayor has the key.")
    game.play(sounds.thud if world[cell] else sounds.chime)

@game.on_touch(Ghost)
def spook():
    player.position = (0, 1, 10)
    game.say("Boo! Wait in the gaps until the ghosts have passed.")
    game.play(sounds.groan)

@game.on_use(Bell)
def ring():
    for game.hour in (4, 5, 6, 7):  # The sun comes up.
        game.play(sounds.tone(131 * game.hour, 0.6))
        yield 0.6
    game.win(f"The village is saved! Three cheers for you and {kept.pet}.")
