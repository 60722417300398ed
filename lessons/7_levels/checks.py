"""Lesson 7, Your own game: a check for each step."""

from blockyard.lesson import Blocks, Work, step

NAMES = {"F": "Flag", "^": "Spikes", "T": "Treasure"}


@step("Change the level while you stand in it")
def change_the_level(work: Work) -> bool | str:
    if not work.levels:
        return False
    work.go_to_level(work.levels[0])
    if not (work.blocks - work.starter.blocks or work.starter.blocks - work.blocks):
        return False
    if not typed(work, "F"):
        return "The flag has gone. Put an F in the map. Did its row slide off the edge?"
    if not can_reach_flag(work):
        return "The flag is still out of reach. You can jump 2 blocks up, or over a gap of 3."
    return search_levels(work, "^") or "You can climb up! Now add some spikes, with ^."


@step("A goal")
def goal(work: Work) -> bool | str:
    if not work.levels:
        return False
    work.go_to_level(work.levels[0])
    if flag_leads_on(work):
        return True
    if work.won:
        return "That wins at once. Use game.next_level(), so that you can add more levels."
    if any(function.uses("next_level") for function in work.functions):
        return "Touching the flag does nothing. Check the @ line, and the () after next_level."
    return False


@step("A danger")
def danger(work: Work) -> bool | str:
    if not (work.hearts and search_levels(work, "^")):
        return False
    full = work.hearts[0]
    for _ in range(20):
        get_hurt(work)
        if work.lost or work.hearts[0] <= 0:
            break
    work.wait(2)  # A rule may pause before it ends the game.
    if work.hearts[0] == full:
        return "The spikes should take one of your hearts."
    if work.lost and work.hearts[0] > 0:
        return "The game ends while you still have a heart. Use an if, to wait for the last one."
    return work.lost or "No hearts are left, but the game goes on. In the rule, test for 0 lives."


@step("Plan on paper")
def name(work: Work) -> bool:
    return work.title.strip().lower() not in ("", "my game")


@step("Type your second level")
def second_level(work: Work) -> bool | str:
    if len(work.levels) < 2:
        maps = [function for function in work.functions if function.uses("draw")]
        return len(maps) > 1 and "Your new function needs @game.level on the line above it."
    work.go_to_level(work.levels[0])
    first, hearts = work.blocks, work.hearts
    work.go_to_level(work.levels[1])
    if not (work.blocks - first or first - work.blocks):
        return "Your two levels are the same. Change the map of the second."
    if not typed(work, "F"):
        return "Your second level needs a flag. Put an F in its map."
    work.wait(1)
    if work.hearts < hearts:
        return "Ouch! The hero is hurt at once. Leave safe ground at the bottom left."
    return flag_leads_on(work) or "This flag does nothing. Is its rule outside the levels?"


@step("An ending")
def ending(work: Work) -> bool | str:
    if len(work.levels) < 2:
        return False
    work.go_to_level(work.levels[-1])
    # The prize may be the pupil's own invention, so this tries one of everything, rarest first.
    blocks = [work.blocks.of(kind)[-1] for kind in reversed(work.blocks.kinds)]
    for thing in [*blocks, *(creature.cell for creature in work.creatures)]:
        game = work.again()
        game.go_to_level(game.levels[-1])
        game.touch(thing)
        game.wait(1)
        if game.won and game.uses("win"):
            return bool(game.card) or "You win! Now put your own last words in game.win(...)."
    if typed(work, "T"):
        return "The treasure is there. Now it needs a rule, with game.win in it."
    return search_levels(work, "T") and "Put the level with the treasure below the others."


@step("Play-test with a partner")
def play_test(work: Work) -> bool | str:
    if not (work.keys and work.levels):
        return False
    if work.level != work.levels[0]:
        return "Take out your game.go_to line, so that your partner starts at the beginning."
    for key in work.keys:
        game = work.again()
        if search_levels(game, "^"):
            get_hurt(game)
        game.go_to_level(game.levels[-1])
        game.press(key)
        game.wait(1)
        if (game.level, game.hearts) == (work.level, work.hearts):
            return True
    return "Your key should go back to the first level, with every heart. Use game.restart()."


def typed(work: Work, letter: str) -> Blocks:
    """This level's blocks for one of the starter's letters, even if it or its class is renamed."""
    return work.blocks.of(NAMES[letter], work.variables.get("LETTERS", {}).get(letter))


def search_levels(work: Work, letter: str) -> bool:
    """Go to the first level that has this letter, if one has."""
    for level in work.levels:
        work.go_to_level(level)
        if typed(work, letter):
            return True
    return False


def get_hurt(work: Work) -> None:
    for spikes in list(typed(work, "^"))[:1]:
        work.touch(spikes)
    work.player.respawn()
    work.wait()


def flag_leads_on(work: Work) -> bool:
    level = work.level
    for flag in list(typed(work, "F"))[:1]:
        work.touch(flag)
    work.wait(2)  # A rule may pause before it goes on.
    return work.level != level or (work.won and work.uses("next_level"))


def can_reach_flag(work: Work) -> bool:
    """Hop from ledge to ledge. This is generous, and lets the hero hop through walls."""
    known = [kind.__name__ for kind in work.starter.classes]
    if any(kind.__name__ not in known for kind in work.blocks.kinds):
        return True  # A block of the pupil's own may be a spring or a ladder.
    solid = {(block.x, block.y) for block in work.blocks if block.kind.solid}
    flags = {(flag.x, flag.y) for flag in typed(work, "F")}
    ledges = {(x, y + 1) for x, y in solid} - solid | flags
    up, across = work.player.jump_height, work.player.speed - 1
    reached = [(work.player.cell.x, work.player.cell.y)]
    for x, y in reached:
        near = {ledge for ledge in ledges if abs(ledge[0] - x) <= across and ledge[1] <= y + up}
        ledges -= near
        reached += near
    return bool(flags - ledges)
