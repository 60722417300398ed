"""Where page/src/runtime/worker.ts comes in: each request calls a method of the `Host`."""

import gc
import random
import sys
from collections.abc import Callable
from pathlib import Path

from blockyard.scripting import memory
from blockyard.scripting.explaining.page_words import for_a_page
from blockyard.scripting.script import Script
from blockyard.worker.decoded_files import decoded
from blockyard.worker.host import Host
from blockyard.worker.wire import Packet, from_packet, to_packet
from core.mistakes.errors import Mistake
from sounds_gen import sound_files
from textures_gen import picture_files

FOLDER = Path("/game")
DEEPEST_CALL = 300  # Much deeper, and recursion through C overflows the browser's own stack.
MEMORY_BYTES = 250_000_000  # A phone ends a page that takes much more.


def start(post: Callable[[Packet], None], weigh: Callable[[], int]) -> Callable[[Packet], None]:
    """Fit Python to a browser, and give the function that takes the page's requests."""
    for dice in filter(None, [random, sys.modules.get("numpy.random")]):
        dice.seed()  # Or else every worker that starts from one snapshot would throw alike.
    sys.setrecursionlimit(DEEPEST_CALL)
    Script.memory_bytes, memory.scale = MEMORY_BYTES, weigh
    picture_files.decode, sound_files.decode = decoded.picture, decoded.sound
    gc.freeze()  # So that the sweep after each reload need not look through the libraries.
    return serve(FOLDER, post)


def serve(folder: Path, post: Callable[[Packet], None]) -> Callable[[Packet], None]:
    """Any error but a Mistake is let out, and the page then starts a new worker."""
    host = Host(
        folder,
        tell=lambda changes: post(to_packet({"changes": changes})),
        warn_of_load=lambda: post(to_packet({"loading": True})),
    )

    def answer(request: Packet) -> None:
        method, values = from_packet(request)
        try:
            with host.printed.capturing():
                report = {"answer": getattr(host, method)(*values)}
        except Mistake as mistake:
            report = {"refusal": for_a_page(f"{mistake.message} {mistake.hint}".strip())}
        post(to_packet(report))

    return answer
