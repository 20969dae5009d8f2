"""From held-out predictions to figures: of each label in each group, and of whole label sets."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import compress

import numpy as np

from sequela.modeling.data.dataset import Flags
from sequela.modeling.evaluation.curves import label_curves
from sequela.modeling.evaluation.disparities import differences, false_positive_rate
from sequela.modeling.evaluation.held_out import MODEL, Draws, HeldOut, by_stratum, by_subgroup
from sequela.modeling.evaluation.over_time import OverTime, over_time
from sequela.modeling.evaluation.results import (
    HIDDEN_FIGURE,
    Baseline,
    Figure,
    Figures,
    FlagsAtCut,
    GroupResult,
    LabelResult,
    Performance,
    SetGroupResult,
    SetResult,
)
from sequela.modeling.metrics import DECISION, METRICS, binary_metrics, interval
from sequela.modeling.multilabel.metrics import constant_labels
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.groups import Grouping, Pool
from sequela.privacy.labels import allowed_in_every_group, allowed_set_metrics, near_earlier
from sequela.privacy.outcomes import (
    FREE_OF_PREVALENCE,
    CensoredTable,
    Confusion,
    OutcomeTable,
    Release,
    group_size,
)

_OF_RISKS = tuple(name for name in METRICS if name not in DECISION)
_OF_COMPARATORS = ("auroc", "auprc", "brier")


def performance(held_out: HeldOut, rules: Disclosure) -> Performance:
    """Every figure of these predictions that `rules` allow."""
    dataset = held_out.dataset
    everyone, strata = Grouping.everyone(dataset.persons, rules), by_stratum(dataset, rules)
    subgroups = by_subgroup(dataset, rules)
    judges = [_LabelJudge(held_out, label) for label in range(dataset.labels.width)]
    labels = {
        name: judge.result(everyone, strata, subgroups)
        for name, judge in zip(dataset.labels.columns, judges, strict=True)
    }
    sets = _set_result(held_out, everyone, strata, labels.values()) if held_out.is_multi_label else None
    return Performance(labels, sets)


@dataclass(frozen=True)
class _LabelJudge:
    held_out: HeldOut
    label: int

    def result(self, everyone: Grouping, strata: Grouping, subgroups: dict[str, Grouping]) -> LabelResult:
        whole, in_strata = (self.held_out.outcome_table(self.label, one) for one in (everyone, strata))
        merged = [pool for pool in in_strata.with_flags if 1 < len(pool) < len(strata.present)]
        # A multi-label model stands beside its baselines on whole sets.
        compared = () if self.held_out.is_multi_label else _OF_COMPARATORS
        in_subgroups = {
            kind: self._groups(self.held_out.outcome_table(self.label, grouping))
            for kind, grouping in subgroups.items()
        }
        return LabelResult(
            overall=self._group(whole, (0,), compared),
            # A comparator's AUPRC and Brier score in a stratum are little more than its share of cases.
            strata=self._groups(in_strata, compared[:1]),
            merged_strata={strata.names_in(pool): self._flags_alone(in_strata, pool) for pool in merged},
            subgroups=in_subgroups,
            differences={
                kind: gaps for kind, groups in in_subgroups.items() if (gaps := differences(groups))
            },
            cuts=self._other_cuts(whole, in_strata),
            curves=label_curves(self.held_out, self.label, in_strata),
            over_time=self._over_time(everyone.rules),
        )

    def _over_time(self, rules: Disclosure) -> OverTime | None:
        dataset, by_window = self.held_out.dataset, self.held_out.by_window
        if dataset.times is None or by_window is None:
            return None
        return over_time(dataset.times, by_window, dataset.persons, rules)

    def _groups(self, table: OutcomeTable, compared: Collection[str] = ()) -> dict[str, GroupResult]:
        grouping = table.grouping
        return {grouping.names[group[0]]: self._group(table, group, compared) for group in grouping.present}

    def _group(self, table: OutcomeTable, group: Pool, compared: Collection[str]) -> GroupResult:
        release, rows = table.release(group), table.grouping.rows(group)
        is_timed = self.held_out.dataset.times is not None
        figures = dict.fromkeys(("concordance", *METRICS) if is_timed else METRICS, HIDDEN_FIGURE)
        comparators = {}
        if release.may_rank:
            draws = self.held_out.draws(self.label, rows, METRICS)
            figures |= self._of_risks(draws, rows & ~table.unknown, release)
            figures |= _figures(self.held_out.concordance(rows))
            for name in self.held_out.comparators if compared else ():
                theirs = self.held_out.draws(self.label, rows, compared, of=name)
                if compared == _OF_COMPARATORS:
                    theirs = {**self.held_out.concordance(rows, name), **theirs}
                comparators[name] = _figures(
                    {**theirs, "auroc_lead": draws["auroc"] - theirs["auroc"]}, release
                )
        if release.is_confusion_exact:
            draws = self.held_out.draws(self.label, rows, METRICS)
            figures |= _of_flags(draws, table, group)
        elif release.confusion and not is_timed:
            figures |= self._of_rounded(release.confusion)
        figures["false_positive_rate"] = false_positive_rate(figures["specificity"])
        # Without the censored rows, a matrix of counts would mislead.
        exact = release.confusion if release.is_confusion_exact and not is_timed else None
        return GroupResult(release.rows, release.cases, figures, exact, comparators)

    def _of_risks(self, draws: Draws, rows: Flags, release: Release) -> Figures:
        if release.cases.exact:
            return _figures({name: draws[name] for name in _OF_RISKS})
        figures = _figures({name: draws[name] for name in FREE_OF_PREVALENCE}, release)
        # Rounded counts of those whose outcome is known say nothing true of a group with censored rows.
        if release.classes is None or self.held_out.dataset.times:
            return figures
        # The rest give back the share of cases, so they describe the rows as if they had the rounded counts.
        case = self.held_out.outcomes[rows, self.label] == 1
        cases, non_cases = release.classes
        weights = np.where(
            case, cases / case.sum(), non_cases * self.held_out.non_case_weight / (~case).sum()
        )
        names = [name for name in _OF_RISKS if name not in FREE_OF_PREVALENCE]
        found = binary_metrics(
            case, self.held_out.model.risks[rows, self.label], weights=weights, names=names
        )
        return figures | {name: Figure.rounded(value) for name, value in found.items()}

    def _of_rounded(self, confusion: Confusion) -> Figures:
        """The figures of a confusion matrix: one row for each of its cells, weighted by the cell's count."""
        case, flagged = np.array([1, 0, 1, 0]), np.array([1.0, 1.0, 0.0, 0.0])
        weights = np.array(confusion) * np.where(case, 1.0, self.held_out.non_case_weight)
        found = binary_metrics(case, flagged, weights=weights, names=DECISION)
        return {name: Figure.rounded(value) for name, value in found.items()}

    def _flags_alone(self, table: OutcomeTable, pool: Pool, flags: Flags | None = None) -> GroupResult:
        """For a pool whose exact confusion matrix may be shown."""
        confusion, rules = table.confusion(pool, flags), table.grouping.rules
        draws = self.held_out.draws(self.label, table.grouping.rows(pool), DECISION, flags=flags)
        if self.held_out.dataset.times:
            size = rules.count(int(table.grouping.rows(pool).sum()))
            return GroupResult(size, rules.count(confusion.cases), _of_flags(draws, table, pool))
        return GroupResult(
            rules.count(sum(confusion)), rules.count(confusion.cases), _figures(draws), confusion
        )

    def _other_cuts(self, whole: OutcomeTable, strata: OutcomeTable) -> dict[str, FlagsAtCut]:
        results, earlier = {}, []
        for name, cut in self.held_out.other_cuts.items():
            flags = self.held_out.model.risks[:, self.label] >= cut
            earlier.append(flags)
            results[name] = FlagsAtCut(
                self._flags_alone(whole, (0,), flags) if whole.with_other_flags(*earlier) else None,
                {
                    strata.grouping.names_in(pool): self._flags_alone(strata, pool, flags)
                    for pool in strata.with_other_flags(*earlier)
                },
            )
        return results


def _figures(draws: Draws, release: Release | None = None) -> dict[str, Figure]:
    """Give the `release` of a group whose cases may not be exact."""
    figures = {name: Figure.of(interval(values)) for name, values in draws.items()}
    if release and not release.cases.exact and "auroc" in figures and figures["auroc"].value == 1:
        # The interval of a perfect ranking is Wilson's, which gives back the number of cases.
        figures["auroc"] = Figure(1.0)
    return figures


def _of_flags(draws: Draws, table: OutcomeTable, pool: Pool) -> dict[str, Figure]:
    """For a pool of `table.with_flags`."""
    if isinstance(table, CensoredTable) and pool not in table.with_exact_shares:
        return {name: Figure.rounded(float(draws[name][0])) for name in DECISION}
    return _figures({name: draws[name] for name in DECISION})


def _set_result(
    held_out: HeldOut, everyone: Grouping, strata: Grouping, labels: Collection[LabelResult]
) -> SetResult:
    outcomes, all_rows = held_out.outcomes, everyone.rows((0,))

    def allowed(rows: Flags, of: str = MODEL, pooled: Collection[int] = ()) -> set[str]:
        flags, earlier = held_out.predictions[of].flags, held_out.earlier_flags
        alone = allowed_set_metrics(outcomes, flags, rows, everyone, pooled)
        if of != MODEL or earlier is None:
            return alone
        return alone - near_earlier(outcomes, flags, earlier, rows, everyone, pooled)

    def not_exact(results: list[GroupResult]) -> list[int]:
        return [label for label, result in enumerate(results) if result.confusion is None]

    ours = held_out.set_draws(all_rows)
    overall = allowed(all_rows, pooled=not_exact([label.overall for label in labels]))

    names = [strata.names[code] for (code,) in strata.present]
    pooled = [not_exact([label.strata[name] for label in labels]) for name in names]
    alone = [
        allowed(strata.rows(group), MODEL, some) for group, some in zip(strata.present, pooled, strict=True)
    ]
    in_strata = {}
    for name, group, shown in zip(
        names, strata.present, allowed_in_every_group(alone, pooled, overall), strict=True
    ):
        in_strata[name] = SetGroupResult(
            group_size(strata, group), _allowed(held_out.set_draws(strata.rows(group)), shown)
        )

    baselines = {}
    for name in held_out.comparators:
        theirs, shown = held_out.set_draws(all_rows, name), allowed(all_rows, name)
        leads = {metric: ours[metric] - theirs[metric] for metric in ours}
        baselines[name] = Baseline(_allowed(theirs, shown), _allowed(leads, shown & overall))

    return SetResult(
        SetGroupResult(group_size(everyone, (0,)), _allowed(ours, overall)),
        in_strata,
        baselines,
        list(compress(held_out.dataset.labels.columns, constant_labels(outcomes))),
    )


def _allowed(draws: Draws, shown: Collection[str]) -> Figures:
    return {name: figure if name in shown else HIDDEN_FIGURE for name, figure in _figures(draws).items()}
