"""Plays Hearsay scenarios, and gives what happens as pandas frames."""
from importlib.metadata import version

from . import presets
from ._errors import HearsayError, HearsayWarning
from ._run import Run
from ._scenario import RUMOUR, Scenario
from ._study import study

__all__ = ["HearsayError", "HearsayWarning", "RUMOUR", "Run", "Scenario", "presets", "study"]
__version__: str = version("hearsay-sim")
