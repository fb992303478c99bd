"""One line of the table: our figure against its baseline's."""

from math import inf
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    against: str
    least: float = 0
    most: float = inf
    """The limits on ours divided by the baseline."""

    @property
    def is_met(self):
        return self.least <= self.ours / self.baseline <= self.most

    def __str__(self):
        target = f"{self.least:g} or more" if self.least else f"{self.most:.3g} or less"
        target = "none" if (self.least, self.most) == (0, inf) else target
        ours, baseline = (f"{n:,.{1 if n < 100 else 0}f} {self.unit}" for n in self[1:3])
        return (
            f"| {self.what} | {ours} | {self.against}: {baseline} "
            f"| {self.ours / self.baseline:.2f} | {target}{'' if self.is_met else ' MISSED'} |"
        )
