"""Playground: flat ground and every Minecraft Pi block, for scripts to build on.

Play it with: python main.py --game playground --mcpi
Then run any script that starts with: from mcpi.minecraft import Minecraft
"""

from itertools import product
from math import dist, hypot

from blockyard.scene import Box, FirstPerson, Game, Voxel, World, mottled, pixels, sides, sounds

SPEED = 6  # Blocks a second.
REACH = 10  # Blocks.
BLAST = 3  # How far TNT reaches. Try 6.

# Each pattern is 8 rows of 8. a, b and c are a block's colours, and a dot is see-through.
ORE = "aaaaaaca abbacaaa aabaaaba caaaabba aaacaaaa abaaaaca abbaabaa aacaabba"
BRICKS = "aaabaaac cccbcccc bbbbbbbb aaaaaacb ccccaccb bbbbbbbb acabaaaa bbbbbbbb"
COBBLES = "acbaacab aabacaab bbbbaabb caabbbba aacabcaa baabbaac abbcabbb aabaaaba"
PLANKS = "aaccaaaa aaaaaccc aaaaaaaa bbbbbbbb ccaaaaac aaacccaa aaaaaaaa bbbbbbbb"
BARK = "abacabaa abaaabca acabaaba aaabcaba baabaaba bacaabaa baabacab aacbaaab"
METAL = "cccccccb caaaaaab cacaaaab caacaaab caaaaaab caaaacab caaaaaab bbbbbbbb"
CRATE = "bbbbbbbb baaaaaab baaaaaab bbbccbbb baaccaab baaaaaab baaaaaab bbbbbbbb"
SHELVES = "aaaaaaaa abcbbcba abcbbcba aaaaaaaa acbccbca acbccbca acbccbca aaaaaaaa"
FACE = "aabaabaa accaacca accaacca aabaabaa acaaaaca acccccca aaccccaa aabaabaa"
BAND = "abababab abababab cccccccc cbbbcbbc ccbccbcc cccccccc abababab abababab"
RAILS = ".b....b. abaaaaba .b....b. .b.cc.b. abaaaaba .b....b. abaaaaba .b....b."
FLOWER = "...aa... ..acca.. ..acca.. ...aa... ...b.... .b.b.bb. ..bbb... ...b...."
TUFT = "...c.... .c.a..c. .a.a..a. .a.ac.a. ca.aa.ac aa.ab.aa ab.ba.ba bbabbabb"
CAP = "........ ..aaaa.. .acaaca. aaaacaaa ...bb... ...bb... ...bb... ...bb..."
WIRE = "...aa... ...aa... ...aa... aaaaaaaa aaaaaaaa ...aa... ...aa... ...aa..."
WEB = "a..a...a .a.a..a. ..aaaa.. aaa..a.. ..a..aaa ..aaaa.. .a..a.a. a...a..a"
PANE = " ".join(["a" * 16, "abbbbbbbbbbbbbba", "abbbcbbbbbbbbbba", "abbcbbbbbbbbbbba",
                 "abcbbbbbbbbbbbba", *["abbbbbbbbbbbbbba"] * 10, "a" * 16])  # Finer: 16 of 16.

STONE, SANDY = "#9a9ea6 #6f737b #b3b7be", "#e2d49c #c2b078 #efe4b6"
IRON, NETHER = "#dfe2e6 #a9aeb6 #fafcff", "#4a2229 #2a1216 #5c2c34"
OAK, DARK_OAK = "#c09a5c #8f6d3a #cfab70", "#55391f #382412 #6b4a2a"
SPRUCE, BIRCH = "#7d5a33 #57391c #946e42", "#dccb92 #b3a06a #ebdfb0"
JUNGLE, ACACIA = "#b8845c #8a5c3a #cc9a72", "#c0673a #8f4522 #d4804f"
RED, GREEN = "#b5573f #d6cabc #a24a36", "#5fb540 #3f8a2c #86d15c"
QUARTZ, GLASS = "#f4f1ea #ddd8cc #ffffff", "#c4d8e0 #bfe6ff30 #ffffff90"
WOODS = [OAK, SPRUCE, BIRCH, JUNGLE, ACACIA, DARK_OAK]  # In the order of their data.

PATTERNED = {
    ORE: {"GoldOre": "#9a9ea6 #fcd93e #868a92", "IronOre": "#9a9ea6 #e0b496 #868a92",
          "CoalOre": "#9a9ea6 #26262a #868a92", "LapisLazuliOre": "#9a9ea6 #2450c8 #868a92",
          "DiamondOre": "#9a9ea6 #62f0ee #868a92", "RedstoneOre": "#9a9ea6 #e01c1c #868a92",
          "EmeraldOre": "#9a9ea6 #22d866 #868a92", "GlowingObsidian": "#3a1030 #f03848 #701838",
          "GlowingRedstoneOre": "#9a9ea6 #ff4030 #868a92", "QuartzOre": "#843634 #f4f1ea #6c2a28",
          "MushroomBlockRed": "#dc2c28 white #c42420"},
    BRICKS: {"BrickBlock": RED, "NetherBrick": NETHER},
    COBBLES: {"Cobblestone": STONE, "MossStone": "#8f9a8c #4c7a3c #a9b3a4",
              "GlowstoneBlock": "#f9d574 #c08a3c #fff3c0"},
    PLANKS: {"Farmland": "#6b4526 #482c16 #7d5532"},
    BARK: {"Cactus": "#3f9636 #2a6e26 #cfe6a0", "Melon": "#8cc03a #4c8422 #a8d452",
           "Pumpkin": "#ee9224 #c46c14 #f8ac44"},
    METAL: {"GoldBlock": "#fcd93e #d9a41e #fff5a0", "IronBlock": IRON,
            "DiamondBlock": "#62e6de #2fb5b0 #d0fffa", "EmeraldBlock": "#3cdc78 #1fa050 #b0ffd0",
            "LapisLazuliBlock": "#2450c8 #183890 #4c78e8", "Beacon": "#a8fff4 #2c2048 white",
            "RedstoneBlock": "#d01c14 #901008 #f85040"},
    PANE: {"Glass": "#f0fbffb0 #bfe6ff30 #ffffff90"},
    CRATE: {"Chest": "#b07c34 #4c3416 #dfe2e6", "CraftingTable": "#c09a5c #57391c #9a9ea6",
            "FurnaceInactive": "#8a8e96 #5c6068 #202024", "Dispenser": "#8a8e96 #6f737b black",
            "FurnaceActive": "#8a8e96 #5c6068 #ff9a20", "Stonecutter": "#8a8e96 #3c4048 #dfe2e6",
            "NetherReactorCore": "#3aa6c0 #3c4048 #f03848", "NoteBlock": "#7d4c33 #382412 #c09a5c",
            "Jukebox": "#7d4c33 #382412 black", "Piston": "#c09a5c #6f737b #dfe2e6",
            "StickyPiston": "#c09a5c #6f737b #7cd068", "RedstoneLamp": "#7d4c24 #382412 #946e42",
            "RedstoneLampLit": "#ffd890 #8f5a24 #fff8d8", "Spawner": "#0000 #203040 #ff9a20"},
    SHELVES: {"Bookshelf": "#c09a5c #b03a34 #35609f"},
    FACE: {"LitPumpkin": "#ee9224 #c46c14 #fff070"},
}
PLANTS = {
    FLOWER: {"FlowerYellow": "#fce030 #3f8a2c #f0a020", "FlowerCyan": "#4cc8f0 #3f8a2c white",
             "Sapling": "#3f9636 #7d5a33 #5fb540"},
    TUFT: {"GrassTall": GREEN, "SugarCane": "#a4d870 #74b048 #c8ec9c", "DeadBush": SPRUCE,
           "Fire": "#ff8c1a #ffd840 #e83c14", "Wheat": "#d8b830 #8f9a2c #f0dc70",
           "MelonStem": GREEN},
    CAP: {"MushroomBrown": "#a07a58 #e8dcc4 #b8946e", "MushroomRed": "#dc2c28 #e8dcc4 white"},
    WEB: {"Cobweb": "#f0f4f8"},
}
ON_THE_FLOOR = {
    RAILS: {"Rail": "#7d5a33 #c4c8ce #0000", "RailPowered": "#7d5a33 #fcd93e red",
            "RailDetector": "#7d5a33 #c4c8ce gray", "RailActivator": "#7d5a33 #c4c8ce red"},
    METAL: {"Snow": "#f6faff #e8f0fa white", "PressurePlateStone": STONE, "PressurePlateWood": OAK,
            "LilyPad": GREEN},
    WIRE: {"RedstoneWire": "#d01c14"},
}
MOTTLED = {"Stone": "#9a9ea6 stone", "Dirt": "#a9744a dirt", "Bedrock": "#45464c stone",
           "Sand": "#ecdfa8 sand", "Gravel": "#8f8580 dirt", "Obsidian": "#261a3c stone",
           "SnowBlock": "#f6faff sand", "Clay": "#a4abbc specks", "Netherrack": "#843634 stone",
           "SoulSand": "#5c4636 sand", "Mycelium": "#86728a grass", "EndStone": "#e2e4ac dirt",
           "Sponge": "#d8d45a dirt", "HardenedClay": "#a5654a sand", "PackedIce": "#9cc0f4 stone",
           "RedSandstone": "#c8702c bricks", "HayBale": "#d8b830 wood",
           "CoalBlock": "#202024 stone", "Prismarine": "#62b0a0 stone",
           "SeaLantern": "#d4f0e8 specks",
           "SlimeBlock": "#7cd068 specks", "MushroomBlockBrown": "#a07a58 specks"}
DYES = {"White": "#f2f2f0", "Orange": "#f0862c", "Magenta": "#c650c0", "LightBlue": "#6cb0e8",
        "Yellow": "#f6d838", "Lime": "#7ccc2c", "Pink": "#f29ab6", "Gray": "#4c5054",
        "LightGray": "#a2a6a6", "Cyan": "#1f96a2", "Purple": "#843cc0", "Blue": "#3446b4",
        "Brown": "#76492a", "Green": "#4a7020", "Red": "#c4302c", "Black": "#1e1e24"}

TIMBER = {"Spruce": SPRUCE, "Birch": BIRCH, "Jungle": JUNGLE, "Acacia": ACACIA, "DarkOak": DARK_OAK}
LIGHTS = {"Torch": 12, "TorchRedstone": 6, "GlowstoneBlock": 14, "LitPumpkin": 14, "Fire": 12,
          "Lava": 8, "LavaStationary": 8, "GlowingObsidian": 10, "FurnaceActive": 10, "Beacon": 14,
          "GlowingRedstoneOre": 7, "RedstoneLampLit": 14, "SeaLantern": 14, "Portal": 9}

NORTH, EAST, SOUTH, WEST = range(4)  # North is +z here, and -z to a script.
STAIRS_RISE = [EAST, WEST, SOUTH, NORTH]  # These four are by data, as Minecraft numbers it.
DOOR_SIDES = [WEST, NORTH, EAST, SOUTH]
TORCH_WALLS = {1: WEST, 2: EAST, 3: NORTH, 4: SOUTH}
LADDER_WALLS = {3: NORTH, 2: SOUTH, 4: EAST, 5: WEST}
OPEN, TOP_HALF = 4, 8  # These are added to the data of a door.
LIVE, FIZZING = 1, 3  # The data of TNT.
UNSEEN = "#0000"


class Opening(Voxel):
    """A door, gate or trapdoor."""

kinds = {}


def add(name: str, paint: object = Voxel.paint, base: type = Voxel, **settings: object):
    """The same as `class Name(Voxel):` with a paint, for when there are two hundred to make."""
    kinds[name] = type(name, (base,), {"paint": paint, "light": LIGHTS.get(name, 0), **settings})


def draw(pattern: str, colors: str):
    return pixels(pattern.split(), dict(zip("abc", colors.split(), strict=False)))


def by_data(choices: list):
    """One for each data number. After the last choice, they start again."""
    return {data: choices[data % len(choices)] for data in range(16)}


def box(size: tuple, at: tuple, side: int = NORTH, color: str = "white", joins: bool = False):
    """A box, measured as if it were on the north side of its cell, and then turned to `side`."""
    for _ in range(side):
        size, at = size[::-1], (at[2], at[1], -at[0])
    return Box(color, size=size, at=at, joins=joins)


def stairs(data: int):
    low, high = (12, 4) if data >= 4 else (4, 12)  # From 4, they are upside down.
    return [box((16, 8, 16), (0, low, 0)), box((16, 8, 8), (0, high, 4), STAIRS_RISE[data % 4])]


def door(data: int, colors: str):
    """The lower half shows the whole door, because only it knows which way the door faces."""
    if data >= TOP_HALF:
        return [box((0.1, 0.1, 0.1), (0, 20, 40), color=UNSEEN)]
    side = DOOR_SIDES[(data + data // OPEN) % 4]
    panel, frame, _ = colors.split()
    return [box((16, 19, 2), (0, 9.5, 6.5), side, panel),
            box((14, 9, 1), (0, 24, 6.5), side, "#bfe6ff60"),
            box((2, 2, 3), (4, 15, 6.5), side, "#3c4048"),
            *[box((2, 32, 3), (x, 16, 6.5), side, frame) for x in (-7, 7)],
            *[box((12, 2, 3), (0, y, 6.5), side, frame) for y in (1, 19, 31)],
            box((1, 10, 2), (0, 25, 6.5), side, frame), box((12, 3, 2), (0, 29, 6.5), side, panel)]


def gate(data: int):
    side = data % 2
    posts = [box((2, 11, 2), (x, 10.5, 0), side) for x in (-7, 7)]
    if data & OPEN:
        return posts + [box((2, 9, 7), (x, 10.5, 4.5), side) for x in (-7, 7)]
    bars = [box((12, 3, 2), (0, y, 0), side) for y in (7.5, 13.5)]
    return [*posts, *bars, box((16, 24, 4), (0, 12, 0), side, UNSEEN)]


def trapdoor(data: int):
    if data & OPEN:
        return [box((16, 16, 3), (0, 8, 6.5), [SOUTH, NORTH, EAST, WEST][data % 4])]
    return [box((16, 3, 16), (0, 14.5 if data >= TOP_HALF else 1.5, 0))]


def torch(data: int, flame: str):
    side = TORCH_WALLS.get(data, NORTH)
    up, out = (3, 6.5) if data in TORCH_WALLS else (0, 0.0)
    return [box((2, 9, 2), (0, 4.5 + up, out), side, "#5c3c1c"),
            box((3, 3, 3), (0, 10 + up, out), side, flame)]


def fence(post: int, rails: list):
    """It looks one block high, but is one and a half, so that nobody can jump it."""
    return [box((post, 16, post), (0, 8, 0)), box((post, 24, post), (0, 12, 0), color=UNSEEN),
            box((4, 24, 8), (0, 12, 4), color=UNSEEN, joins=True), *rails]


RAILED = fence(4, [box((2, 3, 6), (0, y, 5), joins=True) for y in (7.5, 13.5)])
PANED = [box((2, 16, 2), (0, 8, 0)), box((1, 16, 7), (0, 8, 4.5), joins=True)]
CROSSED = [box((16, 16, 0.05), (0, 8, 0), side) for side in (NORTH, EAST)]
THIN = [box((16, 1, 16), (0, 0.5, 0))]
HALVES = by_data([[box((16, 8, 16), (0, 4, 0))]] * 8 + [[box((16, 8, 16), (0, 12, 0))]] * 8)
STAIRS = by_data([stairs(data) for data in range(8)])

add("Grass", sides(top=mottled("#6cc24a", pattern="grass"),
                   side=mottled("#a9744a", pattern="dirt"), fringe=4))
add("Ice", mottled("#a8d0fa", opacity=0.8))
add("Portal", mottled("#8a30e0", pattern="water", opacity=0.7), parts=PANED, solid=False)
for name in ("Water", "WaterStationary"):
    add(name, mottled("#2f86e8", pattern="water", opacity=0.6), solid=False, flows=7)
for name in ("Lava", "LavaStationary"):
    add(name, draw(COBBLES, "#f87c18 #e04c10 #ffc838"), solid=False, flows=3)
for name, look in MOTTLED.items():
    color, pattern = look.split()
    add(name, mottled(color, pattern=pattern), falls=name in ("Sand", "Gravel"))
for table, parts in [(PATTERNED, ()), (PLANTS, CROSSED), (ON_THE_FLOOR, THIN)]:
    for pattern, blocks in table.items():
        for name, colors in blocks.items():
            add(name, draw(pattern, colors), parts=parts, solid=not parts)
add("Tnt", {0: draw(BAND, "#dc3a28 #8f2016 #f4f0e8"), FIZZING: "#fff4e8"})

planks = by_data([draw(PLANKS, colors) for colors in WOODS + WOODS[:2]])
sandstone, quartz = draw(BRICKS, SANDY), draw(METAL, QUARTZ)
slabs = by_data([draw(METAL, STONE), sandstone, planks[0], kinds["Cobblestone"].paint,
                 draw(BRICKS, RED), draw(BRICKS, STONE), draw(BRICKS, NETHER), quartz])
for name, colors in [("Wood", "#8a5a30 #4f3620 #e4e0d4 #7a6428"), ("Wood2", "#77706a #42301c")]:
    add(name, by_data([mottled(color, pattern="wood") for color in colors.split()]))
for name, colors in [("Leaves", "#3fa044 #2f6b48 #7fb250 #2fb028"), ("Leaves2", "#5c9a30 #2c7a28")]:
    add(name, by_data([mottled(color, pattern="leaves") for color in colors.split()]))
add("Sandstone", by_data([sandstone, draw(FACE, SANDY), draw(METAL, SANDY)]))
add("Quartz", by_data([quartz, draw(CRATE, QUARTZ), draw(BARK, QUARTZ)]))
add("StoneBrick", by_data([draw(BRICKS, STONE), draw(BRICKS, "#8f9a8c #4c7a3c #a9b3a4"),
                           draw(BRICKS, "#9a9ea6 #55585e #6f737b"), draw(CRATE, STONE)]))
add("WoodPlanks", planks)
add("WoodenSlabDouble", planks)
add("WoodenSlab", planks, parts=HALVES)
add("StoneSlabDouble", slabs)
add("StoneSlab", slabs, parts=HALVES)

for name, paint in {"Wood": planks[0], "Cobblestone": slabs[3], "Brick": slabs[4],
                    "StoneBrick": slabs[5], "NetherBrick": slabs[6], "Sandstone": sandstone,
                    "Quartz": quartz}.items():
    add(f"Stairs{name}", paint, parts=STAIRS)
for name, colors in TIMBER.items():
    add(f"Stairs{name}", draw(PLANKS, colors), parts=STAIRS)
for name, colors in {"": OAK, "NetherBrick": NETHER, **TIMBER}.items():
    add(f"Fence{name}", colors.split()[0], parts=RAILED)
for name, colors in {"Wood": "#a8682c #6b4018 tan", "Iron": IRON, **TIMBER}.items():
    add(f"Door{name}", base=Opening, parts={data: door(data, colors) for data in range(16)})
for name, colors in [("Trapdoor", OAK), ("TrapdoorIron", IRON)]:
    add(name, draw(CRATE, colors), Opening, parts={data: trapdoor(data) for data in range(16)})
add("FenceGate", "#a8682c", Opening, parts={data: gate(data) for data in range(8)})
add("CobblestoneWall", slabs[3], parts=fence(8, [box((6, 13, 4), (0, 6.5, 6), joins=True)]))
add("GlassPane", draw(PANE, GLASS), parts=PANED)
add("IronBars", draw(" ".join([".a.b.a.b"] * 8), IRON), parts=PANED)

for name, flame in [("Torch", "#ffd84a"), ("TorchRedstone", "red"), ("TorchRedstoneOff", "maroon")]:
    add(name, parts={data: torch(data, flame) for data in range(5)}, solid=False)
ON_A_WALL = {data: [box((16, 16, 0.5), (0, 8, 7.4), side)] for data, side in LADDER_WALLS.items()}
add("Ladder", draw(RAILS.replace("c", "."), SPRUCE), parts=ON_A_WALL, solid=False, ladder=True)
add("Vine", draw(WEB, GREEN), parts=ON_A_WALL, solid=False, ladder=True)
add("SignStanding", planks[2], solid=False,
    parts=[box((2, 8, 2), (0, 4, 0)), box((9, 5, 2), (0, 9, 0))])
add("SignWall", planks[2], solid=False,
    parts={data: [box((12, 7, 1), (0, 8, 7.5), side)] for data, side in LADDER_WALLS.items()})
add("Bed", parts=by_data([[box((16, 3, 16), (0, 1.5, 0), color="#8f6d3a"),
                           box((16, 6, 16), (0, 6, 0), color=cover)]
                          for cover in ["#c8322e"] * 8 + ["#f4f4f4"] * 8]))
add("Cake", sides(top="white", side="#b8743c", fringe=12), parts=[box((14, 8, 14), (0, 4, 0))])

for name, color in DYES.items():
    add(f"{name}Wool", mottled(color))
for name, color in DYES.items():
    add(f"{name}StainedGlass", draw(PANE, f"{color} {color}70 #ffffffa0"))
add("StainedGlassPane", by_data([kinds[f"{name}StainedGlass"].paint for name in DYES]), parts=PANED)
add("Carpet", by_data([kinds[f"{name}Wool"].paint for name in DYES]), parts=THIN, solid=False)
for name in ("StainedClay", "Concrete"):
    add(name, by_data(list(DYES.values())))


world = World(x=(-128, 127), y=(-64, 111), z=(-128, 127), walls=True)
for name, top in [("Grass", -1), ("Dirt", -2), ("Stone", -5), ("Bedrock", -16),
                  ("Stone", -17), ("Bedrock", -64)]:
    world.fill(kinds[name], (-128, -64, -128), (127, top, 127))

# Scripts count z the other way, so this is their 0, 0, 0.
player = FirstPerson(start=(0, 0, -1), speed=SPEED, reach=REACH, step_up=1)
game = Game("PLAYGROUND", world, player)
game.daylight(sky="#79c4f2", fog=(40, 90))
game.allow_undo()
game.hud.outline()
game.hud.hint("WASD move · left click break · right click place · F fly · E more blocks",
              touch="Tap MORE for other blocks")
kept = player.keep(page=0)

FIRST_PAGE = ["Grass", "Stone", "WoodPlanks", "BrickBlock", "Glass", "Water", "RedWool",
              "GoldBlock", "Tnt"]
ALL = FIRST_PAGE + [name for name in kinds if name not in FIRST_PAGE]
PAGES = [ALL[start:start + 9] for start in range(0, len(ALL), 9)]


def fill_hotbar():
    return game.hud.hotbar(*[kinds[name] for name in PAGES[kept.page % len(PAGES)]])


hotbar = fill_hotbar()
BLAST_PROOF = [None, kinds["Bedrock"], kinds["Obsidian"]]


def side_of(x: float, z: float):
    if abs(x) > abs(z):
        return EAST if x > 0 else WEST
    return NORTH if z > 0 else SOUTH


def facing(name: str, wall_x: int, wall_z: int):
    """The data for a block that the player places, perhaps against a wall."""
    ahead = side_of(player.aim.x, player.aim.z)
    wall = side_of(wall_x, wall_z) if wall_x or wall_z else None
    if name.startswith("Stairs"):
        return STAIRS_RISE.index(ahead)
    if name.startswith("Door"):
        return DOOR_SIDES.index((ahead + 2) % 4)
    if name == "FenceGate":
        return ahead % 2
    if name.startswith("Torch"):
        return next((data for data, side in TORCH_WALLS.items() if side == wall), 0)
    if name in ("Ladder", "Vine", "SignWall"):
        behind = ahead if wall is None else wall
        return next(data for data, side in LADDER_WALLS.items() if side == behind)
    return 0


@game.on_use(kinds["Tnt"], key="h")
def explode(cell: tuple):
    if world.data(cell) != LIVE:
        return
    game.play(sounds.crackle)
    try:
        for data in [FIZZING, LIVE] * 4:
            world.set_data(cell, data)
            yield 0.2
    finally:  # Saving the file ends this rule, and the TNT must not be left fizzing.
        world.set_data(cell, LIVE)
    lit, seen = [cell], {cell}
    while lit:
        for center in lit[:4]:  # A few at a time, so that a huge pile does not freeze the game.
            lit.remove(center)
            for caught in blow_up(*center):
                if caught not in seen:
                    seen.add(caught)
                    lit.append(caught)
        game.play(sounds.sweep(160, 30))
        yield 0.08


def blow_up(x: int, y: int, z: int):
    """Clear a ball, and give back the cells of any TNT that was in it."""
    if dist(player.position, (x, y, z)) < BLAST + 2:
        game.flash("orange")
    for each in game.players:
        if dist(each.position, (x, y, z)) < BLAST + 2:
            each.knock_back(away_from=(x, y, z), distance=3)
    found = []
    for dx, dy, dz in product(range(-BLAST, BLAST + 1), repeat=3):
        cell = (x + dx, y + dy, z + dz)
        if hypot(dx, dy, dz) < BLAST + 0.3 and world[cell] not in BLAST_PROOF:
            if world[cell] is kinds["Tnt"]:
                found.append(cell)
            world.remove(cell)
    return found


@game.on_use(Opening, key="right click")
def open_or_shut(cell: tuple):
    x, y, z = cell
    data = world.data(cell) ^ OPEN
    for half in [(x, y - 1, z), cell, (x, y + 1, z)]:  # Some scripts stack two lower halves.
        if half == cell or (world[half] is world[cell] and world.data(half) < TOP_HALF):
            world.set_data(half, data)
    game.play(sounds.thud)


def harden(lava: tuple, water: tuple):
    world[lava] = kinds["Obsidian"] if world.data(lava) == 0 else kinds["Cobblestone"]

for lava, water in product(["Lava", "LavaStationary"], ["Water", "WaterStationary"]):
    game.on_meet(kinds[lava], kinds[water])(harden)


@game.on("left click", button="BREAK", repeat=0.22)
def break_block():
    """Break a block."""
    if not player.target:
        game.say("Nothing in reach.")
        return
    cell = player.target.cell
    above = (cell.x, cell.y + 1, cell.z)
    if world[cell] is kinds["Tnt"] and world.data(cell) % 2 == LIVE:
        yield from explode(cell)
        return
    if str(world[cell]).startswith("Door") and world[above] is world[cell]:
        world.remove(above)
    world.remove(cell)


@game.on("right click", button="PLACE", repeat=0.22)
def place_block():
    """Place a block."""
    if player.target and game.has_room(player.target.beside):
        cell, beside = player.target.cell, player.target.beside
        world[beside] = hotbar.selected
        world.set_data(beside, facing(str(hotbar.selected), cell.x - beside.x, cell.z - beside.z))
    else:
        game.say("No room there." if player.target else "Nothing in reach.")


@game.on("f", button="FLY")
def fly_or_land():
    """Fly or land."""
    player.flying = not player.flying
    if player.flying:
        game.say("Flying: Space goes up, Shift goes down", touch="Flying: hold Jump or Down")
    else:
        game.say("Walking")


@game.on("e", button="MORE")
def more_blocks():
    """Show the next page of blocks."""
    kept.page = (kept.page + 1) % len(PAGES)
    fill_hotbar()
    game.say(f"Page {kept.page + 1} of {len(PAGES)}")
