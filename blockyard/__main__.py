"""`python -m blockyard` is the `blockyard` command, for when that is not on the PATH."""

import sys

from blockyard.cli import main

if __name__ == "__main__":
    sys.exit(main())
