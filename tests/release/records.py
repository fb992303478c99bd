"""Reading what the release left behind."""

import json
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent / "samples"


def recorded(name):
    """The rows of a file in `recorded/`, which has one JSON object to a line."""
    text = (HERE / "recorded" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def totals(state):
    return [score.total for score in state.scores()]
