"""`likho lsp`: the language server, on standard input and output."""

import argparse
import sys

from likho_app.lsp.server import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-l", "--language", metavar="CODE", help="instead of the one in the settings"
    )
    parser.add_argument("--stdio", action="store_true", help="accepted because editors pass it")


def run(arguments: argparse.Namespace) -> int:
    return serve(arguments.language, sys.stdin.buffer, sys.stdout.buffer)
