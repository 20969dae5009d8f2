"""The report of `compare`."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from sequela.core.formats import percent
from sequela.modeling.covariate_choice import with_chosen_covariates
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.encode import Encoder
from sequela.modeling.experiments.candidates import NONE, Candidate
from sequela.modeling.experiments.compare import Comparison
from sequela.modeling.experiments.profile import Profile
from sequela.modeling.multilabel.metrics import constant_labels
from sequela.modeling.multilabel.statistics import label_statistics
from sequela.modeling.resampling import make_resampler
from sequela.options.compare import CompareCommand
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.experiments import class_name
from sequela.reports.experiments.compare_results import ResultTables, metric_title
from sequela.reports.experiments.profile import profile_sections, write_map
from sequela.reports.experiments.run_notes import run_notes
from sequela.reports.kit.page import write_page
from sequela.reports.model.labels import confusion_chart, label_overview
from sequela.reports.model.participants import kept_and_left_out
from sequela.reports.model.words import counted, label_title, unit_of

_MOST_KEPT = 25


def write_compare_report(
    folder: Path,
    data: Dataset,
    comparison: Comparison,
    candidates: Sequence[Candidate],
    profile: Profile | None,
    options: CompareCommand,
) -> None:
    """Write report.html, the t-SNE map and, where the report hides a result, a private copy that does not."""
    (folder / "private").mkdir()
    has_map = profile is not None and write_map(folder / "private" / "tsne.html", profile, data)
    notes = run_notes(options.source, data, options.seed)
    if comparison.y.ndim == 2:
        bases = [candidate.method.base.name for candidate in candidates if candidate.method.base]
        notes.append(("Base learner", bases[0] if bases else "auto's own"))
        notes.append(("How flags are chosen", options.decode or "each method's default"))
    write = partial(_write, data, comparison, candidates, profile, notes, has_map)
    if write(folder / "report.html", Disclosure(options.min_cell)).hides_some:
        write(folder / "private" / "report.html", Disclosure(1))


def _write(
    data: Dataset,
    comparison: Comparison,
    candidates: Sequence[Candidate],
    profile: Profile | None,
    notes: list[tuple[str, str]],
    has_map: bool,
    path: Path,
    disclosure: Disclosure,
) -> ResultTables:
    table = ResultTables(data, comparison, disclosure)
    lead, y = comparison.lead_metric, comparison.y
    names = [label_title(data, label) for label in data.labels.columns]
    several: dict[str, Any] | None = None
    if y.ndim == 2:
        versions = _label_versions(data, comparison, candidates)
        of_rows = disclosure.for_rows(np.bincount(data.persons))
        several = {
            "overview": label_overview(versions, names, of_rows),
            "confusion": confusion_chart(y, comparison.best.decisions[0], names, of_rows),
            "null_wins": max(comparison.results, key=lambda result: result.draws["jaccard"][0])
            is comparison.null,
            "constant": [names[label] for label in np.flatnonzero(constant_labels(y))],
        }
    write_page(
        path,
        "compare.html",
        disclosure=disclosure,
        private=path.parent.name == "private",
        data=data,
        names=names,
        rows=counted(disclosure.count(len(data), persons=len(np.unique(data.persons))), unit_of(data)),
        design=comparison.design,
        has_many_classes=bool(data.classes),
        lead=metric_title(lead),
        best=table.name(comparison.best),
        best_value=comparison.best.estimate(lead) if table.shows_ranking else None,
        gain=comparison.best.estimate(lead, comparison.null),
        tried=len(candidates),
        resampled=any(candidate.resample.name != NONE for candidate in candidates),
        table=table,
        ranking=table.chart() if table.shows_ranking else None,
        classes=_classes(data, disclosure) if y.ndim == 1 else None,
        several=several,
        searched=_searched(comparison, table),
        selection=_selection(data, comparison),
        profile=profile_sections(profile, data, disclosure) if profile else None,
        has_map=has_map,
        left_out=kept_and_left_out(data, disclosure),
        notes=notes,
    )
    return table


def _classes(data: Dataset, disclosure: Disclosure) -> list[list[Any]]:
    names = data.classes.get(data.labels.columns[0], ("no", "yes"))
    persons = [len(np.unique(data.persons[data.y() == code])) for code in range(len(names))]
    return [
        [class_name(disclosure, name, count) if data.classes else name, shown]
        for name, count, shown in zip(names, persons, disclosure.parts(persons), strict=True)
    ]


def _searched(comparison: Comparison, table: ResultTables) -> list[list[Any]]:
    """For each candidate with a searched base learner: the winners, and the training folds that each won."""
    return [
        [table.name(result), base, folds]
        for result in comparison.ranked
        for base, folds in Counter(result.chosen_bases).most_common()
    ]


def _label_versions(data: Dataset, comparison: Comparison, candidates: Sequence[Candidate]) -> dict[str, Any]:
    """What each resampler does to the labels of the whole table. No model is fitted on the result."""
    versions = {"As given": label_statistics(comparison.y)}
    steps = dict.fromkeys(c.resample for c in candidates if c.resample.name != NONE)
    if not steps:
        return versions
    X = with_chosen_covariates(data.features, comparison.y, data.persons, comparison.design.min_cell)
    x = Encoder().fit_transform(X)
    for step in steps:
        resampler = make_resampler(step.name, comparison.design.seed, **dict(step.settings))
        versions[str(step)] = label_statistics(resampler.fit_resample(x, comparison.y)[1])
    return versions


def _selection(data: Dataset, comparison: Comparison) -> dict[str, Any] | None:
    selections = [selection for selection in comparison.selections if selection.widths]
    if not selections:
        return None
    shares = {selection.select: selection.shares for selection in selections if selection.shares is not None}
    names = [*data.plain_features.columns, *(name for kept in shares.values() for name in kept)]
    totals = {name: sum(kept.get(name, 0) for kept in shares.values()) for name in names}
    often = sorted((name for name in totals if totals[name]), key=lambda name: -totals[name])
    return {
        "widths": [
            [s.select, f"{np.median(s.widths):g}", min(s.widths), max(s.widths), s.widths.count(0)]
            for s in selections
        ],
        "headers": ["Predictor", *shares],
        "kept": [
            [data.describe(name), *(percent(kept.get(name, 0)) for kept in shares.values())]
            for name in often[:_MOST_KEPT]
        ],
        "more": max(len(often) - _MOST_KEPT, 0),
    }
