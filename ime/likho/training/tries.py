"""Lay out the trie that `likho.model.trie` reads."""

from collections.abc import Mapping

import numpy as np

from likho.training.arrays import Integers, Sections, Words, stored


def build_trie(values: Mapping[bytes, int]) -> tuple[Sections, Integers]:
    """A trie's sections, and the node of each key, in the mapping's order."""
    keys = list(values)
    order = np.array(sorted(range(len(keys)), key=keys.__getitem__), np.int64)
    words = Words.of([keys[at] for at in order.tolist()])
    lengths = words.lengths
    nodes = np.zeros(len(keys), np.int64)
    labels, parents = [np.zeros(1, np.int64)], [np.zeros(0, np.int64)]
    size = 1
    for depth in range(lengths.max(initial=0)):
        rows = np.flatnonzero(lengths > depth)
        symbols, above = words.symbols[words.starts[rows] + depth], nodes[rows]
        is_new = np.diff(above * 256 + symbols, prepend=-1) != 0
        nodes[rows] = size + np.cumsum(is_new) - 1
        labels.append(symbols[is_new])
        parents.append(above[is_new])
        size += int(is_new.sum())
    node_of = np.empty_like(nodes)
    node_of[order] = nodes
    node_values = np.zeros(size, np.int64)
    node_values[node_of] = list(values.values())
    sections = {
        "labels": stored(np.concatenate(labels)),
        "counts": stored(np.bincount(np.concatenate(parents), minlength=size)),
        "values": stored(node_values),
    }
    return sections, node_of
