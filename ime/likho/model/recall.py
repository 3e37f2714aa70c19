"""Pairs of words that a pack remembers whole, such as h for है or school for स्कूल."""

from likho.model.pack import Pack
from likho.model.trie import Trie

# A source has few targets and they are short, unless the pack is damaged.
MAX_TARGETS = 8
MAX_STEPS = 256


class Recall:
    """Keys are source, 0, target; source, 0; and 0, target. Values are counts, on a log scale."""

    def __init__(self, pack: Pack) -> None:
        self._trie = Trie(pack)
        self._any_source = self._trie.child(0, 0)
        self._source = 0

    def look_up(self, source: bytes) -> None:
        """Choose the source that the other methods answer about."""
        node = self._trie.find(source)
        self._source = self._trie.child(node, 0) if node else 0

    def source_count(self) -> int:
        return self._trie.values[self._source]

    def pair_count(self, target: bytes) -> int:
        return self._trie.values[self._trie.find(target, self._source)] if self._source else 0

    def target_count(self, target: bytes) -> int:
        """With any source."""
        node = self._any_source
        return self._trie.values[self._trie.find(target, node)] if node else 0

    def targets(self) -> list[bytes]:
        trie = self._trie
        found: list[bytes] = []
        waiting = [(self._source, b"")] if self._source else []
        for _ in range(MAX_STEPS):
            if not waiting or len(found) >= MAX_TARGETS:
                break
            node, target = waiting.pop()
            if target and trie.values[node]:
                found.append(target)
            for child in range(trie.first[node], trie.first[node + 1]):
                waiting.append((child, target + bytes((trie.labels[child],))))
        return found
