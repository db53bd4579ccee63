"""This module does one job for each student of a large class in several processes, in order."""

import atexit
import gc
import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from tutor.language import Language, current_language, speaking

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

ITEMS_PER_PROCESS = 40  # below this, starting a process costs more than it saves
MOST_PROCESSES = 8  # each holds its own templates and fonts
BATCH = 50  # Python does one stage for many students a fifth faster than all the stages for each in turn
PDF_EFFORT = 3  # a student's PDFs take at least this many times as long as their pages
SCAN_EFFORT = 4  # and reading an answer page this many
_LEAST_BATCHES = 3  # for each process, so that they end at about the same time
_FIRST = 3  # items that are done before forking, so that every process finds the job's code loaded
_SELDOM = 5_000_000  # new objects between searches for cycles, of which our records hold hardly any

_job: Callable[[Any], Any]


class Progress(Protocol):
    """A progress bar passes items on, and may show how far it has got."""

    def __call__(self, items: Iterable[Item], total: int, label: str) -> Iterable[Item]: ...


def silently(items: Iterable[Item], total: int, label: str) -> Iterable[Item]:
    return items


class Workers(NamedTuple):
    """This says how a long job is run."""

    parallel: bool = False  # each new process imports the main module again
    progress: Progress = silently


QUIETLY = Workers()


def tune_process() -> None:
    """Tune a process of our own that does one job and ends. This saves a fifth of a long run."""
    for threads in ("OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(threads, "1")  # NumPy's and Typst's idle threads would only spin
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it searches every installed package
    gc.set_threshold(_SELDOM)
    atexit.register(_abandon_memory)


def _abandon_memory() -> None:
    """Leave our caches for the system to take back, which is far quicker than freeing each entry."""
    held: list[object] = [
        dict(vars(one)) for name, one in [*sys.modules.items()] if name.startswith("tutor.")
    ]
    held.append(held)  # a cycle is freed only by the collector, which passes over what is frozen
    gc.freeze()


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Spare a long job in someone else's program the collector, which would take a third of its time."""
    before = gc.get_threshold()
    is_ours_to_restore = 0 < before[0] < _SELDOM  # and not that of a job in another thread
    if is_ours_to_restore:
        gc.set_threshold(_SELDOM)
    try:
        yield
    finally:
        if is_ours_to_restore:
            gc.set_threshold(*before)


def processes_for(count: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, MOST_PROCESSES, count // ITEMS_PER_PROCESS))


def each(
    job: Callable[[Sequence[Item]], Iterable[Outcome]], items: Sequence[Item], parallel: bool, effort: int = 1
) -> Iterator[Outcome]:
    """Yield what `job` gives for each batch of items."""
    processes = processes_for(len(items) * effort) if parallel else 1
    size = math.ceil(BATCH / effort)
    if processes > 1:
        size = min(size, math.ceil(len(items) / processes / _LEAST_BATCHES))
    if processes > 1 and effort == 1:  # the other jobs start threads, after which it is not safe to fork
        yield from job(items[:_FIRST])
        items = items[_FIRST:]
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    if processes == 1:
        with _collecting_seldom():
            yield from chain.from_iterable(map(job, batches))
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(processes, get_context(_start_method()), _start, (job,))
    try:
        yield from chain.from_iterable(pool.map(partial(_run, current_language()), batches))
    finally:
        pool.shutdown(cancel_futures=True)


def in_step(jobs: Sequence[Iterable[Outcome]]) -> list[list[Outcome]]:
    """Return what each job yields. They take turns, since code that has just run is a tenth faster."""
    ended: Any = object()
    turns = list(zip_longest(*jobs, fillvalue=ended))
    return [[turn[place] for turn in turns if turn[place] is not ended] for place in range(len(jobs))]


def in_own_process(job: Callable[[Item], None], item: Item) -> None:
    """Do a job in another process, and wait for it. This one's threads are not slowed down meanwhile."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(1, get_context("spawn"), _start, (job,)) as pool:
        try:
            pool.submit(job, item).result()
        except BrokenExecutor as error:
            raise ChildProcessError(str(error)) from error


def _start_method() -> str:
    """Return "fork", which saves importing the program again, if no other thread could be holding a lock."""
    threads = Path("/proc/self/task")
    return "fork" if threads.is_dir() and len(list(threads.iterdir())) == 1 else "spawn"


def _start(job: Callable[[Any], Any]) -> None:
    global _job
    tune_process()
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """End this process with its parent, so that nothing writes in a folder after its command is killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(language: Language, batch: Sequence[Any]) -> list[Any]:
    with speaking(language):
        return list(_job(batch))
