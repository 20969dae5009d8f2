"""Without --as-of, a retry gets the night's alerts again, and the next night does not."""

import json
import shutil
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

import sequela
from sequela.scoring.run_date import default_run_date
from support.extracts import day
from support.scoring import COUGH, by_person, clinic, published, snapshot, trained

NOW = datetime(2025, 3, 14, 2, 30, tzinfo=UTC)


def march(number):
    return date(2025, 3, number)


def run_of(as_of, data_end, hours_ago, model_id="own"):
    finished = NOW - timedelta(hours=hours_ago)
    return SimpleNamespace(as_of=march(as_of), data_end=march(data_end), finished=finished, model_id=model_id)


@pytest.mark.parametrize(
    ("data_end", "runs", "expected"),
    [
        pytest.param(10, [], 10, id="the first run"),
        pytest.param(11, [(10, 10, 24)], 11, id="the data moved on"),
        pytest.param(10, [(10, 10, 3)], 10, id="a retry, after midnight"),
        pytest.param(10, [(10, 10, 24)], 11, id="the data stood still"),
        pytest.param(10, [(10, 10, 25), (11, 10, 1)], 11, id="a retry of that night"),
        pytest.param(10, [(10, 10, 48), (11, 10, 24)], 12, id="a second such night"),
        pytest.param(11, [(10, 10, 48), (11, 10, 24)], 12, id="the data are a day behind the runs"),
        pytest.param(10, [(9, 9, 72), (11, 11, 24)], 10, id="a missed night is filled in"),
        pytest.param(14, [(14, 14, 13)], 14, id="never past today"),
        pytest.param(10, [(12, 10, 24)], 13, id="the older nights were pruned"),
        pytest.param(10, [(10, 10, 48, "old"), (11, 10, 24, "old")], 12, id="a new model takes over"),
        pytest.param(10, [(10, 10, 24, "other")], 10, id="another model has only the data end"),
        pytest.param(10, [(10, 10, 24), (11, 10, 1, "other")], 11, id="another model ran first tonight"),
        pytest.param(10, [(10, 10, 24), (12, 12, 24, "other")], 11, id="another model has newer data"),
        pytest.param(10, [(10, 10, 1), (11, 11, 24)], 10, id="a retry of the night that was filled in"),
        pytest.param(10, [(31, 10, 24)], 10, id="0.1.0 took a date in the future"),
    ],
)
def test_the_default_date(data_end, runs, expected):
    records = [run_of(*run) for run in runs]
    assert default_run_date(march(data_end), "own", records, NOW) == march(expected)


@pytest.mark.parametrize("hours_since_the_newer_data", [1, 24])
def test_data_that_fall_back_to_an_earlier_nights_are_refused(hours_since_the_newer_data):
    runs = [run_of(10, 10, 48), run_of(11, 11, hours_since_the_newer_data)]
    with pytest.raises(sequela.QualityGateError, match="add --as-of 2025-03-10"):
        default_run_date(march(10), "own", runs, NOW)


def a_day_passes(out):
    for path in out.glob("runs/*/run.json"):
        record = json.loads(path.read_text())
        finished = datetime.fromisoformat(record["finished"]) - timedelta(days=1)
        path.write_text(json.dumps(record | {"finished": finished.isoformat()}))


def alerted(scores):
    return [person for person, is_new in by_person(scores, "newly_flagged").items() if is_new]


def test_nights_on_an_extract_that_stands_still(tmp_path_factory, tmp_path):
    model, out = trained(tmp_path_factory) / "model", tmp_path / "out"
    extract = clinic(coughing=[1], well=[2]).add("manifest", run_date=day(194))

    def tonight(**options):
        return sequela.score(extract.write(tmp_path / "cdm"), out, model=model, **options)

    assert alerted(tonight()) == [1]
    before = snapshot(out)
    assert alerted(tonight()) == [1]
    assert snapshot(out) == before

    a_day_passes(out)
    extract.event(2, COUGH, 3)
    late_record = tonight()
    assert (late_record.record.as_of, alerted(late_record)) == (day(195), [2])

    a_day_passes(out)
    last = tonight()
    assert (last.record.as_of, alerted(last)) == (day(196), [])
    assert by_person(last, "status") == {1: "window_closed", 2: "window_closed"}
    assert published(out).filter("newly_flagged")["person_id"].to_list() == [1, 2]
    assert tonight(replace=True).record.as_of == day(194)


def test_a_job_that_deletes_each_nights_scores_never_gets_a_date_twice(tmp_path_factory, tmp_path):
    model, out = trained(tmp_path_factory) / "model", tmp_path / "out"
    extract = clinic(coughing=[1], well=[2]).add("manifest", run_date=day(100)).write(tmp_path / "cdm")
    nights = []
    for _ in range(3):
        scores = sequela.score(extract, out, model=model)
        nights.append((scores.record.as_of, alerted(scores)))
        shutil.rmtree(out / "scores")
        a_day_passes(out)
    assert nights == [(day(100), [1]), (day(101), []), (day(102), [])]
