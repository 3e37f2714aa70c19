"""Conventions of spelling between two languages that no corpus teaches."""

from likho.scripts.descriptions import names_in, read_description, table
from likho.scripts.letters import Substitutions


class Glossary:
    """A file of resources/glossaries, such as hi-ur. Most directions have none."""

    def __init__(self, name: str) -> None:
        description = read_description("glossaries", name) if name in names_in("glossaries") else {}
        entries = table(description.get("words", ""))
        self.words = {word: written.replace("_", " ") for word, written in entries.items()}
        self.respell = Substitutions(description.get("respell", ()), {}).apply
