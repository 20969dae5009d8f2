from datetime import date

import polars as pl
import pytest

from sequela.modeling.scoring import tallies
from sequela.modeling.scoring.drift import find_drift
from sequela.privacy.disclosure import Disclosure, rounded_share
from sequela.privacy.drift import DriftDisclosure
from sequela.reports.scoring.drift import Night, write_drift_report
from sequela.reports.scoring.names import Names
from sequela.scoring.gates import drift_messages
from support.reports import assert_self_contained, text_of

RULES = DriftDisclosure(min_cell=20, min_rows=20)


@pytest.mark.parametrize(
    ("count", "total", "shown"),
    [(0, 109, "0%"), (7, 109, "<20.0%"), (47, 109, "~40%"), (105, 109, ">80.0%"), (3, 7, "hidden")],
)
def test_a_share_gives_no_count_back(count, total, shown):
    assert str(rounded_share(Disclosure(), count, total)) == shown


def test_the_report_plots_runs_and_names_no_site(tmp_path):
    def counted(flagged):
        rows = [
            ("flag_rate", "<b>", site, "all", n, 1003) for site, n in (("mercy", flagged), ("county", 103))
        ]
        return tallies.with_overall(pl.DataFrame(rows, tallies.SCHEMA, orient="row"))

    nights = [
        Night(date(2024, 1, day), counted(flagged), find_drift(counted(103), counted(flagged)))
        for day, flagged in ((1, 103), (2, 611))
    ]
    write_drift_report(tmp_path / "report.html", nights, counted(103), "model", RULES, refused=False)
    page, text = (tmp_path / "report.html").read_text(encoding="utf-8"), text_of(tmp_path / "report.html")
    assert "2 drift alarms" in text
    assert "<img" in page
    assert not any(secret in text for secret in ("mercy", "county", "611", "1,003"))
    assert "Flag rate of &lt;b&gt;" in page
    assert_self_contained(tmp_path / "report.html")


def tallied(*rows):
    return tallies.with_overall(pl.DataFrame(rows, tallies.SCHEMA, orient="row"))


def test_an_alarm_names_its_predictor_in_words_and_one_site_is_not_a_list_of_sites(tmp_path):
    then, now = (tallied(("rate", "hiv__history", "a", "all", count, 1000)) for count in (100, 600))
    night, page = Night(date(2024, 1, 1), now, find_drift(then, now)), tmp_path / "report.html"
    names = Names(predictors={"hiv__history": "HIV infection"})
    write_drift_report(page, [night], then, "model", RULES, refused=False, names=names)
    assert text_of(page, "alarms").count("Rate of “HIV infection”") == 1
    assert "hiv__history" not in text_of(page) and "Site" not in text_of(page)


def test_the_log_gets_no_small_count():
    alarms = pl.DataFrame(
        [("7", "rate", "hiv", "all", 0.0, 1.0, 6, 6), ("7", "volume", "death", "all", 90.0, 3.0, 3, 500)],
        ["site", "measure", "name", "scope", "expected", "observed", "count", "total"],
        orient="row",
    )
    training = tallied(("rate", "hiv", "7", "all", 0, 500))
    rate, volume = drift_messages(alarms, training, training, {}, RULES)
    assert rate == "Drift at site 7. Rate of hiv: higher than expected."
    assert "Rows of death: <20," in volume


@pytest.mark.parametrize(
    ("site", "cut", "start"),
    [
        (None, None, "Drift. Rate of x: "),
        (None, 55.0, "Drift. Share of rows with x above 55: "),
        (None, "never", "Drift. Share of rows with training's commonest x: "),
        ("7", None, "Drift over all sites. Rate of x: "),
    ],
)
def test_the_log_says_what_a_share_counts_and_names_sites_only_if_there_are_any(site, cut, start):
    then, now = (tallied(("rate", "x", site, "all", count, 1000)) for count in (100, 600))
    overall = find_drift(then, now).filter(pl.col("site").is_null())
    (message,) = drift_messages(overall, now, then, {"x": cut}, RULES)
    assert message.startswith(start)


@pytest.mark.parametrize(
    ("then", "now", "finding"),
    [(100, 15, "higher, but <20"), (9900, 85, "lower, but >80"), (9000, 15, "<20"), (1000, 85, ">80")],
)
def test_a_bound_does_not_hide_which_way_a_rate_moved(then, now, finding):
    training, tonight = (tallied(("rate", "hiv", "a", "all", *rows)) for rows in [(then, 10_000), (now, 100)])
    messages = drift_messages(find_drift(training, tonight), tonight, training, {}, RULES)
    assert f"Rate of hiv: {finding}" in messages[0]


@pytest.mark.parametrize(
    ("tested_then", "tested_now", "is_added", "is_shown"),
    [(60, 60, False, True), (60, 2, False, False), (2, 60, False, False), (60, 60, True, False)],
)
def test_the_log_gets_no_share_of_a_few_persons_lab_results(tested_then, tested_now, is_added, is_shown):
    def counted(abnormal, results, tested):
        return tallied(
            ("abnormal", "troponin", "a", "all", abnormal, results),
            ("tested", "troponin", "a", "all", tested, 900),
        )

    then = counted(1000, 10_000, tested_then)
    now = counted(1148, 10_200, tested_now) if is_added else counted(740, 1000, tested_now)
    messages = drift_messages(find_drift(then, now, then if is_added else None), now, then, {}, RULES)
    assert len(messages) == 2
    assert ["%" in message for message in messages] == [is_shown] * 2


def test_the_log_gets_no_share_of_a_few_persons_many_rows():
    then, now = (
        tallied(("rate", "hiv", "a", "all", 1000, 10_000)),
        tallied(("rate", "hiv", "a", "all", 70, 100)),
    )
    alarms = find_drift(then, now)
    assert "%" in drift_messages(alarms, now, then, {}, RULES)[0]
    assert "%" not in drift_messages(alarms, now, then, {}, DriftDisclosure(min_cell=20, min_rows=120))[0]


@pytest.mark.parametrize(("count", "has_moved"), [(29, False), (200, True)])
def test_a_change_within_the_rounding_is_no_move(count, has_moved, tmp_path):
    then, now = (
        pl.DataFrame([("rate", "amylase", None, "all", *counts)], tallies.SCHEMA, orient="row")
        for counts in ((31, 1200), (count, 1040))
    )
    night = Night(date(2024, 1, 1), now, find_drift(then, then))
    write_drift_report(tmp_path / "report.html", [night], then, "model", RULES, refused=False)
    text = text_of(tmp_path / "report.html")
    assert ("amylase" in text, "~3.3%" in text, "No predictor" not in text) == (has_moved,) * 3


@pytest.mark.parametrize(("persons", "is_shown"), [(2, False), (40, True)])
def test_many_lab_results_of_a_few_persons_get_no_figure(persons, is_shown, tmp_path):
    def counted(abnormal, tested):
        rows = [
            ("abnormal", "troponin", "a", "all", abnormal, 1000),
            ("tested", "troponin", "a", "all", tested, 900),
        ]
        return tallies.with_overall(pl.DataFrame(rows, tallies.SCHEMA, orient="row"))

    then, now = counted(100, 60), counted(740, persons)
    night = Night(date(2024, 1, 1), now, find_drift(then, now))
    write_drift_report(tmp_path / "report.html", [night], then, "model", RULES, refused=False)
    text = text_of(tmp_path / "report.html")
    assert "Abnormal results of troponin" in text
    assert ("~74%" in text) == is_shown
