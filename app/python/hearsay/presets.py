"""The standard models of diffusion, as settings for `Scenario.with_settings`."""
from ._errors import HearsayError

__all__ = ["independent_cascade", "maki_thompson", "si", "threshold"]


def _trusting(weight: float) -> dict[str, object]:
    return {f"society.trust.{whom}": weight for whom in ("stranger", "friend", "enemy")}


def si(chance: float = 1) -> dict[str, object]:
    """Whoever believes passes it on with this chance at each call, and never stops."""
    return _trusting(100) | {
        "packs": [], "society.fade": 0, "society.muddle": 0, "society.stifle": 0, "society.threshold": 50,
        "society.forgetting.below": 0, "society.trust.heeded": 1, "society.telling.openness": chance,
        "society.telling.byLiking": 0, "society.telling.worthTelling": 0, "society.telling.again": 0,
        "society.telling.leastGossip": 100, "society.telling.mostGossip": 100}


def maki_thompson(stifle: float = 1) -> dict[str, object]:
    """A spreader tells whomever they call, and stops with this chance if that one has heard."""
    return si() | {"society.telling.again": 1, "society.stifle": stifle}


def independent_cascade(chance: float) -> dict[str, object]:
    """Whoever believes has one try at each neighbour, which works with this chance."""
    return si() | {"society.trust.heeded": chance}


def threshold(sources: int) -> dict[str, object]:
    """It is believed once this many neighbours have told it."""
    if not 1 <= sources <= 1000 or sources != int(sources):
        raise HearsayError(f"a threshold is a whole number of sources from 1 to 1,000, and not {sources}")
    # Each telling leaves the same share of doubt, and half is left midway between the last two.
    return si() | _trusting(float(f"{100 * (1 - 0.5 ** (1 / (sources - 0.5))):.5g}"))
