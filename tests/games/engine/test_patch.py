from copy import deepcopy
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from games.engine.patch import diff, merge

KEYS = st.sampled_from("abcd")
LEAVES = st.integers(0, 2) | st.text("x", max_size=1) | st.lists(st.integers(0, 1), max_size=2)
VALUES = st.recursive(LEAVES, partial(st.dictionaries, KEYS), max_leaves=8)
VIEWS = st.dictionaries(KEYS, VALUES)


@given(VIEWS, VIEWS)
def test_a_patch_turns_the_old_view_into_the_new_and_changes_neither(old, new):
    before = deepcopy((old, new))
    assert merge(old, diff(old, new)) == new
    assert (old, new) == before


def test_a_patch_holds_only_what_changed():
    old = {"board": {"A1": {"seat": 0}, "B1": {"seat": 1}}, "lakes": [1, 2], "turn": 0}
    new = {"board": {"A2": {"seat": 0}, "B1": {"seat": 1}}, "lakes": [1, 2], "turn": 1}
    assert diff(old, new) == {"board": {"A2": {"seat": 0}, "A1": None}, "turn": 1}
    assert diff(old, deepcopy(old)) == {}


def test_an_array_is_replaced_whole():
    assert diff({"ready": [False, False]}, {"ready": [False, True]}) == {"ready": [False, True]}


def test_removing_what_is_absent_does_nothing():
    assert merge({"a": 1}, {"b": None, "c": {"d": None}}) == {"a": 1, "c": {}}
