"""Blockyard: block games whose rules are short scripts. Scenes import `blockyard.scene`.

Even Python 2 must be able to read this file, so that it can be told that it is too old.
"""

import sys

__version__ = "1.0.0"

if sys.version_info < (3, 11):
    sys.exit(
        "Blockyard needs Python 3.11 to 3.14, but this is Python %d.%d: install Python 3.14 from "
        "python.org and use that. An editor such as Thonny or Mu brings its own Python: choose the "
        "new one in its settings, or press Run in the IDLE that comes with the new one."
        % sys.version_info[:2]
    )
