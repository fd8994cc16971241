"""Making a file that gets its name only once it is whole, and leaves nothing behind if it never is."""

import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PREFIX = "puzzlehost-"
SUFFIX = ".partial"
SECONDS_BETWEEN_FLUSHES = 0.02
_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def free_name(path: Path, label: str) -> Path:
    """`NAME.label` beside a file, or else the first of `NAME.label-2` and so on that is not taken."""
    name = path.with_name(f"{path.name}.{label}")
    number = 1
    while name.exists():
        number += 1
        name = path.with_name(f"{path.name}.{label}-{number}")
    return name


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """An empty private file to fill. It becomes `target` if the block ends well, and is removed otherwise."""
    with scratch_folder(target.parent) as folder:
        partial = folder / target.name
        partial.touch(mode=0o600)
        with _flushed(partial):
            yield partial
        partial.replace(target)


@contextmanager
def scratch_folder(place: Path) -> Iterator[Path]:
    """A private folder that is removed afterwards. If the process is killed, the next one there removes it."""
    sweep(place)
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(SUFFIX, PREFIX, place))
        stack.enter_context(_removed_afterwards(folder))
        with suppress(OSError):  # Where nothing can be locked, nothing is swept either.
            stack.enter_context(_locked(folder))
        yield folder


def sweep(place: Path) -> None:
    """Remove what killed processes left unfinished. A living one holds a lock on its folder."""
    for folder in place.glob(f"{PREFIX}*{SUFFIX}"):
        with suppress(OSError):
            if any(folder.iterdir()):  # An empty one may be about to get its lock.
                with _locked(folder):
                    shutil.rmtree(folder)


@contextmanager
def _flushed(path: Path) -> Iterator[None]:
    """Send a file to the disk as it grows. One large flush at the end would hold up the bot's commits."""
    filled = threading.Event()
    with path.open("r+b") as file, ThreadPoolExecutor(1) as background:
        flushing = background.submit(_flush_until, filled, file.fileno())
        try:
            yield
        finally:
            filled.set()
        flushing.result()  # Raises the disk's error, if there was one.


def _flush_until(filled: threading.Event, descriptor: int) -> None:
    while not filled.wait(SECONDS_BETWEEN_FLUSHES):
        os.fsync(descriptor)
    os.fsync(descriptor)  # For what was written since the last flush.


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Raises `OSError` if the lock cannot be had at once. The system releases it when a process dies."""
    if sys.platform == "win32":
        raise OSError("Windows cannot lock a folder")
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def _removed_afterwards(folder: Path) -> Iterator[None]:
    """A signal that nobody handles skips `finally`, so it gets a handler that tidies up before dying of it."""

    def tidy_and_die(number: int, _frame: object) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    may_handle = threading.current_thread() is threading.main_thread()
    fatal = [number for number in _STOP_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, tidy_and_die)
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
