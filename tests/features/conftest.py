import pytest


@pytest.fixture
async def sent(host, admin, wait):
    """Posts at 06:00 UTC. It is noon on Monday 2027-03-01."""
    await admin("/setup daily 6:00 role:<@&5>")
    await wait()
    return host.notifier.sent
