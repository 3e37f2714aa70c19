"""Learn where a language's writers put ZWJ and ZWNJ, as the rules of `likho.model.speller`."""

from collections import defaultdict
from collections.abc import Sequence

from likho.model.alphabet import JOINERS, Alphabet
from likho.model.speller import FILLERS, RULE_LEVELS, rule_key
from likho.training.arrays import Sections
from likho.training.tries import build_trie

# Only words this common teach: the long tails of web lists lose their joiners, or add stray ones.
TEACHING_WORDS = 80_000


def _fillers(word: str) -> dict[int, int]:
    """For each gap that holds a joiner, its place in FILLERS."""
    found: dict[int, int] = {}
    if JOINERS[0] in word or JOINERS[1] in word:
        gap = 0
        for letter in word:
            if letter in JOINERS:
                found[gap] = FILLERS.index(letter)
            else:
                gap += 1
    return found


def learn_joiners(words: Sequence[str], alphabet: Alphabet) -> Sections:
    """`words` are commonest first."""
    spelled = [(alphabet.encode(word), _fillers(word)) for word in words[:TEACHING_WORDS]]
    contexts = {rule_key(word, gap, 0) for word, fillers in spelled for gap in fillers}
    gaps = [
        (word, gap, fillers.get(gap, 0))
        for word, fillers in spelled
        for gap in range(1, len(word) + 1)
        if word[gap - 1 : gap + 1].ljust(2, b"\0") in contexts
    ]
    rules: dict[bytes, int] = {}
    predicted = [0] * len(gaps)
    for level in range(RULE_LEVELS):
        keys = [rule_key(word, gap, level) for word, gap, _ in gaps]
        votes: dict[bytes, list[int]] = defaultdict(lambda: [0] * len(FILLERS))
        for key, (_, _, filler) in zip(keys, gaps, strict=True):
            votes[key][filler] += 1
        for at, key in enumerate(keys):
            winner = votes[key].index(max(votes[key]))
            # One word's joiner makes no rule for other words.
            margin = 0 if level == RULE_LEVELS - 1 else 1
            if votes[key][winner] > votes[key][predicted[at]] + margin:
                rules[key] = winner + 1
                predicted[at] = winner
    return build_trie(rules)[0]
