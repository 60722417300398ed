"""A pack as bytes: our own, those that people zip themselves, and those to refuse."""

import stat
import struct
import unicodedata
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.mistakes.errors import Mistake
from core.saves import format as save_format
from core.saves.pack import CONTENTS, MAX_PACK_BYTES, MAX_PACK_FILES, Pack, decode, encode
from support.saves import game

SCRIPT = b"from blockyard.scene import Game\ngame = Game()\n"
SAVE = save_format.encode(game(1))
FILES = {"castle.py": SCRIPT, "a.py": SCRIPT, "art/é.png": b"e", "screenshot.png": b"mine"}
PACK = Pack("castle.py", FILES, SAVE, b"picture")
RAW = encode(PACK, "ada.zip")


def zipped(files, method=ZIP_DEFLATED):
    stream = BytesIO()
    with ZipFile(stream, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return stream.getvalue()


def unzipped(raw):
    with ZipFile(BytesIO(raw)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def with_field(raw, offset, form, value):
    """Change a field of the last entry in the zip's list of files."""
    changed = bytearray(raw)
    struct.pack_into(form, changed, raw.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def link():
    entry = ZipInfo("notes.txt")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize("pack", [PACK, Pack("山田.py", {"山田.py": b"x = ("})])
def test_a_pack_comes_back_whole(pack):
    assert decode(encode(pack, "ada.zip"), "renamed.zip") == pack


@pytest.mark.parametrize("top", ["", "./", "ada/", "ada (1)\\ada\\"])
def test_a_pack_zipped_again_is_the_same_pack(top):
    files = {top + unicodedata.normalize("NFD", p): data for p, data in unzipped(RAW).items()}
    litter = ("__MACOSX/ada/._castle.py", f"{top}.DS_Store", f"{top}Thumbs.db", f"{top}art/")
    assert decode(zipped(files | dict.fromkeys(litter, b"")), "ada.zip") == PACK


def zipped_in(code_page, files):
    """As Windows and macOS zip a folder: with names in a code page, and no word of which."""
    names = {name: name.encode(code_page) for name in files}
    stand_ins = {name: chr(ord("A") + n) * len(names[name]) for n, name in enumerate(files)}
    raw = zipped({stand_ins[name]: content for name, content in files.items()})
    for name in files:
        raw = raw.replace(stand_ins[name].encode(), names[name])
    return raw


NAMES = [
    *(("utf-8", "Zoë"), ("utf-8", "кот"), ("cp850", "dragão"), ("cp437", "größe")),
    *(("cp852", "żółw"), ("cp866", "кот"), ("cp857", "ağaç"), ("cp737", "γάτα")),
    *(("cp775", "ąžuolas"), ("cp862", "חתול"), ("cp720", "قطة"), ("cp874", "น้ำ")),
    *(
        ("cp932", "ソラ"),
        ("cp932", "表"),
        ("cp936", "小猫"),
        ("cp949", "고양이"),
        ("cp950", "成功"),
    ),
]


@pytest.mark.parametrize(("code_page", "word"), NAMES)
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16"])
def test_names_in_any_code_page_are_spelt_as_the_script_spells_them(code_page, word, saved_as):
    script = f"{SCRIPT.decode()}picture(f'{word}{{n}}.png')".encode(saved_as)
    files = {f"my {word}.py": script, f"{word}1.png": b"1", f"art/{word}.wav": b"2"}
    raw = zipped_in(code_page, {f"{word}/{path}": data for path, data in files.items()})
    assert decode(raw, "work.zip") == Pack(f"my {word}.py", files)


@pytest.mark.parametrize(("code_page", "word"), NAMES)
def test_a_pack_zipped_again_in_any_code_page_is_the_same_pack(code_page, word):
    pack = Pack(f"{word}.py", {f"{word}.py": SCRIPT}, SAVE, b"picture")
    assert decode(zipped_in(code_page, unzipped(encode(pack, "a.zip"))), "a.zip") == pack


@pytest.mark.parametrize(("code_page", "word"), NAMES)
def test_a_script_whose_name_is_mentioned_nowhere_still_opens_with_its_files(code_page, word):
    pack = decode(zipped_in(code_page, {f"{word}.py": SCRIPT, "tile.png": b"1"}), "a.zip")
    assert pack.files == {pack.scene: SCRIPT, "tile.png": b"1"}
    assert code_page != "utf-8" or pack.scene == f"{word}.py"


@pytest.mark.parametrize("venv", ["ada/.venv/", "ada/venv/", "ada\\env\\", "ada/"])
def test_a_virtual_environment_is_left_out_however_big_it_is(venv):
    python = link()
    python.filename = f"{venv}bin/python"
    library = {f"{venv}Lib/site-packages/{n}.py": SCRIPT for n in range(MAX_PACK_FILES + 1)}
    files = {"ada/a.py": SCRIPT, f"{venv}pyvenv.cfg": b"", python: b"/usr/bin/python", **library}
    raw = with_field(zipped(files), 24, "<I", MAX_PACK_BYTES + 1)
    assert decode(raw, "ada.zip") == Pack("a.py", {"a.py": SCRIPT})


def test_a_folder_of_the_game_s_own_may_be_called_lib():
    files = {"a.py": SCRIPT, "lib/roofs.py": b""}
    assert decode(zipped({**files, "venv/pyvenv.cfg": b""}), "ada.zip").files == files


@pytest.mark.parametrize("script", [SCRIPT, SCRIPT.decode().encode("utf-16"), b"import blockyard"])
def test_a_plain_zip_of_a_folder_is_a_pack(script):
    files = {"mine.py": script, "houses.py": b"# Game()", "old/notes.txt": b"a"}
    raw = zipped({f"work/{path}": data for path, data in {**files, "castle.save": SAVE}.items()})
    assert decode(raw, "work.zip") == Pack("mine.py", files, SAVE)


def test_of_several_games_the_zip_s_name_chooses():
    assert decode(zipped({"ada.py": SCRIPT, "ben.py": SCRIPT}), "Ben.zip").scene == "ben.py"


ESCAPES = ("../x.py", "a/../../x", "/tmp/x", "..\\x", "C:\\x", "C:x", "\\\\pc\\x", ".. /x", "a/D:x")
ONE = zipped({"a.py": SCRIPT})
REFUSED = [
    (b"", "is damaged"),
    (SCRIPT, "is not a zip"),
    (RAW[:-60], "is damaged"),
    (with_field(ONE, 16, "<I", 7), "is damaged"),
    (with_field(zipped({"a.py": bytes(10**6)}), 24, "<I", 10), "is damaged"),
    (with_field(ONE, 24, "<I", MAX_PACK_BYTES + 1), "at most 100 MB"),
    (zipped({f"{n}.py": b"" for n in range(MAX_PACK_FILES + 1)}), "at most 2,000 files"),
    (with_field(ONE, 8, "<H", 1), "password"),
    (zipped({"a.py": SCRIPT}, ZIP_BZIP2), "a kind of zip"),
    (zipped({"a.py": SCRIPT, link(): b"../notes.txt"}), "notes.txt in it is a link"),
    (zipped({"a.py": SCRIPT, "./a.py": b""}), "a.py twice"),
    (zipped({"a.txt": b""}), "no .py file"),
    (zipped({"a.py": SCRIPT, "b.py": SCRIPT}), "more than one game: a.py, b.py"),
    (zipped({"a.py": SCRIPT, "a.save": SAVE[:-1]}), "The save is damaged"),
    (zipped({"a.py": SCRIPT, CONTENTS: b"[" * 9000}), "cannot be read"),
    (zipped({"a.py": SCRIPT, CONTENTS: b'{"version": 2}'}), "a newer Blockyard"),
    *((zipped({"a.py": SCRIPT, path: b""}), "leads out of its folder") for path in ESCAPES),
]


@pytest.mark.parametrize(("raw", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_a_bad_pack_is_refused_by_name(raw, reason):
    with pytest.raises(Mistake) as refusal:
        decode(raw, "ada.zip")
    assert "ada.zip" in refusal.value.message and reason in refusal.value.message
    assert refusal.value.hint


def test_damage_to_any_byte_is_refused_or_leaves_what_is_read_unchanged():
    contents = {*FILES.values(), SAVE, PACK.screenshot}
    for place in range(len(RAW)):
        for change in (0x01, 0xFF):
            raw = bytearray(RAW)
            raw[place] ^= change
            with suppress(Mistake):
                assert set(decode(bytes(raw), "ada.zip").files.values()) <= contents


@given(st.text("./\\:a é", max_size=8))
def test_no_path_that_is_accepted_leaves_the_folder(path):
    with suppress(Mistake):
        for name in decode(zipped({"x.py": SCRIPT, ZipInfo(path): b""}), "a.zip").files:
            assert not {"", ".", ".."} & set(name.split("/")) and "\\" not in name
