from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    rule: str
    basis: str
    holds: Callable[[], bool]


def collector(questions):
    """A decorator that adds its check to the list, with the question that it answers."""

    def asked(text, answer, rule, basis="rule"):
        return lambda check: questions.append(Question(text, answer, rule, basis, check))

    return asked
