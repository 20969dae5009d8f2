"""How well past scores did: the metrics of each model and label, overall and by group."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from sequela.concepts.study import Outcome
from sequela.modeling import metrics
from sequela.scoring.matured import Matured

_GROUP = ("model_id", "label", "by", "group")
_DAYS_SINCE_INDEX = (pl.col("as_of") - pl.col("index_date")).dt.total_days()
_LATE_DAYS, _MANY = 14, 0.2
_RESULTS = pl.Schema(
    dict.fromkeys((*_GROUP, "metric"), pl.String())
    | dict.fromkeys(("value", "low", "high"), pl.Float64())
    | dict.fromkeys(("rows", "cases", "flagged", "flagged_cases"), pl.Int64())
)


def judge(matured: Matured, seed: int) -> pl.DataFrame:
    """A row per model, label, group and metric. Those who trained a model are in no group but their own."""
    results = []
    for (model_id, label), rows in matured.rows.group_by("model_id", "label", maintain_order=True):
        trained = pl.col("trained_the_model")
        groupings = {
            by: pl.when(~trained).then(group) for by, group in _groupings(matured.outcomes[label]).items()
        }
        groupings["set_apart"] = pl.when(trained).then(pl.lit("trained the model"))
        for by, group in groupings.items():
            grouped = rows.with_columns(group=group).drop_nulls("group").sort("group", maintain_order=True)
            for (name,), part in grouped.group_by("group", maintain_order=True):
                place = dict(zip(_GROUP, (model_id, label, by, name), strict=True))
                results += [place | metric for metric in _metrics(part, seed)]
    return pl.DataFrame(results, _RESULTS).fill_nan(None)


def notes_on_who_is_judged(matured: Matured) -> list[str]:
    """Sentences for the terminal and the report. They hold no count."""
    trained, notes = matured.rows["trained_the_model"], []
    if matured.never_scored:
        notes.append(
            "Only those who could have been flagged are judged. Persons who had died, had finished "
            "follow-up or were known to have the outcome when they got a risk are left out."
        )
    if trained.any():
        notes.append("Persons who trained the model are set apart, since it does too well on them.")
    if matured.has_strangers:
        notes.append(
            "Some ids are also among training's, but are taken for other persons' and judged. If they are "
            "the same persons, add --shared-ids same."
        )
    if trained.all():
        notes.append(
            "Nobody else is left to judge it by. Evaluate again once the windows of persons who did not "
            "train it have closed; until then, go by the model's own report."
        )
    if _many_came_late(matured):
        notes.append(
            "Many were first scored weeks into their follow-up. Their risks are for the whole of it, but "
            "those who had the outcome by then are left out, so expect fewer cases than were predicted."
        )
    for model_id in matured.unknown_training:
        notes.append(
            f"The scores do not record who trained model {model_id}. If those persons are among them, every "
            "figure is too good. To set them apart, add --model with the model's folder and its private/."
        )
    return notes


def _many_came_late(matured: Matured) -> bool:
    opens = {label: outcome.first_day for label, outcome in matured.outcomes.items()}
    days_open = _DAYS_SINCE_INDEX - pl.col("label").replace_strict(opens, return_dtype=pl.Int64)
    judged = matured.rows.filter(~pl.col("trained_the_model"), ~pl.col("allows_for_time"))
    return judged.filter(days_open > _LATE_DAYS).height > _MANY * judged.height


def _groupings(outcome: Outcome) -> dict[str, pl.Expr]:
    index = pl.col("index_date")
    groupings = {
        "overall": pl.lit("all"),
        "stratum": pl.col("stratum"),
        "site": pl.col("site"),
        "quarter": pl.format("{} Q{}", index.dt.year(), index.dt.quarter()),
    }
    # A table's rows are `scored` however late they come, as were all rows in format 1.
    closes = outcome.last_day if isinstance(outcome.last_day, int) else outcome.first_day
    # A stay is `scored` only while it lasts, so such scores are never late.
    if closes is not None and not outcome.ends_with_index:
        in_time = _DAYS_SINCE_INDEX.le(closes)
        groupings["timing"] = pl.when(in_time).then(pl.lit("prospective")).otherwise(pl.lit("retrospective"))
    return groupings


def _metrics(rows: pl.DataFrame, seed: int) -> Iterator[dict[str, Any]]:
    y, risks, flags = (rows[name].to_numpy() for name in ("outcome", "risk", "flagged"))
    persons = rows["person_id"].rank("dense").to_numpy()
    counts = {
        "rows": len(y),
        "cases": int(y.sum()),
        "flagged": int(flags.sum()),
        "flagged_cases": int(y[flags].sum()),
    }
    found = metrics.estimates(y, risks, flags, persons=persons, seed=seed)
    found["prevalence"] = metrics.proportion(y, persons=persons)
    found["mean_risk"] = metrics.interval(metrics.resampled_means(risks, persons, seed)[:, 0])
    for name, estimate in found.items():
        yield {"metric": name} | estimate._asdict() | counts
