"""A private, throw-away PostgreSQL on loopback, which a test may stop and start. Its commits are durable."""

import asyncio
import os
import secrets
import socket
import subprocess
from pathlib import Path

import pytest

BINARIES = os.environ.get("PUZZLEHOST_TEST_POSTGRES_BIN")
MISSING = "PUZZLEHOST_TEST_POSTGRES_BIN does not name the folder that holds PostgreSQL's initdb and pg_ctl"
needs_postgres = pytest.mark.skipif(not BINARIES, reason=MISSING)

# It waits for its input to close, which happens even if the tests are killed.
_SWEEPER = 'read -r line; "$1" -D "$2" -m immediate stop; rm -rf "$2"'


def _as_owner(*command):
    """PostgreSQL refuses to run as root."""
    return [*(["runuser", "-u", "postgres", "--"] if os.geteuid() == 0 else []), *map(str, command)]


def _run(*command):
    done = subprocess.run(
        _as_owner(*command), cwd="/", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=90
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


class Cluster:
    """Entering makes and starts it. Leaving stops it and deletes its files."""

    def __enter__(self):
        self._bin = Path(BINARIES)
        self.folder = Path(_run("mktemp", "-d", "/tmp/puzzlehost-postgres.XXXXXXXX"))
        self._sweeper = subprocess.Popen(
            _as_owner("sh", "-c", _SWEEPER, "sh", self._bin / "pg_ctl", self.folder),
            cwd="/",
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            _run(self._bin / "initdb", "-D", self.folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N")
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port = free.getsockname()[1]
            self._start()
        except BaseException:
            self.__exit__()
            raise
        self.url = self._url_of("postgres")
        return self

    def __exit__(self, *exception):
        self._sweeper.communicate(timeout=90)

    @property
    def pid(self):
        return int((self.folder / "postmaster.pid").read_text().split()[0])

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def new_database(self):
        """The URL of an empty one."""
        name = f"test_{secrets.token_hex(8)}"
        _run(self._bin / "createdb", "-h", "127.0.0.1", "-p", self.port, "-U", "postgres", name)
        return self._url_of(name)

    async def stop(self, immediate=True):
        """An immediate stop is a crash: there is no checkpoint, and the next start recovers from the log."""
        await asyncio.to_thread(self._control, "-m", "immediate" if immediate else "fast", "stop")

    async def start(self):
        await asyncio.to_thread(self._start)

    def _start(self):
        self._control("-l", self.folder / "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''", "start")

    def _control(self, *arguments):
        _run(self._bin / "pg_ctl", "-D", self.folder, "-w", *arguments)

    def _url_of(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"
