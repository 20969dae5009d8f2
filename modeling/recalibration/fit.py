"""Recalibrates each label of a stored model, and judges that on rows which it did not see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from sequela.core.errors import InputError
from sequela.modeling.data.dataset import Flags, Integers
from sequela.modeling.evaluation.held_out import MODEL, HeldOut, Predictions
from sequela.modeling.recalibration.adjustment import Adjustment, adjusted
from sequela.modeling.recalibration.closed_test import Extent, choose_update, no_update
from sequela.modeling.recalibration.rows import Judged
from sequela.modeling.recalibration.thresholds import refit_thresholds
from sequela.modeling.splits import fold_numbers
from sequela.modeling.stored_model import StoredModel
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.modeling.stratified.training import MIN_CASES

FOLDS = 5


@dataclass(frozen=True)
class Update:
    """What was changed of one label, against the parent model."""

    extent: Extent
    adjustment: Adjustment
    refitted_thresholds: tuple[bool, ...]
    had_enough_cases: bool = True


@dataclass(frozen=True)
class Recalibration:
    updates: Mapping[str, Update]
    held_out: HeldOut
    """Each row's risk and flag, from updates that were chosen and fitted without the row's person."""


def recalibrate(
    parent: StoredModel, before: HeldOut, threshold: str | float | None, min_cell: int, seed: int
) -> Recalibration:
    """`before` holds the parent's predictions. `threshold` is a new rule, in place of the parent's."""
    dataset, fewest = before.dataset, max(MIN_CASES, min_cell)
    codes = dataset.stratum_codes() if parent.strata else np.zeros(len(dataset), np.int8)
    fitter = _Fitter(parent, before, codes, threshold, fewest)
    everyone = np.ones(len(dataset), bool)
    has_enough = [fitter.rows_of(label, everyone).is_enough for label in range(len(parent.labels))]
    if not any(has_enough):
        raise InputError(
            f"Under {fewest} persons are cases, or under {fewest} are non-cases, which is too few to "
            "recalibrate a model. Use more data, and until then the model as it is."
        )

    def updates_from(rows: Flags) -> list[Update]:
        return [
            fitter.update(label, rows) if is_enough else fitter.unchanged(label)
            for label, is_enough in enumerate(has_enough)
        ]

    folds = fold_numbers(before.outcomes, FOLDS, persons=dataset.persons, seed=seed) + 1
    risks, flags = before.model.risks.astype(np.float64), before.model.flags.copy()
    by_window = None if before.by_window is None else before.by_window.copy()
    for fold in np.unique(folds):
        test = folds == fold
        adjustments = [update.adjustment for update in updates_from(~test)]
        risks[test], flags[test] = adjusted(
            adjustments, risks[test], flags[test], codes[test], parent.decoder
        )
        if by_window is not None:
            by_window[test] = adjustments[0].risks(by_window[test].T, codes[test]).T
    predictions = {**before.predictions, MODEL: Predictions(risks, flags)}
    return Recalibration(
        dict(zip(parent.labels, updates_from(everyone), strict=True)),
        replace(
            before,
            predictions=predictions,
            folds=folds,
            by_window=by_window,
            earlier_flags=before.model.flags,
        ),
    )


def threshold_rule(model: StoredModel, threshold: str | float | None = None) -> ThresholdRule | None:
    """The rule by which thresholds are refitted; None where they are fixed risks, or flag nobody."""
    default = None if model.settings.get("recipe") == "paper" else "f1"
    given = model.settings.get("threshold", default) if threshold is None else threshold
    if given is None or model.decoder != "threshold":
        return None
    rule = ThresholdRule.parse(given)
    return None if rule.kind == "fixed" and threshold is None else rule


@dataclass(frozen=True)
class _Fitter:
    parent: StoredModel
    before: HeldOut
    codes: Integers
    threshold: str | float | None
    fewest: int

    def rows_of(self, label: int, rows: Flags) -> Judged:
        outcomes, before = self.before.outcomes[:, label], self.before
        y, risks = np.nan_to_num(outcomes).astype(np.int8), before.model.risks[:, label]
        judged = Judged(risks, y, self.codes, before.dataset.persons, before.non_case_weight, self.fewest)
        if before.dataset.times:
            # Where none of these rows is followed to the horizon, those of the whole source stand in.
            weights = before.weights(label, rows)
            judged = replace(judged, censoring_weights=weights if weights.any() else before.weights(label))
        return judged.take(rows & ~np.isnan(outcomes))

    def update(self, label: int, among: Flags) -> Update:
        rows, old = self.rows_of(label, among), self.parent.thresholds(self.parent.labels[label])
        strata = len(old)
        extent, slope, intercepts = choose_update(rows, strata)
        adjustment = Adjustment(slope, intercepts, old)
        rule = threshold_rule(self.parent, self.threshold)
        if rule is None:
            return Update(extent, adjustment, (False,) * strata)
        carried = adjustment.risks(np.array(old), np.arange(strata)) if self.threshold is None else None
        with_new_risks = replace(rows, risks=adjustment.risks(rows.risks, rows.codes))
        values, are_refitted = refit_thresholds(with_new_risks, rule, carried, strata)
        return Update(extent, replace(adjustment, thresholds=values), are_refitted)

    def unchanged(self, label: int) -> Update:
        old = self.parent.thresholds(self.parent.labels[label])
        extent, slope, intercepts = no_update(len(old))
        rule = threshold_rule(self.parent, self.threshold)
        # A fixed risk is the one rule that needs no cases.
        if rule and rule.kind == "fixed":
            return Update(
                extent, Adjustment(slope, intercepts, (rule.value,) * len(old)), (True,) * len(old), False
            )
        return Update(extent, Adjustment(slope, intercepts, old), (False,) * len(old), had_enough_cases=False)
