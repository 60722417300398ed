"""Robot Builder: your loops make a robot build a rainbow road to each star.

Play it with: python main.py --game robot_builder
Then change a loop below, save this file, and watch the robot try again.
"""

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, paper, sounds

# The robot's plans. It knows forward(), climb(), turn(90) and turn(-90). Put yield before each.
def bridge(robot):
    for _ in range(9):
        yield robot.forward()

def stairs(robot):
    for _ in range(3):  # Too few! Count the steps, change the 3, and save.
        yield robot.climb()

def zigzag(robot):
    for _ in range(3):
        for _ in range(3):
            yield robot.forward()
        yield robot.turn(90)
        yield robot.climb()
        yield robot.climb()
        yield robot.turn(90)  # Oops. Which way should it turn here?

def spiral(robot):
    yield robot.climb()  # This one is all yours. Can you do it with a loop inside a loop?

def block(name: str, color: str, pattern: str = "specks"):  # A short way to write a class.
    return type(name, (Voxel,), {"paint": mottled(color, pattern=pattern)})

Moss, Rock = block("Moss", "#8fe3c0", "grass"), block("Rock", "#8d78c4", "stone")
Bloom = block("Bloom", "#ffb3d9", "leaves")
RAINBOW = [block(name, name) for name in ["Tomato", "Orange", "Gold", "LimeGreen", "DodgerBlue"]]

class Outline(Voxel):
    paint, solid = paper("white", opacity=0.6), False

class Star(Mob):
    flying = True
    parts = [Box("gold", size=(wide, 3, 3), at=(x, y, 0), pair=x > 0) for wide, x, y in
             [(3, 0, 17), (6, 0, 14), (21, 0, 11), (15, 0, 8), (12, 0, 5), (5, 5.5, 2)]]
    def think(self):
        self.face(player)

class Robot(Mob):
    speed = 3  # Try 12.
    parts = [Box("#f4f7ff", size=(11, 8, 9), at=(0, 16, 0)),  # Head
             Box("#22264a", size=(9, 6, 1), at=(0, 16, 4.3)),  # Screen
             Box("#5ff5ff", size=(2, 2, 1), at=(2.2, 17, 4.6), pair=True),  # Eyes
             Box("#5ff5ff", size=(4, 0.8, 1), at=(0, 14.4, 4.6)),  # Smile
             Box("#ff9f43", size=(8, 7, 6), at=(0, 8.5, 0)),  # Body
             Box("#f4f7ff", size=(2, 6, 2), at=(5, 8.5, 0), pair=True, swings=True),  # Arms
             Box("#4a5080", size=(3, 5, 4), at=(2, 2.5, 0), pair=True, swings=True)]  # Legs

    def forward(self, rise: int = 0):  # Lay a block, and step onto it.
        x, y, z = self.ahead
        if 0 <= z <= 14 and (x, y, z) in world:
            world[x, y - 1 + rise, z] = RAINBOW[(x + z) % len(RAINBOW)]
            game.play(sounds.tone(800 - 30 * world.count(Outline), 0.12))
        return self.walk(1)

    def climb(self):
        return self.forward(rise=1)

    def think(self):  # This starts again each time you save.
        world.fill(None, (-24, 0, 0), (24, 35, 14))  # Take the last try away.
        for start, end in zip([(0, 8, 0), *self.corners], self.corners, strict=False):
            world.line(Outline, start, end)
        world[0, 8, 0] = Moss
        self.face(player)
        self.say(f"Beep! Running {self.plan.__name__}()")
        yield 1.5
        self.face((0, 9, 14))
        yield from [] if self.by_hand else self.plan(self) or []
        self.say(f"Fix {self.plan.__name__}() and save!" if world.count(Outline) else "Come on up!")
        game.play(sounds.sweep(400, 120) if world.count(Outline) else sounds.chime)
        while True:  # Wait for orders from the remote control.
            yield self.orders.pop(0)() if self.orders else 0.1

world = World(x=(-24, 24), y=(0, 35), z=(-12, 32))
for x, y, z in [(0, 8, -6), (-15, 7, 21), (3, 5, 26), (17, 12, 22)]:  # Floating islands.
    world.ball(Rock, (x, y, z), radius=5.5)
    world.fill(None, (x - 5, y + 1, z - 5), (x + 5, y + 5, z + 5))
    world.fill(Moss, (x - 5, y, z - 5), (x + 5, y, z + 5))
    world.ball(Bloom, (x - 3, y + 5, z - 3), radius=2.5)
    world.line(Rock, (x - 3, y + 1, z - 3), (x - 3, y + 4, z - 3))

player = FirstPerson(start=(-3, 9, -3), facing=(1, 10, 3), step_up=1)
game = Game("Robot Builder", world, player)
robot, kept = game.spawn(Robot, (0, 9, 0)), game.keep(orders=0)
game.hud.label("top", lambda: f"To the star! {robot.plan.__name__}(): {world.count(Outline)} left")
game.hud.hint("WASD move · Edit a loop and save · Q remote", touch="Edit a loop, or tap Remote")

def job(plan, sky: str, *corners):  # One level. Add one of your own before spiral!
    @game.level
    def level():
        game.daylight(sky=sky, fog=(30, 90))
        robot.plan, robot.corners, robot.orders, robot.by_hand = plan, corners, [], False
        game.spawn(Star, (corners[-1][0], corners[-1][1] + 2.5, corners[-1][2]))

job(bridge, "#8fd0ff", (0, 8, 9))
job(stairs, "#ffc9a8", (0, 16, 8))
job(zigzag, "#d9a8ff", (0, 8, 3), (2, 10, 3), (2, 10, 6), (4, 12, 6), (4, 12, 9), (6, 14, 9))
job(spiral, "#4a4aa8", (0, 12, 4), (4, 16, 4), (4, 20, 0), (0, 24, 0))

@game.on("q", button="Remote")
def remote():  # The slow way, with no loops.
    """Give the robot one order."""
    moves = {"forward()": robot.forward, "climb()": robot.climb, "turn(90)": lambda: robot.turn(90),
             "turn(-90)": lambda: robot.turn(-90), "Clear the road": robot.respawn}
    robot.orders.append(moves[(yield game.ask("Beep! What next?", *moves))])
    robot.by_hand, kept.orders = True, kept.orders + 1

@game.on_touch(Star)
def collect():
    game.play(sounds.chime)
    if robot.plan is spiral:
        game.win("Every star! Orders by remote:", kept.orders, "(a master of loops needs none)")
    game.next_level()
