"""Settings, from a TOML file and the environment. Every one has a default."""

import os
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.store import is_postgres
from puzzles.errors import Refusal
from puzzles.formats import decode


class ConfigError(Exception):
    """Its text is one line that says what to mend. It never holds a setting's value."""


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class DiscordSettings(_Section):
    token: SecretStr = SecretStr("")
    prefix: Annotated[str, Field(min_length=1)] = "!"
    message_content: bool = False
    api_url: Annotated[str, Field(pattern=r"^https?://.+/api/v10/?$")] = "https://discord.com/api/v10"
    gateway_url: Annotated[str, Field(pattern=r"^wss?://.+")] = "wss://gateway.discord.gg/"
    shard_count: Annotated[int, Field(ge=1)] = 1
    shard_ids: tuple[int, ...] = ()

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if not set(self.shard_ids) <= set(range(self.shard_count)) or len(set(self.shard_ids)) < len(
            self.shard_ids
        ):
            raise ValueError("shard_ids must be different numbers from 0 to one less than shard_count")
        return self

    @property
    def shards(self) -> tuple[int, ...]:
        """The shards of this process."""
        return self.shard_ids or tuple(range(self.shard_count))

    def serves(self, space: int) -> bool:
        return (space >> 22) % self.shard_count in self.shards

    @field_validator("token")
    @classmethod
    def _as_pasted(cls, token: SecretStr) -> SecretStr:
        return SecretStr(token.get_secret_value().strip(" \t\r\n\"'").removeprefix("Bot "))


class StorageSettings(_Section):
    database: Annotated[str, Field(min_length=1)] = Field(
        default_factory=lambda: str(user_data_path("puzzlehost", appauthor=False) / "puzzlehost.db"),
        repr=False,
    )

    @field_validator("database")
    @classmethod
    def _known_scheme(cls, location: str) -> str:
        if "://" in location and not is_postgres(location):
            raise ValueError("it must be a path or a postgresql:// URL")
        return location


class BackupSettings(_Section):
    keep: Annotated[int, Field(ge=0, le=365)] = 7
    folder: str = ""


class PuzzleSettings(_Section):
    blocked_words: tuple[str, ...] = ()
    stock: Annotated[int, Field(ge=0, le=100)] = 2


class MonitorSettings(_Section):
    host: Annotated[str, Field(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 0


class Settings(_Section):
    discord: DiscordSettings = Field(default_factory=DiscordSettings)
    storage: StorageSettings = Field(default_factory=StorageSettings)
    backups: BackupSettings = Field(default_factory=BackupSettings)
    puzzles: PuzzleSettings = Field(default_factory=PuzzleSettings)
    monitor: MonitorSettings = Field(default_factory=MonitorSettings)


def setting_names() -> list[str]:
    return [f"{section}.{key}" for section, keys in Settings().model_dump().items() for key in keys]


def settings_file(path: Path | None = None) -> Path:
    return Path(path or os.environ.get("PUZZLEHOST_CONFIG") or "config.toml").expanduser()


def load_settings(path: Path | None = None) -> Settings:
    named = path or os.environ.get("PUZZLEHOST_CONFIG")
    file = settings_file(path)
    try:
        text = decode(file.read_bytes()) if named or file.exists() else ""
        settings = Settings.model_validate(tomllib.loads(text))
    except OSError as error:
        raise ConfigError(f"Cannot read {file}: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, Refusal) as error:
        advice = "Text needs quotes, and a Windows path needs 'single' ones."
        raise ConfigError(f"{file} is not valid TOML: {error}. {advice}") from None
    except ValidationError as error:
        raise ConfigError(f"{file}: {_explain(error)}") from None
    settings = with_token(settings, os.environ.get("DISCORD_TOKEN", ""))
    # Relative to the file, so that the same database is found from any working directory.
    if "://" not in settings.storage.database:
        settings.storage.database = str(file.parent / Path(settings.storage.database).expanduser())
    if settings.backups.folder:
        settings.backups.folder = str(file.parent / Path(settings.backups.folder).expanduser())
    return settings


def with_token(settings: Settings, pasted: str) -> Settings:
    """A blank one leaves the settings as they are."""
    token = DiscordSettings(token=SecretStr(pasted)).token or settings.discord.token
    return settings.model_copy(update={"discord": settings.discord.model_copy(update={"token": token})})


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    name = ".".join(map(str, first["loc"]))
    if first["type"] != "extra_forbidden":
        return f"{name}: {first['msg'].removeprefix('Value error, ')}."
    known = {known.rpartition(".")[2]: known for known in [*Settings.model_fields, *setting_names()]}
    [nearest] = get_close_matches(str(first["loc"][-1]).lower(), known, n=1, cutoff=0)
    return f"there is no setting {name[:40]}. Did you mean {known[nearest]}?"
