"""Letters that Ursina's fonts lack: drawn symbols, the computer's fonts, and one notice."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from blockyard.cli.contact_sheet import Tile, contact_sheet
from blockyard.desktop import ursina_app
from blockyard.drawing.words.layout import laid_out, wrapped
from entities.backend import destroy
from entities.backend.ursina_import import ursina
from support.desktop import CHECKOUT
from support.fonts import OPEN_SANS, font_with, forget_fonts
from textures_gen.letters import glyphs, system_fonts
from textures_gen.letters.drawable import missing_letters
from textures_gen.letters.system_fonts import font_folders
from ui.toolkit.fonts import Font, Style, printable, text_width, wrap
from ui.toolkit.lettering import lettered
from ui.toolkit.rect import Rect
from ui.toolkit.words import line

BODY, BOLD, CODE = Font(20), Font(20, bold=True), Font(20, mono=True)
SYMBOLS = "♥♡★☆✓✔✗✘→←↑↓⬆⬇⬅➡▲▼◀▶●○■□♠♣♦♪☺☀"
CHINESE = "你好，世界。这是一个很长的句子，没有空格。"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The computer's only font folder, empty at first."""
    (folder := tmp_path / "fonts").mkdir()
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [folder, tmp_path / "absent"])
    forget_fonts()
    yield folder
    forget_fonts()


def glyph_ink(letter, font):
    return np.asarray(glyphs.glyph(letter, OPEN_SANS, font.size, font.bold).ink)


def inked_rows(letter, font):
    top = glyphs.glyph(letter, OPEN_SANS, font.size, font.bold).top
    rows = np.flatnonzero((glyph_ink(letter, font) > 100).any(axis=1))
    return top + rows[0], top + rows[-1] + 1


@pytest.mark.parametrize("font", [BODY, BOLD])
def test_common_symbols_need_no_font_and_each_has_its_own_shape(font):
    assert printable(SYMBOLS + "❤⭐") == SYMBOLS + "❤⭐"
    assert len({glyph_ink(letter, font).tobytes() for letter in SYMBOLS}) == len(SYMBOLS)
    for letter in SYMBOLS:
        assert abs(sum(inked_rows(letter, font)) - sum(inked_rows("H", font))) <= 3, letter
    assert missing_letters.notice() is None


def test_arrows_point_their_way():
    for letter, towards in zip("⬆⬇⬅➡", [(-1, 0), (1, 0), (0, -1), (0, 1)], strict=True):
        ink = np.argwhere(glyph_ink(letter, Font(64)) > 128)
        weight = ink.mean(axis=0) - 31.5  # The head is heavier than the tail.
        assert np.dot(weight, towards) > np.hypot(*weight) * 0.9


@pytest.mark.parametrize("name", ["any.ttf", "deep/MSYH.TTC", "шрифт.otf"])
def test_a_missing_letter_is_borrowed_and_stands_on_the_baseline(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(font_with("山𠮷", collection=name.endswith("TTC")))
    assert printable("a山𠮷川") == "a山𠮷?"
    assert text_width("a山𠮷b", BODY) == text_width("aHHb", BODY)
    assert inked_rows("山", BODY)[1] == inked_rows("H", BODY)[1]
    assert glyph_ink("山", BOLD).sum() > 1.2 * glyph_ink("山", BODY).sum()


def test_damaged_fonts_are_passed_over(folder):
    whole = font_with("山")
    (folder / "a.ttf").write_bytes(b"")
    (folder / "b.ttc").write_bytes(b"ttcf" + b"\xff" * 99)
    (folder / "c.ttf").write_bytes(whole[:-5])
    (folder / "d.ttf").write_bytes(whole.replace(b"head", b"lost", 1))
    (folder / "e.ttf").write_bytes(whole)
    assert printable("山") == "山"
    assert text_width("山", BODY) == text_width("H", BODY)


def test_a_search_cut_short_has_tried_the_font_named_after_the_script(folder, monkeypatch):
    monkeypatch.setattr(system_fonts, "LONGEST_SEARCH", -1)
    for name, letters in {"A.ttf": "x", "B.ttf": "山", "NotoSansThai.ttf": "ไ"}.items():
        (folder / name).write_bytes(font_with(letters))
    assert printable("ไ山") == "ไ?"


def test_no_font_is_looked_for_until_a_letter_is_missing(monkeypatch):
    monkeypatch.setattr(system_fonts, "font_folders", lambda: pytest.fail("It looked."))
    for font in (BODY, CODE):
        assert wrap("é · Привет Ω… ♥", font, 999, 1) == ("é · Привет Ω… ♥",)


def test_each_system_has_its_font_folders(monkeypatch):
    monkeypatch.setenv("WINDIR", "D:/Win")
    usual = {
        "win32": "D:/Win/Fonts",
        "darwin": "/System/Library/Fonts",
        "linux": "/usr/share/fonts",
    }
    for platform, path in usual.items():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            folders = font_folders()
        assert Path(path) in folders


def test_selectors_joiners_and_accents_are_never_question_marks():
    assert printable("❤\ufe0f ★\u200d★ 1\ufe0f\u20e3 ☺🏽 \ufeffx\u20d7") == "❤ ★★ 1 ☺ x"
    assert printable("e\u0301 q\u0301") == "é q\u0301"
    assert text_width("q\u0301", BODY) == text_width("q", BODY)
    assert missing_letters.notice() is None


@pytest.mark.parametrize("width", range(60, 200, 13))
def test_chinese_fills_its_lines_and_none_starts_with_a_stop(folder, width):
    (folder / "any.ttf").write_bytes(font_with(CHINESE))
    lines = wrap("Hi " + CHINESE, BODY, width, 99)
    assert "".join(lines) == "Hi " + CHINESE
    assert all(width - 2 * 15 < text_width(line, BODY) <= width for line in lines[:-1])
    assert not any(line[0] in "，。" for line in lines)


def test_chinese_on_a_sign_is_wrapped_like_other_words():
    lines = wrapped(CHINESE)
    assert "".join(lines) == CHINESE
    assert max(map(len, lines)) <= 9
    assert not any(line[0] in "，。" for line in lines)


def test_korean_breaks_between_its_words():
    assert wrapped("안녕하세요 반갑습니다 여러분") == ("안녕하세요", "반갑습니다 여러분")


def on_a_sign(text):
    return lettered(*laid_out(text, 32)._replace(width=99))


def outlined(text):
    """The pictures that a Text has for the letters that its font lacks, side by side."""
    ursina_app.start("none")
    words = line(
        ursina.camera.ui, Rect(0, 0, 99, 30), text, Style(BODY, (9, 9, 9, 255), outline=True)
    )
    picture = Image.new("RGBA", (256, 64))
    for index, inline in enumerate(words.images):
        texture = inline.model.get_texture()
        size = texture.get_x_size(), texture.get_y_size()
        picture.paste(
            Image.frombytes("RGBA", size, texture.get_ram_image_as("RGBA")), (128 * index, 0)
        )
    destroy(words)
    return picture


def on_the_contact_sheet(text):
    return contact_sheet("Class", [Tile(text, "", True, None)])


@pytest.mark.parametrize("draw", [on_a_sign, outlined, on_the_contact_sheet])
def test_everything_that_writes_has_the_same_letters(folder, draw):
    (folder / "any.ttf").write_bytes(font_with("山"))
    assert len({draw(text).tobytes() for text in ("♥", "山", "?")}) == 3


@pytest.mark.parametrize("draw", [outlined, on_the_contact_sheet])
def test_an_emoji_keeps_its_colours(monkeypatch, draw):
    green = glyphs.Glyph(Image.new("L", (9, 9)), 0, -9, 9, Image.new("RGBA", (9, 9), "lime"))
    monkeypatch.setattr(glyphs, "_source", lambda letter, font: OPEN_SANS)
    monkeypatch.setattr(glyphs, "_outlined", lambda *_: green)
    assert (np.asarray(draw("🐸").convert("RGB")) == (0, 255, 0)).all(axis=2).sum() >= 81


def test_what_no_font_has_gives_one_notice_that_names_it():
    assert printable("\x01 🐸 山") == "? ? ?"
    notice = missing_letters.notice()
    assert "🐸 (U+1F438 frog face)" in notice
    assert "install a font" in notice
    assert printable("川") == "?"
    assert missing_letters.notice() is None


def test_a_picture_gives_the_notice_and_a_check_does_not(tmp_path):
    scene = tmp_path / "symbols.py"
    scene.write_text(
        "from blockyard.scene import FirstPerson, Game, World\n"
        "world = World(x=(-2, 2), y=(0, 4), z=(-2, 2))\n"
        "game = Game('Case', world, FirstPerson(start=(0, 1, 0)))\n"
        "game.hud.label('top', '❤ ★ ⬆ \\u0378\\u0379')\n",  # Unicode has no such letters.
        encoding="utf-8",
    )

    def said(*flags):
        command = [sys.executable, CHECKOUT / "main.py", "--game", scene, *flags]
        done = subprocess.run(command, capture_output=True, check=True)
        return done.stdout + done.stderr

    picture = "--screenshot", tmp_path / "picture.png"
    told = said(*picture)
    assert told.count(b"No font") == told.count(b"U+0378") == 1
    assert b"font" not in said("--check", *picture)
