"""Where the frozen programs start."""

import sys

from likho_app.cli.main import main

# For the Windows installer alone, whose own strings are too short to hold a long PATH.
_PATH_OPTIONS = ("--add-to-path", "--remove-from-path")

if __name__ == "__main__":
    if sys.platform == "win32" and len(sys.argv) == 2 and sys.argv[1] in _PATH_OPTIONS:
        from user_path import list_program

        list_program(wanted=sys.argv[1] == _PATH_OPTIONS[0])
    else:
        sys.exit(main())
