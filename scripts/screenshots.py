"""Photograph each kind of board at phone width, and measure it: python -m scripts.screenshots FOLDER

Each figure is the height of the whole message.
"""

import argparse
import asyncio
from pathlib import Path

from puzzles.declarations import LEVELS
from scripts.phone import HEIGHT, Phone, Shot, open_phone

BOARDS: list[tuple[str, dict[str, object]]] = [
    *(("hanoi", {"level": level}) for level in LEVELS),
    *(("coins", {"level": level}) for level in LEVELS),
    *(("dance", {"level": level}) for level in LEVELS),
    *(("skeleton", {"level": level, "words": words}) for words in ("en", "ja") for level in LEVELS),
]
OTHERS: list[tuple[str, dict[str, object]]] = [
    ("skeleton", {"level": "habanero"}),
    ("coins", {"kind": "either", "coins": 25}),
    ("coins", {"kind": "either", "coins": 100}),
    ("dance", {"level": "habanero"}),
    ("play", {}),
    ("leaderboard", {}),
    *(("learn", {"puzzle": puzzle}) for puzzle in ("hanoi", "skeleton", "coins", "dance")),
]


def name_of(command: str, options: dict[str, object]) -> str:
    return "-".join(map(str, [command, *options.values()]))


async def photograph(phone: Phone, puzzle: str, options: dict[str, object], games: int) -> dict[str, Shot]:
    """The tallest board in some games that are played by tapping, and how the last game ends.

    A photograph is slow, so a board gets one only if it is in some way the most crowded so far.
    """
    shots = []
    records: tuple[float, ...] = (0, 0, 0)
    for _game in range(games):
        chat = await phone.chat(puzzle, **options)
        while touch := await chat.next_touch():
            new_records = tuple(map(max, records, await chat.crowding()))
            if new_records != records:
                records = new_records
                shots.append(await chat.shoot())
            await chat.use(touch)
    return {"tallest": max(shots, key=lambda shot: shot.height), "solved": await chat.shoot()}


def keep(shot: Shot, path: Path) -> None:
    path.write_bytes(shot.png)
    print(f"{path.stem}: {shot.height} px{', too tall' if shot.height > HEIGHT else ''}", flush=True)


async def main(folder: Path, games: int) -> None:
    async with open_phone(seed=1) as phone:
        for puzzle, options in BOARDS:
            for moment, shot in (await photograph(phone, puzzle, options, games)).items():
                keep(shot, folder / f"{name_of(puzzle, options)}-{moment}.png")
        for command, options in OTHERS:
            chat = await phone.chat(command, **options)
            keep(await chat.shoot(), folder / f"{name_of(command, options)}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=3, help="of each kind and level")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(arguments.folder, arguments.games))
