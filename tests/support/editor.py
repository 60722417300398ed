"""Run a script as IDLE does: inside this process, with streams that have no descriptor."""

import io
import sys
from pathlib import Path


class Shell(io.TextIOBase):
    def write(self, text):
        sys.__stdout__.write(text)
        sys.__stdout__.flush()
        return len(text)


if __name__ == "__main__":
    del sys.argv[0]
    script = Path(sys.argv[0]).absolute()
    sys.path[0] = str(script.parent)
    sys.stdout = sys.stderr = Shell()
    try:
        code = compile(script.read_bytes(), script, "exec")
        exec(code, {"__name__": "__main__", "__file__": str(script)})
    except SystemExit as ending:
        print(f"The editor is still here: {ending.code}")
