"""`likho [FILE]`: the editor, with the tray icon."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from likho_app.qt import require_qt


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a text file to edit")


def run(arguments: Namespace) -> int:
    require_qt()
    from likho_app.qt import program
    from likho_app.qt.editor import textfile

    path = arguments.file.resolve() if arguments.file else None
    if path:
        textfile.read(path)  # so that a mistake is told here, before any window opens
    return program.run(path)
