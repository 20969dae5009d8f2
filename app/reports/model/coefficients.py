"""The section that prints a lasso whole, so that a risk can be worked out by hand."""

import math

from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.coefficients import Coefficient, Formula, formula_of
from sequela.reports.model.card import Card, Section, section

_INTRO = (
    "The whole model, so that a risk can be worked out by hand. An odds ratio above 1 raises the risk, and "
    "one below 1 lowers it. A person's log-odds are the intercept plus each coefficient times its term, and "
    "their risk is 1 / (1 + exp(-log-odds)). Predictors that are not listed have no effect. The lasso "
    "shrinks coefficients towards 0, so they have no intervals, and they show association, not cause."
)
# The odds ratio of a unit in which a predictor is never seen to move says nothing, and may not fit a float.
_LARGEST_LOG_ODDS = 10


def coefficients(card: Card) -> Section | None:
    if card.settings.get("recipe") != "logistic" or not card.model.ensembles:
        return None
    tables = {}
    for label, ensemble in card.model.ensembles.items():
        # With a few cases, the formula would give back their count, as the stored model would.
        has_enough = card.rules.allows(card.dataset.complete(label).persons_in_rarer_class())
        if has_enough and ensemble.pooled.members[0].additive:
            tables[card.title_of(label)] = _rows(formula_of(ensemble), card.dataset)
    return section(card, "Coefficients", "coefficients.html", _INTRO, tables=tables)


def _rows(formula: Formula, dataset: Dataset) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [("Intercept", "", f"{formula.intercept:.5g}", "")]
    for one in formula.coefficients:
        odds_ratio = f"{math.exp(one.log_odds):,.3f}" if abs(one.log_odds) < _LARGEST_LOG_ODDS else ""
        rows.append((dataset.describe(one.predictor), _term(one), f"{one.log_odds:.5g}", odds_ratio))
    return rows


def _term(coefficient: Coefficient) -> str:
    if coefficient.within is None:
        return coefficient.term
    low, high = coefficient.within
    blank = "" if coefficient.blank_as is None else f"; a blank counts as {coefficient.blank_as:.4g}"
    return f"{coefficient.term}, counted as at least {low:g} and at most {high:g}{blank}"
