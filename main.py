"""Start Blockyard from a checkout:  python main.py --game blockbound

Even Python 2 must be able to read this file, so that `blockyard` can tell it that it is too old.
"""

import sys

if __name__ == "__main__":
    from blockyard.first_run import ensure_dependencies

    ensure_dependencies(__file__)

    from blockyard.cli import main

    sys.exit(main())
