"""Pick the subcommand, and turn mistakes into one line on standard error.

A subcommand is a module here with `add_arguments(parser)` and `run(arguments) -> int`. Only the
chosen one is imported, so that `likho suggest` does not pay for Qt or NumPy.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import likho
from likho.errors import InputError, LikhoError

COMMANDS = {
    "suggest": "print the native candidates of Roman words",
    "convert": "convert text from one script to another",
    "label": "label each word of mixed text with its language",
    "search": "search files across scripts",
    "dict": "add, forget, list, import or export your own words",
    "tray": "show the tray icon alone",
    "ibus": "run the IBus engines",
    "lsp": "run the language server for text editors",
    "doctor": "check this desktop's set-up",
    "train": "make a pack",
    "evaluate": "score a pack",
    "mine": "mine word pairs from parallel text",
}
# As grep has it: 1 is left for "nothing found".
MISTAKE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISTAKE, f"{self.prog}: {message}\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from likho.model import is_compiled

        print(f"likho {likho.__version__} ({'compiled' if is_compiled() else 'pure Python'})")
        parser.exit()


def _editor_parser() -> _Parser:
    parser = _Parser(
        prog="likho",
        usage="likho [FILE] | likho COMMAND ...",
        description="Type Indic languages in Roman letters. With no command, opens the editor.",
        epilog="commands:\n" + "\n".join(f"  {name:10}{job}" for name, job in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--version", action=_Version, nargs=0, help="show the version, and which decoder runs"
    )
    return parser


def _run(words: Sequence[str]) -> int:
    if words and words[0] in COMMANDS:
        name, *words = words
        parser = _Parser(prog=f"likho {name}", description=COMMANDS[name])
    elif len(words) > 1 and not words[0].startswith("-"):  # the editor takes one file at most
        raise InputError(f"unknown command {words[0]!r}; choose from {' '.join(COMMANDS)}")
    else:
        name, parser = "editor", _editor_parser()
    command = import_module(f"likho_app.cli.{name}")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    return status


def _complain(cause: str) -> int:
    print("likho:", *cause.splitlines(), file=sys.stderr)
    return MISTAKE


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    try:
        status = _run(sys.argv[1:] if words is None else words)
        if sys.stdout:  # a windowed program on Windows has none
            sys.stdout.flush()
    except LikhoError as error:
        return _complain(str(error))
    except BrokenPipeError:
        # Or the interpreter would complain when it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
