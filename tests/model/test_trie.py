from hypothesis import given
from hypothesis import strategies as st

from likho.model.pack import Pack
from likho.model.trie import Trie
from likho.training.tries import build_trie

keys = st.lists(st.integers(0, 4), min_size=1, max_size=5).map(bytes)


@given(st.dictionaries(keys, st.integers(1, 255)), keys)
def test_a_trie_is_the_mapping_it_was_built_from(values, other):
    sections, nodes = build_trie(values)
    trie = Trie(Pack(sections, "test"))
    for (key, value), node in zip(values.items(), nodes.tolist(), strict=True):
        assert (trie.find(key), trie.value(key), trie.key(node)) == (node, value, key)
    assert trie.value(other) == values.get(other, 0)
