"""A stored model on rows that it has not seen, in the form that `evaluate` takes from `train`."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from sequela.modeling.baselines import NullModel
from sequela.modeling.data.dataset import Dataset, Integers
from sequela.modeling.data.strata import stratum_names
from sequela.modeling.evaluation.evaluate import ExplainedModel
from sequela.modeling.evaluation.explanations import Explanation, Kind, sample_of
from sequela.modeling.evaluation.folds import predict
from sequela.modeling.evaluation.held_out import MODEL, HeldOut, Predictions, outcomes_of
from sequela.modeling.evaluation.performance import performance
from sequela.modeling.evaluation.results import Figures
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.stored_model import StoredModel
from sequela.modeling.stratified.calibration import population_weight
from sequela.privacy.disclosure import Disclosure

_ROWS_EXPLAINED = 300


def predictions_of(model: StoredModel, dataset: Dataset) -> Predictions:
    by_label = model.predict(dataset.features).values()
    risks, flags = zip(*((one.risks, one.flags) for one in by_label), strict=True)
    return Predictions(np.column_stack(risks), np.column_stack(flags))


def beside_null_model(
    model: StoredModel, dataset: Dataset, predictions: Predictions, prevalence: float | None
) -> HeldOut:
    """The null model gives everyone these rows' share of cases, or their population's `prevalence`."""
    if times := dataset.times:
        incidence = np.average(np.nan_to_num(times.outcomes()), weights=times.weights())
        both = {MODEL: predictions, "null": Predictions.of(np.full(len(dataset), incidence))}
        return HeldOut(dataset, both, False, by_window=model.risks_over_time(dataset.features).by_window)
    X, weight = np.zeros((len(dataset), 1)), 1.0
    if model.is_multi_label:
        null = NullModel(decode=model.decoder).fit(X, outcomes_of(dataset))
    else:
        weight = population_weight(dataset.y(), 1.0, prevalence)
        null = NullModel(weight).fit(X, dataset.y())
    of_null = Predictions.of(*predict(null, X, classes=0 if model.is_multi_label else 2))
    return HeldOut(dataset, {MODEL: predictions, "null": of_null}, model.is_multi_label, weight)


def explained_on(model: StoredModel, dataset: Dataset) -> ExplainedModel:
    """What drives the model's risks in these rows: by stratum for one label, and by label for several."""
    kind: Kind = "explainer" if isinstance(model.fitted, JointModel) else "tree"

    def explain(label: str, rows: Integers) -> Explanation:
        return Explanation(rows, model.contributions(dataset.features[rows], label), kind)

    if model.is_multi_label:
        rows = sample_of(np.ones(len(dataset), bool), _ROWS_EXPLAINED)
        explanations = {label: explain(label, rows) for label in model.labels}
    else:
        codes, names = dataset.stratum_codes(), stratum_names(dataset.strata)
        explanations = {
            names[code]: explain(model.labels[0], sample_of(codes == code, _ROWS_EXPLAINED))
            for code in np.unique(codes)
        }
    return ExplainedModel(model.fitted, explanations, recalibration=model.recalibration)


def figures_before(before: HeldOut, rules: Disclosure) -> Mapping[str, Figures]:
    """Each label's overall figures from an earlier model, as its validation gives them."""
    dataset = replace(before.dataset, context=pl.DataFrame(), strata=None)
    results = performance(replace(before, dataset=dataset, predictions={MODEL: before.model}), rules)
    return {label: result.overall.figures for label, result in results.labels.items()}
