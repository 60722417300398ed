import pytest

from blockyard.scripting.script import Script, ScriptError


@pytest.fixture
def script(tmp_path):
    """Write a scene, and helper files by their relative paths, and give its Script, not yet run."""
    made = []

    def write(text, helpers=None, name="scene.py"):
        for relative, content in {name: text, **(helpers or {})}.items():
            path = tmp_path / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        made.append(Script(tmp_path / name))
        return made[-1]

    yield write
    for each in made:
        each.close()


@pytest.fixture
def problem_of():
    """The problem that a call such as `script.run` must raise."""

    def catch(function, *args):
        with pytest.raises(ScriptError) as caught:
            function(*args)
        return caught.value.problem

    return catch
