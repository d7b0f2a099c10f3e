"""Private: backups that leave the machine, and restoring from one."""

__all__: list[str] = []
