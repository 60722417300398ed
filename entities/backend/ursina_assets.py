"""A scene's own textures, models and sounds.

Left alone, Ursina would search a whole folder tree for each name, keep what it found for good, and
write converted models to the disk. Here each load finds and keeps its own.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import copy, deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from panda3d import core as panda
from PIL import ExifTags, Image, ImageOps

from core.mistakes.notices import notice
from core.mistakes.values import show
from entities.backend.ursina_import import quietly, ursina
from entities.backend.ursina_patching import replace_everywhere

_application, _meshes = ursina.application, sys.modules["ursina.mesh_importer"]
_plain_texture, _plain_model, _plain_clip = (
    ursina.load_texture,
    ursina.load_model,
    ursina.Audio.clip,
)
_LocalPath: Any = type(Path())
_active: "SceneAssets | None" = None


class Files(Protocol):
    """Those round the scene. A `kind` is "picture", "model" or "sound"."""

    folder: Path

    def find(self, name: str, kind: str) -> Path | None: ...

    def matching(self, pattern: str) -> list[Path]: ...

    def wait_for(self, name: str, kind: str) -> str: ...


class _SceneFolder(_LocalPath):
    """Ursina's `asset_folder`, for what it looks up by itself, such as an Animation's frames."""

    def glob(self, pattern: str, **options: Any) -> Iterator[Path]:
        if not (_active and str(pattern).startswith("**/")):
            return Path(self).glob(pattern, **options)
        return (path for path in _active.files.matching(pattern[3:]) if path.is_relative_to(self))


class _OneFile(_LocalPath):
    """Stands in for a folder, where Ursina takes a folder and a name."""

    def glob(self, pattern: str) -> Iterator[Path]:
        yield Path(self)


class SceneAssets:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._folder = _SceneFolder(files.folder)
        self._loaded: dict[Path, Any] = {}
        self._sounds: Any = None  # A manager for each load, so that none has an old file cached.
        self._volume = 0.0  # Silent until a window says otherwise.
        panda.TexturePool.release_all_textures()
        panda.ModelPool.release_all_models()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        global _active
        outer = _active, _application.asset_folder
        _active, _application.asset_folder = self, self._folder
        try:
            yield
        finally:
            if _application.asset_folder != self.files.folder:  # The scene has chosen another.
                self._folder = _application.asset_folder
            _active, _application.asset_folder = outer

    def texture(self, path: Path, filtering: object) -> Any:
        texture = self._once(path, "picture", _read_texture)
        if texture and filtering != "default":
            texture.filtering = filtering
        return copy(texture)

    def model(self, path: Path, editable: bool) -> Any:
        """As in Ursina, the first has vertices of its own, and the others share them."""
        is_first = path not in self._loaded
        model = self._once(path, "model", _read_model)
        return deepcopy(model) if editable or is_first else copy(model)

    def sound(self, path: Path) -> Any:
        if not (file := self._once(path, "sound", _sound_file)):
            return None
        with quietly():
            if self._sounds is None:
                self._sounds = panda.AudioManager.create_AudioManager()
                self._sounds.set_volume(self._volume)
            return self._sounds.get_sound(file)

    def play_sounds(self, heard: bool) -> None:
        """Call this every frame."""
        self._volume = float(heard)
        if self._sounds:
            self._sounds.set_volume(self._volume)
            self._sounds.update()

    def report_missing(self, name: str, kind: str) -> None:
        if name and not self.files.find(name, kind):  # Ursina 7 asks twice for a damaged model.
            notice(f"There is no {kind} called {show(name)}.", self.files.wait_for(name, kind))

    def close(self) -> None:
        if self._sounds:
            self._sounds.stop_all_sounds()
        self._sounds = None
        self._loaded.clear()

    def _once(self, path: Path, kind: str, read: Callable[[Path], Any]) -> Any:
        if path not in self._loaded:
            try:
                with redirect_stdout(None):
                    self._loaded[path] = read(path)
            except Exception:  # Each of Ursina's readers fails in a way of its own.
                self._loaded[path] = None
            if self._loaded[path] is None:
                notice(
                    f"{path.name} is damaged, or is not really a {path.suffix} {kind}.",
                    "Open it in the program that made it, and save or export it again.",
                )
        return self._loaded[path]


def _read_texture(path: Path) -> Any:
    """Panda3D cannot read WebP or turn a photo upright, so Pillow gives it a copy of those."""
    with Image.open(path) as image, TemporaryDirectory(prefix="blockyard-") as folder:
        plain = path
        if image.format == "WEBP" or image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
            plain = Path(folder, "upright.png")
            ImageOps.exif_transpose(image).convert("RGBA").save(plain, compress_level=0)
        if not panda.TexturePool.load_texture(panda.Filename.from_os_specific(str(plain))):
            return None
        texture = ursina.Texture(plain)
        texture.path = path
        return texture


def _read_model(path: Path) -> Any:
    ending = path.suffix.lower()
    try:  # With use_deepcopy, Ursina does not save a converted copy.
        model = _plain_model(f"own model{ending}", _OneFile(path), use_deepcopy=ending == ".obj")
    finally:
        _meshes.imported_meshes.pop("own model", None)
    return model if model and model.get_tight_bounds() else None


def _sound_file(path: Path) -> Any:
    file = panda.Filename.from_os_specific(str(path))
    with quietly():
        return file if panda.MovieAudio.get(file).open() else None


def _own_file(assets: SceneAssets, name: object, folder: object, kind: str) -> Path | None:
    if isinstance(folder, str | Path) and Path(folder) != assets.files.folder:
        if Path(folder).is_relative_to(_application.package_folder):
            return None
        name = Path(folder, str(name))
    return assets.files.find(str(name), kind)


def _load_texture(name: Any, *args: Any, **options: Any) -> Any:
    if not _active:
        return _plain_texture(name, *args, **options)
    folder = args[0] if args else options.get("folder", options.get("path"))
    if path := _own_file(_active, name, folder, "picture"):
        return _active.texture(path, options.get("filtering", "default"))
    name = str(name)
    texture = _plain_texture(name, *args, **options) if _is_a_name(name) else None
    if texture is None:
        asker = inspect.currentframe().f_back.f_globals.get("__name__")  # type: ignore[union-attr]
        if not (asker == "ursina.prefabs.animation" and _active.files.matching(f"{name}*")):
            _active.report_missing(name, "picture")
    return texture


def _load_model(name: Any, *args: Any, **options: Any) -> Any:
    if not _active:
        return _plain_model(name, *args, **options)
    folder = args[0] if args else options.get("folder", options.get("path"))
    if path := _own_file(_active, name, folder, "model"):
        return _active.model(path, options.get("use_deepcopy", False))
    name, model = str(name), None
    if _is_a_name(name):
        model = _plain_model(name, *args, **options) or _plain_model(
            name, _application.internal_models_compressed_folder
        )
    if not model:
        _active.report_missing(name, "model")
    return model


def _is_a_name(text: str) -> bool:
    """Ursina cannot search for a whole path."""
    return not Path(text).anchor


def _set_clip(audio: Any, clip: Any) -> None:
    if _active and isinstance(clip, str | Path):
        audio.name = name = str(clip)
        built_in = _application.internal_audio_folder / f"{name.removesuffix('.wav')}.wav"
        path = _own_file(_active, name, _application.asset_folder, "sound")
        path = path or (built_in if built_in in built_in.parent.glob("*.wav") else None)
        clip = _active.sound(path) if path else None
        if not path:
            _active.report_missing(name, "sound")
    _plain_clip.fset(audio, clip)


replace_everywhere({_plain_texture: _load_texture, _plain_model: _load_model})
ursina.Audio.clip = _plain_clip.setter(_set_clip)
