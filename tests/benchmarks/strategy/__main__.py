"""Measure each idea, and write the figures that the lessons and docs/ideas.md show.

uv run python -m tests.benchmarks.strategy
"""

import argparse
import csv

from tests.benchmarks.strategy.experiment import BOTS, SEEDS, measure
from tests.benchmarks.strategy.tables import PAGE, with_tables
from widgets.teaching.ideas import FIGURES, Worth


def main():
    argparse.ArgumentParser(description=__doc__.splitlines()[0]).parse_args()
    worths = []
    for game, (_, _, ideas) in BOTS.items():
        for idea in ideas:
            worths.append(measure(game, idea, SEEDS))
            print(worths[-1], flush=True)
    with FIGURES.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([Worth._fields, *worths])
    page = with_tables(PAGE.read_text(encoding="utf-8"), worths)
    PAGE.write_text(page, encoding="utf-8", newline="\n")
    print("Now refresh notebooks 15 and 16, and check that their ideas still win.")


if __name__ == "__main__":
    main()
