"""Each measurement in Chromium. The browser is started anew for each, and fills the screen."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, Playwright

from benchmarks import variants
from benchmarks.figures import Figures, of_frames
from benchmarks.process import Failure
from benchmarks.scenarios import FEWEST_FRAMES, SAVES, Trial, lesson, time_repainting
from benchmarks.screen import HEIGHT, WIDTH

PATIENCE = 90  # Seconds.
SETTLE = 2.5  # Seconds in which the last chunks are meshed and the game's card is photographed.
READING = 5  # Seconds on the front page.
QUIET = 0.6  # Seconds with no change that end a repainting. It must outlast a slow frame.
WINDOW = ["--kiosk", "--window-position=0,0", f"--window-size={WIDTH},{HEIGHT}"]
MESA = {"LIBGL_ALWAYS_SOFTWARE": "1", "vblank_mode": "0"}  # As the desktop is measured.
FLAGS = [*WINDOW, "--disable-quic", "--use-angle=gl", "--ignore-gpu-blocklist"]
UNCAPPED = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]
PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
MESHED = "!document.querySelector('.play-meshing:not([hidden])')"


@dataclass
class Visitor:
    playwright: Playwright
    address: str
    trial: Trial
    pictures: Path | None

    def frames(self) -> dict[str, Figures]:
        """noa's canvas is given the size that Blockyard's has."""
        with self._visit("turning.html", profile="page", timed=True) as page:
            canvas = _wait_for(page, "window.playable")
            ours = self._time_frames(page, "blockbound")
        size = f"width={canvas['width']}&height={canvas['height']}"
        with self._visit(f"noa/?{size}&turn={self.trial.turn}", profile="noa", timed=True) as page:
            _wait_for(page, "window.playable && hasEveryBlock()")
            return {"blockbound": ours, "noa": self._time_frames(page, "noa")}

    def starts(self) -> dict[str, Figures]:
        """A second visit has the profile that the first left, with all that was kept in it."""
        bare, page = {}, {}
        for visit in ("first_ms", "second_ms"):
            with self._visit("bare/", profile="bare") as tab:
                bare[visit] = _wait_for(tab, "window.ready")
            with self._visit("?game=blockbound", profile="page") as tab:
                page[visit] = _wait_for(tab, "window.playable")["ms"]
                if visit == "first_ms":
                    time.sleep(SETTLE)
        with self._visit("", profile="front") as tab:
            card = tab.get_by_role("link", name="Blockbound")
            card.hover()
            time.sleep(READING)
            tab.mouse.down()
            tab.mouse.up()
            page["click_ms"] = _wait_for(tab, "window.playable && playable.ms - clickedAt")
        return {"bare": bare, "page": page}

    def saves(self) -> dict[str, Figures]:
        desktop = lesson("blockbound", replace(self.trial, seconds=1))
        versions = variants.repaintings(variants.copy("blockbound", self.trial.folder))
        with self._visit("?game=blockbound", profile="page") as page:
            _wait_for(page, "window.playable")
            page.get_by_role("button", name="Code", exact=True).click()
            time.sleep(SETTLE)
            saves = [self._save(page, versions[count % 2]) for count in range(SAVES)]
            self._photograph("editing")
        return {"desktop": desktop, "editing": {"save_ms": median(saves)}}

    def _save(self, page: Page, text: str) -> float:
        page.locator(".cm-content").focus()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(text)
        page.keyboard.down("Control")
        _wait_for(page, MESHED)
        time.sleep(0.5)
        give_up_at = time.perf_counter() + PATIENCE

        def check() -> None:
            if time.perf_counter() > give_up_at:
                raise Failure("Ctrl+S did not change the picture.")

        milliseconds = time_repainting(
            self.trial.screen, lambda: page.keyboard.down("s"), check, QUIET
        )
        page.keyboard.up("s")
        page.keyboard.up("Control")
        return milliseconds

    def _time_frames(self, page: Page, name: str) -> Figures:
        _wait_for(page, MESHED)
        time.sleep(SETTLE)
        page.evaluate("frameTimes = []")
        time.sleep(self.trial.seconds)
        times = _wait_for(page, f"frameTimes.length > {FEWEST_FRAMES} && frameTimes")
        self._photograph(name)
        return of_frames([later - earlier for earlier, later in pairwise(times)])

    def _photograph(self, name: str) -> None:
        if self.pictures:
            self.pictures.mkdir(parents=True, exist_ok=True)
            self.trial.screen.save(self.pictures / f"{name}.png")

    @contextmanager
    def _visit(self, path: str, *, profile: str, timed: bool = False) -> Iterator[Page]:
        """Each round has profiles of its own."""
        with (
            self.playwright.chromium.launch_persistent_context(
                self.trial.folder / f"{profile} profile",
                executable_path=shutil.which("chromium"),
                args=FLAGS + UNCAPPED * timed,
                env={**os.environ, **MESA, "DISPLAY": self.trial.screen.display},
                headless=False,
                no_viewport=True,
            ) as browser,
        ):
            browser.set_default_timeout(1000 * PATIENCE)
            page = browser.pages[0]
            page.add_init_script(PROBE + "timeFrames();" * timed)
            time.sleep(1)  # Chromium itself is still starting.
            page.goto(self.address + path, wait_until="commit")
            yield page


def _wait_for(page: Page, expression: str) -> Any:
    return page.wait_for_function(f"() => {expression}", polling=200).json_value()
