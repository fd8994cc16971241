"""The ways in which input is refused. A refusal changes nothing and costs nothing."""


class Refusal(Exception):
    """A slip by the player. Its text names the cause and shows what would work."""


class Unreadable(Refusal):
    """The input could not be understood."""


class Illegal(Refusal):
    """The input was understood, but breaks a rule or a limit."""


class Ambiguous(Refusal):
    """The input has several readings, and none is guessed."""


class Confidential(Illegal):
    """A refusal whose detail is for the player alone. `in_public` is said where that cannot be."""

    def __init__(self, text: str, in_public: str) -> None:
        super().__init__(text, in_public)
        self.in_public = in_public

    def __str__(self) -> str:
        return str(self.args[0])
