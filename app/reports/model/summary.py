"""The sentences that a card opens with. They hold only figures that its tables show too."""

import numpy as np

from sequela.concepts.study import Study
from sequela.core.formats import number
from sequela.modeling.evaluation.results import Figure, GroupResult, SetResult
from sequela.reports.model.card import Card, TrainingCard
from sequela.reports.model.weaknesses import calibration_faults
from sequela.reports.model.words import all_of, counted, share_in_words, with_share
from sequela.reports.study_words import outcome_days, population

_MOST_NAMED = 4


def summary(card: Card, how_judged: str) -> list[str]:
    """What is predicted; in whom the model was judged, and how; and what was found."""
    results = card.evaluation.held_out
    found = _of_several(card, results.sets) if results.sets else _of_one(results.first.overall)
    return [_subject(card), f"{_persons(card)} {how_judged}{_weighting(card)}", found]


def _subject(card: Card) -> str:
    dataset, labels = card.dataset, card.dataset.labels.columns
    names = [f"“{card.title_of(label)}”" for label in labels]
    what = all_of(names) if len(names) <= _MOST_NAMED else f"each of {len(names)} outcomes"
    if dataset.study is None:
        by_when = f" by time {card.settings['horizon']:g}" if "horizon" in card.settings else ""
        others = f"{dataset.features.width:,} other {'column' if dataset.features.width == 1 else 'columns'}"
        return f"This model estimates the risk of {what}{by_when} for each row of a table, from {others}."
    study = Study.model_validate(dataset.study)
    spans = {outcome_days(study.outcomes[label]) for label in labels}
    when = f" {spans.pop()}".rstrip() if len(spans) == 1 else ""
    index_source = dataset.manifest.get("index_source") if dataset.manifest else None
    return (
        f"This model estimates a person's risk of {what}{when}, using what is in their record by day "
        f"{study.prediction_day}. {population(study, index_source)}"
    )


def _persons(card: Card) -> str:
    results = card.evaluation.held_out
    verb = "was trained on" if isinstance(card, TrainingCard) else "is tested here on"
    if results.sets:
        size = card.rules.about(len(card.dataset), persons=len(np.unique(card.dataset.persons)))
        return f"The model {verb} {counted(size, card.unit)}."
    rows, cases = results.first.overall.rows, results.first.overall.cases
    text = f"The model {verb} {counted(rows, card.unit)}"
    if card.unit == "index dates":
        text += " (one person can have several)"
    if cases.value is None:
        return f"{text}."
    # With censored rows, a share of those that are known would overstate the risk.
    return (
        f"{text}. In {cases if card.dataset.times else with_share(cases, rows.value)} the outcome occurred: "
        "these are the cases."
    )


def _weighting(card: Card) -> str:
    if card.held_out.non_case_weight == 1:
        return ""
    return " The results are weighted to stand for a population with another share of cases."


def _of_one(result: GroupResult) -> str:
    figures = result.figures
    if figures["auroc"].value is None:
        return "There are too few cases or non-cases to show how well it does."
    sentences = [f"Given one case and one non-case, it {_ranks(figures['auroc'])}."]
    if faults := calibration_faults(figures):
        sentences.append(f"Its risks cannot be taken at face value: they are {all_of(list(faults))}.")
    elif figures["calibration_slope"].interval and figures["calibration_intercept"].interval:
        sentences.append("On the whole, its risks are not clearly too high or too low.")
    flagged, found, right = (figures[name] for name in ("flag_rate", "sensitivity", "precision"))
    if None not in (flagged.value, found.value, right.value):
        sentences.append(
            f"It flags {share_in_words(flagged)} as high risk. Those flags find {share_in_words(found)} of "
            f"the cases, and {share_in_words(right)} of those flagged are cases."
        )
    return " ".join(sentences)


def _of_several(card: Card, sets: SetResult) -> str:
    figures = sets.overall.figures
    if figures["macro_auroc"].value is None:
        return "There are too few cases to show how well it does on all outcomes together."
    text = (
        "Given someone who had an outcome (a case) and someone who did not, on average over the outcomes it "
        f"{_ranks(figures['macro_auroc'])}."
    )
    if figures["exact_match"].value is not None:
        text += (
            f" For {share_in_words(figures['exact_match'])} of the {card.unit}, it flags exactly the "
            "outcomes that they had."
        )
    return text


def _ranks(auroc: Figure) -> str:
    text = (
        f"gives the case the higher risk {share_in_words(auroc)} of the time, where tossing a coin would "
        f"give 50% (AUROC {number(auroc.value, 2)})"
    )
    may_be_chance = auroc.interval is not None and auroc.interval[0] <= 0.5
    return f"{text}. That is not clearly better than chance" if may_be_chance else text
