"""Why a racer is turned away. A button can outlive its race, so each reason is that of the race as it stands."""

from bot.features.competitions.race import wording
from bot.features.competitions.race.records import MOST_RACERS, Race, Racer
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from puzzles.controls import Action, Button
from puzzles.i18n import _


def no_race() -> Refused:
    return Refused(say("There is no race here. Open one with `/race`."), _new_race())


def called_off() -> Refused:
    return Refused(_("That race was called off before it started."), _new_race())


def _new_race() -> Button:
    return Button(_("New race"), Action("race", {"level": "easy"}), "primary")


def channel_is_taken(by: Race) -> Refused:
    return Refused(say("This channel has a race already. `/race` shows it."), wording.show_button(by))


def cannot_join(race: Race | None) -> Refused:
    if race is None or race.is_called_off:
        return called_off()
    if race.is_finished:
        return _is_over(race)
    if race.is_running:
        return Refused(_("That race has started, so it is too late to join."), wording.show_button(race))
    return Refused(_("That race has its {n} players already.", n=MOST_RACERS))


def not_in(race: Race) -> Refused:
    if race.is_finished:
        return _is_over(race)
    return Refused(_("You are not in this race."), wording.show_button(race))


def no_longer_racing(race: Race, racer: Racer) -> Refused:
    if race.is_finished:
        return _is_over(race)
    reason = _("You have left this race.") if racer.gone else _("You have finished this race already.")
    return Refused(reason, wording.show_button(race))


def _is_over(race: Race) -> Refused:
    return Refused(_("That race is over."), wording.show_button(race))
