"""A folder's tables as the pieces that are exported whole: a build's table, or one run's rows."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from sequela import sql
from sequela.analysis.descriptions import SCORE_TABLES
from sequela.analysis.tables import Tables
from sequela.core.provenance import BUILD_FORMAT_VERSION, read_versioned
from sequela.etl.folder import MANIFEST
from sequela.scoring.layout import ScoresLayout, scores_query

# These repeat `cohort` and `windows` in many times the space, so they go only where they are asked for.
DERIVED = ("coverage", "window_features")
LATEST = "latest_scores"
_NO_RUN = 0


@dataclass(frozen=True)
class Version:
    """Which rows a piece holds. The ledger keeps this, so that no piece is sent twice."""

    source: str
    """A build's study, a run's `DATE/MODEL_ID`, or `latest`."""
    run: int
    fingerprint: str


@dataclass(frozen=True)
class Piece:
    """`condition` picks its rows in the database, where the table has other pieces too."""

    query: str
    version: Version
    condition: str = "TRUE"


def plan_pieces(tables: Tables, names: Collection[str]) -> dict[str, list[Piece]]:
    """The pieces of each of these tables."""
    planned: dict[str, list[Piece]] = {}
    for folder in tables.folders:
        planned |= _of_build(tables, folder) if (folder / MANIFEST).is_file() else _of_scores(tables, folder)
    return {name: pieces for name, pieces in planned.items() if name in names}


def _of_build(tables: Tables, folder: Path) -> dict[str, list[Piece]]:
    # A manifest holds the build's timings, so no two builds share one.
    fingerprint = hashlib.sha256((folder / MANIFEST).read_bytes()).hexdigest()
    study = read_versioned(folder / MANIFEST, BUILD_FORMAT_VERSION)["study"]["name"]
    version = Version(study, _NO_RUN, fingerprint)
    return {
        name: [Piece(f"FROM {sql.identifier(name)}", version)]
        for name in tables.names
        if name not in SCORE_TABLES
    }


def _of_scores(tables: Tables, folder: Path) -> dict[str, list[Piece]]:
    planned: dict[str, list[Piece]] = {"scores": [], "runs": [], "drift": []}
    runs: list[tuple[int, date, str, str]] = tables.sql(
        "SELECT run, as_of, model_id, CAST(finished AS VARCHAR) FROM runs ORDER BY run"
    ).fetchall()
    for number, as_of, model_id, finished in runs:
        version = Version(f"{as_of}/{model_id}", number, finished)
        condition = f"as_of = '{as_of}' AND model_id = {sql.literal(model_id)}"
        file = ScoresLayout(folder).scores_file(as_of, model_id)
        planned["scores"].append(Piece(scores_query([file]), version, condition))
        for name in ("runs", "drift"):
            planned[name].append(Piece(f"FROM {name} WHERE {condition}", version, condition))
    newest, *_, finished = runs[-1]
    return planned | {LATEST: [Piece(f"FROM {LATEST}", Version("latest", newest, finished))]}
