"""Running PostgreSQL's own backup program."""

import asyncio
import os
import shutil
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from bot.store.copies.ownership import hand_over, make_folder
from bot.store.copies.staged_files import staged
from bot.store.database import StoreError

VARIABLE = "PUZZLEHOST_PG_DUMP"
WAIT_SECONDS = 30

# What pg_dump may be told in its URL. The rest are secrets, or settings that only asyncpg takes there.
_PARAMETERS = {
    *("host", "port", "user", "dbname", "service", "passfile", "options", "target_session_attrs"),
    *("connect_timeout", "channel_binding", "gssencmode"),
    *("sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib"),
}


def program() -> str | None:
    """None if there is no pg_dump, or the owner has turned it off by setting the variable to nothing."""
    return os.environ.get(VARIABLE, shutil.which("pg_dump")) or None


async def dump(program: str, url: str, schema: str, target: Path) -> None:
    address, password = without_password(url)
    command = [program, "--format=custom", "--no-password", f"--lock-wait-timeout={WAIT_SECONDS}s"]
    command.append(f"--dbname={address}")
    if schema != "public":  # Naming that one makes a dump that tries to create it again.
        command.append('--schema="{}"'.format(schema.replace('"', '""')))
    environment = {"PGCONNECT_TIMEOUT": str(WAIT_SECONDS), **os.environ}
    if password:
        environment["PGPASSWORD"] = password  # Any user can read a command line.
    try:
        make_folder(target.parent)
        with staged(target) as partial:
            await _run([*command, f"--file={partial}"], environment)
            if reader := shutil.which("pg_restore", path=Path(program).parent):
                await _run([reader, f"--file={os.devnull}", str(partial)], environment)  # It reads every row.
            hand_over(partial, like=target)
    except OSError as error:
        raise StoreError(
            f"pg_dump could not save {target} ({error}). Set {VARIABLE} "
            "to a pg_dump that works, or to nothing, and the bot then saves the copy without it"
        ) from error


def without_password(url: str) -> tuple[str, str]:
    """The URL as pg_dump takes it, and the password that it held."""
    parts = urlsplit(url)
    login, at, hosts = parts.netloc.rpartition("@")
    user, _colon, password = login.partition(":")
    given = dict(parse_qsl(parts.query))
    if "database" in given:
        given["dbname"] = given["database"]
    kept = {name: value for name, value in given.items() if name in _PARAMETERS}
    address = f"postgresql://{user}{at}{hosts}{parts.path}?{urlencode(kept, quote_via=quote)}"
    return address.removesuffix("?"), unquote(password) or given.get("password", "")


async def _run(command: list[str], environment: dict[str, str]) -> None:
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, stdin=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.PIPE
    )
    try:
        _output, complaint = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        reason = " ".join(complaint.decode(errors="replace").split())
        raise ChildProcessError(reason or f"it exited with {process.returncode}")
