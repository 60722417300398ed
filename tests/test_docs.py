"""The manual is true: its code runs, its links lead somewhere, and it leaves out no public name."""

import ast
import inspect
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image, ImageStat

from blockyard import scene
from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from core.protocol.keys import KEYS
from scripts.pictures.shots import SHOTS
from sounds_gen.synth import RATE, to_wav
from support.lessons import CHECKOUT, LESSONS, blocks_in, follow
from support.surface import OWNERS, surface, written

MANUAL = [*CHECKOUT.glob("README.md"), *sorted(CHECKOUT.glob("docs/**/*.md"))]
MANUAL.append(CHECKOUT / "lessons/README.md")
PAGES = [*MANUAL, *(page for lesson in LESSONS for page in sorted(lesson.glob("*.md")))]
BASES = [CHECKOUT / "blockyard/cli/starter.py", *sorted(CHECKOUT.glob("worlds/*.py"))]
API = [CHECKOUT / "docs/scene-api.md", *sorted(CHECKOUT.glob("docs/api/*.md"))]
PLAYED_ELSEWHERE = ("recipes.md", "wrong-thing.md")
PINNED = Path(__file__).parent / "samples/public_names.txt"


def name_of(path):
    return path.relative_to(CHECKOUT).as_posix()


def problems_of(text, folder):
    ursina_app.start("none")
    (folder / "example.py").write_text(text, encoding="utf-8")
    report = check(folder / "example.py")
    return [f"line {p.line}: {p.message}" for p in report.problems] + report.notices


def examples():
    """Those for Minecraft Pi and a lesson's checks are no scenes, and have their own tests."""
    for page in (page for page in MANUAL if page.name not in PLAYED_ELSEWHERE):
        for block in blocks_in(page):
            is_apart = re.search(r"(from|import) (mcpi|blockyard.lesson)", block.code)
            if block.language == "python" and not is_apart:
                yield pytest.param(page, block.code, id=f"{name_of(page)}:{block.line}")


@pytest.mark.parametrize(("page", "code"), list(examples()))
def test_each_example_runs(page, code, tmp_path):
    """A whole scene runs alone. A piece of one goes at the end of the starter or of a title."""
    bases = [base.read_text(encoding="utf-8") for base in (BASES[:1] if page in API else BASES)]
    Image.new("RGB", (8, 8), "red").save(tmp_path / "tile.png")
    (tmp_path / "beep.wav").write_bytes(to_wav(scene.sounds.chime.samples, RATE))
    found = []
    for base in [""] if "= Game(" in code else bases:
        found.append(problems_of(f"{base}\n\n{code}", tmp_path))
        if not found[-1]:
            break
    assert [] in found


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(version.text, id=f"{lesson.name}:{version.block.line}")
        for lesson in LESSONS
        for version in follow(lesson)
    ],
)
def test_a_lesson_runs_after_each_of_its_blocks(text, tmp_path):
    assert problems_of(text, tmp_path) == []


def test_a_broken_example_would_be_noticed(tmp_path):
    broken = '\n@game.on("q")\ndef rule():\n    game.sya("Hello")\n'
    assert problems_of(BASES[0].read_text(encoding="utf-8") + broken, tmp_path)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_and_pictures_exist(page):
    text, broken = re.sub(r"`[^`\n]*`", "", prose_of(page)), []
    for link in re.findall(r'(?:\]\(|src="|href=")([^)"\s]+)', text):
        if not re.match(r"[a-z]+:", link):
            file, _, anchor = unquote(link).partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(link)
    assert broken == []


def test_every_picture_is_made_by_the_script_and_is_small():
    folders = [CHECKOUT / "docs", CHECKOUT / "lessons"]
    files = [file for folder in folders for file in folder.rglob("*.*")]
    pictures = [file for file in files if file.suffix in (".png", ".gif")]
    assert sorted(map(name_of, pictures)) == sorted(SHOTS)
    limits = {".png": 250_000, ".gif": 1_200_000}
    assert [file.name for file in pictures if file.stat().st_size > limits[file.suffix]] == []


def test_the_script_draws_the_pictures_that_are_asked_for(tmp_path):
    script = CHECKOUT / "scripts/make_pictures.py"
    subprocess.run([sys.executable, script, "pig", "live-edit", "--into", tmp_path], check=True)
    folder = tmp_path / "docs/pictures"
    assert sorted(file.name for file in folder.iterdir()) == ["live-edit.gif", "pig.png"]
    with Image.open(folder / "pig.png") as pig:
        red, green, _ = ImageStat.Stat(pig.convert("RGB").crop((300, 160, 340, 200))).mean
        assert red > green + 20
    with Image.open(folder / "live-edit.gif") as film:
        ground = []
        for frame in (0, film.n_frames - 1):
            film.seek(frame)
            ground.append(film.convert("RGB").getpixel((film.width // 2 - 100, film.height - 50)))
    assert [green > red for red, green, _ in ground] == [True, False]


def test_the_api_page_gives_every_name_with_its_defaults():
    text = "".join(page.read_text(encoding="utf-8") for page in API)
    wanted = [written(OWNERS.get(owner), *rest) for owner, *rest in surface()]
    wanted += ["world[place]", "world[place] = kind", "del world[place]", "place in world"]
    for name in ("speed", "health", "size", "avoids", "burning"):
        wanted.append(f"mob.{name}` | `{getattr(scene.Mob, name)!r}")
    wanted += [f'"{key}"' for key in KEYS if not re.fullmatch(r".|f\d+", key)]
    assert [name for name in wanted if f"`{name}`" not in text] == []


def test_the_api_page_names_nothing_that_does_not_exist():
    real = {written(OWNERS.get(owner), name, None) for owner, name, _ in surface()}
    owners = "|".join(map(re.escape, sorted(set(OWNERS.values()), key=len, reverse=True)))
    named = set(re.findall(rf"`((?:{owners})\.\w+)", "".join(map(prose_of, API))))
    assert named
    assert named - real == set()


def words_in_examples(*pages):
    blocks = [block for page in pages for block in blocks_in(page)]
    trees = [ast.parse(block.code) for block in blocks if block.language == "python"]
    return {
        getattr(node, field, None)
        for tree in trees
        for node in ast.walk(tree)
        for field in ("id", "attr", "arg", "name")
    }


def test_the_api_page_has_an_example_of_every_keyword():
    parameters = [p for _, _, parameters in surface() for p in parameters or ()]
    wanted = {p.name for p in parameters if p.kind is p.KEYWORD_ONLY}
    assert wanted - words_in_examples(*API) == set()


def test_every_name_has_one_row_to_itself_and_an_example_on_that_page():
    """Hovering over a name shows both."""
    rows = {page: re.findall(r"(?m)^\| `([\w.]+)(?:\(.*?\))?` \|", prose_of(page)) for page in API}
    examples = {page: words_in_examples(page) for page in API}
    wanting = set()
    for owner, name, _ in surface():
        whole = written(OWNERS.get(owner), name, None)
        pages = [page for page in API for row in rows[page] if row == whole]
        if len(pages) != 1 or name not in examples[pages[0]]:
            wanting.add(whole)
    assert wanting == set()


def test_every_class_in_the_api_is_looked_into():
    exported = [getattr(scene, name) for name in scene.__all__]
    assert {value for value in exported if inspect.isclass(value)} <= set(OWNERS)


def test_the_public_names_are_those_that_were_promised():
    """Pupils' scripts rely on each line of the list for ever. Add to it; never take away."""
    found = [written(owner and owner.__name__, *rest, star=True) for owner, *rest in surface()]
    assert sorted(found) == PINNED.read_text(encoding="utf-8").splitlines()
