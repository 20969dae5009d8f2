"""What the reports of `compare` and `backtest` record about their run."""

from pathlib import Path

from sequela.core.provenance import versions
from sequela.modeling.data.dataset import Dataset


def run_notes(source: object, data: Dataset, seed: int) -> list[tuple[str, str]]:
    """How a run was made, for the end of its report."""
    from xgboost import __version__ as xgboost_version

    libraries = versions("scikit-learn", "imbalanced-learn") | {"xgboost": xgboost_version}
    return [
        ("Source", Path(source).resolve().name if isinstance(source, str | Path) else str(source)),
        *([("Study", data.study["name"])] if data.study else []),
        (
            "Persons",
            f"Told apart by the column {data.id_column}"
            if data.id_column
            else "Each row is taken for one person",
        ),
        ("Seed", str(seed)),
        ("Versions", ", ".join(f"{name} {version}" for name, version in libraries.items())),
    ]
