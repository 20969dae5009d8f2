"""The section on what is predicted, for whom, and from what."""

from sequela.concepts import wording
from sequela.concepts.study import Outcome, Study
from sequela.modeling.data.covariates import Covariate
from sequela.modeling.data.dataset import Dataset
from sequela.privacy.summaries import date_span
from sequela.reports.model.card import Card, Facts, Section, section

_USE = (
    "Research, and ranking persons for review. The risks show association, not cause. Before anyone acts on "
    "them at another site, check calibration on its own data with “sequela validate”, and correct it with "
    "“sequela recalibrate”."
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
    facts.append(("Use", _USE))
    return section(card, "What is predicted", "facts.html", facts=facts)


def _covariates(dataset: Dataset, min_cell: int) -> str:
    used = sum(Covariate.named(name) is not None for name in dataset.features.columns)
    return (
        f"{used:,} of the predictors each say whether one concept was recorded in one period. They were "
        f"chosen among the {used + dataset.unused_covariates:,} that {min_cell} or more persons have. Each "
        "fold that judged the model made a choice of its own."
    )


def _risk_over_time(card: Card) -> str:
    settings, text = card.settings, "Each person counts for as long as they were followed."
    if card.dataset.study:
        return f"The chance of the outcome by its last day. {text} Nobody has it after their death."
    competing = "No competing event is marked, so one that ends follow-up counts as a loss of contact."
    if "competing" in settings:
        competing = f"Nobody has it after the competing event ({settings['competing']})."
    horizon = f"{settings['horizon']:g} in column {settings['time']}"
    return f"The chance of the outcome by {horizon}. {text} {competing}"


def _of_table(dataset: Dataset) -> Facts:
    labels = dataset.labels.columns
    columns = f"Column {labels[0]}" if len(labels) == 1 else f"Columns {', '.join(labels)}"
    return [
        ("Outcome", f"{columns} of the table. A blank is left out, never filled."),
        (
            "Population",
            "The rows of the table. Sequela cannot tell how they were chosen, or whether each predictor was "
            "known before the outcome.",
        ),
        ("Missing values", "A blank is kept as a blank, distinct from 0 and from no."),
    ]


def _of_build(dataset: Dataset) -> Facts:
    study = Study.model_validate(dataset.study)
    index_source = dataset.manifest.get("index_source") if dataset.manifest else None
    return [
        *_outcomes(dataset, study),
        ("Population", population(study, index_source)),
        *_eligibility(study),
        ("Moment of prediction", f"Day {study.prediction_day}. No predictor sees a later day."),
        ("Data", f"An OMOP extract, built with the study {study.name}. {study.description or ''}"),
        (
            "Missing values",
            "What was not recorded counts as absent, so a test that was not done counts as not abnormal. "
            "Outcomes that could not be known are left out, never filled.",
        ),
    ]


def population(study: Study, index_source: str | None) -> str:
    """Who is studied, and where their day 0 came from. Builds of format 1 do not record the latter."""
    if study.index is None or index_source == "cohort_file":
        return "The persons listed in a cohort file. Day 0, the index date, is the date that the file gives."
    if study.atlas:
        text = f"Persons who enter the ATLAS cohort {study.atlas.source}. Each entry is an index date, day 0."
    else:
        events = "; or of ".join(map(wording.index_rule, study.index.rules)).replace("_", " ")
        which = wording.which_events(study.index)
        text = f"Persons with a record of {events}. Day 0, the index date, is that of {which}."
    if index_source is None:
        text += " If the build was given a cohort file, its persons and dates were used instead."
    return text


def _eligibility(study: Study) -> Facts:
    rules = [f"{name}: {wording.eligibility(rule)}" for name, rule in study.eligibility.items()]
    return [("Eligibility", f"{'; '.join(rules)}.")] if rules else []


def _outcomes(dataset: Dataset, study: Study) -> Facts:
    """A line for each way in which outcomes are defined."""
    named: dict[str, list[str]] = {}
    for label in dataset.labels.columns:
        named.setdefault(_definition(label, study.outcomes[label]), []).append(
            dataset.describe(label).rstrip(".")
        )
    return [
        ("Outcomes" if len(names) > 1 else "Outcome", f"{'; '.join(names)}: {definition}")
        for definition, names in named.items()
    ]


def _definition(label: str, outcome: Outcome) -> str:
    if outcome.column:
        return "as the cohort file gives it."
    what = wording.events(outcome.set or label, outcome) if outcome.has_filter else "recorded"
    text = f"{what} from day {outcome.first_day} to {wording.window_end(outcome)}."
    if outcome.incident:
        text += " Persons who had it earlier are left out."
    return text if outcome.death else f"{text} A recorded code also reflects who reaches care."
