"""Playground: flat ground and every Minecraft Pi block, for scripts to build on.

Play it with: python main.py --game playground --mcpi
Then run any script that starts with: from mcpi.minecraft import Minecraft
"""

from blockyard.scene import FirstPerson, Game, Voxel, World, mottled, pixels, sides

SPEED = 6  # Blocks a second.
REACH = 10  # Blocks.

# Each pattern is 8 rows of 8. a, b and c are a block's colours, and a dot is see-through.
ORE = "aaaaaaca abbacaaa aabaaaba caaaabba aaacaaaa abaaaaca abbaabaa aacaabba"
BRICKS = "aaabaaac cccbcccc bbbbbbbb aaaaaacb ccccaccb bbbbbbbb acabaaaa bbbbbbbb"
COBBLES = "acbaacab aabacaab bbbbaabb caabbbba aacabcaa baabbaac abbcabbb aabaaaba"
PLANKS = "aaacaaab acaaacab aaaaaaab bbbbbbbb acabaaca aaabcaaa caabaaaa bbbbbbbb"
BARK = "abacabaa abaaabca acabaaba aaabcaba baabaaba bacaabaa baabacab aacbaaab"
METAL = "cccccccb caaaaaab cacaaaab caacaaab caaaaaab caaaacab caaaaaab bbbbbbbb"
STEPS = "bbbbbbbb bbbbcccc bbbbaaaa bbbbaaaa cccccccc aaaaaaaa aaaaaaaa aaaaaaaa"
SLAB = "cccccccc aaaaaaaa aaaaaaaa bbbbbbbb cccccccc aaaaaaaa aaaaaaaa bbbbbbbb"
DOOR = "bbbbbbbb bccaaccb bccaaccb baaaaaab baaaaabb babaabab baaaaaab bbbbbbbb"
CRATE = "bbbbbbbb baaaaaab baaaaaab bbbccbbb baaccaab baaaaaab baaaaaab bbbbbbbb"
SHELVES = "aaaaaaaa abcbbcba abcbbcba aaaaaaaa acbccbca acbccbca acbccbca aaaaaaaa"
FACE = "aabaabaa accaacca accaacca aabaabaa acaaaaca acccccca aaccccaa aabaabaa"
BAND = "abababab abababab cccccccc cbbbcbbc ccbccbcc cccccccc abababab abababab"
FENCE = "ab....ab ab....ab aaaaaaab ab....ab ab....ab aaaaaaab ab....ab ab....ab"
RAILS = ".b....b. abaaaaba .b....b. .b.cc.b. abaaaaba .b....b. abaaaaba .b....b."
FLOWER = "...aa... ..acca.. ..acca.. ...aa... ...b.... .b.b.bb. ..bbb... ...b...."
TUFT = "...c.... .c.a..c. .a.a..a. .a.ac.a. ca.aa.ac aa.ab.aa ab.ba.ba bbabbabb"
CAP = "........ ..aaaa.. .acaaca. aaaacaaa ...bb... ...bb... ...bb... ...bb..."
TORCH = "...aa... ..acca.. ...cc... ...bb... ...bb... ...bb... ...bb... ...bb..."
WEB = "a..a...a .a.a..a. ..aaaa.. aaa..a.. ..a..aaa ..aaaa.. .a..a.a. a...a..a"
PANE = " ".join(["a" * 16, "abbbbbbbbbbbbbba", "abbbcbbbbbbbbbba", "abbcbbbbbbbbbbba",
                 "abcbbbbbbbbbbbba", *["abbbbbbbbbbbbbba"] * 10, "a" * 16])  # Finer: 16 of 16.

STONE, SANDY = "#9a9ea6 #6f737b #b3b7be", "#e2d49c #c2b078 #efe4b6"
IRON, NETHER = "#dfe2e6 #a9aeb6 #fafcff", "#4a2229 #2a1216 #5c2c34"
OAK, DARK_OAK = "#c09a5c #8f6d3a #cfab70", "#55391f #382412 #6b4a2a"
SPRUCE, BIRCH = "#7d5a33 #57391c #946e42", "#dccb92 #b3a06a #ebdfb0"
JUNGLE, ACACIA = "#b8845c #8a5c3a #cc9a72", "#c0673a #8f4522 #d4804f"
RED, GREEN = "#b5573f #d6cabc #a24a36", "#5fb540 #3f8a2c #86d15c"

PATTERNED = {
    ORE: {"GoldOre": "#9a9ea6 #fcd93e #868a92", "IronOre": "#9a9ea6 #e0b496 #868a92",
          "CoalOre": "#9a9ea6 #26262a #868a92", "LapisLazuliOre": "#9a9ea6 #2450c8 #868a92",
          "DiamondOre": "#9a9ea6 #62f0ee #868a92", "RedstoneOre": "#9a9ea6 #e01c1c #868a92",
          "EmeraldOre": "#9a9ea6 #22d866 #868a92", "GlowingObsidian": "#3a1030 #f03848 #701838"},
    BRICKS: {"BrickBlock": RED, "StoneBrick": STONE, "NetherBrick": NETHER},
    COBBLES: {"Cobblestone": STONE, "MossStone": "#8f9a8c #4c7a3c #a9b3a4",
              "GlowstoneBlock": "#f9d574 #c08a3c #fff3c0"},
    PLANKS: {"WoodPlanks": OAK, "SignStanding": BIRCH, "SignWall": BIRCH,
             "Farmland": "#6b4526 #482c16 #7d5532"},
    BARK: {"Cactus": "#3f9636 #2a6e26 #cfe6a0", "Melon": "#8cc03a #4c8422 #a8d452",
           "Pumpkin": "#ee9224 #c46c14 #f8ac44"},
    METAL: {"GoldBlock": "#fcd93e #d9a41e #fff5a0", "IronBlock": IRON,
            "DiamondBlock": "#62e6de #2fb5b0 #d0fffa",
            "LapisLazuliBlock": "#2450c8 #183890 #4c78e8"},
    PANE: {"Glass": "#f0fbffb0 #bfe6ff30 #ffffff90", "GlassPane": "#c4d8e0 #bfe6ff30 #ffffff90"},
    STEPS: {"StairsWood": OAK, "StairsCobblestone": STONE, "StairsStoneBrick": STONE,
            "StairsBrick": "#b5573f #7f3828 #d6cabc", "StairsNetherBrick": NETHER,
            "StairsSandstone": SANDY},
    SLAB: {"StoneSlab": STONE, "StoneSlabDouble": STONE, "WoodenSlab": OAK, "Sandstone": SANDY,
           "Bed": "#c8322e #8f6d3a #f4f4f4"},
    DOOR: {"DoorWood": OAK, "DoorIron": IRON, "DoorSpruce": SPRUCE, "DoorBirch": BIRCH,
           "DoorJungle": JUNGLE, "DoorAcacia": ACACIA, "DoorDarkOak": DARK_OAK},
    CRATE: {"Chest": "#b07c34 #4c3416 #dfe2e6", "CraftingTable": "#c09a5c #57391c #9a9ea6",
            "Trapdoor": OAK, "TrapdoorIron": IRON, "FurnaceInactive": "#8a8e96 #5c6068 #202024",
            "FurnaceActive": "#8a8e96 #5c6068 #ff9a20",
            "NetherReactorCore": "#3aa6c0 #3c4048 #f03848"},
    SHELVES: {"Bookshelf": "#c09a5c #b03a34 #35609f"},
    FACE: {"LitPumpkin": "#ee9224 #c46c14 #fff070"},
    BAND: {"Tnt": "#dc3a28 #8f2016 #f4f0e8"},
    FENCE: {"Fence": OAK, "FenceGate": OAK, "FenceNetherBrick": NETHER, "FenceSpruce": SPRUCE,
            "FenceBirch": BIRCH, "FenceJungle": JUNGLE, "FenceDarkOak": DARK_OAK,
            "FenceAcacia": ACACIA},
    RAILS: {"Ladder": OAK, "Rail": "#7d5a33 #c4c8ce #0000", "RailPowered": "#7d5a33 #fcd93e red",
            "RailDetector": "#7d5a33 #c4c8ce gray", "RailActivator": "#7d5a33 #c4c8ce red"},
    FLOWER: {"FlowerYellow": "#fce030 #3f8a2c #f0a020", "FlowerCyan": "#4cc8f0 #3f8a2c white",
             "Sapling": "#3f9636 #7d5a33 #5fb540"},
    TUFT: {"GrassTall": GREEN, "SugarCane": "#a4d870 #74b048 #c8ec9c", "DeadBush": SPRUCE,
           "Fire": "#ff8c1a #ffd840 #e83c14"},
    CAP: {"MushroomBrown": "#a07a58 #e8dcc4 #b8946e", "MushroomRed": "#dc2c28 #e8dcc4 white"},
    TORCH: {"Torch": "#ff9a20 #8f6d3a #fff070", "TorchRedstone": "#b01010 #8f6d3a #ff5040"},
    WEB: {"Cobweb": "#f0f4f8"},
}
MOTTLED = {"Stone": "#9a9ea6 stone", "Dirt": "#a9744a dirt", "Bedrock": "#45464c stone",
           "Sand": "#ecdfa8 sand", "Gravel": "#8f8580 dirt", "Leaves": "#3fa044 leaves",
           "Leaves2": "#5c9a30 leaves", "Obsidian": "#261a3c stone", "Snow": "#f6faff sand",
           "SnowBlock": "#f6faff sand", "Clay": "#a4abbc specks", "Netherrack": "#843634 stone",
           "SoulSand": "#5c4636 sand", "Mycelium": "#86728a grass", "EndStone": "#e2e4ac dirt"}
DYES = {"White": "#f2f2f0", "Orange": "#f0862c", "Magenta": "#c650c0", "LightBlue": "#6cb0e8",
        "Yellow": "#f6d838", "Lime": "#7ccc2c", "Pink": "#f29ab6", "Gray": "#4c5054",
        "LightGray": "#a2a6a6", "Cyan": "#1f96a2", "Purple": "#843cc0", "Blue": "#3446b4",
        "Brown": "#76492a", "Green": "#4a7020", "Red": "#c4302c", "Black": "#1e1e24"}

kinds = {}


def add(name: str, paint: object, solid: bool = True):
    """The same as `class Name(Voxel):` with a paint, for when there are a hundred to make."""
    kinds[name] = type(name, (Voxel,), {"paint": paint, "solid": solid})


def draw(pattern: str, colors: str):
    return pixels(pattern.split(), dict(zip("abc", colors.split(), strict=False)))


add("Grass", sides(top=mottled("#6cc24a", pattern="grass"),
                   side=mottled("#a9744a", pattern="dirt"), fringe=4))
add("Wood", mottled("#8a5a30", pattern="wood"))
add("Ice", mottled("#a8d0fa", opacity=0.8))
for name in ("Water", "WaterStationary"):
    add(name, mottled("#2f86e8", pattern="water", opacity=0.6), solid=False)
for name in ("Lava", "LavaStationary"):
    add(name, draw(COBBLES, "#f87c18 #e04c10 #ffc838"), solid=False)
for name, look in MOTTLED.items():
    color, pattern = look.split()
    add(name, mottled(color, pattern=pattern))
for pattern, blocks in PATTERNED.items():
    for name, colors in blocks.items():
        add(name, draw(pattern, colors))
for name, color in DYES.items():
    add(f"{name}Wool", mottled(color))
for name, color in DYES.items():
    add(f"{name}StainedGlass", draw(PANE, f"{color} {color}70 #ffffffa0"))


world = World(x=(-128, 127), y=(-16, 111), z=(-128, 127), walls=True)
for name, top in [("Grass", -1), ("Dirt", -2), ("Stone", -5), ("Bedrock", -16)]:
    world.fill(kinds[name], (-128, -16, -128), (127, top, 127))

# Scripts count z the other way, so this is their 0, 0, 0.
player = FirstPerson(start=(0, 0, -1), speed=SPEED, reach=REACH, step_up=1)
game = Game("PLAYGROUND", world, player)
game.daylight(sky="#79c4f2", fog=(40, 90))
game.allow_undo()
game.hud.outline()
game.hud.hint("WASD move · left click break · right click place · F fly · E more blocks",
              touch="Tap MORE for other blocks")
kept = game.keep(page=0)

FIRST_PAGE = ["Grass", "Stone", "WoodPlanks", "BrickBlock", "Glass", "Water", "RedWool",
              "GoldBlock", "Tnt"]
ALL = FIRST_PAGE + [name for name in kinds if name not in FIRST_PAGE]
PAGES = [ALL[start:start + 9] for start in range(0, len(ALL), 9)]


def fill_hotbar():
    return game.hud.hotbar(*[kinds[name] for name in PAGES[kept.page % len(PAGES)]])


hotbar = fill_hotbar()


@game.on("left click", button="BREAK", repeat=0.22)
def break_block():
    """Break a block."""
    if player.target:
        world.remove(player.target.cell)
    else:
        game.say("Nothing in reach.")


@game.on("right click", button="PLACE", repeat=0.22)
def place_block():
    """Place a block."""
    if player.target and game.has_room(player.target.beside):
        world[player.target.beside] = hotbar.selected
    else:
        game.say("No room there." if player.target else "Nothing in reach.")


@game.on("f", button="FLY")
def fly_or_land():
    """Fly or land."""
    player.flying = not player.flying
    game.say("Flying: Space goes up, Shift goes down" if player.flying else "Walking")


@game.on("e", button="MORE")
def more_blocks():
    """Show the next page of blocks."""
    global hotbar
    kept.page = (kept.page + 1) % len(PAGES)
    hotbar = fill_hotbar()
    game.say(f"Page {kept.page + 1} of {len(PAGES)}")
