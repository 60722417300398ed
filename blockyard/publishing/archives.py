"""A set of files as a dictionary, and its forms as a zip and as a folder."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]  # By relative path, with forward slashes.


def zipped(files: Files, onto: bytes = b"", method: int = ZIP_DEFLATED) -> bytes:
    """It holds no dates, so the same files give the same bytes and browsers keep their copy."""
    stream = BytesIO(onto)
    with ZipFile(stream, "a") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, method, compresslevel=9)
    return stream.getvalue()


def unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
