"""The one exception that is the user's to mend."""


class UserError(Exception):
    """Names a cause and its cure. The command line prints it and exits with status 2."""
