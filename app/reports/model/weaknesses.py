"""What a reader should know before trusting the model, from the figures that may be shown."""

from collections.abc import Iterator, Mapping

from sequela.concepts.notes import study_notes
from sequela.concepts.study import Study
from sequela.core.formats import number
from sequela.modeling.data.giveaways import LEAK_AUROC
from sequela.modeling.evaluation.evaluate import suspect_labels
from sequela.modeling.evaluation.refits import EVERYONE
from sequela.modeling.evaluation.results import (
    Figure,
    Figures,
    GroupResult,
    LabelResult,
    SetResult,
    StratumFit,
)
from sequela.modeling.stratified.training import MIN_CASES
from sequela.reports.model.card import Card, TrainingCard
from sequela.reports.model.words import (
    comparator_name,
    group_name,
    share_in_words,
    stratum_column,
    stratum_title,
    stratum_word,
    subgroup_title,
    together,
)

# Gaps that are worth a reader's attention, once the interval also rules out chance.
_AUROC_GAP, _SLOPE_GAP, _INTERCEPT_GAP = 0.03, 0.2, 0.25
_FEW_CASES = 200
_POOR_FIDELITY = 0.7
_MOST_NAMED = 8
_MANY_NOT_SEEN_AGAIN = 0.1
_MANY_FLAGS_CHANGE = 0.1
_SHARE_GAP = 0.1
_HEAVY_WEIGHT = 5
_UNTESTED = (
    "The model has not been tested on later data, or on data from elsewhere. Models often do worse there."
)
_SET_TASKS = {
    "macro_auroc": "ranking persons (mean AUROC)",
    "jaccard": "naming each person's set of outcomes (Jaccard)",
}


def weaknesses(card: TrainingCard) -> list[str]:
    results, test = card.evaluation.held_out, card.evaluation.test
    found = [*weak_results(card), *_of_sample_size(card), *_of_refits(card)]
    if not results.sets:
        (fits,) = card.evaluation.stratum_fits.values()
        found += _of_strata(card, fits, results.first)
    if card.settings.get("resample", "none") != "none":
        found.append(
            "Resampling changed how common the outcomes look, so the risks cannot be taken at face value."
        )
    if test is None:
        return [*found, _UNTESTED]
    for label, result in test.labels.items():
        title = f"{card.title_of(label)}, in the test data" if results.sets else "In the test data"
        found += _of_group(title, result.overall, results.labels[label].overall)
    return found


def weak_results(card: Card) -> list[str]:
    """What the held-out figures show, whether or not the model was trained on these rows."""
    results, found = card.evaluation.held_out, [*_too_good(card), *_of_the_study(card)]
    if results.sets:
        found += [*_against_baselines(card, results.sets), *_of_many_labels(card, results.sets)]
    else:
        found += _of_one_label(card, results.first)
    return [*found, *_of_follow_up(card)]


def is_miscalibrated(card: Card) -> bool:
    """Whether any label's risks are, overall, clearly too high, too low or wrongly spread."""
    return any(calibration_faults(one.overall.figures) for one in card.evaluation.held_out.labels.values())


def calibration_faults(figures: Figures) -> dict[str, str]:
    """How the risks are clearly off, such as `too low`, each with the figure that shows it."""
    faults = {}
    if (slope := _if_off(figures["calibration_slope"], 1, _SLOPE_GAP)) is not None:
        faults["too extreme" if slope < 1 else "too close to the average"] = (
            f"calibration slope {number(slope, 2)}"
        )
    if (intercept := _if_off(figures["calibration_intercept"], 0, _INTERCEPT_GAP)) is not None:
        faults["too high" if intercept < 0 else "too low"] = f"calibration intercept {number(intercept, 2)}"
    return faults


def _of_sample_size(card: Card) -> Iterator[str]:
    sizes = card.evaluation.sample_size.items()
    short = {label: size for label, size in sizes if size.needed.overall and not size.is_enough}
    if short and card.is_multi_label:
        names = list(map(card.title_of, short))
        yield (
            "There may be too few persons for this many predictors, by Riley's criteria, for: "
            f"{_some(names)}."
        )
    elif short:
        (size,) = short.values()
        yield (
            "There may be too few persons for this many predictors: Riley's criteria ask for "
            f"{size.needed.overall:,}, and there are {size.persons}."
        )


def _of_refits(card: Card) -> Iterator[str]:
    unsteady = [
        card.title_of(label)
        for label, bands in card.evaluation.refits.items()
        if bands[EVERYONE].flag_changes >= _MANY_FLAGS_CHANGE
    ]
    if unsteady:
        which = f", for: {_some(unsteady)}" if card.is_multi_label else ""
        yield (
            f"The flags are unsteady. Training on slightly different data changes one in ten or more{which}."
        )


def _too_good(card: Card) -> Iterator[str]:
    if suspect := list(map(card.title_of, suspect_labels(card.evaluation.held_out))):
        which = f" (for: {_some(suspect)})" if card.is_multi_label else ""
        yield (
            f"An AUROC of {LEAK_AUROC} or more{which} may be too good to be true. Check that each of the "
            "leading predictors is known before the outcome, and is no other record of it."
        )


def _of_the_study(card: Card) -> list[str]:
    return study_notes(Study.model_validate(card.dataset.study)) if card.dataset.study else []


def _of_follow_up(card: Card) -> Iterator[str]:
    unsure = []
    for label, counts in card.evaluation.follow_up.items():
        rows, unseen = (
            card.evaluation.held_out.labels[label].overall.rows,
            counts.non_cases_with_no_later_record,
        )
        if unseen and unseen.value and rows.value and unseen.value > _MANY_NOT_SEEN_AGAIN * rows.value:
            unsure.append(card.title_of(label))
    if unsure:
        which = f", for: {_some(unsure)}" if card.is_multi_label else ""
        yield (
            f"Over {_MANY_NOT_SEEN_AGAIN:.0%} of the {card.unit} count as non-cases but were never seen "
            f"again, so some may be cases that nobody recorded{which}."
        )


def _of_one_label(card: Card, result: LabelResult) -> Iterator[str]:
    overall = result.overall
    yield from _against_comparators(card, overall)
    if overall.cases.value is None or overall.rows.value is None:
        yield f"There are under {card.rules.min_cell} cases or non-cases: too few to fit or to judge a model."
    elif min(overall.cases.value, overall.rows.value - overall.cases.value) < _FEW_CASES:
        yield f"There are under {_FEW_CASES} cases or non-cases, so every figure here is uncertain."
    if (times := card.dataset.times) and times.weights().max() > _HEAVY_WEIGHT:
        yield (
            "Under one in five could be followed to the end, so the risk by then rests on a small part of "
            "the data. A risk over a shorter time would be surer."
        )
    yield from _of_group("Overall", overall, overall)
    if _is_mostly_false_alarms(overall):
        precision = share_in_words(overall.figures["precision"])
        yield f"Most flags are false alarms: only {precision} of those flagged are cases."
    groups = _titled_groups(card, result)
    for title, group in groups.items():
        yield from _of_group(title, group, overall)
    yield from _of_differences(result)
    if unjudged := list(_unjudged_groups(card, result)):
        yield f"There are too few cases or non-cases to judge it in some groups ({'; '.join(unjudged)})."


def _unjudged_groups(card: Card, result: LabelResult) -> Iterator[str]:
    """Those with no AUROC, by kind: `race: Asian or other`."""
    by_kind = dict(result.subgroups)
    if len(result.strata) > 1:
        by_kind = {stratum_word(card.dataset): result.strata} | by_kind
    for kind, groups in by_kind.items():
        names = [group_name(kind, name) for name, one in groups.items() if one.figures["auroc"].value is None]
        if names:
            yield f"{kind}: {together(names)}"


def _of_differences(result: LabelResult) -> Iterator[str]:
    for kind, differences in result.differences.items():
        groups, largest = result.subgroups[kind], differences.reference
        for name, gaps in differences.by_group.items():
            for metric, among in (("sensitivity", "cases"), ("false_positive_rate", "non-cases")):
                if _if_off(gaps[metric], 0, _SHARE_GAP) is not None:
                    ours, theirs = (share_in_words(groups[one].figures[metric]) for one in (name, largest))
                    yield (
                        f"{subgroup_title(kind, name)}: {ours} of the {among} are flagged, against {theirs} "
                        f"for {group_name(kind, largest)}."
                    )


def _against_comparators(card: Card, overall: GroupResult) -> Iterator[str]:
    leads = {name: figures["auroc_lead"].interval for name, figures in overall.comparators.items()}
    if _may_be_chance(overall):
        yield "The model is not clearly better than chance."
    elif (ends := leads.get("age_only")) and ends[0] <= 0:
        yield f"The model is not clearly better than {stratum_column(card.dataset).lower()} alone."
    if (ends := leads.get("logistic")) and ends[0] <= 0 and card.settings.get("recipe") != "logistic":
        verdict = "better" if ends[1] < 0 else "about as well"
        auroc = number(overall.comparators["logistic"]["auroc"].value)
        yield f"A simpler model, logistic regression, ranks persons {verdict}: its AUROC is {auroc}."


def _of_strata(card: Card, fits: Mapping[str, StratumFit], result: LabelResult) -> Iterator[str]:
    for name, fit in fits.items():
        title = stratum_title(name, card.dataset)
        if name not in result.strata:
            yield f"{title}: there was nobody like this in training, so their risks would be untested."
        elif fit.borrows:
            yield (
                f"{title}: with under {MIN_CASES} cases or non-cases, this group uses the model and the "
                "threshold that were made for everyone. Its flags may find a very different share of its "
                "cases."
            )
        if name in result.strata and not fit.facts.has_split:
            yield f"{title}: the model found no pattern, so it gives everyone there the same risk."


def _titled_groups(card: Card, result: LabelResult) -> dict[str, GroupResult]:
    strata = result.strata if len(result.strata) > 1 else {}
    titled = {stratum_title(name, card.dataset): stratum for name, stratum in strata.items()}
    for kind, groups in result.subgroups.items():
        for name, group in groups.items():
            titled[subgroup_title(kind, name)] = group
    return titled


def _of_group(title: str, group: GroupResult, overall: GroupResult) -> Iterator[str]:
    figures, faults = group.figures, []
    if _ranks_worse(group, overall):
        ours, of_all = (number(result.figures["auroc"].value) for result in (group, overall))
        faults.append(f"cases are told from non-cases less well (AUROC {ours}, against {of_all} overall)")
    faults += [f"risks are {fault} ({figure})" for fault, figure in calibration_faults(figures).items()]
    # Where the flags miss most cases everywhere, a group is named only if it fares clearly worse.
    usual = overall.figures["sensitivity"].value
    too_low = 0.5 if group is overall or usual is None else min(usual, 0.5)
    if (ends := figures["sensitivity"].interval) and ends[1] < too_low:
        faults.append(f"the flags find only {share_in_words(figures['sensitivity'])} of cases")
    if faults:
        yield f"{title}: {'; '.join(faults)}."


def _against_baselines(card: Card, sets: SetResult) -> Iterator[str]:
    by_thresholds = card.uses_thresholds
    for name, baseline in sets.baselines.items():
        for metric in ("jaccard",) if name == "commonest_set" else ("macro_auroc", "jaccard"):
            if (ends := baseline.lead[metric].interval) and ends[0] <= 0:
                verdict = "worse" if ends[1] < 0 else "not clearly better"
                rival = comparator_name(name, card.dataset)
                text = f"At {_SET_TASKS[metric]}, the model is {verdict} than “{rival}”."
                if metric == "jaccard" and by_thresholds:
                    text += " Training with --decode jaccard would aim at the whole set."
                yield text


def _of_many_labels(card: Card, sets: SetResult) -> Iterator[str]:
    """A line for each kind of fault, naming the outcomes that have it."""
    named: dict[str, list[str]] = {}
    for label in card.evaluation.held_out.labels:
        for fault in _faults_of_label(card, label, sets):
            named.setdefault(fault, []).append(card.title_of(label))
    for fault, names in named.items():
        yield f"{fault}: {_some(names)}."


def _faults_of_label(card: Card, label: str, sets: SetResult) -> Iterator[str]:
    result = card.evaluation.held_out.labels[label]
    figures = result.overall.figures
    if label in sets.constant_labels:
        yield "These are the same for everyone, and so left out of the mean AUROC"
    if figures["auroc"].is_hidden:
        yield "There are too few cases or non-cases to show a result for"
    if _may_be_chance(result.overall):
        yield "The model is not clearly better than chance for"
    for fault in calibration_faults(figures):
        yield f"Risks are {fault} for"
    if _is_mostly_false_alarms(result.overall):
        yield "Most flags are false alarms for"
    for kind, groups in result.subgroups.items():
        for name, group in groups.items():
            if _ranks_worse(group, result.overall):
                yield f"{subgroup_title(kind, name)}: AUROC is lower than overall for"
    if card.evaluation.explainer_r2.get(label, 1.0) < _POOR_FIDELITY:
        yield "The reasons that scoring gives for a risk are only rough for"


def _is_mostly_false_alarms(result: GroupResult) -> bool:
    precision = result.figures["precision"].value
    return precision is not None and precision < 0.5


def _may_be_chance(result: GroupResult) -> bool:
    ends = result.figures["auroc"].interval
    return ends is not None and ends[0] <= 0.5


def _ranks_worse(group: GroupResult, overall: GroupResult) -> bool:
    ours, of_all = group.figures["auroc"], overall.figures["auroc"].value
    if ours.value is None or ours.interval is None or of_all is None:
        return False
    return ours.interval[1] < of_all and ours.value + _AUROC_GAP < of_all


def _if_off(figure: Figure, ideal: float, gap: float) -> float | None:
    """The figure's value, if it is clearly and materially off its ideal."""
    if figure.value is None or figure.interval is None:
        return None
    low, high = figure.interval
    return figure.value if not low <= ideal <= high and abs(figure.value - ideal) > gap else None


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return "; ".join(names[:_MOST_NAMED]) + (f"; and {more} more" if more > 0 else "")
