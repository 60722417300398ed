"""Start Blockyard from a checkout:  python main.py --game blockbound

Even Python 2 must be able to read this file, so that it can be told that it is too old.
"""

import sys

if sys.version_info < (3, 11):
    sys.exit(
        "Blockyard needs Python 3.11 or newer, but this is Python %d.%d: "
        "install a newer one from python.org and start Blockyard with that." % sys.version_info[:2]
    )

if __name__ == "__main__":
    from blockyard.first_run import ensure_dependencies

    ensure_dependencies(__file__)

    from blockyard.cli import main

    sys.exit(main())
