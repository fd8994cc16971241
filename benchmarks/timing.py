"""Measuring, for all the benchmarks."""

import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def seconds(function: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def cpu_seconds(function: Callable[..., object], *arguments: Any) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


async def awaited_seconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def spread(values: list[float]) -> str:
    middle, high = percentile(values, 0.5), percentile(values, 0.99)
    return f"median {middle * 1000:.2f} ms, p99 {high * 1000:.2f} ms, worst {max(values) * 1000:.2f} ms"
