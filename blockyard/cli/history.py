"""`--history` and `--restore`: going back without opening a window."""

import json
from contextlib import closing
from datetime import datetime
from pathlib import Path

from blockyard.session.going_back import past_moments, put_back
from blockyard.storage.file_safety import FileLock
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.save_options import SaveOptions
from blockyard.terminal import print_message, print_result
from core.mistakes.errors import Mistake
from core.saves.moments import Snapshot

SHOWN_CHANGES = 4


def show_history(scene: Path, saving: SaveOptions, as_json: bool) -> int:
    save = _save_of(scene, saving)
    moments = past_moments(HistoryFolder(lambda: save), scene)
    if as_json:
        rows = [
            {
                "number": moment.number,
                "time": datetime.fromtimestamp(moment.time).astimezone().isoformat("T", "seconds"),
                "reason": moment.reason,
                "blocks": moment.blocks,
                "changes": moment.changes,
            }
            for moment in moments
        ]
        print_result(json.dumps({"moments": rows}))
        return 0
    for number, time, reason, blocks, changes, _ in moments:
        when = f"{datetime.fromtimestamp(time):%a %d %b %Y %H:%M:%S}"
        print_result(f"{number:>4}  {when}  {reason}; blocks built: {blocks:,}")
        for line in changes[:SHOWN_CHANGES]:
            print_result(f"        {line}")
        if len(changes) > SHOWN_CHANGES:
            print_result("        ...")
    if moments:
        print_message("Under each is the code that changed next. To go back, add: --restore NUMBER")
    else:
        print_message(f"{scene.name} has no history yet. It gets one when it is played.")
    return 0


def restore(scene: Path, saving: SaveOptions, number: int, only: str | None) -> int:
    """`only` is "builds", "code", or None for both."""
    save = _save_of(scene, saving)
    history, lock = HistoryFolder(lambda: save), FileLock(save)
    history.use(lambda past: past.find(number))
    if lock.is_taken():
        raise Mistake(
            f"{scene.name} is open in a window, so nothing was changed.",
            'Close it first, or choose "Go back…" in its pause menu.',
        )
    lock.release()
    present, saver = saving.open(scene)  # After a move, this may be a copy with its own history.
    assert present and saver
    with closing(saver):
        history = HistoryFolder(lambda: saver.path)
        _, undo = put_back(
            history,
            scene,
            Snapshot({}, present),
            number,
            code=only != "builds",
            save_now=saver.write_now if only != "code" else None,
        )
    for notice in saver.notices():
        print_message(notice)
    print_result(f"Put back the {only or 'code and builds'} of moment {number}.")
    print_result(f"To take that back, use: --restore {undo.number}")
    return 0


def _save_of(scene: Path, saving: SaveOptions) -> Path:
    save = saving.path_for(scene)
    assert save  # The flags do not go with --no-save.
    return save.resolve()
