"""The one exception that is the user's to mend."""


class UserError(Exception):
    """Names a cause and its cure. The command line prints it and exits with status 2."""

    @property
    def message(self) -> str:
        """As it was given, so that a screen can still translate it."""
        text: str = self.args[0]
        return text
