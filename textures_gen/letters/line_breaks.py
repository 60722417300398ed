"""What Unicode says of a letter's room in a line, whatever the font."""

import unicodedata

NEVER_FIRST = "、。，．！？：；）］｝」』】》〉〕”’…ー々ゃゅょっャュョッ,.!?:;)"
NEVER_LAST = "（［｛「『【《〈〔“‘("
# Variation selectors, the grapheme joiner and skin tones: each only alters its neighbour.
MODIFIERS = ((0xFE00, 0xFE0F), (0xE0100, 0xE01EF), (0x34F, 0x34F), (0x1F3FB, 0x1F3FF))


def is_unseen(letter: str) -> bool:
    """Joiners, direction marks, a keycap's frame and the like are not drawn."""
    modifies = any(first <= ord(letter) <= last for first, last in MODIFIERS)
    return modifies or unicodedata.category(letter) in ("Cf", "Me")


def takes_no_room(letter: str) -> bool:
    return unicodedata.category(letter) == "Mn" or is_unseen(letter)


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F")


def may_break_between(before: str, after: str) -> bool:
    """Chinese and Japanese have no spaces, so a line may end at almost any of their letters.

    Korean letters are as wide, but its words have spaces.
    """
    joined = before in NEVER_LAST or before == "\u200d" or after in NEVER_FIRST
    spaceless = any(is_wide(each) and not "가" <= each <= "힣" for each in (before, after))
    return spaceless and not joined and not takes_no_room(after)


def last_break(text: str, count: int) -> int:
    """The most letters, up to `count`, after which a line may end. 0 if there is no such place."""
    ends = range(min(count, len(text) - 1), 0, -1)
    return next(
        (at for at in ends if text[at] == " " or may_break_between(text[at - 1], text[at])), 0
    )
