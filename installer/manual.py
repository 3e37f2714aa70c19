"""Print the man page, made from the commands' own help. Likho must be importable."""

from argparse import ArgumentParser
from importlib import import_module

from argparse_manpage.manpage import Manpage

import likho
from likho_app.cli.main import COMMANDS

_FILES = """\
.TP
.I ~/.config/likho/settings.toml
The settings.
.TP
.I ~/.local/share/likho/dictionary.sqlite3
The words that Likho has learned or was given."""
_ENVIRONMENT = """\
.TP
.B LIKHO_HOME
A folder that holds all of the user's files, in place of the usual ones."""


def man_page() -> str:
    parser = ArgumentParser(
        prog="likho",
        usage="likho [FILE] | likho COMMAND ...",
        description="Likho is an offline input method. With no command, it opens its editor.",
    )
    vars(parser)["man_short_description"] = "type Indic languages in Roman letters"
    commands = parser.add_subparsers(title="commands")
    for name, job in COMMANDS.items():
        command = commands.add_parser(name, prog=f"likho {name}", help=job, description=job)
        import_module(f"likho_app.cli.{name}").add_arguments(command)
    facts = {
        "project_name": "Likho",
        "version": likho.__version__,
        "manual_title": "User Commands",
    }
    page = Manpage(parser, _data=facts)
    page.add_section("FILES", ">", _FILES)
    page.add_section("ENVIRONMENT", ">", _ENVIRONMENT)
    return str(page)


if __name__ == "__main__":
    print(man_page())
