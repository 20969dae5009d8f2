"""What each table and column means, for the listing that `sequela query` gives without SQL."""

from typing import NamedTuple

import duckdb

from sequela import sql
from sequela.analysis.views import Views

SCORE_TABLES = {
    "scores": "A row per run, key and label: every published score.",
    "runs": "A row per published run.",
    "latest_scores": "A row per key and label: every score of the newest run.",
    "drift": "A row per drift alarm.",
}
TABLES = {
    "cohort": "A row per index date: who is studied, and for how long they were observed.",
    "features": "A row per index date: the predictors, which never see past the prediction day.",
    "outcomes": "A row per index date: 1, 0, or null where the outcome cannot be known.",
    "outcome_details": "A row per index date and outcome: when it happened, or why it is unknown.",
    "dictionary": "A row per predictor: what it means, and the concepts behind it.",
    "covariates": "A row per index date, concept and period with an event, where the study has covariates.",
    "concepts": "A row per concept of `covariates` that the vocabulary names.",
    "windows": "A row per index date, feature and 4-week window with an event.",
    "coverage": "A row per index date and window: how much of it was observed.",
    "window_features": "Each feature by index date and window. Null after death or the data end.",
    **SCORE_TABLES,
}

# A `table.column` entry comes before the column's general one.
_COLUMNS = {
    "person_id": "The person's id in the extract",
    "index_date": "Day 0",
    "age": "Completed years on the index date",
    "sex": "male, female or unknown",
    "race": "Race, or hispanic",
    "site": "The site (data_partner_id)",
    "observed_from": "First day of the observation period that holds the index date",
    "observed_to": "Its last day, cut at death and the data end",
    "end_day": "The day on which the index event ended, such as the discharge; null if not known",
    "death_day": "Day of death; null if alive",
    "data_end_day": "The day on which the site's data end",
    "features_complete": "The prediction day is not after the data end",
    "outcome": "The outcome's name",
    "event_day": "Day of the first event in the outcome's window",
    "prior_event_day": "Day of the first event before that window",
    "died_in_window": "Whether the person died inside that window",
    "followed_to": "The last day of the window through which the outcome can be known",
    "no_later_record": "Whether this is a living non-case with no record once the window opened",
    "null_reason": "Why the outcome is unknown",
    "window_index": "Window k is days 28k to 28k + 27",
    "is_predictor": "The window ends by the prediction day",
    "feature": "The feature's name",
    "state": "present; for a lab abnormal, normal or unknown",
    "days": "Distinct days with a row",
    "days_observed": "Days of the window inside the observation period",
    "coverage.status": "observed, partial or unobserved",
    "dictionary.name": "The column of `features`",
    "period": "The days that the predictor covers",
    "kind": "flag, count or value; only a value can be null",
    "concept_id": "The OMOP concept",
    "concept_name": "Its name in the vocabulary",
    "group": "The kind of feature",
    "description": "The predictor in plain words",
    "concept_ids": "The members of its concept set",
    "range": "A lab's normal range",
    "source": "Where the set came from",
    "as_of": "The date that the run scored",
    "row": "The row's position in the scored table, from 1",
    "label": "The outcome that is predicted",
    "status": "scored, too_early, died, window_closed or already_has_outcome",
    "risk": "Calibrated probability; null until the prediction day, and after a death before it",
    "flagged": "Scored, with a risk at or above the stratum's threshold",
    "stratum": "The stratum whose model gave the risk",
    "reasons": "What raised the risk most, strongest first",
    "model_id": "The model that scored",
    "high_risk": "The risk reaches the threshold, whatever the status",
    "risk_by_window": "From a hazard model: the risk by the end of each window, in order",
    "remaining_risk": "From a hazard model: the risk after the run's date, given no event so far",
    "previous_risk": "The risk in the run before",
    "newly_flagged": "Flagged, and never alerted before; null for a row with no id",
    "run": "The run's number, in order of writing",
    "labels": "The outcomes that it predicted",
    "finished": "When it ended (UTC)",
    "data_end": "Where the extract's data ended",
    "only": "new or changed, where it published only such rows",
    "published": "Rows that it published",
    "scored": "Rows with status scored",
    "runs.flagged": "Rows flagged",
    "runs.newly_flagged": "Rows newly flagged",
    "drift_alarms": "Its rows in `drift`",
    "drift.site": "The site; null for all sites together",
    "measure": "rate, blank, no_verdict, abnormal, volume or flag_rate",
    "drift.name": "The predictor, lab, table or label",
    "scope": "all, recent (index dates), new or week (rows added), or last_run",
    "expected": "The reference value",
    "observed": "This run's value",
}


class Column(NamedTuple):
    """One line of the listing."""

    table: str
    column: str
    type: str
    description: str


def describe_columns(connection: duckdb.DuckDBPyConnection, views: Views) -> list[Column]:
    """Every column of every view."""
    known = dict(_COLUMNS)
    if views.study:
        for name, text in connection.sql("SELECT name, description FROM dictionary").fetchall():
            known[f"features.{name}"] = text
        for table, part in (("outcomes", "outcomes"), ("window_features", "features")):
            for name, entry in views.study[part].items():
                known[f"{table}.{name}"] = entry.get("description") or name
    columns = []
    for table in views.queries:
        view = connection.sql(f"FROM {sql.identifier(table)}")
        for name, kind in zip(view.columns, view.types, strict=True):
            columns.append(
                Column(table, name, str(kind), known.get(f"{table}.{name}") or known.get(name, ""))
            )
    return columns
