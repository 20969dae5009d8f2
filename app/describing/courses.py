"""Each feature's course: the share with it in each 4-week window, among those followed through it."""

import polars as pl

from sequela.concepts.study import WINDOW_DAYS
from sequela.datasets.timing import last_covered_day, with_max_shift
from sequela.describing.groups import Groups
from sequela.etl.folder import KEY, BuildFolder

COLUMNS = ("feature", "group", "window_index", "followed", "recorded", "share")

_WINDOW = ("group", "window_index")
_CELL = ("feature", *_WINDOW)
_IS_FOLLOWED = pl.col("window_index").is_between("first_window", "last_window")


def feature_courses(build: BuildFolder, groups: Groups) -> pl.DataFrame:
    """A row per feature, group and window; no rows for a build without windows.

    Beside `COLUMNS` it has the `persons` followed. `persons_with` have an index date with the feature in
    that window, and `persons_without` have one without it.
    """
    study = build.manifest.study
    features = pl.LazyFrame({"feature": [] if study.windows.skip else list(study.features)}, {"feature": str})
    numbers = range(study.windows.first, study.windows.last + 1)
    windows = pl.LazyFrame({"window_index": numbers}, {"window_index": pl.Int32})
    spans = _followed_spans(build).join(groups.members.lazy(), on=KEY).collect().lazy()
    records = (
        build.scan("windows")
        .filter(pl.col("state").is_in(["present", "abnormal"]))
        .join(spans, on=KEY)
        .filter(_IS_FOLLOWED)
    )
    count = _count_with_repeats if groups.has_repeats else _count_one_row_each
    followed, recorded = count(spans, windows, records)
    return (
        features.join(followed.sort(_WINDOW), how="cross", maintain_order="left_right")
        .join(
            recorded.cast({"feature": pl.String, "window_index": pl.Int32}),
            on=_CELL,
            how="left",
            maintain_order="left",
        )
        .with_columns(
            pl.col("followed", "persons", "recorded", "persons_with", "always").fill_null(0).cast(pl.Int64),
            pl.col("group").cast(pl.String),
        )
        .with_columns(
            share=(pl.col("recorded") / pl.col("followed")).fill_nan(None),
            persons_without=pl.col("persons") - pl.col("always"),
        )
        .drop("always")
        .collect(engine="streaming")
    )


def _count_one_row_each(
    spans: pl.LazyFrame, windows: pl.LazyFrame, records: pl.LazyFrame
) -> tuple[pl.LazyFrame, pl.LazyFrame]:
    """Those followed in each window, and those with each feature there, where every row is a person."""
    followed = (
        spans.group_by("group", "first_window", "last_window")
        .len()
        .join(windows, how="cross")
        .group_by(_WINDOW)
        .agg(followed=pl.col("len").filter(_IS_FOLLOWED).sum())
    )
    recorded = records.group_by(_CELL).agg(recorded=pl.len())
    return (
        followed.with_columns(persons="followed"),
        recorded.with_columns(persons_with="recorded", always="recorded"),
    )


def _count_with_repeats(
    spans: pl.LazyFrame, windows: pl.LazyFrame, records: pl.LazyFrame
) -> tuple[pl.LazyFrame, pl.LazyFrame]:
    """The same by person. `always` counts those who have the feature at every index date that is followed."""
    own = spans.join(windows, how="cross").group_by(*_WINDOW, "person_id").agg(followed=_IS_FOLLOWED.sum())
    followed = own.group_by(_WINDOW).agg(pl.sum("followed"), persons=(pl.col("followed") > 0).sum())
    recorded = (
        records.cast({"window_index": pl.Int32})
        .group_by(*_CELL, "person_id")
        .agg(recorded=pl.len())
        .join(own, on=(*_WINDOW, "person_id"))
        .group_by(_CELL)
        .agg(
            pl.sum("recorded"),
            persons_with=pl.len(),
            always=(pl.col("recorded") == pl.col("followed")).sum(),
        )
    )
    return followed, recorded


def _followed_spans(build: BuildFolder) -> pl.LazyFrame:
    """By key, the first and last window that the person entered alive and that the data cover whole.

    A window that the data end cuts short would make every feature seem to fade.
    """
    study = build.manifest.study
    first_day, last_day = pl.lit(study.windows.first * WINDOW_DAYS), last_covered_day()
    if any(outcome.censor for outcome in study.outcomes.values()):
        first_day = pl.col("observed_from")
        # An observation period that a death ended covers the rest of that window.
        left_alive = pl.col("observed_to").ne_missing(pl.col("death_day"))
        last_day = pl.min_horizontal(last_day, pl.when(left_alive).then("observed_to"))
    return with_max_shift(build, build.scan("cohort")).select(
        *KEY,
        first_window=(first_day + WINDOW_DAYS - 1) // WINDOW_DAYS,
        last_window=pl.min_horizontal(
            (last_day + 1) // WINDOW_DAYS - 1, pl.col("death_day") // WINDOW_DAYS, study.windows.last
        ),
    )
