"""How each step of lesson 1 earns its tick. A sentence is a nudge: the step is nearly right."""

from blockyard.lesson import Work, step

GROUND, ROCK = (40, 1, -20), (0, 10, 14)  # A place inside each.
LOWEST_ROCK = 4  # Blocks above the ground.
GENTLE_GRAVITY = 12  # With a jump of 5, any more is too much to reach the gold.


def repainted(work: Work, place: tuple[int, int, int]) -> bool:
    now, before = work.kind_at(*place), work.starter.kind_at(*place)
    return bool(now and before and work.color_of(now) != work.starter.color_of(before))


def numbers(work: Work) -> dict[str, float]:
    """The variables that hold a number."""
    return {name: it for name, it in work.variables.items() if isinstance(it, int | float)}


def new_numbers(work: Work) -> dict[str, float]:
    return {name: it for name, it in numbers(work).items() if name not in work.starter.variables}


def sizes_something(work: Work, name: str) -> bool:
    """Whether the world has more or fewer blocks when that variable is bigger."""
    bigger = work.again(**{name: work.variables[name] + 2})
    return len(bigger.blocks) != len(work.blocks)


def label_follows(work: Work, setting: str) -> bool:
    """Whether a label keeps up when a variable changes one of the player's settings."""
    for name, value in numbers(work).items():
        if value == getattr(work.player, setting):
            other = work.again(**{name: 17})
            if getattr(other.player, setting) == 17 and "17" in " ".join(other.labels):
                return True
    return False


@step("Paint the ground")
def paint(work: Work) -> bool | str:
    ground, rock = repainted(work, GROUND), repainted(work, ROCK)
    if ground and not rock:
        return "The ground has a new colour. Now give ROCK one too."
    if rock and not ground:
        return "The rocks have a new colour. Now give GROUND one too."
    return ground and rock


@step("Name your moon")
def name_and_sky(work: Work) -> bool | str:
    named = work.title.strip().lower() not in ("", work.starter.title.lower())
    new_sky = work.sky != work.starter.sky
    if named and not new_sky:
        return "Good name! Now find the variable that colours the sky."
    if new_sky and not named:
        return "What a sky! Now find the variable that holds the name, and think of a new one."
    return named and new_sky


@step("Jump higher")
def jump(work: Work) -> bool | str:
    height = work.player.jump_height
    if height > LOWEST_ROCK:
        return True
    if height != work.starter.player.jump_height:
        return f"That is the right variable, but a jump of {height:g} is too low for the rock."
    return False


@step("Turn down gravity")
def gravity(work: Work) -> bool | str:
    pull = work.player.gravity
    if pull <= GENTLE_GRAVITY:
        return True
    if pull != work.starter.player.gravity:
        return f"A gravity of {pull:g} still pulls hard. Try a much smaller number."
    return False


@step("Make your own variable")
def planet(work: Work) -> bool | str:
    if work.added and any(sizes_something(work, name) for name in new_numbers(work)):
        return True
    if work.added:
        return "There is your planet! Now put a variable of your own after radius=."
    if new_numbers(work):
        return "You have made a variable. Now use it as the radius of a ball in the sky."
    return False


@step("A golden moon")
def moon(work: Work) -> bool | str:
    sizes, nudge = new_numbers(work), ""
    for planet, planet_size in sizes.items():
        grown = work.again(**{planet: planet_size * 2}).variables
        for moon, moon_size in sizes.items():
            if moon != planet and grown[moon] != moon_size:
                if not sizes_something(work, moon):
                    nudge = f"{moon} is worked out well. Now use it as the radius of a second ball."
                elif abs(grown[moon] - grown[planet] / 3) > 1:  # Rounding is welcome.
                    nudge = "The moon should be a third of the planet. What do you divide by?"
                else:
                    return True
    if nudge:
        return nudge
    if len({block.line for block in work.added}) >= 2:
        return "There is your moon! Now give it a variable that is worked out from the planet's."
    return False


@step("Show your numbers")
def label(work: Work) -> bool | str:
    if not work.labels:
        return False
    if "{" in " ".join(work.labels):
        return "The curly brackets are showing. Put an f just before the first quote."
    if not label_follows(work, "gravity"):
        return "To show the gravity, put its variable in curly brackets."
    if not label_follows(work, "jump_height"):
        return "The gravity is there. Now add the jump's variable, in curly brackets of its own."
    return True
