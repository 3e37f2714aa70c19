"""Ordered rewriting rules, applied in one pass by one regular expression."""

import re
from collections.abc import Iterable, Mapping, Sequence


def expand(pattern: str, classes: Mapping[str, str]) -> str:
    """Replace each <name> in a pattern with the class of that name."""
    for name, members in classes.items():
        pattern = pattern.replace(f"<{name}>", members)
    return pattern


class Rewriter:
    """At each position the first rule whose pattern matches puts its replacement there.

    A pattern has no capturing group, and a replacement is plain text. When every pattern starts
    with a plain character, `re` skips all other characters at once; that is why the rules look
    behind only after their first character.
    """

    def __init__(self, rules: Iterable[Sequence[str]], classes: Mapping[str, str]) -> None:
        patterns, replacements = zip(*rules, strict=True)
        self._replacements: tuple[str, ...] = ("", *replacements)
        # The empty group that closes each alternative tells which one matched.
        self._pattern = re.compile(expand("()|".join(patterns) + "()", classes))
        self.find = self._pattern.search

    def apply(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text)

    def _replacement(self, match: re.Match[str]) -> str:
        return self._replacements[match.lastindex or 0]
