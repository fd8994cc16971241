"""Limits on a process's memory and processor time. Its workers inherit them. Linux only."""

import ctypes

MEMORY, CPU_SECONDS = 1536 << 20, 30
M_ARENA_MAX = -8  # From glibc's malloc.h.


def apply():
    import resource

    # Otherwise malloc reserves address space for every thread, up to a number that depends on the machine.
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 2)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
