from hypothesis import given, settings
from hypothesis import strategies as st

from toolproof.excerpts import excerpts


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.sampled_from(["", "a", "b"]), max_size=4), min_size=1, max_size=8))
def test_texts_that_differ_anywhere_have_different_excerpts(pieces):
    texts = {("-" * 500).join(parts) for parts in pieces}
    short = excerpts(texts, 120)
    assert len(set(short.values())) == len(texts)
    assert max(map(len, short.values())) <= 120 + 65 * len(texts)
