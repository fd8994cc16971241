"""The websocket over which Discord tells the bot what happens.

Frames are plain text whatever compression the bot asks for: discord.py inflates only binary frames.
A process may add a name to the gateway's path, so that tests can tell its sockets from those of others.
"""

import asyncio
import contextlib
import json
import secrets
from collections import Counter, deque

from aiohttp import WSMsgType, web

from . import payloads
from .model import shard_of

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, GUILD_MESSAGES, DM_MESSAGES, MESSAGE_CONTENT = 1 << 0, 1 << 9, 1 << 12, 1 << 15
MEMBERS_AND_PRESENCE = 1 << 1 | 1 << 8


class Session:
    """One login. It outlives its socket, keeping the events that a RESUME may ask for."""

    def __init__(self, intents, shard, client):
        self.id = secrets.token_hex(16)
        self.shard, self.shard_count = shard
        self.client = client
        self.intents = intents
        self.sequence = 0
        self.backlog = deque()
        self.connection = None

    def covers(self, guild_id):
        """What belongs to no server has the id 0, and so goes to shard 0."""
        return shard_of(guild_id, self.shard_count) == self.shard

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.connection:
            self.connection.outbox.put_nowait(frame)

    def confirm(self, sequence):
        while self.backlog and self.backlog[0][0] <= (sequence or 0):
            self.backlog.popleft()


class Connection:
    """One socket. Frames go through a queue, so that plain functions can send them and order is kept."""

    def __init__(self, socket, client):
        self.socket = socket
        self.client = client
        self.outbox = asyncio.Queue()
        self.session = None
        self.ready = False

    def send(self, op, data=None):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        while True:
            frame = await self.outbox.get()
            with contextlib.suppress(ConnectionError):
                await self.socket.send_str(frame)
            self.outbox.task_done()


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.sessions = {}
        self.connections = set()
        self.identifies = 0
        self.identifies_by = Counter()  # client
        self.resumes = 0

    @property
    def ready(self):
        return any(connection.ready for connection in self.connections)

    def dispatch(self, event, data, intent=0):
        guild_id = int(data.get("id" if event in ("GUILD_CREATE", "GUILD_DELETE") else "guild_id", 0))
        for session in self.sessions.values():
            if session.intents & intent == intent and session.covers(guild_id):
                session.dispatch(event, data)

    def announce(self, message):
        """MESSAGE_CREATE, with the text withheld where it takes the Message Content intent to read it."""
        bot, guild = self.discord.bot, message.channel.guild
        data = payloads.message(message)
        if f"<@{bot.id}>" in message.content:
            data["mentions"] = [payloads.user(bot)]
        roles = [role for role in guild.roles if f"<@&{role.id}>" in message.content] if guild else []
        data["mention_roles"] = [str(role.id) for role in roles]
        if guild:
            data |= {"guild_id": str(guild.id), "member": payloads.member(message.author, guild)}
        open_to_all = not guild or message.author is bot or data["mentions"]
        open_to_all = open_to_all or (roles and self.discord.shows_words_beside_a_role)
        intent, guild_id = (GUILD_MESSAGES, guild.id) if guild else (DM_MESSAGES, 0)
        for session in self.sessions.values():
            if session.intents & intent and session.covers(guild_id):
                readable = open_to_all or session.intents & MESSAGE_CONTENT
                withheld = {} if readable else {"content": "", "attachments": []}
                session.dispatch("MESSAGE_CREATE", data | withheld)

    async def drop(self, code=4000):
        for connection in list(self.connections):
            self._detach(connection)
            await connection.socket.close(code=code)

    def invalidate(self, shard):
        """End a shard's session. It must IDENTIFY afresh, and never hears what happened in between."""
        for session in [each for each in self.sessions.values() if each.shard == shard]:
            del self.sessions[session.id]
            if session.connection:
                session.connection.send(INVALID_SESSION, False)

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.match_info.get("client"))
        self.connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json())
        finally:
            self._detach(connection)
            writer.cancel()
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            if connection.session:
                connection.session.confirm(data)
            connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.discord.token:
            await connection.socket.close(code=4004)
        elif op == IDENTIFY:
            await self._identify(connection, data["intents"], data.get("shard"))
        elif op == RESUME:
            await self._resume(connection, data)

    async def _identify(self, connection, intents, shard):
        discord, client = self.discord, connection.client
        if intents & (MEMBERS_AND_PRESENCE | (0 if discord.allow_message_content else MESSAGE_CONTENT)):
            await connection.socket.close(code=4014)
            return
        if shard and not 0 <= shard[0] < shard[1]:
            await connection.socket.close(code=4010)
            return
        session = Session(intents, shard or (0, 1), client)
        self.sessions = {
            key: old
            for key, old in self.sessions.items()
            if old.connection or (old.client, old.shard) != (client, session.shard)  # Others may yet resume.
        }
        self.sessions[session.id] = session
        connection.session, session.connection = session, connection
        guilds = [guild for guild in discord.guilds.values() if session.covers(guild.id)]
        hello = {
            "v": 10,
            "user": payloads.user(discord.bot),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url + (f"/{client}" if client else ""),
            "application": {"id": str(discord.bot.id), "flags": 0},
        }
        session.dispatch("READY", hello | ({"shard": shard} if shard else {}))
        available = [guild for guild in guilds if guild.available]
        for guild in available if intents & GUILDS else ():
            data = payloads.guild(guild, discord.bot, discord.owner)
            session.dispatch("GUILD_CREATE", data | {"unavailable": False})
        await connection.outbox.join()
        connection.ready = True
        self.identifies += 1
        self.identifies_by[client] += 1

    async def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        if session is None:
            connection.send(INVALID_SESSION, False)
            return
        connection.session, session.connection = session, connection
        session.confirm(data["seq"])
        for _, frame in session.backlog:
            connection.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
        await connection.outbox.join()
        connection.ready = True
        self.resumes += 1

    def _detach(self, connection):
        self.connections.discard(connection)
        if connection.session and connection.session.connection is connection:
            connection.session.connection = None
