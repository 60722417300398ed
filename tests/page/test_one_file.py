"""A game exported as one file plays from a disk, with no network."""

from playwright.sync_api import expect

from blockyard.storage.save_options import SaveOptions
from support.browser_play import label
from support.command import run, write_game
from support.media import PICTURES, SOUNDS

COUNTER = """
from signs import SIGN
game.hud.label("top right", lambda: f"{SIGN} {[y for y in range(1, 9) if world[9, y, 9]]}")

@game.on("b")
def build():
    world[9, min(y for y in range(1, 9) if not world[9, y, 9]), 9] = Brick
"""
ALBUM = """
from blockyard.scene import picture, sounds
Brick.paint, song = picture("photo.jpg"), sounds.file("song.mp3")
game.music(song)
is_upright = Brick.paint.side.tile[0] > 200 > Brick.paint.side.tile[-4]
game.hud.label("top right", lambda: f"Album: {is_upright}, {len(song.samples) // 44100} seconds")
"""


def test_one_file_plays_offline_with_its_builds(site_files, open_page, play, tmp_path):
    scene = write_game(tmp_path / "tower.py", COUNTER)
    (tmp_path / "signs.py").write_text('SIGN = "Tower </script><!-- é"', encoding="utf-8")
    saved, store = SaveOptions().open(scene)
    on_the_desktop = play(scene, memory=saved, store=store)
    on_the_desktop.press("b")
    on_the_desktop.session.close()
    store.close()
    file = tmp_path / "for a friend" / "tower.html"
    assert "your builds" in run("--game", scene, "--export", file, cwd=tmp_path).stdout
    assert file.stat().st_size < 17_000_000

    page, asked = open_page(offline=True), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(file.as_uri())
    expect(label(page, "Tower")).to_have_text("Tower </script><!-- é [1]")
    page.keyboard.press("b")
    expect(label(page, "Tower")).to_contain_text("[1, 2]")
    assert [url for url in asked if not url.startswith(("data:", "blob:"))] == [file.as_uri()]


def test_a_photo_and_a_song_go_from_a_pack_into_one_file(site_files, open_page, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(PICTURES["photo.jpg"]())
    (tmp_path / "song.mp3").write_bytes(SOUNDS["song.mp3"]())
    scene = write_game(tmp_path / "album.py", ALBUM)
    assert "problem" not in run("--game", scene, "--pack", "album.zip", cwd=tmp_path).stderr
    run("--game", "album.zip", "--export", "album.html", cwd=tmp_path)

    page = open_page(offline=True)
    page.goto((tmp_path / "album.html").as_uri())
    expect(label(page, "Album")).to_have_text("Album: True, 180 seconds")
