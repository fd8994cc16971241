"""Photograph each kind of board at phone width, and measure it: python -m scripts.screenshots FOLDER"""

import argparse
import asyncio
from pathlib import Path

from puzzles.declarations import LEVELS
from scripts.phone import HEIGHT, Phone, Shot, open_phone

BOARDS: list[tuple[str, dict[str, object]]] = [
    *(("hanoi", {"level": level}) for level in LEVELS),
    *(("coins", {"level": level}) for level in LEVELS),
    *(("skeleton", {"level": level, "words": words}) for words in ("en", "ja") for level in LEVELS),
    ("skeleton", {"level": "habanero"}),
]
OTHERS: list[tuple[str, dict[str, object]]] = [
    ("play", {}),
    ("leaderboard", {}),
    *(("learn", {"puzzle": puzzle}) for puzzle in ("hanoi", "skeleton", "coins")),
]


def name_of(command: str, options: dict[str, object]) -> str:
    return "-".join(map(str, [command, *options.values()]))


async def tallest(phone: Phone, puzzle: str, options: dict[str, object], games: int) -> Shot:
    """Each game is played to its end by tapping. The board with the most controls in each is photographed."""
    shots = []
    for _game in range(games):
        chat = await phone.chat(puzzle, **options)
        most = (0, 0)
        while touch := await chat.next_touch():
            if (crowding := chat.crowding) > most:
                most = crowding
                shots.append(await chat.shoot())
            await chat.use(touch)
    return max(shots, key=lambda shot: shot.reach)


async def main(folder: Path, games: int) -> None:
    async with open_phone(seed=1) as phone:
        for puzzle, options in BOARDS:
            shot = await tallest(phone, puzzle, options, games)
            (folder / f"{name_of(puzzle, options)}.png").write_bytes(shot.png)
            verdict = "fits" if shot.reach <= HEIGHT else "TOO TALL"
            print(f"{name_of(puzzle, options)}: {shot.reach} px, {verdict}", flush=True)
        for command, options in OTHERS:
            shot = await (await phone.chat(command, **options)).shoot()
            (folder / f"{name_of(command, options)}.png").write_bytes(shot.png)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=3, help="of each kind and level")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(arguments.folder, arguments.games))
