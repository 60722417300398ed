"""Obby: jump across the lava to the golden cup, against the clock.

Play it with: python main.py --game obby
"""

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, noise, sounds

JUMP_HEIGHT = 1.5  # Try 4.
CLOUD_SPEED = 2.5  # Try 6.
START = (-3, 8, -1)
COURSE = [  # Seen from above. Type your own jumps! LETTERS, below, says what each one is.
    "bbbbbb       bb      CCC     e   e    CC            CC                  CC  s   s           ",
    "bbbbbb  ppp  bb  pp  CCC  pp  bb      CC            CC  cc              CC             ^^   ",
    "bbbbbb  ppp      pp  CCC  pp  bb  pp  CC f          CC  cc  cc      c   CC          p  ^^   ",
    "bbbbbb  ppp          CCC  pp  bb      CC            CC      cc  cc      CC             ^^   ",
    "bbbbbb               CCC              CC            CC                  CC                  "]

class Lava(Voxel):
    paint = mottled("#ff6a1a", pattern="dirt")

class Rock(Voxel):
    paint = mottled("#5b4578", pattern="stone")

class Pink(Voxel):
    paint = mottled("#ff8fd0")

class Blue(Voxel):
    paint = mottled("#4fc8ff")

class Checkpoint(Voxel):
    paint = mottled("#5df0a0")

class Cookie(Voxel):
    paint = mottled("#e8bd7d", pattern="dirt")

class Spring(Voxel):
    paint = mottled("#fff04d")

class Cup(Mob):
    parts = [Box("orange", size=(16, 32, 16), at=(0, 16, 0)),  # In pixels, 16 to a block.
             Box("gold", size=(48, 44, 48), at=(0, 54, 0)),
             Box("orange", size=(76, 20, 8), at=(0, 60, 0))]

    def think(self):
        yield self.turn(360)

class Cloud(Mob):
    solid = True
    flying = True
    speed = CLOUD_SPEED
    trip = (9, 0)  # How far it goes along x, and along z.
    parts = [Box("white", size=(40, 14, 40), at=(0, 9, 0)),
             Box("#30254a", size=(41, 4, 4), at=(0, 11, 8)),  # Two eyes, right through it.
             Box("#30254a", size=(41, 4, 4), at=(0, 11, -8))]

    def think(self):
        home = self.position
        away = (home.x + self.trip[0], home.y, home.z + self.trip[1])
        for place in [away, home]:
            yield self.go_to(place)
            yield 0.7

class Slider(Cloud):
    trip = (0, -4)

class Ember(Slider):
    solid = False
    burning = True
    speed = 3.5
    parts = [Box("#ff3020", size=(13, 14, 13), at=(0, 26, 0))]

LETTERS = {"p": Pink, "b": Blue, "C": Checkpoint, "c": Cookie, "^": Spring,
           "f": Cloud, "s": Slider, "e": Ember}

world = World(x=(-16, 115), y=(0, 35), z=(-32, 32), walls=True)
for x, z in world.columns():  # A lake of lava between crags, with a volcano at the far end.
    crag = (abs(z) - 16) * 0.8 + 8 * noise(x, z, size=7)
    volcano = min(17, 20 - ((x - 97) ** 2 + z ** 2) / 5)
    top = int(max(0, crag, volcano))
    world.fill(Lava, (x, 0, z), (x, top, z))
    if top > 0 and noise(x, z, size=2) < 0.5:
        world.fill(Rock, (x, 0, z), (x, top, z))
world.fill(Pink, (-6, 0, -2), (-2, 7, 2))  # The tower that you start on.
world.fill(Pink, (94, 17, -3), (100, 17, 3))  # The winner's floor.

player = FirstPerson(start=START, facing=(400, -70, 0), speed=6, jump_height=JUMP_HEIGHT)
game = Game("Obby", world, player)
game.daylight(sky="#ffb3a0", fog=(70, 190))
game.share_builds()  # A cookie crumbles under anyone, whoever made it come back.
cup = game.spawn(Cup, (97, 18, 0))
for x in range(len(COURSE[0])):  # The course climbs one block in every twelve.
    strip = [row[x:x + 1] for row in COURSE]
    world.draw(strip, LETTERS, at=(x, 3 + x // 12, -2))

mine = player.keep(time=0)
records = game.keep_forever(best=None)  # This outlasts "Play again", and is everyone's to beat.
player.sounds(step=sounds.footstep, jump=sounds.jump)
game.hud.label("top", lambda: f"Reach the golden cup: {cup.distance_to(player):.0f} blocks to go")
game.hud.label("top right", lambda: f"Time {mine.time:.1f}")
game.hud.label("top right", lambda: f"Best {records.best or '-'}")
game.hud.hint("WASD run · Space jump · R restart", touch="Jump, and keep out of the lava!")

def back_to_the_start():
    mine.time = 0
    player.start = START
    player.respawn()

@game.on("r", button="Restart")
def restart():
    """Start again, with the clock at 0."""
    answer = yield game.ask("Go back to the start?", "Yes", "No")  # A thumb can miss Jump.
    if answer == "Yes":
        back_to_the_start()

@game.every(0.1, each_player=True)
def tick():
    if mine.time > 0 or player.position.x > 0:  # The clock starts with your first jump.
        mine.time = round(mine.time + 0.1, 1)

@game.on_step(Lava)
@game.on_touch(Ember)
def sizzle():
    game.flash("orange")
    game.play(sounds.ouch)
    player.respawn()

@game.on_step(Checkpoint)
def save_my_place(cell):
    if cell.x > player.start.x + 4:
        player.start = (cell.x, cell.y + 1, 0)
        game.say("Checkpoint! If you fall, you come back here.")
        game.play(sounds.chime)

@game.on_step(Cookie)
def crumble(cell):
    game.play(sounds.crunch)
    yield 0.6  # Seconds that a cookie holds you.
    world.remove(cell)
    game.later(2, bake, cell)  # Unlike a yield, this wait is saved, so no hole is left for good.

def bake(cell: tuple):
    world[cell] = Cookie

@game.on_step(Spring)
def bounce():
    player.jump(9)
    game.play(sounds.sweep(200, 900))

@game.on_touch(Cup)
def finish():
    if records.best is None or mine.time < records.best:
        records.best = mine.time
    if len(game.players) == 1:
        game.win(f"The cup is yours, in {mine.time} seconds! Your best is {records.best}.")
    else:  # The others are still running, so you go round again.
        game.announce(f"{player.name} reached the cup in {mine.time} seconds!")
        back_to_the_start()
