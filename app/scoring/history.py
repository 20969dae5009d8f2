"""Sets a run's scores beside earlier runs: previous risks, and alerts that are raised only once.

An alert belongs to the folder, a label and an *episode*: one person's index date, under whatever dates it
has had. No model or run date is part of that, so a retrained model takes over without repeating one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import duckdb
import polars as pl

from sequela import sql
from sequela.core.database import connect_duckdb
from sequela.core.progress import log
from sequela.etl.options import BuildOptions
from sequela.scoring import keys
from sequela.scoring.folder import Draft
from sequela.scoring.layout import ALERTS, EVERY_SCORE, RUN_KEY, TRAINING_PERSONS
from sequela.scoring.runs import Run
from sequela.scoring.source import INDEX_DATE, ROW
from sequela.scoring.statuses import STATUSES

# An index date that moves later by more than this is likelier a new episode than a correction.
_NEAR_DAYS = 28
_NO_ALERTS = (
    "SELECT _person, label, _moment, _moment AS _episode, _moment AS first_seen, 0 AS alerted_in "
    "FROM fresh LIMIT 0"
)


class History:
    """A draft's scores, as the view `fresh`, beside the folder's earlier runs."""

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        draft: Draft,
        parts: Path,
        key: keys.Key,
        has_one_index_each: bool,
    ) -> None:
        self._connection, self._draft, self._has_one_index_each = connection, draft, has_one_index_each
        files = sql.parquet_files(sorted(parts.glob("[!._]*.parquet")))
        files, self.key = keys.in_the_folders_type(connection, draft, files, key)
        self._person_type = keys.person_type(self.key)
        connection.execute(keys.ID_MACROS)
        connection.execute(f"CREATE VIEW fresh AS {keys.identified(files, self.key, self._person_type)}")

    def drops_most_of(self, replaced: Run) -> bool:
        """Whether most of that run's persons are absent from this one."""
        query = sql.fill("scores/replaced_persons", replaced=self._scores_of(replaced))
        persons, absent = self._connection.sql(query).fetchall()[0]
        return bool(2 * absent > persons)

    def write_scores(self, only: str | None) -> dict[str, int | None]:
        """Write the file to publish, and what later runs need. Returns the counts of rows."""
        draft, run = self._draft, self._connection.execute
        self._find_new_alerts()
        run(f"CREATE VIEW last_scores AS {self._last_scores()}")
        compared = f"({sql.fill('scores/compared', moves=self._moves('last_scores'))})"
        order = ", ".join([*map(sql.identifier, [ROW] if ROW in self.key else self.key), "label"])
        if only:
            self._copy(f"FROM {compared} ORDER BY {order}", draft.folder / EVERY_SCORE)
            compared = f"{sql.parquet_files([draft.folder / EVERY_SCORE])} WHERE is_{only}"
        self._copy(
            f"SELECT * EXCLUDE (is_new, is_changed) FROM {compared} ORDER BY {order}",
            draft.scores,
            f", KV_METADATA {{{RUN_KEY}: '{draft.number}'}}",
        )
        self._copy(
            sql.fill("scores/alerts", as_of=_date(draft.as_of), run=draft.number), draft.folder / ALERTS
        )
        return self._counts()

    def write_training_persons(self, trained_on: pl.DataFrame | None) -> None:
        """Note what `training_persons` says of tonight's ids. `evaluate` settles whose they are."""
        if trained_on is not None and keys.id_of(self.key):
            self._connection.register("trained_on", trained_on.to_arrow())
            plain_id = "bare_id" if self._person_type == "VARCHAR" else "whole_id"
            query = sql.fill("scores/training_persons", plain_id=plain_id)
            self._copy(query, self._draft.folder / TRAINING_PERSONS)

    def has_same_rows(self, earlier: Run) -> bool:
        """Whether the draft, once written, holds just what that run does."""
        drafted = Run(earlier.record, self._draft.folder, self._draft.scores)
        digest = "SELECT count(*), sum(hash(scores)) FROM {} AS scores"
        before, now = (
            self._connection.sql(digest.format(sql.parquet_files([run.every_score]))).fetchall()
            for run in (earlier, drafted)
        )
        return before == now

    def _find_new_alerts(self) -> None:
        draft, run = self._draft, self._connection.execute
        run(f"CREATE TABLE earlier_alerts AS {self._earlier_alerts()}")
        known_dates = sql.fill(
            "scores/known_dates",
            replaced_run=draft.replaced.record.run if draft.replaced else "NULL",
            as_of=_date(draft.as_of),
            moves=self._moves("earlier_alerts"),
        )
        run(f"CREATE TABLE known_dates AS {known_dates}")
        run(f"CREATE TABLE new_alerts AS {sql.load('scores/new_alerts')}")

    def _earlier_alerts(self) -> str:
        keepers = self._draft.alert_keepers
        if not keepers:
            return _NO_ALERTS
        if keepers[0].record.format_version > 1:
            alerts = f"FROM {sql.parquet_files([keepers[0].folder / ALERTS])}"
        else:
            alerts = _alerts_of_format_1(keepers, self._draft.runs)
        return self._respelled(
            f"SELECT * REPLACE (CAST(_person AS {self._person_type}) AS _person) FROM ({alerts})"
        )

    def _last_scores(self) -> str:
        last = self._draft.last_run
        scores = self._scores_of(last) if last else "FROM fresh LIMIT 0"
        seen = _date(last.record.as_of if last else self._draft.as_of)
        return f"SELECT *, _moment AS _episode, {seen} AS first_seen FROM ({scores})"

    def _scores_of(self, run: Run) -> str:
        files = sql.parquet_files([run.every_score])
        return self._respelled(keys.identified(files, run.record.key, self._person_type))

    def _respelled(self, earlier: str) -> str:
        return sql.fill("scores/respelled", earlier=earlier) if self._person_type == "VARCHAR" else earlier

    def _moves(self, earlier: str) -> str:
        return sql.fill(
            "scores/moves",
            earlier=earlier,
            as_of=_date(self._draft.as_of),
            has_one_index_each=str(self._has_one_index_each),
            has_index_dates=str(INDEX_DATE in self.key),
            near_days=_NEAR_DAYS,
        )

    def _counts(self) -> dict[str, int | None]:
        statuses = ", ".join(f"count(*) FILTER (WHERE status = '{name}') AS {name}" for name in STATUSES)
        published = sql.parquet_files([self._draft.scores])
        result = self._connection.sql(sql.fill("scores/counts", statuses=statuses, published=published))
        counts = dict(zip(result.columns, result.fetchall()[0], strict=True))
        has_blank_ids = counts.pop("flagged_without_id") > 0
        if keys.id_of(self.key) is None:
            counts["newly_flagged"] = None
        elif has_blank_ids:
            log.warning(
                "Some flagged rows have a blank id. Their newly_flagged is null, so they raise no alert."
            )
        return counts

    def _copy(self, query: str, path: Path, settings: str = "") -> None:
        self._connection.execute(f"COPY ({query}) TO {sql.literal(str(path))} (FORMAT parquet{settings})")


@contextmanager
def open_history(
    draft: Draft, parts: Path, key: keys.Key, has_one_index_each: bool, options: BuildOptions
) -> Iterator[History]:
    """`parts` is the folder of Parquet files that scoring wrote."""
    spill, memory = draft.work / "spill", f"{options.query_memory}B"
    with connect_duckdb(spill, memory_limit=memory, threads=options.cores) as connection:
        yield History(connection, draft, parts, key, has_one_index_each)


def _alerts_of_format_1(keepers: list[Run], published: list[Run]) -> str:
    alerts = []
    for run in keepers:
        file = sql.parquet_files([run.folder / ALERTS])
        alerts.append(f"SELECT *, {sql.literal(run.record.model_id)} AS model_id FROM {file}")
    runs = [
        f"({sql.literal(run.record.model_id)}, {_date(run.record.as_of)}, {run.record.run})"
        for run in (*published, *keepers)
    ]
    return sql.fill(
        "scores/alerts_of_format_1",
        alerts=" UNION ALL ".join(alerts),
        runs=f"FROM (VALUES {', '.join(runs)}) AS runs (model_id, alerted_on, run)",
    )


def _date(day: date) -> str:
    return f"DATE '{day}'"
