"""The example records."""

import json

import pytest

from tests.matches import RECORDS, example


@pytest.mark.parametrize(
    "expected",
    [json.loads(line) for line in (RECORDS / "summaries.jsonl").read_text().splitlines()],
    ids=lambda line: line["file"],
)
def test_each_example_replays_to_its_summary(expected):
    summary = {"file": expected["file"]} | example(expected["file"].removesuffix(".json")).summary()
    assert {field: json.loads(json.dumps(summary[field])) for field in expected} == expected
