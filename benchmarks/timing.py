"""What the benchmarks share. Each `bench_*` module has a `run()` that yields `Row`s."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

CORPUS = Path(__file__).resolve().parents[2] / "shared/corpus"
"""Real games' files. Cases that need them are left out where it is absent."""


@dataclass(frozen=True)
class Row:
    """One case: our cost and the peer's, and the target for their ratio, if there is one."""

    case: str
    ours: float
    peer_name: str
    peer: float
    faster: float | None = None
    """Target: the peer costs at least this many times what we do."""
    within: float | None = None
    """Target: we cost at most this many times what the peer does."""
    unit: str = "s"
    """Either "s" or "bytes"."""


def race(
    *runners: Callable[[], object],
    rounds: int = 15,
    calls: int = 1,
    clock: Callable[[], float] = perf_counter,
) -> list[float]:
    """Return each runner's median seconds a call. They take turns, so that noise falls on all alike."""
    samples: list[list[float]] = [[] for _ in runners]
    for _ in range(rounds + 1):
        for runner, times in zip(runners, samples, strict=True):
            start = clock()
            for _ in range(calls):
                runner()
            times.append((clock() - start) / calls)
    return [median(times[1:]) for times in samples]
