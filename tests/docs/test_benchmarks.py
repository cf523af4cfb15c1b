"""The benchmarks are not run with the tests, so a renamed module could break one unseen."""

from importlib import import_module
from pathlib import Path

import pytest

SCRIPTS = sorted(path.stem for path in Path(__file__).parents[1].glob("benchmarks/*.py"))


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_benchmark_imports_and_states_its_method(name):
    assert import_module(f"tests.benchmarks.{name}").__doc__
