"""Whose outcome is less sure than it looks: prior cases, the dead, and persons who were not seen again."""

from dataclasses import dataclass

import polars as pl

from sequela.modeling.data.dataset import Dataset, persons_among
from sequela.privacy.disclosure import Disclosure, Shown

PRIOR_CASE = "not_incident"


@dataclass(frozen=True)
class FollowUp:
    """Counts of rows for one outcome. A count is None where the build does not record it."""

    prior_cases_left_out: Shown
    prior_cases_kept: Shown | None
    deaths_in_window: Shown | None
    non_cases_with_no_later_record: Shown | None


def follow_up(dataset: Dataset, rules: Disclosure) -> dict[str, FollowUp]:
    """For each label that a build found in the records; nothing for a table."""
    return {
        label: _of_label(dataset, dataset.labels[label], details, rules)
        for label, details in dataset.outcome_details.items()
    }


def why_left_out(dataset: Dataset, rules: Disclosure) -> dict[str, Shown]:
    """The rows that have no label, by the `null_reason` of the first."""
    left_out = dataset.left_out
    if "null_reason" not in left_out.columns or not left_out["null_reason"].count():
        return {}
    reasons = left_out["null_reason"].cast(pl.String).fill_null("other")
    by_reason = {reason: left_out.filter(reasons == reason) for reason in reasons.unique().sort()}
    rows, persons = list(map(len, by_reason.values())), list(map(persons_among, by_reason.values()))
    return dict(zip(by_reason, rules.parts_of_rows(rows, persons), strict=True))


def _of_label(dataset: Dataset, label: pl.Series, details: pl.DataFrame, rules: Disclosure) -> FollowUp:
    def count(column: str, among: pl.Series) -> Shown | None:
        if column not in details.columns:
            return None
        rows, marked = dataset.keys.filter(among), details.filter(column)
        sides = [rows.join(marked, on=rows.columns, how=how) for how in ("semi", "anti")]
        persons = [side.to_series().n_unique() for side in sides]
        return rules.parts_of_rows([len(side) for side in sides], persons)[0]

    if dataset.labels.width == 1:
        # The same count stands among the reasons for leaving rows out, and must be blurred alike.
        left_out = why_left_out(dataset, rules).get(PRIOR_CASE, rules.count(0))
    else:
        prior_cases = details.filter(null_reason=PRIOR_CASE)
        left_out = rules.about(prior_cases.height, persons=prior_cases.to_series().n_unique())
    return FollowUp(
        left_out,
        count("is_prior_case", label.is_not_null()),
        count("died_in_window", label.is_not_null()),
        count("no_later_record", label == 0),
    )
