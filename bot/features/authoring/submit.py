"""`/author submit`, and taking a submission back."""

from dataclasses import replace

from bot.features.authoring import cards, waiting
from bot.features.authoring.lookup import WHICH, no_such_puzzle, submission_meant
from bot.host import Host
from bot.host.games import instances
from bot.host.inputs import questions
from bot.host.inputs.command import Command, in_private
from bot.host.inputs.options import PUZZLE, SURE, Option
from bot.host.members_puzzles import number_in
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Bold, CommandLine, Markup, Quoted, say
from bot.host.replies.wording import level_name, puzzle_name
from bot.store import submissions
from bot.store.database import Sql, insert
from bot.store.players import remember_name
from bot.store.records import Instance
from bot.store.submissions import IS_LIVE, IS_PUBLISHED, WAITING
from puzzles.authoring import Guide, Proved, check_not_blocked
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, Menu, in_rows
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES
from puzzles.text import fold, one_line

MOST_WAITING = 5
LONGEST_TITLE = 50

_GUIDES: dict[str, Guide] = {name: puzzle.guide for name, puzzle in PUZZLES.items() if puzzle.guide}


async def submit(host: Host, request: Request, options: Options) -> Reply:
    if request.in_discord and not request.in_server:
        raise Refused(_("Submit a puzzle in the server that is to play it. Only you will see the answer."))
    sent = {name: options[name] for name in ("paste", "file") if name in options}
    if not sent and "title" not in options:
        return _how_to(request, options.get("puzzle"))
    if not (sent and "puzzle" in options and "title" in options):
        raise Refused(
            say("Give the kind, a title and the puzzle itself, as in `/{line}`.", line=SUBMIT.line),
            cards.submit_button(),
        )

    read = host.store.read
    if stored := await submissions.first(read, "s.request = ?", request.id):
        return await cards.card(host, request, stored)
    title = _read_title(host, options["title"])
    await _check_room(read, request, title)  # Before the proof, which may be slow.
    proved = await instances.authored(host, request.owner, options["puzzle"], sent)
    await _store(host, request, title, proved)
    waiting.RECENT.forget(host.store)

    stored = await submissions.first(read, "s.request = ?", request.id)
    if stored is None:
        raise no_such_puzzle()
    grade = say("✅ **Sound, and graded {level}.**", level=level_name(proved.level))
    return await cards.card(host, request, stored, news=[Text((grade, " ", Markup(proved.verdict)))])


def _how_to(request: Request, asked_about: str | None) -> Reply:
    """Where there are controls, each guide is a tap away."""
    guides = {name: guide for name, guide in _GUIDES.items() if asked_about in (None, name)}
    blocks: list[Block] = [
        Heading(_("Set a puzzle")),
        Text(
            _(
                "I prove it and grade it, and you can try it. It stays hidden until its daily, race or contest."
            )
        ),
    ]
    explained = guides if asked_about or not request.can_tap else {}
    for name, guide in explained.items():
        blocks.append(Text((Bold(puzzle_name(name)), " · ", Markup(_(guide.how)))))
        blocks.append(
            Note(CommandLine(f"author submit puzzle:{name} title:{_('My first')} paste:{guide.example}"))
        )
    blocks.append(Note(_("You can have {n} puzzles waiting at a time.", n=MOST_WAITING)))
    forms = [
        Button(puzzle_name(name), Action("form compose", {"puzzle": name}), "primary") for name in guides
    ]
    kinds = [Choice(puzzle_name(name), f"puzzle:{name}") for name in _GUIDES]
    menu = Menu(_("How to write one"), Action(SUBMIT.name, reader=request.player), kinds)
    return Reply.of(*blocks, Controls([[menu], *in_rows(forms, 2)]))


def _read_title(host: Host, text: str) -> str:
    title = one_line(text)
    if not 1 <= len(title) <= LONGEST_TITLE or number_in(title) is not None:
        raise Refused(_("A title has 1 to {n} characters, and is not just a number.", n=LONGEST_TITLE))
    check_not_blocked(title, host.settings.puzzles.blocked_words)
    return title


async def _check_room(sql: Sql, request: Request, title: str) -> None:
    own = "s.space = ? AND s.author = ? AND s.state = 'waiting'"
    if await submissions.count(sql, own, request.space, request.player) >= MOST_WAITING:
        raise Refused(
            say(
                "You have {n} puzzles waiting, which is the limit. Wait for a manager, or use `/author withdraw`.",
                n=MOST_WAITING,
            ),
            cards.mine_button(),
        )
    titles = await sql(f"SELECT title FROM submissions s WHERE s.space = ? AND {IS_LIVE}", request.space)
    if fold(title) in {fold(taken) for (taken,) in titles}:
        raise Refused(
            say("A puzzle here is called {title} already. Choose another title.", title=Quoted(title))
        )


async def _check_new(sql: Sql, request: Request, instance: Instance, now: int) -> None:
    """Other members' hidden puzzles are not compared, since a refusal would give them away."""
    same = f"s.space = ? AND s.fingerprint = ? AND {IS_LIVE} AND (s.author = ? OR {IS_PUBLISHED})"
    if twin := await submissions.first(sql, same, request.space, instance.fingerprint, request.player, now):
        raise Refused(_("That puzzle is here already, as number {n}.", n=twin.number))


async def _store(host: Host, request: Request, title: str, proved: Proved[Instance]) -> None:
    instance = proved.instance
    async with host.store.transaction(request.space) as sql:
        if await submissions.count(sql, "s.request = ?", request.id):
            return
        await _check_room(sql, request, title)
        await _check_new(sql, request, instance, host.now())
        [(last,)] = await sql(
            "SELECT COALESCE(MAX(number), 0) FROM submissions WHERE space = ?", request.space
        )
        row = {
            "id": instance.id,
            "space": request.space,
            "number": last + 1,
            "request": request.id,
            "author": request.player,
            "title": title,
            "puzzle": instance.puzzle,
            "level": proved.level,
            "body": instance.body,
            "fingerprint": instance.fingerprint,
            "state": WAITING,
        }
        await remember_name(sql, request.space, request.player, request.name)
        await insert(sql, "submissions", row)


async def withdraw(host: Host, request: Request, options: Options) -> Reply:
    submission = await submission_meant(host, request, options)
    is_withdrawable = submission.author == request.player and submission.state == WAITING
    if is_withdrawable and questions.must_confirm(request, options):
        question = say(
            "Withdraw {title}? It will leave the queue. To offer it again, you must submit it again.",
            title=Quoted(submission.title, LONGEST_TITLE),
        )
        action = Action("author withdraw", {"id": submission.id})
        return questions.confirmation(request, question, _("Yes, withdraw it"), action)
    query = """UPDATE submissions SET state = 'withdrawn'
               WHERE id = ? AND author = ? AND state IN ('waiting', 'withdrawn') RETURNING id"""
    async with host.store.transaction(request.space) as sql:
        if not await sql(query, submission.id, request.player):
            raise Refused(_("You can withdraw only a puzzle of your own that is still waiting."))
    waiting.RECENT.forget(host.store)
    return await cards.card(host, request, await submission_meant(host, request, options))


async def _fields_for_its_kind(host: Host, request: Request, options: Options) -> tuple[Option, ...]:
    guide = _GUIDES.get(options.get("puzzle", ""))
    return replace(_TITLE, required=True), replace(_PASTE, example=guide.example if guide else "")


_KIND = replace(PUZZLE, choices=tuple(_GUIDES))
_TITLE = Option("title", N_("Its title"), example=N_("My first"))
_PASTE = Option("paste", N_("The puzzle, written out"), "long text")

SUBMIT = Command(
    "author submit",
    N_("Set a puzzle for this server"),
    submit,
    options=(_KIND, _TITLE, _PASTE, Option("file", N_("The same as a file"), "file")),
    example="puzzle:hanoi title:Detour paste:ABCA to CABB",
    rest="paste",
    scene=in_private,
)

COMMANDS = (
    SUBMIT,
    # The same, for a form whose button has chosen the kind.
    replace(SUBMIT, name="compose", hidden=True, fields=_fields_for_its_kind),
    Command(
        "author withdraw",
        N_("Take back a puzzle of yours that is waiting"),
        withdraw,
        options=(*WHICH, SURE),
        example="number:3",
        scene=in_private,
    ),
)
