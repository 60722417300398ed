"""Record a private load of a scene for "Watch it build". The game that is playing is not used.

This is imported only when a replay is asked for, so that it slows no launch.
"""

from pathlib import Path

from blockyard.inside.replay.no_trace import leaving_no_trace
from blockyard.inside.replay.playback import Playback
from blockyard.inside.replay.recorder import Recorder
from blockyard.scripting.script import ScriptError
from blockyard.session.loaded_scene import LoadedScene
from core.mistakes.errors import Problem
from core.saves.format import SaveData


def record(path: Path, memory: SaveData, known: Problem | None) -> Playback:
    """`memory` gives it the same kept values and level as the game. It has a load's time limit."""
    scene = LoadedScene(path, memory)
    recorder = Recorder(scene.script)
    scene.context.on_world = recorder.watch
    with leaving_no_trace():
        try:
            recorder.finish(_load(scene), known)
            with scene.active():
                return Playback(recorder, scene.script.sources, scene.context.simulation)
        finally:
            scene.close()


def _load(scene: LoadedScene) -> ScriptError | None:
    try:
        scene.load()
    except ScriptError as error:
        return error
    return None
