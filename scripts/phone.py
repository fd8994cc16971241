"""The real bot on an imitation of a phone: simcord's preview of Discord, in Chromium, 360 px wide.

It needs `pip install "simcord[screenshot]"`, and `chromium` on the PATH. The tests need neither.
"""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO
from random import Random
from typing import Any

import simcord
from PIL import Image
from playwright.async_api import Browser, Page, async_playwright

from benchmarks.thumb import Touch, next_touch
from bot.config import Settings, StorageSettings
from bot.discord_ui.client import PuzzleBot
from bot.discord_ui.inbound.gate import PER_SECOND
from bot.discord_ui.rendering.render import render
from bot.host import Host, open_host
from bot.host.games.loaded import LoadedGame
from bot.host.messages import Reply
from bot.host.replies import control_ids
from tests.standin.model import ROW, flattened

WIDTH, HEIGHT = 360, 640
_TALL_ENOUGH = 1600  # For any message to be drawn without scrolling.
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The preview has only a dark theme, so these stand in for Discord's light one.
_LIGHT = """() => {
    const style = document.documentElement.style;
    const set = (names, colour) => names.split(" ").forEach(name => style.setProperty(name, colour));
    set("--discord-bg --component-surface background", "#ffffff");
    set("--discord-control --discord-surface --button-alt --button-secondary-surface --code-surface", "#ebebed");
    set("--discord-text --code-text --subtle-surface-text --entity-text color", "#2e2e34");
    set("--discord-muted --discord-subtle", "#5c5e66");
    for (const part of document.querySelectorAll(".message-surface, .message-surface *")) {
        const isColoured = part.closest(".button-style-1, .button-style-3, .button-style-4, .message-app-badge");
        if (!isColoured) part.style.color = "#2e2e34";
    }
}"""


@dataclass(frozen=True)
class Box:
    """In pixels from the message's top left corner."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Shot:
    png: bytes
    picture: Box | None
    controls: list[Box]

    @property
    def height(self) -> int:
        """Of the whole message, with the line that names its sender."""
        return Image.open(BytesIO(self.png)).height


class Chat:
    """One player in a channel of their own, and the bot's latest answer to them."""

    def __init__(self, host: Host, env: Any, browser: Browser) -> None:
        self._host = host
        self._env = env
        self._browser = browser
        self._channel = env.guild.create_text_channel("puzzles")
        self._player = env.guild.add_member(env.create_user("ann"))
        self._message: Any = None

    @property
    def controls(self) -> list[dict[str, Any]]:
        return [part for part in flattened(self._message.components) if "custom_id" in part]

    async def crowding(self) -> tuple[int, int, float]:
        """What makes a board tall: its rows, the letters on its buttons, and its picture's height for its width."""
        rows = [part for part in flattened(self._message.components) if part["type"] == ROW]
        letters = sum(len(control.get("label", "")) for control in self.controls)
        picture = Image.open(BytesIO(await self._message.attachments[0].read()))
        return len(rows), letters, picture.height / picture.width

    async def slash(self, name: str, **options: object) -> None:
        self._message = (await self._player.slash(self._channel, name, **options)).response

    async def show(self, reply: Reply) -> None:
        """Have the bot send any reply here."""
        parts = (await render(self._host, reply, may_attach=True)).to_send()
        self._message = await self._env.bot.get_channel(self._channel.id).send(**parts)

    async def next_touch(self) -> Touch | None:
        """None once the board's game is over."""
        pins = (control_ids.read(control["custom_id"]).pin for control in self.controls)
        game = await self._host.store.games.get(next(filter(None, pins)).game)
        return next_touch(self.controls, LoadedGame.of(game)) if game.is_open else None

    async def use(self, touch: Touch) -> None:
        if touch.values:
            await self._player.select(self._message, touch.values, custom_id=touch.custom_id)
        else:
            await self._player.click(self._message, custom_id=touch.custom_id)
        await asyncio.sleep(1 / PER_SECOND)

    async def shoot(self, light: bool = False) -> Shot:
        screen = {"display": "fixed", "width": WIDTH, "height": _TALL_ENOUGH}
        window = {"width": 1400, "height": _TALL_ENOUGH + 200}  # The preview has panels around its screen.
        async with (
            self._env.preview(self._channel, viewers=[self._player], **screen) as preview,
            await self._browser.new_page(viewport=window) as page,
        ):
            await preview.show(self._message)
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            if light:
                await page.evaluate(_LIGHT)
            return await _shot_of(page)


async def _shot_of(page: Page) -> Shot:
    message = page.locator(".message-surface:visible")
    origin = await message.bounding_box()

    async def boxes(selector: str) -> list[Box]:
        found = []
        for element in await message.locator(selector).all():
            box = await element.bounding_box()
            left, top = box["x"] - origin["x"], box["y"] - origin["y"]
            found.append(Box(left, top, left + box["width"], top + box["height"]))
        return found

    pictures = await boxes(".message-components img, .message-attachments img")
    controls = await boxes(".component-row .component-button, .component-row .select-trigger")
    return Shot(await message.screenshot(), next(iter(pictures), None), controls)


@dataclass(frozen=True)
class Phone:
    host: Host
    env: Any
    browser: Browser

    async def chat(self, command: str, **options: object) -> Chat:
        """A new player, who has just given that command."""
        chat = Chat(self.host, self.env, self.browser)
        await self.env.settle()
        await chat.slash(command, **options)
        return chat

    async def shoot(self, reply: Reply, light: bool = False) -> Shot:
        chat = Chat(self.host, self.env, self.browser)
        await self.env.settle()
        await chat.show(reply)
        return await chat.shoot(light)


@asynccontextmanager
async def open_phone(seed: int) -> AsyncIterator[Phone]:
    chromium = shutil.which("chromium")
    if chromium is None:
        raise SystemExit("This needs chromium on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(storage=StorageSettings(database=f"{folder}/puzzlehost.db"))
        async with (
            async_playwright() as playwright,
            await playwright.chromium.launch(executable_path=chromium, args=_OFFLINE) as browser,
            open_host(settings, Random(seed)) as host,
        ):
            await host.warm_up()
            async with simcord.run(PuzzleBot(host), settle_timeout=60) as env:
                env.backend.bot_user.name = "puzzlehost"
                env.create_guild()
                yield Phone(host, env, browser)
