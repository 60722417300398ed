"""How much each pupil may keep in the teacher's folder. docs/class-work.md states the same."""

from core.mistakes.errors import Mistake

MB = 1_000_000
GAME_BYTES, BUILDS_BYTES, GAME_FILES = 20 * MB, 4 * MB, 300
PUPIL_BYTES, GAMES, HAND_INS = 100 * MB, 100, 200
COPIES_A_SECOND, COPIES_AT_ONCE = 2, 200
BYTES_IN_A_COPY = MB // 2  # A bigger game counts as several copies.

MAKE_ROOM = "Download a game that you have finished with, then delete it and erase it."


def too_big() -> Mistake:
    return Mistake(
        f"This game is too big for your teacher's folder: the most is {GAME_BYTES // MB} MB, "
        f"in {GAME_FILES} files.",
        "Take out some pictures or sounds.",
    )


def check_game(file_sizes: list[int], builds_size: int) -> None:
    if builds_size > BUILDS_BYTES:
        raise Mistake(
            "This game has too much built in it for your teacher's folder: "
            f"the most is {BUILDS_BYTES // MB} MB.",
            "Clear some of it away, or download the game to keep it.",
        )
    if sum(file_sizes) + builds_size > GAME_BYTES or len(file_sizes) > GAME_FILES:
        raise too_big()


def check_pupil(games: int, hand_ins: int, size: int) -> None:
    """These are what the pupil would have afterwards."""
    if games > GAMES:
        raise Mistake(f"Your teacher's folder holds {GAMES} of your games, and no more.", MAKE_ROOM)
    if hand_ins > HAND_INS:
        raise Mistake(
            f"You have handed in {HAND_INS} times, which is the most.",
            "Ask your teacher to clear away your old hand-ins.",
        )
    if size > PUPIL_BYTES:
        raise Mistake(f"Your {PUPIL_BYTES // MB} MB in your teacher's folder are full.", MAKE_ROOM)
