"""The same call to `simulate`, in one process and on a local Dask cluster.

uv run --group dask python -m tests.benchmarks.on_dask
"""

import sys

from distributed import Client, LocalCluster
from joblib import parallel_config

from gamecore import bots, everdell, simulate


def main():
    def run(jobs):
        return simulate(everdell.new_game, [bots.greedy, bots.novice], games=60, jobs=jobs)

    alone = run(jobs=1)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster), parallel_config("dask"):
        shared = run(jobs=-1)
    print(shared)
    return 0 if (shared.scores == alone.scores).all() else "Dask gave other scores."


if __name__ == "__main__":
    sys.exit(main())
