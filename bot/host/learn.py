"""`/learn`: short lessons. Where the learner stands is kept in the buttons, so nothing is stored."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.host import Host
from bot.host.messages import Picture, Reply, Request
from bot.host.words import puzzle_name
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.i18n import _
from puzzles.lessons import Lesson


async def learn(host: Host, request: Request, options: Options, lessons: Mapping[str, Lesson]) -> Reply:
    command, private = f"@{request.player}|learn", not request.exposed
    if (name := options.get("puzzle")) is None:
        text = (
            _("**Lessons** · a few screens each") + "\n" + " · ".join(f"`/learn {name}`" for name in lessons)
        )
        buttons = [Button(puzzle_name(name), f"{command} {name}", "primary") for name in lessons]
        return Reply(text, private=private, controls=[buttons])

    lesson = lessons[name]
    number = max(1, min(options.get("page", 1), len(lesson)))
    page = await host.workers.run(request.player, lesson[number - 1], options.get("answer", ""))
    answers = [button for row in page.controls for button in row if isinstance(button, Button)]
    lines = [f"**{puzzle_name(name)}** · {number}/{len(lesson)}", page.text]
    if not request.in_discord:
        lines += [f"{button.label}: `/learn {name} {number} {button.action}`" for button in answers]
        lines += [f"{_('Next')}: `/learn {name} {number + 1}`"] * (number < len(lesson))
    steps = [
        Button(_("Previous"), f"{command} {name} page:{number - 1}", disabled=number == 1),
        Button(_("Next"), f"{command} {name} page:{number + 1}", disabled=number == len(lesson)),
        *([Button(_("Try it"), f"|{page.practice}", "success")] if page.practice else ()),
    ]
    return Reply(
        "\n".join(lines),
        private=private,
        picture=Picture(partial(bytes, page.picture), page.diagram, lambda: page.diagram)
        if page.picture
        else None,
        controls=[
            [replace(b, action=f"{command} {name} page:{number} answer:{b.action}") for b in answers],
            steps,
        ],
    )
