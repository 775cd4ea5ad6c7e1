"""No test can wait without a bound."""

import ast
from pathlib import Path

import pytest

from tests.patience import as_long_as, wait_until

TESTS = Path(__file__).parent
WAITS = {"run", "call", "check_call", "check_output", "communicate"}


def is_unbounded(node):
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in WAITS:
        is_process = node.func.attr == "communicate" or getattr(node.func.value, "id", "") == "subprocess"
        return is_process and all(keyword.arg != "timeout" for keyword in node.keywords)
    return isinstance(node, ast.While)


def test_every_loop_and_every_wait_for_a_process_has_a_bound():
    files = set(TESTS.rglob("*.py")) - {TESTS / "patience.py", *TESTS.glob("benchmarks/*")}
    nodes = ((file, node) for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    assert [f"{file.name}:{node.lineno}" for file, node in nodes if is_unbounded(node)] == []


def test_the_bounds_give_up():
    with pytest.raises(AssertionError, match="still went on"):
        list(as_long_as(lambda: True))
    with pytest.raises(AssertionError, match="never happened"):
        wait_until(lambda: False, seconds=0)
