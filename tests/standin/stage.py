"""The object that a test holds: a world, the people acting in it, and the record of what the bot did."""

import asyncio
import contextlib
import os
import secrets
from collections import defaultdict

from . import inputs, interactions
from .faults import Fault
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, DEADLINE, SUBMISSION, Interaction
from .server import PREFIX, Server
from .world import World


class Discord(World):
    """Every action takes `locale`, `timeout` and `wait`; `wait=False` returns before the bot answers.

    `latency` is the seconds that each HTTP call spends on the way, half there and half back. It may be
    changed at any time, and its default is PUZZLEHOST_TEST_LATENCY.
    """

    def __init__(self, *, check=True, allow_message_content=False, timeout=15, latency=None):
        super().__init__()
        self.latency = float(os.environ.get("PUZZLEHOST_TEST_LATENCY") or 0) if latency is None else latency
        self.token = f"standin.{secrets.token_hex(3)}.{secrets.token_hex(16)}"
        self.allow_message_content = allow_message_content
        self.timeout = timeout
        self.commands = []
        self.syncs = 0
        self.interactions = {}  # by token
        self.requests = []
        self.problems = []
        self.schema_checked = 0
        self.rate_limited = 0
        self.faults = []
        self.downloading = asyncio.Event()  # While it is cleared, attachments do not arrive.
        self.downloading.set()
        self._listeners = defaultdict(list)
        self._held_back = None
        self._server = Server(self, check)

    async def __aenter__(self):
        self.origin = await self._server.start()
        self.api_url = self.origin + PREFIX
        self.gateway_url = self.origin.replace("http", "ws") + "/gateway"
        return self

    async def __aexit__(self, *exception):
        await self._server.stop()

    # Waiting

    async def within(self, awaitable, what, timeout=None):
        """Await with a bound. `what` is text, or a function that gives it when the time is up."""
        timeout = self.timeout if timeout is None else timeout
        try:
            async with asyncio.timeout(timeout):
                return await awaitable
        except TimeoutError:
            what = what() if callable(what) else what
            last = [(call.method, call.path, call.status, call.code) for call in self.requests[-3:]]
            report = f"waited {timeout} s for {what}; last requests: {last}; problems: {self.problems}"
            raise TimeoutError(report) from None

    async def until(self, condition, what="a condition", timeout=None):
        """Wait for `condition()` to give something true, and return that."""

        async def poll():
            while not (result := condition()):  # noqa: ASYNC110 - no event covers an arbitrary condition
                await asyncio.sleep(0.01)
            return result

        return await self.within(poll(), what, timeout)

    async def ready(self, timeout=None):
        """Wait until a connected bot has been sent READY and its servers, or has resumed."""
        await self.until(lambda: self.gateway.ready, "the bot to connect", timeout)

    # Acting

    async def invite(self, **traits):
        """Add a running bot to a new server, and wait for its greeting. `traits` are as for `add_guild`."""
        guild = self.add_guild(just_joined=True, **traits)
        await self.next_message(guild.channel)
        return guild

    async def slash(self, user, channel, name, /, *, locale="en-US", wait=True, timeout=None, **options):
        await self.until(lambda: self.commands, "the bot to sync its commands")
        data = inputs.command(self, name, options)
        restricted = self._definition(data).get("default_member_permissions")
        if restricted and not (user.manager or (channel.guild and user in channel.guild.allowed)):
            raise LookupError(f"Discord does not offer /{name} to {user.name}")
        return await self._interact(COMMAND, data, user, channel, None, locale, wait, timeout)

    async def autocomplete(
        self, user, channel, name, /, *, focused=None, locale="en-US", wait=True, timeout=None, **options
    ):
        """The option being typed is `focused`, or else the last one given."""
        await self.until(lambda: self.commands, "the bot to sync its commands")
        data = inputs.command(self, name, options, focused or list(options)[-1])
        return await self._interact(AUTOCOMPLETE, data, user, channel, None, locale, wait, timeout)

    async def click(
        self, user, message, label=None, *, custom_id=None, locale="en-US", wait=True, timeout=None
    ):
        data = inputs.click(message, label, custom_id)
        return await self._interact(COMPONENT, data, user, message.channel, message, locale, wait, timeout)

    async def select(self, user, message, name, values, *, locale="en-US", wait=True, timeout=None):
        data = inputs.select(message, name, values)
        return await self._interact(COMPONENT, data, user, message.channel, message, locale, wait, timeout)

    async def submit(self, user, opener, /, *, locale="en-US", wait=True, timeout=None, **fields):
        """Fill in the modal with which the bot answered the interaction `opener`."""
        data = inputs.submission(opener.modal, fields)
        source = opener.source and self.messages.get(opener.source.id, opener.source)
        return await self._interact(SUBMISSION, data, user, opener.channel, source, locale, wait, timeout)

    async def repeat(self, interaction, *, wait=True, timeout=DEADLINE):
        """Deliver an interaction again, and return the record of the second answer, which gets 40060.

        Silence is a fair answer to a repeat: the record's `kind` is then None.
        """
        again = Interaction(self, interaction.payload, interaction.channel, interaction.source)
        interaction.repeats.append(again)
        self.gateway.dispatch("INTERACTION_CREATE", interaction.payload)
        if wait:
            with contextlib.suppress(TimeoutError):
                await again.answered(timeout)
        return again

    async def say(self, user, channel, text, *, files=None, wait=True, timeout=None):
        """Post a message and return the bot's next one there; with `wait=False`, the one just posted."""
        said = self.post(self.draft(channel, user, {"content": text}, (files or {}).items()))
        return await self.next_message(channel, timeout) if wait else said

    async def next_message(self, channel, timeout=None):
        """The next message that the bot posts there for everybody to see."""
        future = asyncio.get_running_loop().create_future()
        self._listeners[channel.id].append(future)
        return await self.within(future, f"a message from the bot in #{channel.name}", timeout)

    def post(self, message):
        if message.author is self.bot and not message.ephemeral:
            for future in self._listeners.pop(message.channel.id, []):
                if not future.done():
                    future.set_result(message)
        return super().post(message)

    def _definition(self, data):
        """The registered command that an interaction's data names. Empty for a click or a form."""
        return next((each for each in self.commands if each["name"] == data.get("name")), {})

    async def _interact(self, kind, data, user, channel, source, locale, wait, timeout):
        on_accounts = 1 in self._definition(data).get("integration_types", [1])
        payload = interactions.payload(self.bot, kind, data, user, channel, source, locale, on_accounts)
        interaction = self.interactions[payload["token"]] = Interaction(self, payload, channel, source)
        if self._held_back is None:
            self.gateway.dispatch("INTERACTION_CREATE", payload)
        else:
            self._held_back.append(payload)
        return await interaction.answered(timeout) if wait else interaction

    # Going wrong

    async def drop_gateway(self, code=4000):
        """Close the socket. What happens before the bot is back reaches it when it resumes."""
        await self.gateway.drop(code)

    @contextlib.contextmanager
    def reordered(self):
        """Deliver the block's interactions at its end, the last one first. Make them with `wait=False`."""
        self._held_back = held = []
        try:
            yield
        finally:
            self._held_back = None
            for payload in reversed(held):
                self.gateway.dispatch("INTERACTION_CREATE", payload)

    def fail(self, method, path_pattern, status, times=1, after=False, *, code=0, retry_after=0.1):
        """Answer the next matching requests with an error; with `after`, carry them out first."""
        self.faults.append(Fault(self, method, path_pattern, status, times, after, code, retry_after))
        return self.faults[-1]

    def hold(self, method, path_pattern):
        """Carry out the next matching request and never answer it. Await `.reached()` on the result."""
        self.faults.append(Fault(self, method, path_pattern))
        return self.faults[-1]
