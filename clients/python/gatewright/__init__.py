"""Ask Gatewright whether an agent's "done" may be believed. Every fact's type is in `gatewright.types`."""

from ._client import Gatewright
from ._errors import GatewrightError
from .types import Fact, Finding, Verdict

__all__ = ["Fact", "Finding", "Gatewright", "GatewrightError", "Verdict"]
