"""`likho ibus`: run the IBus engines in the foreground."""

import argparse
import signal
import sys

from likho.errors import LikhoError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--xml",
        nargs="?",
        const="/usr/bin/likho ibus",
        metavar="COMMAND",
        help="only print the component file, by which IBus runs COMMAND (default: %(const)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.xml:
        from likho_app.ibus.component import component_xml

        sys.stdout.write(component_xml(arguments.xml))
        return 0
    if sys.platform != "linux":
        raise LikhoError("IBus is part of Linux desktops; here, run `likho tray`")
    from likho_app.ibus.notify import notify
    from likho_app.ibus.service import run_engines

    # The daemon ends its engines with SIGTERM; unwinding writes what is still to be learned.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    run_engines(notify)
    return 0
