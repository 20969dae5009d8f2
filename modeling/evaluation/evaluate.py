"""The evaluation of a trained model: its held-out figures, and what drives its risks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from sequela.core.names import some_names
from sequela.core.progress import log
from sequela.modeling.data.giveaways import LEAK_AUROC
from sequela.modeling.data.strata import EVERYONE, UNKNOWN
from sequela.modeling.evaluation.explanations import Explanation, importance
from sequela.modeling.evaluation.follow_up import follow_up
from sequela.modeling.evaluation.held_out import HeldOut
from sequela.modeling.evaluation.over_folds import over_folds
from sequela.modeling.evaluation.performance import performance
from sequela.modeling.evaluation.refits import risk_movement
from sequela.modeling.evaluation.results import Evaluation, LabelResult, Performance, StratumFit
from sequela.modeling.evaluation.sample_size import sample_size
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.recalibration.adjustment import Adjustment
from sequela.modeling.stratified.ensemble import Ensemble
from sequela.privacy.disclosure import Disclosure

# Only a multi-label model needs the resamplers, which are slow to import.
if TYPE_CHECKING:
    from sequela.modeling.evaluation.stability import Resampling


@dataclass(frozen=True)
class ExplainedModel:
    """The model that was fitted on all rows, in the form that is stored, and what drives its risks."""

    fitted: dict[str, Ensemble] | JointModel
    explanations: Mapping[str, Explanation]
    """By stratum for one label, and by label for a multi-label model."""
    resampling: "Resampling | None" = None
    explainer_r2: Mapping[str, float] = field(default_factory=dict)
    """How closely each label's explainer imitates a `JointModel`."""
    recalibration: Mapping[str, Adjustment] = field(default_factory=dict)

    @property
    def ensembles(self) -> Mapping[str, Ensemble]:
        return {} if isinstance(self.fitted, JointModel) else self.fitted

    def parameters(self, label: str) -> int:
        """How many columns the label's model could learn from. A text predictor has one for each value."""
        fitted = self.fitted
        return len(
            (fitted.encoder if isinstance(fitted, JointModel) else fitted[label].input.encoder).sources_
        )


def evaluate(model: ExplainedModel, held_out: HeldOut, test: HeldOut | None, rules: Disclosure) -> Evaluation:
    """Everything that `rules` allow to be said. `held_out` predicts the rows that `model` learned from."""
    dataset, results = held_out.dataset, performance(held_out, rules)
    explained = [name for name in model.explanations if _may_explain(name, model, held_out, results, rules)]
    sizes, movements = {}, {}
    for number, (label, result) in enumerate(results.labels.items()):
        # Both give back the share of cases.
        if held_out.refits and result.overall.cases.exact and result.overall.rows.exact:
            movements[label] = risk_movement(held_out.refits, number, rules)
            parameters = model.parameters(label) + dataset.unused_covariates
            if size := sample_size(held_out, number, parameters, rules):
                sizes[label] = size
    return Evaluation(
        rules=rules,
        follow_up=follow_up(dataset, rules),
        held_out=results,
        test=performance(test, rules) if test else None,
        stratum_fits={
            label: _stratum_fits(ensemble, model.recalibration.get(label), results.labels[label])
            for label, ensemble in model.ensembles.items()
        },
        importance={
            name: importance(model.explanations[name], dataset, rules.min_cell) for name in explained
        },
        stability=model.resampling.agreements() if model.resampling else {},
        explainer_r2=model.explainer_r2,
        over_folds=over_folds(held_out, results, rules),
        sample_size=sizes,
        refits=movements,
    )


def suspect_labels(results: Performance) -> list[str]:
    """Those that are predicted so well that several columns may give them away, though none does alone."""
    aurocs = {label: result.overall.figures["auroc"].value for label, result in results.labels.items()}
    return [label for label, auroc in aurocs.items() if auroc is not None and auroc >= LEAK_AUROC]


def log_findings(evaluation: Evaluation) -> None:
    """Say what should not be missed by someone who does not open the card."""
    groups = [
        g for result in evaluation.held_out.labels.values() for g in (result.overall, *result.strata.values())
    ]
    if any(group.figures["f1"].is_hidden or group.figures["f1"].is_rounded for group in groups):
        log.info("Figures that would give away a small count are exact only in private/report.html.")
    if suspect := suspect_labels(evaluation.held_out):
        log.warning(
            f"The model predicts {some_names(suspect, 5)} suspiciously well. Check that no predictor was "
            "filled in after the moment of prediction: several can give the outcome away together."
        )
    findings: dict[str, list[str]] = {}
    for label, fits in evaluation.stratum_fits.items():
        for name, fit in fits.items():
            if name not in evaluation.held_out.labels[label].strata:
                continue  # Nobody is in it, as with children in a study of adults.
            if fit.borrows:
                finding = "has too few cases or non-cases, so it borrows the pooled model and its threshold"
            elif not fit.facts.has_split and fit.facts.model != "constant":
                finding = "has a model with no split, which gives everyone there the same risk"
            else:
                continue
            findings.setdefault(f"Stratum {name} {finding}", []).append(label)
    for finding, labels in findings.items():
        log.warning(f"{finding}, for {some_names(labels, 5)}." if evaluation.held_out.sets else f"{finding}.")


def _may_explain(
    name: str, model: ExplainedModel, held_out: HeldOut, results: Performance, rules: Disclosure
) -> bool:
    """What drives a label, or a stratum, of a few persons would describe them."""
    if held_out.is_multi_label:
        return results.labels[name].overall.figures["auroc"].value is not None
    return rules.allows(len(np.unique(held_out.dataset.persons[model.explanations[name].rows])))


def _stratum_fits(
    ensemble: Ensemble, adjustment: Adjustment | None, result: LabelResult
) -> dict[str, StratumFit]:
    """Each stratum's, even where it had no rows; but that of rows with no age only if there were some."""
    fits = {}
    for code, (name, model) in enumerate(zip(ensemble.stratum_names, ensemble.by_stratum, strict=True)):
        if name in result.strata or name != UNKNOWN:
            # Without strata, the model of all rows is nothing borrowed.
            borrows = model.facts.model == "pooled" and name != EVERYONE
            threshold = adjustment.thresholds[code] if adjustment else model.threshold
            fits[name] = StratumFit(threshold, model.facts, borrows)
    return fits
