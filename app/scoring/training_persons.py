"""Who trained a model, as its private folder tells, with enough of each to tell them from a stranger."""

from pathlib import Path

import polars as pl
import polars.selectors as cs

from sequela.modeling.store import PRIVATE
from sequela.modeling.stored_model import StoredModel
from sequela.scoring.source import INDEX_DATE

HELD_OUT_RISKS = Path(PRIVATE, "out_of_fold.parquet")
OF_ANCESTORS = Path(PRIVATE, "ancestors")
"""Where a recalibrated model keeps the held-out risks of each model before it, by that model's id."""
TRAINING_IDS = Path(PRIVATE, "training_ids.parquet")
"""Of a recalibrated model: the ids in all of its samples, but for those of another site's numbering."""
SAMPLE = "_sample"

_TRAITS = ("risk", "outcome", "stratum", INDEX_DATE)


def samples_learned_from(model: StoredModel) -> list[Path]:
    """The held-out risks of training and of each recalibration, the model's own first. Any may be absent."""
    files = [model.path / HELD_OUT_RISKS, *sorted((model.path / OF_ANCESTORS).glob("*.parquet"))]
    if model.parent_id and len(files) == 1:
        files.append(model.path / OF_ANCESTORS / f"{model.parent_id}.parquet")
    return files


def traits_of(risks: pl.DataFrame) -> pl.DataFrame:
    """Held-out risks or scores, as `SharedIds` takes them."""
    return risks.select(cs.first() | cs.by_name(_TRAITS, require_all=False))


def training_persons(model: StoredModel) -> pl.DataFrame | None:
    """Their `id`, their `SAMPLE` and those of their traits that scores have too. None if nothing tells."""
    listed = model.path / (TRAINING_IDS if model.parent_id else HELD_OUT_RISKS)
    if not (model.id_column and listed.exists()):
        return None
    if not model.parent_id:
        return _sample(listed, 0)
    ids = pl.read_parquet(listed.read_bytes())
    for_ids = [
        _sample(file, number).cast({"id": pl.String})
        for number, file in enumerate(samples_learned_from(model))
        if file.exists()
    ]
    return ids.join(pl.concat(for_ids, how="diagonal_relaxed"), on="id", how="left") if for_ids else ids


def _sample(file: Path, number: int) -> pl.DataFrame:
    risks = pl.scan_parquet(file, glob=False, hive_partitioning=False)
    traits = cs.by_name("risk", "stratum", INDEX_DATE, require_all=False)
    return risks.select(pl.first().alias("id"), pl.lit(number).alias(SAMPLE), traits).collect()
