"""A slower processor. Chromium's own throttle holds back a page, but not its worker."""

import os
import signal
import time
from contextlib import contextmanager, suppress
from threading import Event, Thread

_TURN = 0.002
"""Seconds for which the processes run, between two stops."""

_LOOP = """async () => {
    const code = `const start = performance.now()
        let x = 1
        for (let i = 0; i < 1e8; i++) x = (x * 31 + i) | 0
        postMessage([performance.now() - start, x])`
    const worker = new Worker(URL.createObjectURL(new Blob([code])))
    return new Promise((done) => (worker.onmessage = ({ data }) => done(data[0])))
}"""


def loop_in_a_worker(page):
    """The milliseconds that a fixed amount of arithmetic takes there."""
    return page.evaluate(_LOOP)


@contextmanager
def slowed(times, processes=(), groups=()):
    """The processes and groups with these ids run for only one part in `times` of the time."""
    targets = [*processes, *(-group for group in groups)]
    is_over = Event()

    def tell(order):
        for target in targets:
            with suppress(ProcessLookupError):
                os.kill(target, order)

    def stop_and_go():
        while not is_over.is_set() and times > 1:
            start = time.perf_counter()
            time.sleep(_TURN)
            tell(signal.SIGSTOP)
            time.sleep((times - 1) * (time.perf_counter() - start))  # A turn may have run late.
            tell(signal.SIGCONT)

    thread = Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
