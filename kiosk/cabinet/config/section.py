"""What every group of settings has in common."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """A group of settings, each of which a higher layer may override by itself."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
