"""`python -m likho_app` is the `likho` command."""

import sys

from likho_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
