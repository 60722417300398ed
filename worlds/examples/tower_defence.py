"""Tower Defence: build towers, and keep the beetles from your cake.

Play it with: python main.py --game tower_defence
"""

from blockyard.scene import Box, Game, Mob, Shot, TopDown, Voxel, World, mottled, sides, sounds

WAVES, SLICES = 4, 10
PRICE = 10  # Of a tower. Try 1.
CAKE = (14, 1, 1)

class Grass(Voxel):
    paint = sides(top=mottled("#6cc24a", pattern="grass"), side=mottled("sienna"), fringe=4)

class Road(Voxel):
    paint = mottled("#e8cf94", pattern="sand")

class Cake(Voxel):
    paint = sides(top="hotpink", side=mottled("wheat"), fringe=6)

class Bolt(Shot):
    parts = [Box("gold", size=(4, 4, 4))]
    speed = 18

    def on_hit(self, hit):
        if isinstance(hit.mob, Beetle):
            hit.mob.hurt(1)

class Tower(Mob):  # Creatures that you spawn in play are saved, so your towers are too.
    parts = [Box("slategrey", size=(12, 16, 12), at=(0, 8, 0)),
             Box("royalblue", size=(14, 6, 14), at=(0, 19, 0)),
             Box("gold", size=(4, 4, 12), at=(0, 23, 5))]
    solid = True

    def think(self):
        near = [beetle for beetle in game.mobs(Beetle) if self.distance_to(beetle) < 3.5]
        if near:
            self.face(near[0])
            self.shoot(Bolt, at=near[0])
        yield 0.5

class Beetle(Mob):
    parts = [Box("crimson", size=(11, 7, 12), at=(0, 6, -1)),
             Box("#2b2233", size=(7, 6, 5), at=(0, 5, 7)),
             Box("white", size=(2, 2, 2), at=(2, 8, 9), pair=True),
             Box("#2b2233", size=(3, 4, 8), at=(6, 2, 0), pair=True, swings=True)]
    avoids = [Grass]  # So it follows whatever road you draw.
    speed, health = 2, 3
    bar = True

    def think(self):
        yield self.go_to(CAKE)
        if self.distance_to(CAKE) < 1:
            kept.slices -= 1
            game.shake()
            game.play(sounds.ouch)
            self.remove()

    def on_defeat(self):
        kept.coins += 2
        game.burst(self.position, "gold")
        game.play(sounds.boom, volume=0.3)

world = World(x=(0, 15), y=(0, 4), z=(0, 9), walls=True)
world.draw(["................",
            "=====....=====..",
            "....=....=...=..",
            "....=....=...=..",
            "..===....=.===..",
            "..=......=.=....",
            "..=......=.=....",
            "..========.=....",
            "...........=====",
            "................"], {".": Grass, "=": Road})
world[15, 1, 1] = Cake
player = TopDown(start=(7, 1, 5))
game = Game("Tower Defence", world, player)
kept = game.keep(coins=3 * PRICE, slices=SLICES, wave=0, to_come=0)
game.hud.bar(lambda: kept.slices, SLICES, text="Cake", color="hotpink")
game.hud.label("top right", lambda: f"Wave {kept.wave} of {WAVES}\nCoins: {kept.coins}")
game.hud.hint(f"Click the grass to build, for {PRICE} coins", touch="Tap the grass to build")
game.hud.outline(lambda: "white" if kept.coins >= PRICE else "red")
game.hud.start_card("Beetles are after your cake! Build towers beside the road.")

@game.on("left click")
def build():
    target = player.target
    if not (target and world[target.cell] is Grass and game.has_room(target.beside)):
        game.say("A tower needs a free patch of grass.")
    elif kept.coins < PRICE:
        game.say(f"A tower costs {PRICE} coins. Each beetle drops 2.")
    else:
        kept.coins -= PRICE
        game.spawn(Tower, target.beside)
        game.play(sounds.thud)

@game.on_touch(Beetle)
def swat(beetle):
    beetle.hurt(1)

@game.every(1)
def attack():
    if kept.slices <= 0:
        game.lose(f"The beetles ate your cake, in wave {kept.wave}.")
    elif kept.to_come:
        kept.to_come -= 1
        beetle = game.spawn(Beetle, (0, 1, 8))
        beetle.health *= kept.wave
    elif not game.mobs(Beetle) and kept.wave == WAVES:
        game.win(f"You saved {kept.slices} slices of cake!")
    elif not game.mobs(Beetle):
        kept.wave += 1
        kept.to_come = 4 + 2 * kept.wave
        game.announce("Wave", kept.wave)
        yield 4
