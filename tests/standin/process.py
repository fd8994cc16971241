"""The bot as a process of its own, configured to talk to the stand-in."""

import asyncio
import contextlib
import json
import os
import sys
import zlib
from pathlib import Path

from tests import forking, seeded

from .model import shard_of


def quoted(value):
    return json.dumps(str(value), ensure_ascii=False)


def children_of(pid):
    def parent_of(other):
        return _about(other, "stat").rpartition(b")")[2].split()[1:2]

    everyone = [int(name) for name in os.listdir("/proc") if name.isdecimal()]
    return [other for other in everyone if parent_of(other) == [b"%d" % pid]]


def _about(pid, name):
    """One of a process's files under /proc. Empty if the process has ended."""
    try:
        return Path(f"/proc/{pid}/{name}").read_bytes()
    except OSError:
        return b""


class BotProcess:
    """Entering does not start the bot; leaving kills it. It can be started again on the same database.

    `extra_toml` follows the [discord] table, so keys ahead of its first heading belong to that table.
    Processes that run at once each need a folder of their own, and share a `database`: a path or a URL.
    """

    def __init__(
        self,
        discord,
        folder,
        extra_toml="",
        token=None,
        stock=0,
        *,
        database=None,
        shard_count=1,
        shard_ids=(),
        module="tests.seeded",
    ):
        self.discord = discord
        self.folder = Path(folder).resolve()
        self.config = self.folder / "config.toml"
        self.database = database or self.folder / "puzzlehost.db"
        self.shard_count, self.shards = shard_count, tuple(shard_ids or range(shard_count))
        self.module = module
        self.process = None
        self._log = self.folder / "output.log"
        self._client = f"{zlib.crc32(bytes(self.folder)):08x}"
        gateway_url = f"{discord.gateway_url}/{self._client}"
        sharding = f"shard_count = {shard_count}\n" if shard_count > 1 else ""
        sharding += f"shard_ids = {list(shard_ids)}\n" if shard_ids else ""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log.write_bytes(b"")
        self.config.touch(mode=0o600)
        self.config.write_text(
            f"[storage]\ndatabase = {quoted(self.database)}\n\n[puzzles]\nstock = {stock}\n\n"
            f"[discord]\ntoken = {quoted(discord.token if token is None else token)}\n"
            f"api_url = {quoted(discord.api_url)}\ngateway_url = {quoted(gateway_url)}\n"
            f"{sharding}{extra_toml}\n",
            encoding="utf-8",
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        await self.kill()

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def output(self):
        """Standard output and standard error, from every run so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def workers(self):
        """The ids of its worker processes. Linux only."""
        children = children_of(self.process.pid)
        if isinstance(self.process, forking.Awaitable):
            return [worker for fork_server in children for worker in children_of(fork_server)]
        return [child for child in children if b"spawn_main" in _about(child, "cmdline")]

    def serves(self, guild):
        return shard_of(guild.id, self.shard_count) in self.shards

    async def start(self, wait=True, timeout=30):
        """Start the bot and wait until every shard is connected. Pass `wait=False` if it is meant to fail."""
        if self.running:
            raise RuntimeError("the bot is already running")
        env = seeded.environment() | {"PYTHONUNBUFFERED": "1", "XDG_DATA_HOME": str(self.folder)}
        for name in ("DISCORD_TOKEN", "PUZZLEHOST_CONFIG"):
            env.pop(name, None)
        identifies = self.discord.gateway.identifies_by
        expected = identifies[self._client] + len(self.shards)
        # With --now, many quick restarts are not made to wait.
        self.process = await self._launch(["run", "--now", "--config", str(self.config)], env)
        if wait:
            await self.discord.until(
                lambda: identifies[self._client] >= expected or not self.running,
                lambda: f"the bot to connect; it printed:\n{self.output}",
                timeout,
            )
            if not self.running:
                raise RuntimeError(f"the bot exited with {self.process.returncode}:\n{self.output}")
        return self

    async def _launch(self, arguments, env):
        if self.module == "tests.seeded" and forking.CAN_FORK:
            streams = (os.devnull, self._log, self._log)
            return forking.Awaitable(
                await asyncio.to_thread(forking.start, arguments, env, self.folder, *streams)
            )
        with self._log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", self.module, *arguments),
                cwd=self.folder,
                env=env,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def kill(self):
        """SIGKILL, which leaves no chance to tidy up."""
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                self.process.kill()
            await self.exited()

    async def terminate(self, timeout=None):
        """SIGTERM, as a service manager would send. Returns the exit code."""
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                self.process.terminate()
        return await self.exited(timeout)

    async def exited(self, timeout=None):
        """Wait for the process to end and for the stand-in to notice. Returns the exit code."""
        discord = self.discord
        code = await discord.within(
            self.process.wait(), lambda: f"the bot to exit; it printed:\n{self.output}", timeout
        )
        await discord.until(
            lambda: all(each.client != self._client for each in discord.gateway.connections),
            "its sockets to close",
        )
        return code
