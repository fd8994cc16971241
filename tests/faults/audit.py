"""What must be true after a run. Each check yields its complaints, and uses only portable SQL."""

import re
from collections import Counter
from dataclasses import replace

from bot.host.games.loaded import LoadedGame
from bot.store.records import Event
from tests.faults import contests
from tests.faults.players import GAMES, pin_of
from tests.faults.servers import day_of


async def moves(run):
    """An acknowledged move is logged once, and a refused one never. An unanswered one may go either way.

    So may one answered with "try again" when a database server went away, perhaps just after committing.
    """
    logged = Counter(request for (request,) in await run.store.database.read("SELECT request FROM events"))
    for move in run.moves:
        times = logged[move.request]
        verdict = "accepted" if move.accepted else "refused" if move.refused else "unanswered"
        if move.accepted and not times and _lost_to_a_rival(move, logged):
            verdict = "overtaken"
        elif move.accepted and not times and await _reopened_an_untouched_game(run, move):
            verdict = "reopening a game"
        if run.remote and move.refused and move.missed_the_database:
            verdict = "in doubt"
            run.counts["moves in doubt, and logged"] += times
        run.counts[f"moves {verdict}"] += 1
        if times not in {"accepted": [1], "unanswered": [0, 1], "in doubt": [0, 1]}.get(verdict, [0]):
            repeats = len(move.interaction.repeats)
            yield f"{verdict}, repeated {repeats} times and logged {times} times: {move.interaction}"
    # Abandoning the game that a new one replaces is logged under the same request, with a plus.
    for request in {request.rstrip("+") for request in logged} - {move.request for move in run.moves}:
        yield f"nobody made the logged move {request}"


def _lost_to_a_rival(move, logged):
    """A board is no promise for a second Play, which resumes, or a click whose "did not count" was lost."""
    could_lose = move.interaction.source or move.interaction.payload["data"]["name"] in ("daily", "contest")
    return could_lose and any(logged[rival.request] for rival in move.rivals)


async def _reopened_an_untouched_game(run, move):
    """A start that comes again shows the game that the first one stored, and so has nothing to log."""
    game, version = pin_of(move.answer)
    stored = await run.store.games.get(game)
    if stored is None or version != 1:
        return False
    command = move.interaction.payload["data"].get("name")
    player = int(move.interaction.metadata["user"]["id"])
    return stored.puzzle == command and stored.player == player


async def games(run):
    """Every snapshot, status and result is what its log leads to."""
    read = run.store.database.read
    for (number,) in await read("SELECT id FROM games"):
        game = await run.store.games.get(number)
        run.counts[f"games {game.status}"] += 1
        loaded, results = LoadedGame.of(replace(game, state="", status="open", version=0)), []
        query = "SELECT version, made_at, request, actor, move, outcome FROM events WHERE game = ? ORDER BY version"
        for version, made_at, *event in await read(query, number):
            if version != loaded.game.version or not loaded.game.is_open:
                yield f"game {number}: event {version} follows a gap, or the end"
            loaded = loaded.after(Event(*event), made_at)
            if not loaded.game.is_open:
                points = loaded.tally.points if loaded.game.status == "won" else 0
                weight = 0 if loaded.mode.is_late(game, made_at) else loaded.mode.weight(game)
                results.append((loaded.game.status, points, weight, made_at - game.started_at))
        if loaded.game != game:
            yield f"{game} replays as {loaded.game}"
        stored = await read("SELECT status, points, weight, millis FROM results WHERE game = ?", number)
        if [tuple(row) for row in stored] != results:
            yield f"game {number} has the results {stored}, but replays to {results}"
    for puzzle, mode in GAMES:
        if not run.finished[puzzle, mode]:
            yield f"nobody won a {mode} game of {puzzle}"


async def posts(run):
    """One post a day, which the bot knows of. A channel that was taken away may have had none."""
    for server in run.servers:
        name, sent = server.guild.name, server.posts(run.discord)
        run.counts["servers"] += 1
        run.counts["posts"] += len(sent)
        days = Counter(map(day_of, sent))
        if any(times > 1 for times in days.values()):
            yield f"{name} had a post twice: {days}"
        query = "SELECT message FROM posts WHERE kind = 'daily' AND space = ? AND message > 0"
        recorded = {message for (message,) in await run.store.database.read(query, server.guild.id)}
        if not server.taken_away and (not sent or recorded != {post.id for post in sent}):
            yield f"{name} has the posts {[post.id for post in sent]}, and the bot recorded {recorded}"


async def conduct(run):
    """Nothing that Discord would object to, no bug owned up to, and no secret in the log."""
    for problem in run.discord.problems:
        yield problem
    for move in run.moves:
        if move.answer and "Too fast" in move.answer.text:
            yield f"a player inside the limit was throttled: {move.interaction}"
    for bot in run.bots:
        output = bot.output
        run.counts["tracebacks logged"] += output.count("Traceback")
        if run.discord.token in output or run.discord.interactions.keys() & re.findall(r"\w{32}", output):
            yield "the log holds a token"
        for found in re.finditer(r"Unexpected error| ERROR bot\.", output):
            yield output[found.start() : found.start() + 3000]


CHECKS = [moves, games, posts, contests.audit, conduct]
