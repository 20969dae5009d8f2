import json
import re

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.utils.estimator_checks import parametrize_with_checks

from sequela import InputError
from sequela.modeling.additive.design import Design
from sequela.modeling.additive.solver import Penalty, Regression
from sequela.modeling.data.cuts import cuts_near, roundest, values_by_column
from sequela.modeling.evaluation.coefficients import formula_of
from sequela.modeling.logistic import LassoLogistic
from sequela.modeling.stratified import StratifiedBooster
from sequela.modeling.stratified.blend import tree_share
from sequela.modeling.stratified.calibration import fit_sigmoid
from sequela.modeling.stratified.ensemble import Ensemble


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def draw(rng, margins):
    return (rng.random(len(margins)) < expit(margins)).astype(int)


def curves(model):
    """The logistic part's curves, by the name of their encoded column."""
    names = model.ensemble_.input.encoder.get_feature_names_out()
    return {names[curve.column]: curve for curve in model.ensemble_.pooled.members[0].additive.curves}


@parametrize_with_checks([LassoLogistic()])
def test_the_lasso_is_a_scikit_learn_estimator(estimator, check):
    check(estimator)


@pytest.mark.parametrize("share", [0.3, 0.02])
def test_products_of_terms_are_exact_for_common_and_for_rare_flags(share, rng, monkeypatch):
    monkeypatch.setattr("sequela.modeling.additive.design._CELLS_AT_ONCE", 100)
    X, weights = (rng.random((600, 6)) < share).astype(np.float32), rng.uniform(0.5, 2, 600)
    matrix = sparse.csr_matrix(X)
    design = Design.of(matrix, values_by_column(matrix, np.arange(600)), listed=(), fewest=1, bends=True)
    np.testing.assert_allclose(design.products(weights), X.T @ (X * weights[:, None]), rtol=1e-5)
    np.testing.assert_array_equal(design.nearness.toarray(), X)


@pytest.mark.parametrize(("lasso", "ridge"), [(0, 5), (4, 0.01), (2, 10)])
def test_the_solver_agrees_with_scikit_learn(lasso, ridge, rng):
    X, weights = (rng.random((600, 6)) < 0.3).astype(np.float32), rng.uniform(0.5, 2, 600)
    y, matrix = draw(rng, X @ [1.5, -1, 0.5, 0, 0, 0] - 1), sparse.csr_matrix(X)
    design = Design.of(matrix, values_by_column(matrix, np.arange(600)), listed=(), fewest=1, bends=True)
    ours = Regression(design, y, weights)
    ours.fit(Penalty(lasso, ridge))
    theirs = LogisticRegression(
        C=1 / (lasso + ridge), l1_ratio=lasso / (lasso + ridge), solver="saga", tol=1e-7, max_iter=2_000
    )
    if theirs.get_params().get("penalty") == "l2":  # An older scikit-learn, which ignores l1_ratio.
        theirs.set_params(penalty="elasticnet")
    theirs.fit(X, y, sample_weight=weights)
    np.testing.assert_allclose(ours.coefficients, theirs.coef_[0], atol=0.01)
    assert ours.intercept == pytest.approx(theirs.intercept_[0], abs=0.01)


def test_the_logistic_part_bends_and_gives_a_blank_its_own_effect(rng):
    sodium, blank = rng.normal(140, 5, 3_000), rng.random(3_000) < 0.2
    y = draw(rng, np.where(blank, -2.5, np.abs(sodium - 140) / 3 - 1.5))
    X = pl.DataFrame({"sodium": np.where(blank, np.nan, sodium)})
    curve = curves(StratifiedBooster(trials=1, min_count=20).fit(X, y))["sodium"]
    low, normal, high = np.interp([131, 140, 149], curve.knots, curve.effects)
    assert min(low, high) - 2 > normal > curve.absent + 0.5


def test_the_better_side_gets_the_weight_once_there_are_rows_to_show_it(rng):
    truth, noise = rng.normal(0, 2, (2, 5_000))
    y, weights = draw(rng, truth), np.ones(5_000)
    assert tree_share(truth, noise, y, weights) >= 0.9
    assert tree_share(noise, truth, y, weights) <= 0.1
    assert tree_share(truth[:5], noise[:5], y[:5], weights[:5]) < 0.5


def test_a_table_too_small_for_two_knots_still_gets_a_line(rng):
    x = rng.normal(50, 10, 50)
    model = StratifiedBooster(min_count=20).fit(x[:, None], draw(rng, (x - 50) / 4))
    assert (np.diff(model.predict_proba([[35], [45], [55], [65]])[:, 1]) > 0.05).all()


def test_no_knot_or_split_is_a_persons_value_or_tells_the_extremes(rng):
    cost = np.where(rng.random(1_500) < 0.3, np.nan, rng.lognormal(8, 1, 1_500)).astype(np.float32)
    y = draw(rng, np.where(np.isnan(cost), 2, 3 * np.sin(3 * np.log(cost))))

    def stored_numbers(values):
        model = StratifiedBooster(trials=1, min_count=20).fit(pl.DataFrame({"cost": values}), y)
        trees = "".join(tree for booster in model.ensemble_.pooled.boosters for tree in booster.get_dump())
        return set(curves(model)["cost"].knots), set(map(float, re.findall(r"<(\S+)\]", trees)))

    knots, splits = stored_numbers(cost)
    assert len(knots) > 5 and len(splits) > 5
    assert not np.isin(np.float32([*knots, *splits]), cost).any()
    other_knots, other_splits = stored_numbers(np.where(cost == np.nanmax(cost), 7 * cost, cost))
    assert other_knots == knots and max(other_splits) == max(splits)


@pytest.mark.parametrize("recipe", [StratifiedBooster, LassoLogistic])
@pytest.mark.parametrize(("holders", "has_effect"), [(19, False), (20, True)])
def test_no_coefficient_rests_on_few_persons_however_many_rows_they_have(recipe, holders, has_effect, rng):
    persons = np.repeat(np.arange(300), 4)
    marked = persons < holders
    forms = {"flag": marked, "all_but": ~marked, "code": np.where(marked, 2.0, 5.0)}
    forms["blank"] = np.where(marked, np.nan, 3.0)
    y = draw(rng, np.where(marked, 3, -1))
    for name, column in forms.items():
        model = recipe(trials=1, min_count=20).fit(pl.DataFrame({name: column}), y, groups=persons)
        assert (name in curves(model)) == has_effect, name


@settings(max_examples=60)
@given(st.lists(st.integers(-40, 40), max_size=120), st.integers(1, 12))
def test_a_cut_has_enough_values_on_each_side(values, fewest):
    ordered = np.sort(np.float32(values) ** 3 / 7)
    for cut in cuts_near(ordered, np.linspace(0, 1, 9), fewest):
        assert min((ordered <= cut).sum(), (ordered >= cut).sum()) >= fewest


@pytest.mark.parametrize(
    ("low", "high", "expected"), [(26.97, 31.2, 30), (-0.3, 8, 0), (0.1234, 0.1262, 0.125), (-96, -81, -90)]
)
def test_the_roundest_number(low, high, expected):
    assert roundest(low, high) == expected


@pytest.mark.parametrize("recipe", [StratifiedBooster, LassoLogistic])
def test_weights_decide_whose_pattern_is_learned(recipe, rng):
    x, counts = rng.normal(size=(1_500, 1)), rng.random(1_500) < 0.5
    y = draw(rng, np.where(counts, 2 * x[:, 0] - 1, 1 - 2 * x[:, 0]))
    model = recipe(trials=1).fit(x, y, weights=np.where(counts, 1, 0.001))
    np.testing.assert_allclose(model.predict_proba([[-1], [0], [1]])[:, 1], expit([-3, -1, 1]), atol=0.08)
    with pytest.raises(InputError, match="above 0"):
        recipe().fit(x, y, weights=counts)


def test_the_calibrator_converges_where_a_few_scores_are_far_from_the_rest(rng):
    scores = np.r_[rng.normal(-4, 0.1, 20_000), rng.normal(3, 0.1, 200)]
    assert fit_sigmoid(scores, draw(rng, scores)) == pytest.approx((1, 0), abs=0.4)


def wide(rng, rows):
    return sparse.random(rows, 3_000, density=0.02, format="csr", random_state=rng, data_rvs=np.ones)


def test_a_wide_sparse_matrix_is_screened_and_its_model_is_stored_and_explained(rng):
    age = rng.integers(20, 60, (1_500, 1))
    X = sparse.hstack([wide(rng, 1_500), age, rng.random((1_500, 2)) < 0.3], format="csr")
    y = draw(rng, 3 * X[:, -1].toarray()[:, 0] - 2)
    model = StratifiedBooster(by=3_000, trials=1).fit(X, y)
    assert len(model.ensemble_.input.sources) < 1_000
    risks, values = model.predict_proba(X[:50])[:, 1], model.contributions(X[:50])
    np.testing.assert_allclose(expit(values.sum(axis=1)), risks, atol=1e-5)
    assert np.abs(values[:, :-1]).mean(axis=0).argmax() == 3_002

    boosters = {}
    stored = model.ensemble_.to_json(lambda one: boosters.setdefault(str(id(one)), one) and str(id(one)))
    loaded = Ensemble.from_json(json.loads(json.dumps(stored)), boosters.get)
    columns = pl.DataFrame(X[:50].toarray(), schema=[f"x{j}" for j in range(3_003)])
    np.testing.assert_array_equal(loaded.predict(columns)[0], risks)


def test_screening_does_not_make_the_model_sure_of_noise(rng):
    model = StratifiedBooster(trials=1).fit(wide(rng, 1_500), rng.random(1_500) < 0.3)
    assert model.predict_proba(wide(rng, 500))[:, 1].std() < 0.04


def test_the_lassos_printed_formula_gives_its_risks(rng):
    rows = 3_000
    dose, cough, visits = rng.normal(70, 10, rows), rng.random(rows) < 0.3, rng.poisson(0.4, rows)
    ward, blank = rng.choice(["east", "west", "icu"], rows), rng.random(rows) < 0.2
    margins = np.where(blank, 1, (dose - 70) / 10) + cough + (ward == "icu") + visits / 2 - 2
    X = pl.DataFrame({"dose": np.where(blank, np.nan, dose), "cough": cough, "ward": ward, "visits": visits})
    X = X.with_columns(**{f"noise_{j}": rng.random(rows) < 0.02 for j in range(20)})
    y = draw(rng, margins)
    model = LassoLogistic(min_count=20, prevalence=0.05).fit(X, y)
    intercept, coefficients = formula_of(model.ensemble_)

    by_hand = np.full(rows, intercept)
    for name, term, log_odds, within, blank_as in coefficients:
        values = X[name].to_numpy()
        if term == "per unit":
            by_hand += log_odds * np.clip(np.nan_to_num(values, nan=blank_as or 0), *within)
        elif term == "blank":
            by_hand += log_odds * np.isnan(values)
        else:
            by_hand += log_odds * (values if term == "yes" else values == term.removeprefix("is "))
    np.testing.assert_allclose(by_hand, logit(model.predict_proba(X)[:, 1]), atol=2e-3)
    found = {(one.predictor, one.term): one.log_odds for one in coefficients}
    assert found["dose", "per unit"] == pytest.approx(0.1, abs=0.02)
    assert found["cough", "yes"] == pytest.approx(1, abs=0.25)
    assert sum(name.startswith("noise") for name, _ in found) < 8
    assert roc_auc_score(y, by_hand) > roc_auc_score(y, margins) - 0.01
