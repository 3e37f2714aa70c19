"""`likho dict`: the user's own words."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from likho.errors import InputError
from likho.scripts import load_language
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry, spelling_key
from likho.user.exporting import as_table, export_file
from likho.user.importing import import_file

Action = Callable[[Dictionary, argparse.Namespace], None]


def _text(argument: str) -> str:
    """Bytes of an argument that are not UTF-8 become U+FFFD, which no entry may hold."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="add|forget|list|import|export")

    def action(name: str, do: Action, job: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=job, description=job)
        needed = do in (_add, _forget)
        command.add_argument("-l", "--language", required=needed, metavar="CODE", help="such as hi")
        command.set_defaults(do=do)
        return command

    for command in (
        action("add", _add, "make a word or a phrase the first candidate for a spelling"),
        action("forget", _forget, "remove a word that was added or learned"),
    ):
        command.add_argument("roman", type=_text, metavar="ROMAN", help='"" for a word without')
        command.add_argument("word", type=_text, nargs="+", metavar="WORD")
    command = action("list", _list, "print each entry: language, spelling, word, added or learned")
    command.add_argument("text", type=_text, nargs="?", default="", help="only those holding this")
    command = action("import", _import, "read a word list, another program's file, or a text")
    command.add_argument("--text", action="store_true", help="learn from it as your own writing")
    command.add_argument("file", type=Path, metavar="FILE")
    command = action("export", _export, "write CSV, or TSV for a .tsv or .txt name")
    command.add_argument("file", type=Path, nargs="?", metavar="FILE", help="or standard output")


def _add(dictionary: Dictionary, arguments: argparse.Namespace) -> None:
    dictionary.add_first(Entry(arguments.language, arguments.roman, " ".join(arguments.word)))


def _forget(dictionary: Dictionary, arguments: argparse.Namespace) -> None:
    language = load_language(arguments.language)
    roman, word = spelling_key(arguments.roman.strip()), " ".join(arguments.word).strip()
    forms = {word, language.normalise(word)}
    found = [
        entry
        for form in forms
        for entry in dictionary.entries(language.code, form)
        if entry.word == form
    ]
    if not any(entry.roman == roman for entry in found):
        raise InputError(f"your {language.name} dictionary has no {word} for {roman!r}")
    # A count of the word's uses would go on lifting it.
    dictionary.remove(
        entry for entry in found if entry.roman == roman or not (entry.roman or entry.added)
    )


def _list(dictionary: Dictionary, arguments: argparse.Namespace) -> None:
    sys.stdout.writelines(
        f"{entry.language}\t{entry.roman}\t{entry.word}\t{entry.kind}\n"
        for entry in dictionary.entries(arguments.language, arguments.text)
    )


def _import(dictionary: Dictionary, arguments: argparse.Namespace) -> None:
    report = import_file(dictionary, arguments.file, arguments.language, as_text=arguments.text)
    print(report.summary())


def _export(dictionary: Dictionary, arguments: argparse.Namespace) -> None:
    if arguments.file:
        export_file(dictionary, arguments.file, arguments.language)
    else:
        sys.stdout.write(as_table(dictionary.entries(arguments.language)))


def run(arguments: argparse.Namespace) -> int:
    if arguments.language is not None:
        load_language(arguments.language)  # names an unknown code
    with closing(Dictionary()) as dictionary:
        arguments.do(dictionary, arguments)
    return 0
