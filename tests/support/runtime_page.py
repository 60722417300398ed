"""A blank page that holds a session of page/src/runtime, with nothing drawn."""

import json
import subprocess

from blockyard.publishing.bundles import site_list
from support.browser import serving
from support.desktop import CHECKOUT

STILL = {"right": 0, "forward": 0, "jump": False, "sink": False}
SIZE = 800, 450

DRIVER = """
import { openSession, unpack } from "./src/runtime/session";
const encoded = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([n, t]) => [n, bytesOf(t)]));
const bytesOf = (t) => (t.base64 ? Uint8Array.fromBase64(t.base64) : new TextEncoder().encode(t));
const seen = { problems: [], printed: "", restarts: 0, save: null, files: [] };
Object.assign(window, {
  seen,
  unpack,
  async begin(files, seed) {
    const game = { script: "game.py", files: encoded(files), save: null, history: {} };
    const onChange = ({ save, files }) => {
      if (save) seen.save = [...save];
      seen.files.push(...Object.keys(files ?? {}));
    };
    const onProgress = (_, words) => (seen.stage = words);
    const events = { onChange, onProgress, onRestart: () => seen.restarts++ };
    window.session = await openSession(game, events, seed ?? undefined);
  },
  run: (files) => session.run(encoded(files)),
  async play(ticks) {
    seen.printed = "";
    for (const tick of ticks) {
      const { drawing, hud, problems, printed } = await session.tick(tick);
      seen.playing = drawing !== null;
      seen.title = hud?.title ?? seen.title;
      seen.problems = problems ?? seen.problems;
      seen.printed += printed;
    }
    return seen;
  },
});
"""


def tick(*keys, **changes):
    """A `Tick` in which these keys are pressed and let go."""
    presses = [{"kind": "key", "key": key, "down": down} for key in keys for down in (True, False)]
    usual = {"seconds": 1 / 47, "size": SIZE, "intent": STILL, "turn": (0, 0), "pointer": None}
    return json.loads(json.dumps({**usual, "inputs": presses, **changes}))


def serving_runtime(site_files):
    """Yields the page's address."""
    folder = CHECKOUT / "page"
    command = [folder / "node_modules/.bin/esbuild", "--bundle", site_list(site_files)]
    built = subprocess.run(
        command, input=DRIVER.encode(), cwd=folder, capture_output=True, check=True
    )
    page = b'<!doctype html><title>Safe</title><script src="driver.js"></script>'
    return serving({**site_files, "index.html": page, "driver.js": built.stdout})
