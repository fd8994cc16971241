"""A PostgreSQL URL as a host hands it out, made fit for asyncpg.

Such URLs are written for PostgreSQL's own client library. asyncpg would take any parameter that it does not know
for a setting of the server, which then refuses to connect.
"""

from urllib.parse import parse_qsl, quote, urlencode

from bot.store.database import StoreError

_FOR_OTHER_CLIENTS = {
    *("connect_timeout", "channel_binding", "gssencmode", "gssdelegation", "require_auth", "requirepeer"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("sslcompression", "sslsni", "sslcertmode", "load_balance_hosts", "fallback_application_name"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),  # Hints about a pooler.
}


def for_asyncpg(url: str) -> tuple[str, float | None]:
    """Also gives its `connect_timeout` in seconds, if it sets one."""
    address, _mark, query = url.partition("?")
    given = dict(parse_qsl(query))
    kept = {name: value for name, value in given.items() if name not in _FOR_OTHER_CLIENTS}
    timeout = given.get("connect_timeout", "0")
    if not timeout.isdecimal():
        raise StoreError("connect_timeout in its URL must be a number of seconds")
    return f"{address}?{urlencode(kept, quote_via=quote)}".removesuffix("?"), int(timeout) or None
