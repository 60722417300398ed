"""Names that learners try on Blockyard's things, and a hint for each."""

TURNING = ("rotation", "rotation_x", "rotation_y", "rotation_z", "facing")
LOOKS = ("looks_like", "parts", "paint", "colour", "texture", "model")
FIGURE = ("size", "width", "height", "scale", "scale_x", "scale_y", "scale_z", "visible", "alpha")
VELOCITY = ("vx", "vy", "vz", "velocity_x", "velocity_y", "velocity_z")

GAME = {
    **dict.fromkeys(("held_keys", "pressed", "is_pressed", "key_down"), 'Try game.held("e").'),
    **dict.fromkeys(("run", "start"), "The game starts by itself. Take this line out."),
    **dict.fromkeys(("print", "message", "chat"), 'Did you mean game.say("Hello")?'),
    **dict.fromkeys(("wait", "sleep"), "To wait a second inside a rule, write: yield 1"),
    **dict.fromkeys(("on_key", "on_click"), 'Try @game.on("e") or @game.on("left click").'),
    **{name: f"Did you mean game.hud.{name}(...)?" for name in ("label", "hotbar", "hint", "bar")},
    **dict.fromkeys(("explode", "particles", "sparks"), 'Try game.burst(place, "gold").'),
    **{name: f"Try game.daylight({name}=...)." for name in ("sky", "fog")},
    **{name: f"Try player.{name}." for name in ("gravity", "jump_height", "shoot")},
    **dict.fromkeys(("end", "over", "game_over", "stop"), "Try game.win() or game.lose()."),
}

WORLD = {
    **dict.fromkeys(
        ("set", "set_block", "setBlock", "place", "add"),
        "Put a block in a cell with world[x, y, z] = Grass.",
    ),
    **dict.fromkeys(("get", "get_block", "getBlock"), "Read a cell with world[x, y, z]."),
    **dict.fromkeys(("sphere", "circle"), "Did you mean ball?"),
    **dict.fromkeys(("box", "cube", "set_blocks", "setBlocks"), "Did you mean fill?"),
    **dict.fromkeys(("delete", "destroy", "dig"), "Did you mean remove?"),
    "spawn": "Did you mean game.spawn?",
    "gravity": "Did you mean player.gravity?",
}

HUD = dict.fromkeys(("text", "show", "add"), 'Try game.hud.label("top left", "Hello").')

HOTBAR = dict.fromkeys(("block", "current", "kind"), "Did you mean selected?")

BAG = {
    **dict.fromkeys(("add", "append", "put"), "Did you mean give?"),
    **dict.fromkeys(("remove", "pop", "use"), "Did you mean take?"),
    **dict.fromkeys(("count", "get", "has", "contains"), "To count, write bag[Wood]."),
}

PLAYER = {
    **dict.fromkeys(
        ("give", "take", "bag"),
        "Make a bag: bag = player.inventory(). Another player's is bag[other].",
    ),
    "say": 'Did you mean game.say("Hello")?',
    **dict.fromkeys(("throw", "fire", "launch"), "Did you mean shoot?"),
    **dict.fromkeys(
        (*TURNING, "direction", "heading", "angle", "yaw", "pitch", "look_at"),
        "Try player.face((x, y, z)), or player.turn(90).",
    ),
    **dict.fromkeys((*LOOKS, *FIGURE), "Only what it holds is seen. Try player.hold(...)."),
    **dict.fromkeys(VELOCITY, "Try player.velocity.x = 4, or player.velocity.y = 9."),
    **dict.fromkeys(("enabled", "frozen"), "To hold the player still, set player.speed = 0."),
    **dict.fromkeys(("health", "alive"), "Keep it yourself: mine = player.keep(health=10)"),
    **dict.fromkeys(("burning", "solid", "avoids"), "Only a creature has that."),
    **dict.fromkeys(("pos", "teleport", "move", "goto"), "Try player.position = (x, y, z)."),
}

SIDE_VIEW = {
    **PLAYER,
    **dict.fromkeys((*LOOKS, *FIGURE), "Set player.looks_like to a kind of creature."),
}

NO_JUMP = "Seen from above, a 2D world has no up to jump in.", "Take this line out."

THIRD_PERSON = {
    **SIDE_VIEW,
    "steers": "Put steers=True in the player's brackets.",
    **dict.fromkeys(("camera", "zoom"), "To move the camera back, set player.distance = 10."),
}

SHOT = dict.fromkeys(
    ("remove", "destroy"), "A shot vanishes by itself when it hits. Take this line out."
)

MOB = {
    **dict.fromkeys(("forward", "back", "move"), "Try walk(3), or walk(-3) to go back."),
    **dict.fromkeys(("left", "turn_left"), "Try turn(-90)."),
    **dict.fromkeys(("right", "turn_right"), "Try turn(90)."),
    **dict.fromkeys(("throw", "fire", "launch"), "Did you mean shoot?"),
    **dict.fromkeys(("facing", "heading", "direction", "aim"), "Try face(player), or turn(90)."),
    **dict.fromkeys(
        ("looks_like", "colour", "model", "image", "sprite"), "Set its paint or parts."
    ),
    **dict.fromkeys(("width", "height"), "Try size = (0.6, 1.8), or scale = 2."),
    **dict.fromkeys(("pos", "start"), "Set its position."),
    **dict.fromkeys(VELOCITY, "Try velocity.x = 4, or velocity.y = 9."),
    "bounce": "In on_touch, write self.bounce_off(thing).",
    "gravity": "For a creature with no gravity, write flying = True.",
    "jump_height": "Give the height to each jump: jump(2).",
}


# Each class names its table in `_guesses`, but a NamedTuple can hold only its fields.
BY_TUPLE = {
    "Cell": {"remove": "To break the block that is in a cell, write world.remove(cell)."},
    "Hit": {
        **dict.fromkeys(("block", "kind"), "Check if hit.cell: and then look at world[hit.cell]."),
        **dict.fromkeys(("hurt", "remove"), "Check if hit.mob: and then use hit.mob."),
    },
}
