"""From symbols back to text, with the joiners that the language's writers use.

The rules are a decision list: the whole word overrides two letters on each side of a gap, which
override one letter on each side. A rule is stored only where it differs from the looser ones.
"""

from likho.model.alphabet import JOINERS, Alphabet
from likho.model.pack import Pack
from likho.model.trie import Trie

RULE_LEVELS = 3
# A rule's value is one more than the place here of what fills the gap.
FILLERS = ("", *JOINERS)


def rule_key(word: bytes, gap: int, level: int) -> bytes:
    """Names the gap before `word[gap]`. Every level's key starts with the letter before the gap."""
    padded = b"\0" + word + b"\0\0"
    if level == 0:
        return padded[gap : gap + 2]
    if level == 1:
        return padded[gap : gap + 3] + padded[gap - 1 : gap]
    return padded[gap:] + padded[:gap] + b"\0"  # always longer than the other levels' keys


class Speller:
    def __init__(self, alphabet: Alphabet, rules: Pack) -> None:
        self._letters = "\0" + alphabet.letters
        self._rules = Trie(rules)

    def spell(self, word: bytes) -> str:
        length = len(word)
        pieces = []
        for at in range(length):
            pieces.append(self._letters[word[at]])
            node = self._rules.child(0, word[at])
            if node and self._rules.child(node, word[at + 1] if at + 1 < length else 0):
                pieces.append(self._filler(word, at + 1))
        return "".join(pieces)

    def _filler(self, word: bytes, gap: int) -> str:
        for level in range(RULE_LEVELS - 1, -1, -1):
            value = self._rules.value(rule_key(word, gap, level))
            if value:
                return FILLERS[value - 1]
        return ""
