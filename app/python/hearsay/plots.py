"""Pictures of a rumour's spread. They need Matplotlib."""
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from ._errors import HearsayError

__all__ = ["cascade", "curve"]

_CLAIM = ["claim", "about", "denied"]


def _text_of(claim: tuple[str, tuple[str, ...], bool]) -> str:
    kind, about, denied = claim
    return f"{'not ' if denied else ''}{kind}({', '.join(about)})"


def _plain(text: object) -> str:
    """Matplotlib would take what stands between two dollar signs for a formula."""
    return str(text).replace("$", r"\$")


def curve(frame: pd.DataFrame, measure: str = "believers", *, by: str | None = None, ax: Axes | None = None) -> Axes:
    """Of `Run.adoptions`, how many have come to believe each claim. Of a series or a study, a measure over time.

    Several runs give their mean, in a band that holds the middle half of them. `by` names a column to compare by.
    """
    ax = ax or plt.gca()
    lines, labels = [], []
    if "holder" in frame and "depth" in frame:
        for claim, rows in frame.groupby(_CLAIM, sort=False):
            lines += ax.step(np.sort(rows.t), np.arange(1, len(rows) + 1), where="post")
            labels.append(_text_of(claim))
        measure = "have believed it"
    elif measure not in frame:
        raise HearsayError(f'there is no measure "{measure}" among {", ".join(map(str, frame.columns))}')
    else:
        for name, rows in frame.groupby(by, sort=False, dropna=False) if by else [("", frame)]:
            at = rows.groupby("t")[measure]
            lines += ax.plot(at.mean())
            labels.append(name)
            ax.fill_between(at.mean().index, at.quantile(0.25), at.quantile(0.75), color=lines[-1].get_color(),
                            alpha=0.2, linewidth=0)
    ax.set(xlabel="seconds", ylabel=_plain(measure))
    if len(lines) > 1:
        ax.legend(lines, map(_plain, labels), title=_plain(by or ""), frameon=False)
    return ax


def _heights(tellers: dict[str, str | None]) -> dict[str, float]:
    """A row for each, below their teller."""
    told: dict[str | None, list[str]] = {}
    for holder, teller in tellers.items():
        told.setdefault(teller, []).append(holder)
    order, waiting = [], told.get(None, [])[::-1]
    while waiting:  # A chain may be deeper than Python's stack.
        order.append(waiting.pop())
        waiting += told.get(order[-1], [])[::-1]
    return {holder: row for row, holder in enumerate(order)}


def cascade(adoptions: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Who told whom, and when, of the claim that went furthest among these rows of `Run.adoptions`."""
    if adoptions.empty:
        raise HearsayError("nobody has come to believe anything")
    ax = ax or plt.gca()
    claim, rows = max(adoptions.groupby(_CLAIM, sort=False), key=lambda group: len(group[1]))
    times = dict(zip(rows.holder, rows.t))
    depths = dict(zip(rows.holder, rows.depth))
    tellers = {holder: source if depths.get(source) == depths[holder] - 1 else None
               for holder, source in zip(rows.holder, rows.source)}
    heights = _heights(tellers)
    is_small = len(rows) <= 40
    ax.add_collection(LineCollection(
        [[(times[teller], heights[teller]), (times[teller], heights[holder]), (times[holder], heights[holder])]
         for holder, teller in tellers.items() if teller is not None],
        colors="0.65", linewidths=1 if is_small else 0.4, zorder=1))
    dots = ax.scatter(rows.t, rows.holder.map(heights), c=rows.depth, s=30 if is_small else 6, linewidths=0, zorder=2)
    for holder in rows.holder if is_small else ():
        ax.annotate(_plain(holder), (times[holder], heights[holder]), xytext=(5, 0), textcoords="offset points",
                    fontsize=8, va="center")
    ax.figure.colorbar(dots, ax=ax, label="tellings from the source").locator.set_params(integer=True)
    ax.set(xlabel="seconds", yticks=[], title=_plain(_text_of(claim)))
    ax.spines[["left", "top", "right"]].set_visible(False)
    ax.invert_yaxis()
    return ax
