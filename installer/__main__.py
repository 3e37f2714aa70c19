"""`python -m installer linux|windows`, which `installer/build` runs after the system packages."""

import argparse
import subprocess
import sys

from installer import linux, windows
from installer.tools import DIST, VERSION, BuildError
from installer.vscode.package import package

BUILDERS = {"linux": linux.build, "windows": windows.build}


def main() -> int:
    parser = argparse.ArgumentParser(prog="installer/build")
    parser.add_argument("system", choices=BUILDERS)
    build = BUILDERS[parser.parse_args().system]
    DIST.mkdir(exist_ok=True)
    try:
        for product in (*build(), package(DIST, VERSION)):
            print(f"{product.stat().st_size / 1e6:6.1f} MB  {product}")
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        print(f"installer/build: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
