"""Logging to standard error, with secrets taken out of every line and traceback."""

import logging
import re

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.=-]+")
_URL_PASSWORD = re.compile(r"(://[^:/@\s]*:)\S*@")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(r"\1[secret]", super().format(record))
        text = _URL_PASSWORD.sub(r"\1[secret]@", text)
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


def set_up(level: int, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([token]))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(logging.WARNING)
    logging.getLogger("asyncpg").setLevel(logging.ERROR)  # It logs a traceback for each attempt to reconnect.
