import re

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.core.any_of import any_of


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.text("ab (", min_size=1, max_size=4)), st.text("ab (", max_size=20))
def test_it_matches_what_a_flat_list_would_longest_first(terms, text):
    flat = "|".join(map(re.escape, sorted(terms, key=len, reverse=True))) or "(?!)"
    assert re.findall(f"{any_of(terms)}(?!a)", text) == re.findall(f"(?:{flat})(?!a)", text)
