"""Rank each word's readings by all the paths through a sentence, so that the next word counts."""

from math import exp, log

from likho.model.vocabulary import Vocabulary
from likho.suggest.converter import Reading

# No context lifts a reading from this far behind, so it is left out of the paths.
HOPELESS_COST = 7.0


def rank_in_sentence(
    lists: list[list[Reading]], previous: str, vocabulary: Vocabulary, weight: float
) -> list[list[Reading]]:
    """Forward-backward over the readings, with bigrams counted `weight` times."""
    rivals = [
        [reading for reading in readings if reading[1] - readings[0][1] < HOPELESS_COST]
        or [("", 0.0)]
        for readings in lists
    ]
    links = []  # for each word, for each reading before it, the odds of each of its own
    forward = []
    before, shares = [previous], [1.0]
    for readings in rivals:
        words = [word for word, _ in readings]
        targets = [vocabulary.alphabet.encode(word) for word in words]
        odds = [
            [
                exp(-readings[at][1] - weight * added)
                for at, added in enumerate(vocabulary.context_costs(word, targets))
            ]
            for word in before
        ]
        shares = _normalised(
            [
                sum([shares[row] * odds[row][at] for row in range(len(before))])
                for at in range(len(words))
            ]
        )
        links.append(odds)
        forward.append(shares)
        before = words

    ranked = []
    onward = [1.0] * len(before)
    for place in range(len(lists) - 1, -1, -1):
        readings = lists[place]
        contenders = len(rivals[place])
        if contenders > 1:
            shares = _normalised([forward[place][at] * onward[at] for at in range(contenders)])
            best = sorted([(-log(shares[at]), readings[at][0]) for at in range(contenders)])
            rest = [
                (word, max(cost, best[contenders - 1][0])) for word, cost in readings[contenders:]
            ]
            readings = [(word, cost) for cost, word in best] + rest
        ranked.append(readings)
        onward = _normalised(
            [sum([row[at] * onward[at] for at in range(contenders)]) for row in links[place]]
        )
    ranked.reverse()
    return ranked


def _normalised(odds: list[float]) -> list[float]:
    total = sum(odds) + 1e-100
    return [value / total + 1e-100 for value in odds]
