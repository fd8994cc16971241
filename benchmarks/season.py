"""Who wins what, when simulated members' results go through the real standings, duels and posts.

Only the playing of the moves is left out. Skill makes a perfect game likelier and the time shorter.

- `seasons`: does a season's standing follow skill or attendance, under each scoring rule?
- `clubs`: in clubs of 6, 12 and 30, is there something for everyone?
"""

import argparse
import asyncio

from benchmarks.simulated import clubs, seasons


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=("seasons", "clubs"))
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--players", type=int, default=50, help="in a season")
    parser.add_argument("--clubs", type=int, default=20, help="of each size")
    parser.add_argument("--weeks", type=int, default=13, help="that each club plays")
    parser.add_argument("--sizes", type=int, nargs="+", default=[6, 12, 30])
    arguments = parser.parse_args()
    print("All the players are simulated.")
    if arguments.part != "clubs":
        await seasons.report(arguments.seasons, arguments.players)
    if arguments.part != "seasons":
        for size in arguments.sizes:
            await clubs.report(size, arguments.clubs, arguments.weeks)


if __name__ == "__main__":
    asyncio.run(main())
