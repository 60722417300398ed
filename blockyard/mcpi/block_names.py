"""Minecraft's block ids, and the names that kinds of block go by. Saves hold these names."""

# The names in mcpi.block, written as a class would be: WOOD_PLANKS is WoodPlanks.
_NAMES = """
    1=Stone 2=Grass 3=Dirt 4=Cobblestone 5=WoodPlanks 6=Sapling 7=Bedrock 8=Water
    9=WaterStationary 10=Lava 11=LavaStationary 12=Sand 13=Gravel 14=GoldOre 15=IronOre
    16=CoalOre 17=Wood 18=Leaves 20=Glass 21=LapisLazuliOre 22=LapisLazuliBlock 24=Sandstone
    26=Bed 27=RailPowered 28=RailDetector 30=Cobweb 31=GrassTall 32=DeadBush 35=Wool
    37=FlowerYellow 38=FlowerCyan 39=MushroomBrown 40=MushroomRed 41=GoldBlock 42=IronBlock
    43=StoneSlabDouble 44=StoneSlab 45=BrickBlock 46=Tnt 47=Bookshelf 48=MossStone 49=Obsidian
    50=Torch 51=Fire 53=StairsWood 54=Chest 56=DiamondOre 57=DiamondBlock 58=CraftingTable
    60=Farmland 61=FurnaceInactive 62=FurnaceActive 63=SignStanding 64=DoorWood 65=Ladder
    66=Rail 67=StairsCobblestone 68=SignWall 71=DoorIron 73=RedstoneOre 76=TorchRedstone 78=Snow
    79=Ice 80=SnowBlock 81=Cactus 82=Clay 83=SugarCane 85=Fence 86=Pumpkin 87=Netherrack
    88=SoulSand 89=GlowstoneBlock 91=LitPumpkin 95=StainedGlass 96=Trapdoor 98=StoneBrick
    102=GlassPane 103=Melon 107=FenceGate 108=StairsBrick 109=StairsStoneBrick 110=Mycelium
    112=NetherBrick 113=FenceNetherBrick 114=StairsNetherBrick 121=EndStone 126=WoodenSlab
    128=StairsSandstone 129=EmeraldOre 157=RailActivator 161=Leaves2 167=TrapdoorIron
    188=FenceSpruce 189=FenceBirch 190=FenceJungle 191=FenceDarkOak 192=FenceAcacia
    193=DoorSpruce 194=DoorBirch 195=DoorJungle 196=DoorAcacia 197=DoorDarkOak
    246=GlowingObsidian 247=NetherReactorCore
"""
# Those of the Pi and of RaspberryJuice's Minecraft that the client has no name for.
_NAMES += """
    19=Sponge 23=Dispenser 25=NoteBlock 29=StickyPiston 33=Piston 52=Spawner 55=RedstoneWire
    59=Wheat 70=PressurePlateStone 72=PressurePlateWood 74=GlowingRedstoneOre 75=TorchRedstoneOff
    84=Jukebox 90=Portal 92=Cake 99=MushroomBlockBrown 100=MushroomBlockRed 101=IronBars
    105=MelonStem 106=Vine 111=LilyPad 123=RedstoneLamp 124=RedstoneLampLit 125=WoodenSlabDouble
    133=EmeraldBlock 134=StairsSpruce 135=StairsBirch 136=StairsJungle 138=Beacon
    139=CobblestoneWall 152=RedstoneBlock 153=QuartzOre 155=Quartz 156=StairsQuartz
    159=StainedClay 160=StainedGlassPane 162=Wood2 163=StairsAcacia 164=StairsDarkOak
    165=SlimeBlock 168=Prismarine 169=SeaLantern 170=HayBale 171=Carpet 172=HardenedClay
    173=CoalBlock 174=PackedIce 179=RedSandstone 245=Stonecutter 251=Concrete
"""
# What else a scene may call a block. A name that is no block's own reads as its first id here.
_OTHER_NAMES = """
    1=Rock 3=Soil 3=Earth 4=Cobble 5=Planks 5=Plank 5=WoodPlank 8=WaterFlowing 9=Water
    10=LavaFlowing 11=Lava 16=Coal 17=Log 17=Trunk 18=Leaf 22=Lapis 41=Gold 42=Iron 45=Brick
    45=Bricks 57=Diamond 61=Furnace 78=SnowBlock 80=Snow 89=Glowstone 95=BedrockInvisible
    95=Glass 98=StoneBricks 102=Glass 161=Leaves 155=QuartzBlock 162=Wood 133=Emerald
"""
_COLORS = """
    White Orange Magenta LightBlue Yellow Lime Pink Gray LightGray Cyan Purple Blue Brown Green Red
    Black
"""


def _pairs(table: str) -> list[tuple[int, str]]:
    return [(int(pair.split("=")[0]), pair.split("=")[1]) for pair in table.split()]


NAMES = dict(_pairs(_NAMES))
OTHER_NAMES = _pairs(_OTHER_NAMES)
COLORS = _COLORS.split()
DYED = (35, 95)  # Their data is a colour: 35 with data 14 is RedWool.

Code = tuple[int, int]  # An id and its data.


def names_of(code: Code) -> list[str]:
    """The kinds that could show a block, the best first."""
    block, data = code
    if block not in NAMES:
        return []
    dyed = [COLORS[data % len(COLORS)] + NAMES[block]] if block in DYED else []
    return [*dyed, NAMES[block], *(name for each, name in OTHER_NAMES if each == block)]


def codes_by_name() -> dict[str, Code]:
    """What each `plain` name reads as."""
    codes = {name: (block, 0) for block, name in [*reversed(OTHER_NAMES), *_pairs(_NAMES)]}
    for block in DYED:
        codes |= {color + NAMES[block]: (block, data) for data, color in enumerate(COLORS)}
    return {plain(name): code for name, code in codes.items()}


def plain(name: str) -> str:
    """WoodPlanks, WOOD_PLANKS and woodplanks are one name."""
    return name.replace("_", "").casefold().replace("grey", "gray")
