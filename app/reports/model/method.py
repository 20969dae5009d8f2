"""The sections on how the model was made, and from which predictors."""

import numpy as np

from sequela.core.formats import number, percent
from sequela.core.names import as_list
from sequela.core.provenance import versions
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.options import ModelOptions
from sequela.modeling.paper import CUTS
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.reports.method_names import full_name
from sequela.reports.model.card import Card, Facts, Section, TrainingCard, section
from sequela.reports.model.words import all_of, stratum_column, validation_text

_INTRO = (
    "How the model was made, in the detail that a statistician or a reviewer needs. A stratum is a group, "
    "such as an age group, that has its own version of the model. A fold is one part of the "
    "cross-validation."
)
_RECIPES = {
    "default": "A weighted mean of the log-odds of two models. One is XGBoost on all rows, continued within "
    "each stratum for as many trees as inner validation supports. The other is a penalised logistic model "
    "in which each number follows a broken line. The weight, the penalty and the trees' settings come from "
    "inner folds. Each stratum has its own sigmoid calibrator, fitted on inner held-out predictions.",
    "logistic": "Logistic regression with a lasso penalty, and one set of coefficients for all strata. The "
    "penalty and a sigmoid calibrator are fitted on inner held-out predictions.",
    "hazard": "A model of the hazard in each stretch of the outcome's windows, which uses each person for as "
    "long as they were followed. A score says how far their hazard is from the usual one: a blend of "
    "XGBoost, continued within each stratum, and a penalised logistic model. The hazard's level and the "
    "score's slope change over time, and are fitted on inner held-out scores. A competing event, such as "
    "death, has a score and a hazard of its own. "
    "The risk is the cumulative incidence that the two hazards give.",
    "paper": "An independent XGBoost model per stratum. Settings come from a random search over the "
    "published ranges on 5 inner folds. The risk is the mean of three boosters, each with a sigmoid "
    "calibrator fitted on the third of the rows that it did not see.",
}
_DECODERS = {
    "set": "The most probable set of outcomes is flagged.",
    "jaccard": "The set of outcomes that is expected to overlap most with the true one is flagged.",
}


def method(card: TrainingCard) -> Section:
    options, strata = card.run.plan.options, card.dataset.strata
    facts = [
        ("Model", _model(card)),
        ("Strata", f"{stratum_column(card.dataset)}: {', '.join(strata.names[:-1])}." if strata else "None."),
        ("Output", f"A risk from 0 to 1, and a flag. {_flags(card)}"),
        ("Class imbalance", _sampling(card)),
        *_of_many_labels(card),
        (
            "Validation",
            f"{validation_text(options).capitalize()}. Everything that learns, thresholds included, is "
            "fitted again inside each fold. The 95% intervals are Wilson's for shares, and otherwise "
            "from resamples of persons; they take the fitted models as given.",
        ),
        ("Seed", str(options.seed)),
        ("Software", ", ".join(f"{name} {version}" for name, version in versions("scikit-learn").items())),
    ]
    return section(card, "Method", "method.html", _INTRO, facts=facts)


def predictors(card: Card) -> Section:
    intro = "Everything that the model looks at, by the names of its columns in the data."
    return section(card, "Predictors", "predictors.html", intro)


def model_name(card: TrainingCard) -> str:
    settings = card.settings
    if isinstance(card.model.fitted, JointModel):
        base = f", with {full_name(str(settings['base']))}" if settings["base"] else ""
        return f"Method {settings['method']}: {full_name(str(settings['method']))}{base}"
    recipe, trees = str(settings["recipe"]), "Stratified XGBoost" if card.dataset.strata else "XGBoost"
    kinds = {"default": f"{trees} with a logistic model", "logistic": "Lasso logistic regression"}
    kinds["hazard"] = f"Time to event, by {trees.replace('Stratified', 'stratified')} with a logistic model"
    name = f"{kinds.get(recipe, trees)} (the “{recipe}” recipe)"
    return f"{name}, for each outcome" if card.is_multi_label else name


def _model(card: TrainingCard) -> str:
    fitted, options = card.model.fitted, card.run.plan.options
    if not isinstance(fitted, JointModel):
        return ("A model for each outcome. " if card.is_multi_label else "") + _RECIPES[options.recipe]
    text = f"{model_name(card)}."
    if card.settings["method"] == "auto":
        members = ", ".join(name.replace("_", " ") for name in fitted.method.members_)
        text = (
            f"auto: a blend {'over label sets' if fitted.method.by_set_ else 'label by label'} of {members}."
        )
    if fitted.method.chosen_:
        text += f" The search chose {fitted.method.chosen_}."
    return " ".join([text, *(f"{param}." for param in as_list(options.param))])


def _flags(card: TrainingCard) -> str:
    options, decoder = card.run.plan.options, card.settings.get("decode")
    if isinstance(decoder, str) and decoder in _DECODERS:
        return _DECODERS[decoder]
    rule = _threshold_rule(options)
    if rule.kind == "fixed":
        return f"Flags are for {rule} or more" + (", before the shift below." if _shifts_cut(card) else ".")
    fits = card.evaluation.stratum_fits
    if not (fits and card.dataset.strata):
        whose = "Each outcome's" if card.is_multi_label else "The"
        return f"{whose} threshold is set for {rule}."
    borrowers = [name for of_label in fits.values() for name, fit in of_label.items() if fit.borrows]
    if not borrowers:
        return f"Each stratum's threshold is set for {rule} within that stratum."
    which = all_of(list(dict.fromkeys(borrowers))) + (", for some outcomes" if card.is_multi_label else "")
    return (
        f"A stratum with a model of its own has a threshold set for {rule} within it. There were too few "
        f"cases or non-cases for that in {which}. The threshold there is the one that was set on all rows, "
        "and may flag far more persons, or far fewer."
    )


def _threshold_rule(options: ModelOptions) -> ThresholdRule:
    if options.threshold is not None:
        return ThresholdRule.parse(options.threshold)
    return ThresholdRule.parse(CUTS[0] if options.recipe == "paper" else "f1")


def _shifts_cut(card: TrainingCard) -> bool:
    """The paper's cut moves with the risks; one that the user gives does not."""
    return card.run.plan.options.threshold is None and card.held_out.non_case_weight != 1


def _sampling(card: TrainingCard) -> str:
    weight, prevalence = card.dataset.control_weight, card.run.plan.options.prevalence
    resampler = card.settings.get("resample", "none")
    if resampler != "none":
        return f"Rows are added by {resampler}, inside each training fold."
    if card.dataset.times:
        return "No rows are resampled. A row counts for as long as it was followed."
    sentences = ["No rows are resampled or weighted in fitting."]
    if weight != 1:
        sentences = [f"Non-cases were sampled at about 1 in {weight:.2g}, and risks are corrected."]
    if prevalence is not None:
        sentences.append(
            f"Risks and learned thresholds are shifted to a prevalence of {percent(prevalence)}, so a "
            "threshold for the best F1 flags the same persons as it would without the shift."
        )
    if weight != 1 or prevalence is not None:
        sentences.append("Cross-validated figures are weighted to match; counts are those of the sample.")
    return " ".join(sentences)


def _of_many_labels(card: TrainingCard) -> Facts:
    if not card.is_multi_label:
        return []
    fitted = card.model.fitted
    rows = "Each outcome's model uses the rows where that outcome is known."
    if isinstance(fitted, JointModel) and not fitted.method.masks_nulls:
        rows = "Rows in which any outcome is unknown are left out."
    facts = [("Unknown outcomes", f"Never filled. {rows} Figures of whole sets use the complete rows.")]
    if fidelity := [r2 for r2 in card.evaluation.explainer_r2.values() if np.isfinite(r2)]:
        text = "From a booster for each outcome that imitates the model. Their median R² against its risks is"
        facts.append(("Reasons in scores", f"{text} {number(float(np.median(fidelity)), 2)}."))
    return facts
