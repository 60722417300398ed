"""Put one hand-in's report into a few words: for the terminal, the contact sheet or the CSV."""

from pathlib import Path, PurePosixPath
from typing import Any

from blockyard.storage.marks_table import PupilRow

LONGEST_REMARK = 200

Report = dict[str, Any]  # As `--check FILE --json` prints it.


def is_unfinished(report: Report) -> bool:
    return not all(step["done"] for step in report.get("steps", ()))


def verdict(report: Report) -> str:
    if not report["ok"]:
        return "PROBLEM"
    return _steps_done(report) if "steps" in report else "ok"


def remark(report: Report, name: str) -> str:
    """One line: the first problem, or else how far the lesson has got, or what was made."""
    if not report["ok"]:
        lesson = f" ({report['lesson']}: {_steps_done(report)} steps)" if "steps" in report else ""
        return one_line(_first_problem(report, name)) + lesson
    if "steps" in report:
        to_do = ", ".join(step["title"] for step in report["steps"] if not step["done"])
        state = f"is not finished. To do: {to_do}" if to_do else "is finished"
        return one_line(f"{report['lesson']} {state}")
    blocks, mobs = sum(report["blocks"].values()), sum(report["mobs"].values())
    text = f"{report['title']}: {_count(blocks, 'block')}"
    text += f", {_count(mobs, 'creature')}" if mobs else ""
    text += f", {report['built']:,} built or dug" if report.get("built") else ""
    return one_line(text)


def total(reports: list[Report]) -> str:
    running = [report for report in reports if report["ok"]]
    unfinished = sum(map(is_unfinished, running))
    text = f"{len(running) - unfinished} of {len(reports)} fine"
    return f"{text}, {unfinished} not finished" if unfinished else text


def pupil_row(report: Report, name: str) -> PupilRow:
    return PupilRow(
        *_pupil_and_game(name),
        lesson=report.get("lesson", ""),
        steps=[(step["title"], step["done"]) for step in report.get("steps", ())],
        mistake="" if report["ok"] else one_line(_first_problem(report, name)),
        note=" ".join(map(one_line, report["notices"])),
    )


def unmarked_row(name: str, why: str) -> PupilRow:
    return PupilRow(*_pupil_and_game(name), note=f"Not checked. {why}")


def one_line(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_REMARK else f"{text[:LONGEST_REMARK]}..."


def _pupil_and_game(name: str) -> tuple[str, str]:
    """A pupil goes by the name of their folder, or else of their file."""
    folder, _, game = name.partition("/")
    return (folder, game) if game else (PurePosixPath(name).stem.removesuffix(".py"), name)


def _steps_done(report: Report) -> str:
    return f"{sum(step['done'] for step in report['steps'])} of {len(report['steps'])}"


def _first_problem(report: Report, name: str) -> str:
    first, *others = report["problems"]
    file = Path(first["file"]).name
    places = [file if file != Path(name).name else "", first["line"] and f"line {first['line']}"]
    text = ": ".join(filter(None, (", ".join(filter(None, places)), first["message"])))
    return text + (f" (and {len(others)} more)" if others else "")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
