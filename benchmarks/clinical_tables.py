"""Real clinical tables as prediction tasks, with predictors that were known at baseline."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polars as pl

# Left out: the outcomes, the stay's length and costs, later events, and other models' and doctors' forecasts.
SUPPORT_PREDICTORS = (
    *("age", "sex", "dzgroup", "num.co", "edu", "income", "scoma", "race", "hday", "diabetes", "dementia"),
    *("ca", "meanbp", "wblc", "hrt", "resp", "temp", "pafi", "alb", "bili", "crea", "sod", "ph", "glucose"),
    *("bun", "urine", "adlp", "adls"),
)
FRAMINGHAM_PREDICTORS = (
    *("SEX", "TOTCHOL", "AGE", "SYSBP", "DIABP", "CURSMOKE", "CIGPDAY", "BMI", "DIABETES", "BPMEDS"),
    *("HEARTRTE", "GLUCOSE", "educ", "PREVCHD", "PREVAP", "PREVMI", "PREVSTRK", "PREVHYP"),
)
YEAR = 365


class Cohort(NamedTuple):
    """A cohort that scikit-survival bundles, and the days within which its event is predicted."""

    loader: str
    horizon: int
    not_at_baseline: tuple[str, ...] = ()


COHORTS = (
    Cohort("whas500", YEAR, ("los",)),
    Cohort("gbsg2", 3 * YEAR),
    Cohort("breast_cancer", 10 * YEAR),
    Cohort("flchain", 10 * YEAR, ("chapter", "sample.yr")),
    Cohort("aids", 180),
    Cohort("veterans_lung_cancer", 90),
)


def tasks(public_tables: Path | None, bundled: Path) -> Iterator[tuple[str, pl.DataFrame]]:
    """Each task's name, and its predictors beside the label `y`. A row is a person.

    `bundled` holds a Parquet file of each of `COHORTS`, with the columns `event` and `days`.
    """
    if public_tables:
        yield from _public_tasks(public_tables)
    for cohort in COHORTS:
        table = pl.read_parquet(bundled / f"{cohort.loader}.parquet").drop(cohort.not_at_baseline)
        predictors = tuple(table.drop("event", "days").columns)
        yield cohort.loader, _event_within(table, predictors, "event", "days", cohort.horizon)


def timed_tasks(public_tables: Path | None, bundled: Path) -> Iterator[tuple[str, pl.DataFrame, int]]:
    """Each task's name, its predictors beside `event` and `days`, and the horizon at which those are cut."""
    if public_tables:
        support = _read_csv(public_tables / "support2.csv.gz")
        yield "support2, death", *_followed(support, SUPPORT_PREDICTORS, "death", "d.time", YEAR)
        first_visits = _read_csv(public_tables / "framingham.csv.gz").filter(PERIOD=1)
        for name, rows, event, days in [
            ("coronary disease", first_visits.filter(PREVCHD=0), "ANYCHD", "TIMECHD"),
            ("death", first_visits, "DEATH", "TIMEDTH"),
        ]:
            table, horizon = _followed(rows, FRAMINGHAM_PREDICTORS, event, days, 20 * YEAR)
            yield f"framingham, {name}", table.rename({"AGE": "age"}), horizon
    for cohort in COHORTS:
        table = pl.read_parquet(bundled / f"{cohort.loader}.parquet").drop(cohort.not_at_baseline)
        predictors = tuple(table.drop("event", "days").columns)
        yield cohort.loader, *_followed(table, predictors, "event", "days", cohort.horizon)


def support_sites(public_tables: Path) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Two populations for death in hospital: who entered on their first day there, and who entered later."""
    support = _read_csv(public_tables / "support2.csv.gz").select(*SUPPORT_PREDICTORS, y="hospdead")
    on_first_day = pl.col("hday") == 1
    return support.filter(on_first_day).drop("hday"), support.filter(~on_first_day).drop("hday")


def _followed(
    table: pl.DataFrame, predictors: tuple[str, ...], event: str, days: str, horizon: int
) -> tuple[pl.DataFrame, int]:
    in_time = pl.col(event).cast(pl.Boolean) & (pl.col(days) <= horizon)
    cut = pl.col(days).cast(pl.Float64).clip(upper_bound=horizon)
    return table.select(*predictors, event=in_time.cast(pl.Int8), days=cut), horizon


def _public_tasks(folder: Path) -> Iterator[tuple[str, pl.DataFrame]]:
    support = _read_csv(folder / "support2.csv.gz")
    yield "support2, death in hospital", support.select(*SUPPORT_PREDICTORS, y="hospdead")
    yield "support2, death in a year", _event_within(support, SUPPORT_PREDICTORS, "death", "d.time", YEAR)

    first_visits = _read_csv(folder / "framingham.csv.gz").filter(PERIOD=1)
    for name, rows, event, days, years in [
        ("coronary disease", first_visits.filter(PREVCHD=0), "ANYCHD", "TIMECHD", 10),
        ("death", first_visits, "DEATH", "TIMEDTH", 20),
    ]:
        task = _event_within(rows, FRAMINGHAM_PREDICTORS, event, days, years * YEAR)
        yield f"framingham, {name} in {years} years", task.rename({"AGE": "age"})

    einstein = pl.read_excel(folder / "einstein-labs.xlsx")
    yield "einstein-labs", einstein.drop("Patient ID").rename({"Label": "y"})


def _read_csv(file: Path) -> pl.DataFrame:
    """SUPPORT pads its numbers with spaces, so they are stripped before the types are found."""
    text = pl.read_csv(file, infer_schema=False).select(pl.all().str.strip_chars().replace("", None))
    return pl.read_csv(text.write_csv().encode(), infer_schema_length=None)


def _event_within(
    table: pl.DataFrame, predictors: tuple[str, ...], event: str, days: str, horizon: int
) -> pl.DataFrame:
    """Persons whose follow-up ended sooner, with no event, are left out."""
    in_time = pl.col(event).cast(pl.Boolean) & (pl.col(days) <= horizon)
    return table.filter(in_time | (pl.col(days) >= horizon)).select(*predictors, y=in_time.cast(pl.Int8))
