"""Find a lesson's folder: one of Blockyard's, or one that a teacher has added."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from blockyard.marking.checks import Checks


@dataclass(frozen=True)
class Lesson:
    """One starter with its steps. A folder's starter_3d.py has the `ending` "_3d"."""

    name: str
    folder: Path
    ending: str = ""

    @property
    def starter(self) -> Path:
        return self.folder / f"starter{self.ending}.py"

    @property
    def answer(self) -> Path:
        return self.folder / f"answer{self.ending}.py"

    @property
    def checks(self) -> Path:
        return self.folder / f"checks{self.ending}.py"

    @property
    def picture(self) -> Path:
        return self.folder / f"picture{self.ending}.png"

    @property
    def step_titles(self) -> list[str]:
        """Empty if the checks cannot be read."""
        with closing(Checks(self.checks)) as checks:
            return [check.title for check in checks.steps]


def find_lesson(name: str | None, more_folders: Iterable[Path] = ()) -> Lesson | None:
    wanted = (name or "").casefold()
    return next((it for it in all_lessons(more_folders) if it.name.casefold() == wanted), None)


def all_lessons(more_folders: Iterable[Path] = ()) -> list[Lesson]:
    """Blockyard's come first. Each of `more_folders` is a lesson, or holds lessons."""
    ours = [
        lesson
        for folder in sorted(our_lessons_folder().glob("[0-9]*_*"))
        for lesson in lessons_in(folder, f"lesson{folder.name.partition('_')[0]}")
    ]
    added = dict.fromkeys(each for folder in more_folders for each in lesson_folders(folder))
    return ours + [lesson for folder in added for lesson in lessons_in(folder, folder.name)]


def our_lessons_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def lesson_folders(folder: Path) -> list[Path]:
    folder = folder.resolve()
    if any((folder / name).is_file() for name in ("starter.py", "checks.py")):
        return [folder]
    return sorted(path for path in folder.glob("[!._]*") if path.is_dir())


def lessons_in(folder: Path, name: str) -> Iterator[Lesson]:
    for starter in [*folder.glob("starter.py"), *sorted(folder.glob("starter_*.py"))]:
        ending = starter.stem.removeprefix("starter")
        yield Lesson(name + ending, folder, ending)
