"""What every HTTP request goes through: the log, the token, the checks, the rate limit and the faults."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from aiohttp import web

from . import checks, rest, schema, webhooks
from .errors import Refusal

PREFIX = "/api/v10"
REQUESTS_A_SECOND = 50


@dataclass
class Call:
    """One request from the bot. `status` stays None for as long as it has had no response."""

    time: float
    method: str
    path: str
    query: dict
    body: object = None
    files: list = field(default_factory=list, repr=False)
    status: int = None
    code: int = None  # Discord's own error code


def respond(status, body=None, headers=None):
    if body is None:
        return web.Response(status=status)
    # discord.py compares the content type exactly, so it must carry no charset.
    return web.Response(
        status=status, body=json.dumps(body).encode(), content_type="application/json", headers=headers
    )


def slow_down(retry_after, is_global):
    # Without Via, discord.py takes a 429 for a Cloudflare ban and gives up.
    headers = {"Via": "1.1 google", "Retry-After": str(int(retry_after) + 1)}
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return respond(429, body, headers)


async def read(request, call):
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            data = bytes(await part.read())
            if part.name == "payload_json":
                call.body = json.loads(data)
            else:
                call.files.append((part.filename, data))
    elif request.can_read_body:
        call.body = await request.json()


class Server:
    def __init__(self, discord, check):
        self.discord = discord
        self.check = check
        self.schema = schema.from_environment() if check else None
        self._window_ends = 0
        self._room = 0
        self._closing = asyncio.Event()

        app = web.Application(client_max_size=100 << 20, middlewares=[self._travel])
        app.router.add_get("/gateway", discord.gateway.serve)
        app.router.add_get("/gateway/{client}", discord.gateway.serve)
        app.router.add_get("/attachments/{id}/{name}", self._download)
        for (method, route), handler in (rest.ROUTES | webhooks.ROUTES).items():
            app.router.add_route(method, PREFIX + route, self._endpoint(route, handler))
        app.router.add_route("*", "/{anything:.*}", self._endpoint(None, None))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self):
        self._closing.set()
        await self.discord.gateway.drop()
        await self._runner.cleanup()

    @web.middleware
    async def _travel(self, request, handler):
        one_way = self.discord.latency / 2
        if not one_way or request.path.startswith("/gateway"):
            return await handler(request)
        await asyncio.sleep(one_way)
        response = await handler(request)
        await asyncio.sleep(one_way)
        return response

    async def _download(self, request):
        await self.discord.downloading.wait()
        file = self.discord.attachments.get(int(request.match_info["id"]))
        return web.Response(body=file.data) if file else respond(404)

    def _endpoint(self, route, handler):
        async def endpoint(request):
            path = request.path.removeprefix(PREFIX)
            call = Call(time.monotonic(), request.method, path, dict(request.query))
            self.discord.requests.append(call)
            try:
                await read(request, call)
                response = self._serve(request, call, route, handler)
            except ConnectionError:  # the bot died half-way through sending
                return respond(400)
            except Exception as error:
                self._report(call, f"the request could not be understood: {error!r}")
                response = respond(400, Refusal(50035).body)
            if response is None:
                await self._closing.wait()
                return respond(503)
            call.status = response.status
            return response

        return endpoint

    def _serve(self, request, call, route, handler):
        """The response, or None for a request that is to be left hanging."""
        if handler is None:
            self._report(call, "unknown route")
            return respond(404, {"code": 0, "message": "404: Not Found"})
        if self.check and call.body is not None:
            self._inspect(call, route)
        if (call.method, route) in rest.ROUTES:
            if request.headers.get("Authorization") != f"Bot {self.discord.token}":
                return respond(401, {"code": 0, "message": "401: Unauthorized"})
            if wait := self._over_the_limit():
                self.discord.rate_limited += 1
                return slow_down(wait, is_global=True)

        fault = next((each for each in self.discord.faults if each.claims(call)), None)
        if fault is None:
            return self._perform(handler, call, request.match_info)
        if fault.after:
            self._perform(handler, call, request.match_info)
        fault.struck.put_nowait(call)
        if fault.status is None:
            return None
        if fault.status == 429:
            return slow_down(fault.retry_after, is_global=False)
        call.code = fault.code
        return respond(fault.status, {"code": fault.code, "message": "Arranged failure"})

    def _perform(self, handler, call, parameters):
        try:
            result = handler(self.discord, call, **parameters)
        except Refusal as refusal:
            if refusal.problem:
                self._report(call, refusal.problem)
            call.code = refusal.body["code"]
            return respond(refusal.status, refusal.body)
        return respond(204 if result is None else 200, result)

    def _inspect(self, call, route):
        for problem in checks.request(call.method, route, call.body, call.files):
            self._report(call, problem)
        if self.schema:
            self.discord.schema_checked += 1
            for problem in self.schema.problems(call.method, route, call.body):
                self._report(call, problem)

    def _over_the_limit(self):
        """Seconds until the global limit has room; 0 if it has now, and then this request is counted."""
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._room = now + 1, REQUESTS_A_SECOND
        if self._room == 0:
            return round(self._window_ends + 0.002 - now, 3)
        self._room -= 1
        return 0

    def _report(self, call, problem):
        self.discord.problems.append(f"{call.method} {call.path}: {problem}")
