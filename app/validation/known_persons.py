"""Which rows of a source are of persons that a model, or one that it came from, learned from."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import polars as pl

from sequela.datasets.shared_ids import SharedIds
from sequela.modeling.data.dataset import Flags
from sequela.modeling.evaluation.held_out import HeldOut
from sequela.modeling.stored_model import StoredModel
from sequela.scoring.source import ROW
from sequela.scoring.training_persons import (
    HELD_OUT_RISKS,
    OF_ANCESTORS,
    TRAINING_IDS,
    samples_learned_from,
    traits_of,
)

Verdict = Literal["same_persons", "other_persons", "none_shared", "unknown"]


@dataclass(frozen=True)
class Overlap:
    """What one sample that the model learned from has in common with the source."""

    file: Path
    """That sample's held-out risks."""
    verdict: Verdict
    seen: Flags
    """The source's rows that are of its persons."""


def find_overlaps(model: StoredModel, here: HeldOut, shared_ids: str | None) -> list[Overlap]:
    """With training's persons, and those of each recalibration. `shared_ids` is `same`, `other` or None."""
    return [_overlap(file, here, shared_ids) for file in samples_learned_from(model)]


def overall_verdict(overlaps: list[Overlap]) -> Verdict:
    verdicts = {overlap.verdict for overlap in overlaps}
    by_weight: tuple[Verdict, ...] = ("same_persons", "unknown", "other_persons", "none_shared")
    return next(verdict for verdict in by_weight if verdict in verdicts)


def hand_down(overlaps: list[Overlap], parent: StoredModel, folder: Path) -> None:
    """Tell the recalibrated model in `folder`, which has its own held-out risks, who trained `parent`."""
    (folder / OF_ANCESTORS).mkdir()
    files = [folder / HELD_OUT_RISKS]
    for overlap in overlaps:
        if overlap.file.exists():
            name = f"{parent.model_id}.parquet" if overlap is overlaps[0] else overlap.file.name
            shutil.copyfile(overlap.file, folder / OF_ANCESTORS / name)
            # The new model will score this site, where those ids are other persons'.
            if overlap.verdict != "other_persons":
                files.append(overlap.file)
    keys = [pl.read_parquet(file.read_bytes(), columns=[0]).to_series() for file in files]
    if ids := [key.cast(pl.String).alias("id") for key in keys if key.name != ROW]:
        pl.concat(ids).unique().sort().to_frame().write_parquet(folder / TRAINING_IDS)


def _overlap(file: Path, here: HeldOut, shared_ids: str | None) -> Overlap:
    key, nobody = here.dataset.keys.to_series(), np.zeros(len(here.dataset), bool)
    if not file.exists():
        return Overlap(file, "unknown", nobody)
    then, has_ids = pl.read_parquet(file.read_bytes()), key.name != ROW
    if (then.columns[0] != ROW) != has_ids:
        return Overlap(file, "unknown", nobody)
    shared = SharedIds(traits_of(then), traits_of(here.table()))
    # The table has all the rows once for each label.
    seen = shared.rows[: len(key)]
    if not has_ids:
        # Rows are known only by their places, which still shows the training table itself.
        if shared_ids != "other" and shared.are_same_persons() and shared.are_all_but_equal("outcome"):
            return Overlap(file, "same_persons", seen)
        return Overlap(file, "unknown", nobody)
    if not seen.any():
        return Overlap(file, "none_shared", nobody)
    if shared.are_same_persons(shared_ids):
        return Overlap(file, "same_persons", seen)
    return Overlap(file, "other_persons", nobody)
