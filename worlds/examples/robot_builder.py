"""Robot Builder: your loops make a robot build a rainbow road to each star.

Play it with: python main.py --game robot_builder
"""

from itertools import pairwise

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, pixels, sounds

# Change a loop, and save. Put yield before each move: robot.forward(), .climb() or .turn(90).
def bridge():
    for _ in range(9):
        yield robot.forward()

def stairs():
    for _ in range(3):  # Too few! Count the steps, change the 3, and save.
        yield robot.climb()

def zigzag():
    for _ in range(3):
        for _ in range(3):
            yield robot.forward()
        yield robot.turn(90)
        yield robot.climb()
        yield robot.climb()
        yield robot.turn(90)  # Oops. Which way should it turn here?

def spiral():
    yield robot.climb()  # This one is all yours. Can you do it with a loop inside a loop?

class Moss(Voxel):
    paint = mottled("#8fe3c0", pattern="grass")

class Rock(Voxel):
    paint = mottled("#8d78c4", pattern="stone")

class Bloom(Voxel):
    paint = mottled("#ffb3d9", pattern="leaves")

class Road(Voxel):
    paint = pixels(["rygb"] * 4, {"r": "tomato", "y": "gold", "g": "limegreen", "b": "dodgerblue"})

class Outline(Voxel):
    paint = pixels(["wwwwwwww"] + ["w......w"] * 6 + ["wwwwwwww"], {"w": "white"})
    solid = False

class Star(Mob):
    flying = True
    parts = [Box("gold", size=(20, 5, 5), at=(0, 10, 0)),
             Box("gold", size=(5, 20, 5), at=(0, 10, 0)),
             Box("yellow", size=(10, 10, 7), at=(0, 10, 0))]

    def think(self):
        yield self.turn(360)

class Robot(Mob):
    speed = 3  # Try 12.
    parts = [Box("#f4f7ff", size=(11, 8, 9), at=(0, 16, 0)),  # Head
             Box("#22264a", size=(9, 6, 1), at=(0, 16, 4.3)),  # Screen
             Box("#5ff5ff", size=(2, 2, 1), at=(2.2, 17, 4.6), pair=True),  # Eyes
             Box("#ff9f43", size=(8, 7, 6), at=(0, 8.5, 0)),  # Body
             Box("#f4f7ff", size=(2, 6, 2), at=(5, 8.5, 0), pair=True, swings=True),  # Arms
             Box("#4a5080", size=(3, 5, 4), at=(2, 2.5, 0), pair=True, swings=True)]  # Legs

    def forward(self, *, rise: int = 0):  # Lay a block, and step onto it.
        x, y, z = self.ahead
        if 0 <= z <= 14 and (x, y, z) in world:
            world[x, y - 1 + rise, z] = Road
            game.play(sounds.tone(800 - 30 * world.count(Outline), 0.12))
        return self.walk(1)

    def climb(self):
        return self.forward(rise=1)

    def start_over(self):  # Take the last try away, and mark where the road should go.
        world.fill(None, (-24, 0, 0), (24, 35, 14))
        for start, end in pairwise([(0, 8, 0), *self.corners]):
            world.line(Outline, start, end)
        world[0, 8, 0] = Moss
        self.position = (0, 9, 0)
        self.face((0, 9, 14))

    def think(self):  # This starts again each time you save.
        self.start_over()
        self.face(player)
        self.say(f"Beep! Running {self.plan.__name__}()")
        yield 1.5
        self.face((0, 9, 14))
        yield from self.plan() or []  # A plan with no yield in it gives None.
        self.say("Fix my loop in the code!" if world.count(Outline) else "Come on up!")
        while True:  # Wait for orders from the remote control.
            yield 0.1
            if self.orders:
                order = self.orders.pop(0)
                yield order()

world = World(x=(-24, 24), y=(0, 35), z=(-12, 32))
for x, y, z in [(0, 8, -6), (-15, 7, 21), (3, 5, 26), (17, 12, 22)]:  # Floating islands.
    world.ball(Rock, (x, y, z), radius=5.5)
    world.fill(None, (x - 5, y + 1, z - 5), (x + 5, y + 5, z + 5))
    world.fill(Moss, (x - 5, y, z - 5), (x + 5, y, z + 5))
    world.ball(Bloom, (x - 3, y + 5, z - 3), radius=2.5)
    world.line(Rock, (x - 3, y + 1, z - 3), (x - 3, y + 4, z - 3))

player = FirstPerson(start=(-3, 9, -3), facing=(1, 10, 3), step_up=1)
game = Game("Robot Builder", world, player)
robot = game.spawn(Robot, (0, 9, 0))
kept = game.keep(at_star=set())  # The names of those who have reached this level's star.

def still_needed():  # The level ends once more than half of the players have reached the star.
    there = [each for each in game.players if each.name in kept.at_star]
    return len(game.players) // 2 + 1 - len(there)

def goal():
    if player.name in kept.at_star and still_needed() > 0:
        return f"Wait for {still_needed()} more to reach the star"
    return f"Walk up the robot's road to star {robot.job} of 4"

game.hud.label("top", goal)
game.hud.label("top right", lambda: f"{robot.plan.__name__}(): {world.count(Outline)} to go")
game.hud.hint("WASD move · Edit a loop in the code · Q remote", touch="Edit a loop, or tap Remote")

def add_job(number: int, plan, sky: str, corners: list):
    @game.level
    def level():
        game.daylight(sky=sky, fog=(30, 90))
        kept.at_star = set()
        robot.job = number
        robot.plan = plan
        robot.corners = corners
        robot.orders = []
        x, y, z = corners[-1]
        game.spawn(Star, (x, y + 2.5, z))

add_job(1, bridge, "#8fd0ff", [(0, 8, 9)])
add_job(2, stairs, "#ffc9a8", [(0, 16, 8)])
add_job(3, zigzag, "#d9a8ff", [(0, 8, 3), (2, 10, 3), (2, 10, 6),
                               (4, 12, 6), (4, 12, 9), (6, 14, 9)])
add_job(4, spiral, "#4a4aa8", [(0, 12, 4), (4, 16, 4), (4, 20, 0), (0, 24, 0)])

@game.on("q", button="Remote")
def remote():
    """Give the robot one order. A loop is quicker!"""
    holder = game.players[int(game.time / 30) % len(game.players)]
    if holder is not player:
        game.say(f"{holder.name} has the remote. It is passed on every 30 seconds.")
        return
    moves = {"forward()": robot.forward,
             "climb()": robot.climb,
             "turn(90)": lambda: robot.turn(90),
             "turn(-90)": lambda: robot.turn(-90),
             "Clear the road": robot.start_over}
    answer = yield game.ask("Beep! What next?", *moves, "Nothing")
    if answer in moves:
        robot.orders.append(moves[answer])

@game.on_touch(Star)
def collect():
    kept.at_star.add(player.name)
    game.play(sounds.chime)
    yield game.ask(f"You got star {robot.job} of 4!", "Carry on")  # This stops you at the edge.
    move_on()

@game.on_leave
def move_on():
    if still_needed() <= 0:
        game.next_level()
