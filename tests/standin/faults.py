"""Trouble arranged in advance for the bot's next matching requests."""

import asyncio
import re


class Fault:
    """`pattern` is a regular expression searched for in the path. A fault with no status never answers."""

    def __init__(self, discord, method, pattern, status=None, times=1, after=True, code=0, retry_after=0):
        self.discord = discord
        self.method = method.upper()
        self.pattern = re.compile(pattern)
        self.status = status
        self.times = times
        self.after = after
        self.code = code
        self.retry_after = retry_after
        self.struck = asyncio.Queue()

    def claims(self, call):
        if self.times > 0 and call.method == self.method and self.pattern.search(call.path):
            self.times -= 1
            return True
        return False

    async def reached(self, timeout=None):
        """Wait until the fault strikes, and return the request that it struck."""
        return await self.discord.within(self.struck.get(), f"{self.method} {self.pattern.pattern}", timeout)
