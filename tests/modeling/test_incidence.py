"""The Aalen-Johansen estimator, censoring weights and concordance: by hand, and against scikit-survival."""

from itertools import permutations

import numpy as np
import pytest
from scipy.stats import binomtest
from sksurv.metrics import brier_score, concordance_index_censored
from sksurv.nonparametric import cumulative_incidence_competing_risks, kaplan_meier_estimator
from sksurv.util import Surv

from sequela.modeling.data.event_times import EventTimes, Windows
from sequela.modeling.evaluation.over_time import over_time
from sequela.modeling.hazard.concordance import concordance, concordance_draws
from sequela.modeling.incidence import CENSORED, COMPETING, EVENT, aalen_johansen, censoring_weights
from sequela.privacy.disclosure import Disclosure


def cohort(seed, rows=300, endings=3):
    """Whole days, so that many times are tied."""
    random = np.random.default_rng(seed)
    return random.integers(1, 40, rows).astype(float), random.integers(0, endings, rows)


def test_a_small_cohort_by_hand():
    found = aalen_johansen([1, 2, 3, 4, 6], [EVENT, CENSORED, COMPETING, EVENT, CENSORED], [0, 1, 3, 4, 6, 7])

    assert found.at_risk.tolist() == [5, 5, 3, 2, 1, 0]
    by_day_4 = 1 / 5 + (4 / 5 * 2 / 3) / 2
    np.testing.assert_allclose(found.incidence, [0, 1 / 5, 1 / 5, by_day_4, by_day_4, np.nan])


@pytest.mark.parametrize("seed", range(5))
def test_incidence_and_its_interval_are_scikit_survivals(seed):
    times, endings = cohort(seed)
    # Their variance divides by those who outlast the last event.
    times[0], endings[0] = 40, CENSORED
    at, theirs, ends = cumulative_incidence_competing_risks(
        endings, times, conf_type="log-log", var_type="Dinse_Approx"
    )

    ours = aalen_johansen(times, endings, at)

    np.testing.assert_allclose(ours.incidence, theirs[EVENT], atol=1e-12)
    np.testing.assert_allclose([ours.low, ours.high], ends[EVENT], atol=1e-9)


def test_where_none_or_all_have_had_the_event_the_interval_is_the_exact_binomial():
    found = aalen_johansen([5] * 30, [EVENT] * 30, at=[4, 5, 6])

    none, everyone = (binomtest(events, 30).proportion_ci() for events in (0, 30))
    np.testing.assert_allclose(np.c_[found.low, found.high], [none, everyone, everyone], atol=1e-9)


def test_censoring_widens_the_interval_of_no_event_and_a_death_does_not():
    def high(early_ending):
        return aalen_johansen([1] * 20 + [9] * 10, [early_ending] * 20 + [CENSORED] * 10, [9]).high[0]

    assert high(CENSORED) == pytest.approx(binomtest(0, 10).proportion_ci().high)
    assert high(COMPETING) == pytest.approx(binomtest(0, 30).proportion_ci().high)


def test_with_no_competing_event_it_is_kaplan_meier():
    times, endings = cohort(0, endings=2)
    at, survival = kaplan_meier_estimator(endings == EVENT, times)

    np.testing.assert_allclose(aalen_johansen(times, endings, at).incidence, 1 - survival, atol=1e-12)


@pytest.mark.parametrize("seed", range(5))
def test_weighted_rows_stand_for_everyone_and_give_the_incidence(seed):
    times, endings = cohort(seed)

    weights = censoring_weights(times, endings, 25)

    assert weights.mean() == pytest.approx(1)
    share = np.average((endings == EVENT) & (times <= 25), weights=weights)
    assert share == pytest.approx(aalen_johansen(times, endings, [25]).incidence[0])


def test_nobody_stands_for_a_group_that_is_never_followed_to_the_horizon():
    assert not censoring_weights([1, 2, 3], [EVENT, COMPETING, CENSORED], 5).any()


@pytest.mark.parametrize("seed", range(5))
def test_concordance_is_scikit_survivals(seed):
    times, endings = cohort(seed, endings=2)
    risks = np.random.default_rng(seed + 100).integers(0, 30, len(times)) - times / 4

    theirs = concordance_index_censored(endings == EVENT, times, risks)[0]

    assert concordance(times, endings, risks) == pytest.approx(theirs)


def test_someone_with_a_competing_event_is_compared_with_every_case():
    times, endings = cohort(0, rows=60)
    risks = np.random.default_rng(1).random(60)
    agree = [
        risks[i] > risks[j]
        for i, j in permutations(range(60), 2)
        if endings[i] == EVENT
        and (endings[j] == COMPETING or times[j] > times[i] or (times[j], endings[j]) == (times[i], CENSORED))
    ]

    assert concordance(times, endings, risks) == pytest.approx(np.mean(agree))


def test_the_spread_of_concordances_draws_is_that_of_new_samples():
    def draws(seed):
        times, endings = cohort(seed, endings=2)
        risks = np.random.default_rng(seed + 1_000).normal(-times, 15)
        return concordance_draws(times, endings, risks, np.arange(len(times)))

    samples = np.array([draws(seed) for seed in range(150)])

    assert samples[:, 1:].std(axis=1).mean() == pytest.approx(samples[:, 0].std(), rel=0.2)


def test_the_brier_score_over_time_is_scikit_survivals():
    random, windows = np.random.default_rng(0), Windows.up_to(26)
    times, endings = random.uniform(0, 40, 400), random.integers(0, 2, 400)
    risks = np.sort(random.random((400, 13)), axis=1)
    y = Surv.from_arrays(endings, times)

    found = over_time(EventTimes.cut(times, endings, windows), risks, np.arange(400), Disclosure(1))

    theirs = brier_score(y, y, 1 - risks, windows.ends)[1]
    np.testing.assert_allclose([moment.brier for moment in found.moments], theirs, atol=1e-4)


def test_a_shared_curve_never_rises_by_a_few_events():
    times, endings = cohort(0, endings=2)
    follow_up = EventTimes.cut(times, endings, Windows.up_to(30))

    found = over_time(follow_up, np.zeros((300, 13)), np.arange(300), Disclosure(20))

    events = [np.sum((endings == EVENT) & (times <= moment.time)) for moment in found.moments]
    assert len(events) > 2
    assert np.diff([0, *events]).min() >= 20
    assert not any(moment.at_risk.exact for moment in found.moments)
