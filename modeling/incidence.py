"""Cumulative incidence where follow-up may end early: the Aalen-Johansen estimator, and censoring weights.

Each row has a time, and an *ending* that says what happened then. Someone who is censored at a time was
followed through it, so they are still at risk of that time's events.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]

CENSORED, EVENT, COMPETING = 0, 1, 2
"""The endings. A competing event, such as death, means that the event can no longer happen."""

_Z, _TAIL = 1.959964, 0.025
_JACKKNIFE_PARTS = 40


class Incidence(NamedTuple):
    """A value for each time asked for. Past all follow-up, the incidence and its interval are NaN."""

    at_risk: NDArray[np.integer[Any]]
    """The rows whose follow-up had not ended before that time."""
    incidence: Floats
    low: Floats
    high: Floats


def aalen_johansen(times: ArrayLike, endings: ArrayLike, at: ArrayLike) -> Incidence:
    """The share that has had the event by each time of `at`, with pointwise 95% intervals.

    With no competing event this is 1 less the Kaplan-Meier estimate. The interval takes rows to be
    independent, and is the delta method's on the log(-log) scale. That has no width while nobody has had
    the event, or once all have, so there it is the exact binomial interval.

    Args:
        times: When each row's follow-up ended.
        endings: How it ended: `CENSORED`, `EVENT` or `COMPETING`.
        at: The times to report, in any order.

    Returns:
        Four arrays with a value for each time: `at_risk`, `incidence`, and the interval's `low` and `high`.

    Example:
        >>> aalen_johansen(times=[1, 2, 3, 4], endings=[1, 0, 2, 1], at=[1, 4]).incidence.tolist()
        [0.25, 0.625]
    """
    at = np.asarray(at, float)
    table = _LifeTable.of(times, endings)
    at_risk, events, ended = table.at_risk, table.events, table.events + table.competing
    # Position 0 of each running figure is its value before the first time.
    survival = np.r_[1.0, np.cumprod(1 - ended / at_risk)]
    rises = survival[:-1] * events / at_risk
    incidence = np.cumsum(rises)
    passed = np.searchsorted(table.times, at, side="right")

    def total(terms: Floats) -> Floats:
        return np.asarray(np.r_[0.0, np.cumsum(terms)][passed])

    # Each sum over earlier times of (now - incidence) is multiplied out, so that one pass serves every `at`.
    now = np.minimum(total(rises), 1.0)
    greenwood = np.divide(ended, at_risk * (at_risk - ended), out=np.zeros(len(ended)), where=at_risk > ended)
    variance = (
        now**2 * total(greenwood)
        - 2 * now * total(incidence * greenwood)
        + total(incidence**2 * greenwood)
        + total(rises * survival[:-1] * (at_risk - events) / at_risk**2)
        - 2 * (now * total(rises / at_risk) - total(incidence * rises / at_risk))
    )
    remaining = np.r_[at_risk, 0][np.searchsorted(table.times, at)].astype(np.int64)
    now = np.where((remaining > 0) | (survival[passed] == 0), now, np.nan)
    # Peto's effective size: the rows that would leave this many at risk, had none been censored.
    sizes = np.r_[at_risk / survival[:-1], np.nan]
    size = sizes[np.minimum(np.searchsorted(table.times, at), len(at_risk) - 1)]
    return Incidence(remaining, now, *_interval(now, variance, size))


def aalen_johansen_by_person(
    times: ArrayLike, endings: ArrayLike, at: ArrayLike, persons: ArrayLike
) -> Incidence:
    """`aalen_johansen` where a person can have several rows, which tell less than as many persons would.

    `persons` numbers each row's person. The variance is a jackknife's that leaves out a part of the persons
    at a time. An interval is never narrower than for independent rows.
    """
    times, endings = np.asarray(times, float), np.asarray(endings)
    whole = aalen_johansen(times, endings, at)
    part_of_row = np.asarray(persons) % _JACKKNIFE_PARTS
    kept = [part_of_row != part for part in np.unique(part_of_row)]
    if len(kept) < 2:
        return whole
    without = np.array([aalen_johansen(times[rows], endings[rows], at).incidence for rows in kept])
    # A part that holds all of the longest follow-up leaves no estimate there.
    without = np.where(np.isnan(without), whole.incidence, without)
    variance = (len(kept) - 1) * without.var(axis=0)
    low, high = _interval(whole.incidence, variance, size=len(np.unique(persons)))
    return whole._replace(low=np.minimum(low, whole.low), high=np.maximum(high, whole.high))


def censoring_weights(times: ArrayLike, endings: ArrayLike, horizon: float) -> Floats:
    """How many rows each one stands for at `horizon`: 0 if it was censored sooner, and else 1 or more.

    The weighted share of events is the Aalen-Johansen estimate. Where the longest follow-up is censored
    before the horizon, nobody can stand for that row, so all weights are 0.
    """
    times, endings = np.asarray(times, float), np.asarray(endings)
    table = _LifeTable.of(times, endings)
    could_be_censored = table.at_risk - table.events - table.competing
    followed = np.r_[1.0, np.cumprod(1 - table.censored / np.maximum(could_be_censored, 1))]
    if followed[np.searchsorted(table.times, horizon)] == 0:
        return np.zeros(len(times))
    is_known = (endings != CENSORED) | (times >= horizon)
    return np.asarray(is_known / followed[np.searchsorted(table.times, np.minimum(times, horizon))])


class _LifeTable(NamedTuple):
    """Counts at each distinct time, in rising order."""

    times: Floats
    at_risk: Floats
    censored: Floats
    events: Floats
    competing: Floats

    @classmethod
    def of(cls, times: ArrayLike, endings: ArrayLike) -> "_LifeTable":
        distinct, place = np.unique(np.asarray(times, float), return_inverse=True)
        cells = 3 * place + np.asarray(endings, np.int64)
        counts = np.bincount(cells, minlength=3 * len(distinct)).reshape(-1, 3).astype(float)
        at_risk = counts.sum(axis=1)[::-1].cumsum()[::-1]
        return cls(distinct, at_risk, counts[:, CENSORED], counts[:, EVENT], counts[:, COMPETING])


def _interval(incidence: Floats, variance: Floats, size: Floats | int) -> tuple[Floats, Floats]:
    """At 0 and at 1 there is no variance, and the ends are those for none, or all, of `size` trials."""
    # A sum of many steps falls just short of 1.
    is_none, is_all = incidence == 0, incidence >= 1 - 1e-9
    inside = np.where(is_none | is_all, 0.5, incidence)
    power = np.exp(_Z * np.sqrt(np.maximum(variance, 0)) / -(inside * np.log(inside)))
    lowest_if_all = _TAIL ** (1 / size)
    low = np.select([is_none, is_all], [0.0, lowest_if_all], inside**power)
    high = np.select([is_none, is_all], [1 - lowest_if_all, 1.0], inside ** (1 / power))
    return low, high
