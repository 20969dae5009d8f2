"""Build and scores folders as DuckDB views. Loads nothing but DuckDB, so that a query starts at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from sequela import sql
from sequela.analysis.score_views import score_views
from sequela.core.database import connect_duckdb
from sequela.core.errors import InputError
from sequela.core.provenance import BUILD_FORMAT_VERSION, read_versioned
from sequela.scoring.layout import ScoresLayout, is_scores_folder

_STORED_AS_WRITTEN = ("cohort", "features", "outcomes", "outcome_details", "dictionary")
_OF_COVARIATES = ("covariates", "concepts")


@dataclass(frozen=True)
class Views:
    """The query behind each table's name, in the order of creation, and the folders that they read."""

    queries: dict[str, str]
    folders: list[Path]
    study: dict[str, Any] | None


def find_views(folders: Iterable[str | Path]) -> Views:
    """The views of at most one build folder and one scores folder."""
    paths = list(dict.fromkeys(found for folder in folders for found in _recognise(Path(folder))))
    builds = [path for path in paths if _is_build(path)]
    scores = [path for path in paths if path not in builds]
    if not paths or len(builds) > 1 or len(scores) > 1:
        raise InputError("Give one build folder, one scores folder, or one of each.")
    queries: dict[str, str] = {}
    study = None
    for path in builds:
        study = read_versioned(path / "manifest.json", BUILD_FORMAT_VERSION)["study"]
        queries |= _build_views(path, study)
    for path in scores:
        queries |= score_views(ScoresLayout(path))
    return Views(queries, paths, study)


def connect(views: Views, spill: Path) -> duckdb.DuckDBPyConnection:
    """An in-memory database that holds the views, and never downloads an extension."""
    connection = connect_duckdb(spill)
    for name, query in views.queries.items():
        try:
            connection.execute(f"CREATE VIEW {sql.identifier(name)} AS {query}")
        except duckdb.Error:
            where = " and ".join(map(str, views.folders))
            raise InputError(f"Table {name} in {where} is damaged. Restore it, or make it again.") from None
    return connection


def _is_build(path: Path) -> bool:
    return (path / "manifest.json").is_file()


def _recognise(folder: Path) -> list[Path]:
    """The folder itself; else the scores folder that it is part of; else the two that a demo holds."""
    path = folder.resolve()
    if not path.is_dir():
        raise InputError(f"{folder} is not a folder. Give the --out of `sequela build` or `sequela score`.")
    for candidates in ([path], [path.parent] * (path.name == "scores"), [path / "build", path / "scores"]):
        if found := [p for p in candidates if _is_build(p) or is_scores_folder(p)]:
            return found
    raise InputError(
        f"{folder} is neither a build folder nor a scores folder. "
        "Give the --out of `sequela build` or `sequela score`."
    )


def _build_views(path: Path, study: dict[str, Any]) -> dict[str, str]:
    def files(table: str) -> str:
        stored = path / f"{table}.parquet"
        if not stored.exists():
            raise InputError(f"{stored} is missing. Restore it, or build again.")
        return sql.parquet_files(sorted(stored.glob("[!.]*.parquet")) if stored.is_dir() else [stored])

    time = {
        "prediction_day": max(int(period["to"]) for period in study["periods"].values()),
        "first": int(study["windows"]["first"]),
        "last": int(study["windows"]["last"]),
    }
    columns = "".join(
        sql.fill("views/window_feature", feature=sql.literal(name), column=sql.identifier(name))
        for name in study["features"]
    )
    stored = [*_STORED_AS_WRITTEN, *(_OF_COVARIATES if study.get("covariates") else ())]
    views = {table: f"FROM {files(table)}" for table in stored}
    return views | {
        "windows": sql.fill("views/windows", files=files("windows"), **time),
        "coverage": sql.fill("views/coverage", **time),
        "window_features": sql.fill("views/window_features", columns=columns, **time),
    }
