"""The world as the page draws it."""

from io import BytesIO

import numpy as np
from PIL import Image

from blockyard.storage.titles import find_title
from support.browser_play import open_title, settle
from support.command import run

SIZE = {"width": 800, "height": 500}
LOSE_CONTEXT = """async canvas => {
    const next = name => new Promise(done => canvas.addEventListener(name, done, {once: true}));
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const lost = next("webglcontextlost");
    context.loseContext();
    await lost;
    await new Promise(done => setTimeout(done, 100));
    const restored = next("webglcontextrestored");
    context.restoreContext();
    await restored;
}"""


def between_the_panels(picture):
    """The middle rows, where there is no HUD but the crosshair."""
    return np.asarray(Image.open(picture).convert("RGB"), int)[150:330]


def test_the_picture_is_the_desktops_and_comes_back_with_a_lost_context(page, site_url, tmp_path):
    page.set_viewport_size(SIZE)
    open_title(page, site_url, "blockbound")
    canvas = page.locator(".play-world")
    size = "{width:.0f}x{height:.0f}".format(**canvas.bounding_box())
    arguments = "--size", size, "--no-save", "--screenshot", "desktop.png"
    assert run("--game", find_title("blockbound"), *arguments, cwd=tmp_path).returncode == 0
    desktop = between_the_panels(tmp_path / "desktop.png")

    def comes_to_match():
        for _ in range(20):
            settle(page)
            difference = np.abs(between_the_panels(BytesIO(canvas.screenshot())) - desktop)
            if (difference.max(axis=2) < 12).mean() > 0.85:
                return True
        return False

    assert comes_to_match()
    canvas.evaluate(LOSE_CONTEXT)
    assert comes_to_match()
