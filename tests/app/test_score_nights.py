"""Thirty nights of a growing synthetic extract."""

from datetime import date, timedelta

import numpy as np
import polars as pl
import pytest

import sequela
from sequela.concepts.catalogue import load_catalogue
from sequela.etl.cdm import EVENT_TABLES
from support.extracts import COVID
from support.reports import assert_self_contained, text_of

FIRST_NIGHT = date(2022, 1, 20)
SITE_WITHOUT_LABS, LABS_STOP = "204", 12
# A night with five results of the lab at that site: with fewer, the alarm is promised only within the week.
SITE_WITH_NEW_UNIT, UNIT_CHANGES = "317", 21
UNKNOWN_UNIT = 2_000_000_999
STUDY = {
    "name": "nightly",
    "index": {"first_of": [{"set": "covid"}, {"set": "covid_test", "result": "positive"}]},
    "periods": {"history": {"from": -364, "to": -1}, "acute": {"from": 0, "to": 27}},
    "windows": {"first": 0, "last": 0},
    "features": {
        name: {} for name in ("cough", "dyspnea", "fatigue", "ecg", "respiratory_rate", "crp", "glucose")
    },
    "outcomes": {"pasc": {"from": 28, "to": 195, "coded_since": "2021-10-01"}},
}


def night_of(number):
    return FIRST_NIGHT + timedelta(number)


class Feed:
    """Each night's extract holds the rows that have arrived. One in ten comes late, by up to six weeks."""

    def __init__(self, extract):
        self.extract, random = extract, np.random.default_rng(0)
        sites = pl.read_parquet(extract / "person.parquet").select("person_id", site="data_partner_id")
        self.events = {}
        for table in EVENT_TABLES:
            rows = pl.read_parquet(extract / f"{table.name}.parquet").join(
                sites, on="person_id", maintain_order="left"
            )
            delay = random.integers(1, 43, rows.height) * (random.random(rows.height) < 0.1)
            rows = rows.with_columns(arrives=pl.col(table.start) + pl.duration(days=pl.Series(delay)))
            self.events[table.name] = rows.filter(pl.col("arrives") <= night_of(30))
        # For one in ten of the first night's persons, an earlier diagnosis turns up and moves the index date.
        indexes = pl.read_parquet(extract / "true_risks.parquet").filter(pl.col("index_date") < night_of(-27))
        earlier = indexes.gather_every(10).select(
            "person_id",
            condition_concept_id=pl.lit(COVID),
            condition_start_date=pl.col("index_date") - timedelta(2),
            arrives=night_of(1) + pl.duration(days=pl.int_range(pl.len()) % 29),
        )
        conditions = [self.events["condition_occurrence"], earlier]
        self.events["condition_occurrence"] = pl.concat(conditions, how="diagonal_relaxed")
        site, arrives = pl.col("site").cast(pl.String), pl.col("arrives")
        in_new_unit = (
            (site == SITE_WITH_NEW_UNIT)
            & (arrives >= night_of(UNIT_CHANGES))
            & pl.col("measurement_concept_id").is_in(list(load_catalogue()["respiratory_rate"].concepts))
        )
        self.events["measurement"] = (
            self.events["measurement"]
            .filter((site != SITE_WITHOUT_LABS) | (arrives < night_of(LABS_STOP)))
            .with_columns(
                unit_concept_id=pl.when(in_new_unit).then(UNKNOWN_UNIT).otherwise("unit_concept_id"),
                range_low=pl.when(~in_new_unit).then("range_low"),
                range_high=pl.when(~in_new_unit).then("range_high"),
            )
        )

    def write(self, folder, today):
        folder.mkdir(exist_ok=True)
        for name in ("person", "death", "observation_period", "manifest"):
            rows = pl.read_parquet(self.extract / f"{name}.parquet")
            (rows.with_columns(run_date=today) if name == "manifest" else rows).write_parquet(
                folder / f"{name}.parquet"
            )
        for name, rows in self.events.items():
            arrived = rows.filter(pl.col("arrives") <= today).drop("site", "arrives")
            arrived.write_parquet(folder / f"{name}.parquet")
        return folder


@pytest.mark.slow
def test_thirty_nights(tmp_path):
    past = sequela.synth(tmp_path / "past", persons=5_000, seed=1)
    build = sequela.build(past.path, tmp_path / "build", study=STUDY)
    model = sequela.train(build.path, tmp_path / "model", trials=1, folds=2)
    present = sequela.synth(tmp_path / "present", persons=14_000, seed=2)
    feed, out = Feed(present.path), tmp_path / "scores"

    first_alarms = {}
    for number in range(30):
        extract = feed.write(tmp_path / "tonight", night_of(number))
        record = sequela.score(extract, out, model=model.path, max_staleness=1, as_of=night_of(number)).record
        for alarm in record.drift:
            first_alarms.setdefault((alarm["site"], alarm["measure"], alarm["name"]), number)

    # Each fault is caught on its night, and nothing else raises an alarm on any night.
    assert first_alarms == {
        (SITE_WITHOUT_LABS, "volume", "measurement"): LABS_STOP,
        (SITE_WITH_NEW_UNIT, "no_verdict", "respiratory_rate"): UNIT_CHANGES,
    }
    persons = sequela.query(
        out,
        """SELECT count(*) FILTER (newly_flagged) AS alerts, bool_or(flagged) AS ever_flagged,
            count(DISTINCT index_date) FILTER (flagged) AS dates_flagged
        FROM scores GROUP BY person_id""",
    )
    assert persons["alerts"].to_list() == persons["ever_flagged"].cast(pl.Int64).to_list()
    assert (persons["dates_flagged"] > 1).any(), "no late test moved a flagged person's index date"
    assert sequela.query(out, "SELECT count(*) FROM runs WHERE newly_flagged > 0").item() == 30

    report = text_of(out / "report.html")
    assert "Rows of measurements, added since the last run" in report
    assert "Site B" in report
    assert_self_contained(out / "report.html")

    later = sequela.build(present.path, tmp_path / "later", study=STUDY)
    results = sequela.evaluate(out, later.path).results
    assert results.filter(group="prospective", metric="auroc")["value"].item() > 0.75
