"""The ways in which input is refused. A refusal changes nothing and costs nothing."""


class Refusal(Exception):
    """A slip by the player. Its text names the cause and shows what would work."""


class Unreadable(Refusal):
    """The input could not be understood."""


class Illegal(Refusal):
    """The input was understood, but breaks a rule or a limit."""


class Ambiguous(Refusal):
    """The input has several readings, and none is guessed."""
