"""This module limits how often things may be asked for, and how many slow jobs may run at once."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

MOST_REMEMBERED = 50_000
RUNNING_JOBS, WAITING_JOBS = 2, 4


class Rate(NamedTuple):
    name: str
    burst: int
    per_second: float


# A whole class may share one address, so a link is counted by itself and never by where it is used.
LINK = Rate("link", 120, 4)
WRONG_LINK = Rate("wrong link", 60, 1)
PAGE = Rate("page", 1000, 40)
LAUNCH = Rate("launch", 6000, 200)  # each takes two or three requests
PREVIEW = Rate("preview", 1000, 100)
NEWCOMER = Rate("newcomer", 500, 0.2)
SLOW_JOB = Rate("slow job", 60, 1)


class Limiter:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._buckets: OrderedDict[tuple[Rate, object], tuple[float, float]] = OrderedDict()
        self._admitted = threading.Semaphore(RUNNING_JOBS + WAITING_JOBS)
        self._running = threading.Semaphore(RUNNING_JOBS)

    def charge(self, rate: Rate, who: object) -> None:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop((rate, who), (rate.burst, now))
            left = min(rate.burst, left + (now - then) * rate.per_second)
            self._buckets[rate, who] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > MOST_REMEMBERED:
                self._buckets.popitem(last=False)
        if left < 1:
            raise TooManyRequests(retry_after=1 + int(1 / rate.per_second))

    @contextmanager
    def slow_job(self, who: object) -> Iterator[None]:
        """Wait for a turn to do slow work. Only a few may wait, so that threads are left for handing in."""
        self.charge(SLOW_JOB, who)
        if not self._admitted.acquire(blocking=False):
            raise ServiceUnavailable(retry_after=5)
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()
