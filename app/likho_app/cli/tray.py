"""`likho tray`: the tray icon alone. On Windows it also brings typing to every application."""

from argparse import ArgumentParser, Namespace

from likho_app.qt import require_qt


def add_arguments(parser: ArgumentParser) -> None:
    """The tray takes no arguments."""


def run(arguments: Namespace) -> int:
    require_qt()
    from likho_app.qt import program

    return program.run(tray_alone=True)
