"""The section on what is predicted, for whom, and from what."""

from sequela.concepts import wording
from sequela.concepts.study import Outcome, Study
from sequela.modeling.data.covariates import Covariate
from sequela.modeling.data.dataset import Dataset
from sequela.privacy.summaries import date_span
from sequela.reports.model.card import Card, Facts, Section, section
from sequela.reports.study_words import outcome_days, outcome_title, population

_USE = (
    "Research, and choosing whom to review first. A risk is not a diagnosis, and does not say what would "
    "happen with treatment. Before anyone acts on the risks elsewhere, test them on the data there with the "
    "command “sequela validate”, and correct them with “sequela recalibrate”."
)


def what_is_predicted(card: Card) -> Section:
    dataset = card.dataset
    facts = _of_table(dataset) if dataset.study is None else _of_build(dataset)
    if dataset.times:
        facts.insert(1, ("Risk", _risk_over_time(card)))
    if "date" in dataset.context.columns and (span := date_span(dataset.context["date"], card.rules)):
        facts.append(
            ("Dates", f"{span[0]:%B %Y} to {span[1]:%B %Y}, apart from the few earliest and latest.")
        )
    race = "Race is among them." if dataset.uses_race else "Race is not among them."
    facts.append(("Predictors", f"{dataset.features.width:,}, listed at the end. {race}"))
    if dataset.candidates is not None:
        facts.append(("Covariates", _covariates(dataset, card.rules.min_cell)))
    facts.append(("Intended use", _USE))
    return section(card, "What is predicted", "facts.html", facts=facts)


def _covariates(dataset: Dataset, min_cell: int) -> str:
    used = sum(Covariate.named(name) is not None for name in dataset.features.columns)
    return (
        f"{used:,} of the predictors each say whether one code, such as a diagnosis or a drug, was recorded "
        f"in one period. They were chosen among the {used + dataset.unused_covariates:,} that {min_cell} or "
        "more persons have. The choice was made afresh in each part of the cross-validation."
    )


def _risk_over_time(card: Card) -> str:
    settings, text = card.settings, "Each person counts for as long as they were followed."
    if card.dataset.study:
        return (
            f"The chance of the outcome by its last day. {text} Someone who dies first can no longer have it."
        )
    competing = (
        "If anything else ends follow-up, it counts as a loss of contact: no competing event was named."
    )
    if "competing" in settings:
        competing = f"Nobody has it after the competing event ({settings['competing']})."
    horizon = f"time {settings['horizon']:g}, in the units of the column “{settings['time']}”"
    return f"The chance of the outcome by {horizon}. {text} {competing}"


def _of_table(dataset: Dataset) -> Facts:
    labels = dataset.labels.columns
    columns = f"The column “{labels[0]}”" if len(labels) == 1 else f"The columns {', '.join(labels)}"
    return [
        ("Outcome", f"{columns} of the table. An outcome that is blank is left out, and never guessed."),
        (
            "Population",
            "The rows of the table. Sequela cannot tell how they were chosen, or whether each predictor was "
            "known before the outcome.",
        ),
        ("Missing values", "A blank predictor is not taken for a 0 or a no."),
    ]


def _of_build(dataset: Dataset) -> Facts:
    study = Study.model_validate(dataset.study)
    index_source = dataset.manifest.get("index_source") if dataset.manifest else None
    return [
        *_outcomes(dataset, study),
        ("Population", population(study, index_source)),
        *_eligibility(study),
        ("Moment of prediction", f"Day {study.prediction_day}. The model uses nothing from a later day."),
        (
            "Data",
            f"Health records in the OMOP format, prepared by the study “{study.name}”. "
            f"{study.description or ''}",
        ),
        (
            "Missing values",
            "What was not recorded counts as absent, so a test that was not done counts as not abnormal. "
            "Outcomes that could not be known are left out, and never guessed.",
        ),
    ]


def _eligibility(study: Study) -> Facts:
    rules = [wording.eligibility(rule) for rule in study.eligibility.values()]
    return [("Eligibility", f"Required at the index date: {'; '.join(rules)}.")] if rules else []


def _outcomes(dataset: Dataset, study: Study) -> Facts:
    """A line for each way in which outcomes are defined."""
    named: dict[str, list[str]] = {}
    for label in dataset.labels.columns:
        named.setdefault(_definition(label, study.outcomes[label]), []).append(outcome_title(study, label))
    return [
        ("Outcomes" if len(names) > 1 else "Outcome", f"{'; '.join(names)}: {definition}")
        for definition, names in named.items()
    ]


def _definition(label: str, outcome: Outcome) -> str:
    if outcome.column:
        return "as the cohort file gives it."
    what = wording.events(outcome.set or label, outcome) if outcome.has_filter else "recorded"
    text = f"{what} {outcome_days(outcome)}."
    if outcome.incident:
        text += " Persons who had it earlier are left out."
    return (
        text
        if outcome.death
        else f"{text} Only what is recorded counts, so cases among those who do not seek care are missed."
    )
