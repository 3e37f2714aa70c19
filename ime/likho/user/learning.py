"""What a pick does to the entries of one spelling, and how those entries then rank.

Each rule returns the entries to write; a weight of 0 removes one.
"""

from likho.user.entry import MAX_WEIGHT, Entry

# A pick weighs 1, and then fades. So it takes two to reach the first weight, and one stays
# above the second for 50 to 100 commits after it was last used.
TWO_PICKS = 1.5
FRESH_PICK = 0.992
# Accepting another word counts against a pick, but less than a pick counts for it.
DOUBT = 0.4
# What an overruled pick keeps: enough to stay near the top, and to win after the same word.
OVERRULED_WEIGHT = 0.3
# Enough for the few words that usually lead to it, and too few to retell a text.
MAX_CONTEXTS = 8


def after_pick(entries: list[Entry], picked: Entry) -> list[Entry]:
    """The latest pick overrules the earlier ones. `picked.after` is its previous word, or ""."""
    changes = []
    for entry in entries:
        others = [word for word in entry.after.split() if word != picked.after]
        if entry.word != picked.word:
            if not entry.added:
                weight = min(entry.weight, OVERRULED_WEIGHT)
                changes.append(entry._replace(weight=weight, after=" ".join(others)))
        else:
            contexts = [*others, *picked.after.split()][-MAX_CONTEXTS:]
            lead = max(other.weight for other in entries) if entry.added else entry.weight
            picked = entry._replace(weight=min(lead + 1, MAX_WEIGHT), after=" ".join(contexts))
    return [*changes, picked]


def after_refusal(entries: list[Entry]) -> list[Entry]:
    """The user picked something that may not be stored, so what it replaced has to go."""
    return [entry._replace(weight=0) for entry in entries if not entry.added]


def after_acceptance(entries: list[Entry], word: str) -> list[Entry]:
    """The first candidate was right: its entry stops fading, and its rivals lose ground."""
    changes = []
    for entry in entries:
        if entry.word == word:
            weight = max(1, round(entry.weight), entry.weight)
        else:
            weight = max(entry.weight - DOUBT, min(entry.weight, OVERRULED_WEIGHT))
        if not entry.added and weight != entry.weight:
            changes.append(entry._replace(weight=weight))
    return changes


def ranked(entries: list[Entry], previous: str, needed: float) -> tuple[list[Entry], list[Entry]]:
    """Return, best first, the entries that displace the model's first word, and the rest.

    That takes the `needed` weight, or the previous word after which the entry was picked.
    """
    strong: list[Entry] = []
    weak: list[Entry] = []
    for entry in sorted(
        entries, key=lambda entry: (not entry.added, not _follows(entry, previous), -entry.weight)
    ):
        is_strong = entry.added or _follows(entry, previous) or entry.weight >= needed
        (strong if is_strong else weak).append(entry)
    return strong, weak


def _follows(entry: Entry, previous: str) -> bool:
    return previous in entry.after.split()
