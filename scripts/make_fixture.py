"""Keep a database in today's format, for every later migration to open: python -m scripts.make_fixture"""

import asyncio
import tempfile
from pathlib import Path

from bot.config import Settings, StorageSettings
from bot.host import open_host
from bot.host.jobs import Runner
from bot.store.copies.backup import back_up
from bot.store.migrate import migrations
from tests.players import Channels, Clock, Player

FOLDER = Path(__file__).parents[1] / "tests" / "fixtures"
THEME_WORDS = """
    ace bet bid board bonus card castle cheat check chess chip club deal deck dice draw flush game goal hand heart
    jack joker king knight level loser luck match mate move pair pawn piece play point poker prize queen roll rook
    round rule score spade suit table team tile token trick trump turn winner
"""


async def fill(path: Path) -> None:
    async with open_host(Settings(storage=StorageSettings(database=str(path)))) as host:
        host.clock = Clock("2027-03-01 12:00")
        host.notifier = Channels(host.clock)
        ann, bob = Player(host, "Ann", manager=True), Player(host, "Bob")
        await ann("/setup daily 9am Asia/Tokyo")
        await Runner(host, ["post"]).catch_up()
        for puzzle in ("hanoi", "skeleton", "coins", "dance"):
            for line in (
                f"/daily {puzzle}",
                f"/daily {puzzle} yesterday",
                f"/{puzzle} hard",
                f"/together {puzzle}",
            ):
                await ann.win(await ann(line))
            await ann(f"/{puzzle} medium")
            await ann("/hint")
            for line in (f"/train {puzzle}", f"/climb {puzzle}"):
                await ann.win(await ann(line))
            await ann(f"/train {puzzle}")
        await bob.win(await bob("/daily hanoi"))
        await bob("/duel")
        for line in (
            "/skeleton habanero size:8",
            "/hint",
            "/coins many 20",
            "/weigh 1-3 vs 4-6",
            "/accuse 1",
            "/dance habanero",
            "/drop 1-3",
            "/temple AB",
        ):
            await bob(line)
        for player, line in ((ann, "/race"), (bob, "/race join"), (ann, "/race start")):
            await player(line)
        for player in (ann, bob):
            await player.win(await player("/race play"))
        await ann("/race leave")
        await bob("/author submit hanoi title:Detour paste:ABCA to CABB")
        await bob("/author submit coins title:Fourteen paste:either 14; 1-4 > 5-8")
        await ann("/author accept 1")
        await ann("/contest create name:Cup start:now window:2d minutes:30 rounds:coins easy, Detour")
        await Runner(host, ["contest"]).catch_up()
        await ann("/contest enter")
        await ann.win(await ann("/contest play round:2"))
        await ann("/author like")
        await ann("/setup theme name:games paste:" + " ".join(THEME_WORDS.split()))
        await ann("/setup daily theme:rotating")
        await ann("/skeleton theme:animals")
        await ann("/remind on")
        await ann("/setup scoring relaxed")
        await ann("/leaderboard")
        await ann(f"/setup bar <@{bob.id}> sure:yes reason:for the fixture")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(fill(Path(folder) / "games.db"))
        FOLDER.mkdir(exist_ok=True)
        back_up(Path(folder) / "games.db", FOLDER / f"format-{len(migrations())}.sqlite")
