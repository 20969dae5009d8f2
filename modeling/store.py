"""Models on disk: JSON and UBJSON, and skops for scikit-learn's forests and the like. Never pickle."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import xgboost as xgb

from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.core.provenance import content_hash, read_versioned, versions
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.encode import is_text
from sequela.modeling.hazard.ensemble import HazardEnsemble
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.recalibration.adjustment import Adjustment
from sequela.modeling.stored_model import Predictor, StoredModel
from sequela.modeling.stratified.ensemble import Ensemble
from sequela.modeling.stratified.leaves import leaves_of
from sequela.modeling.stratified.split_points import holders_of_split_points
from sequela.privacy.models import tells_of_few

FORMAT_VERSION = 2
MODEL_FILE = "model.json"
PRIVATE = "private"
_HIERARCHY = "hierarchy.parquet"


def save_model(
    folder: Path,
    fitted: Mapping[str, Ensemble] | JointModel,
    dataset: Dataset,
    settings: Mapping[str, Any],
    hierarchy: bytes | None = None,
) -> StoredModel:
    """Write a model into `folder`, and return it as `load_model` would. The same model gets the same id.

    `fitted` is an ensemble per label, or one model of all the dataset's labels. `settings` is JSON that
    says how it was made; a model that tells of fewer persons than its `min_cell` goes under private/.
    `hierarchy` is the content of `StoredModel.hierarchy`.
    """
    files: dict[str, str] = {}

    def write(name: str, content: bytes) -> str:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
        files[name] = hashlib.sha256(content).hexdigest()
        return name

    def write_booster(booster: xgb.Booster) -> str:
        return write(
            f"{PRIVATE if is_private else 'boosters'}/{len(files)}.ubj", bytes(booster.save_raw("ubj"))
        )

    model: dict[str, Any]
    if isinstance(fitted, JointModel):
        labels, model = dataset.labels.columns, {"kind": "joint", "joint": fitted.to_json(write, PRIVATE)}
    else:
        min_cell = settings.get("min_cell", 1)
        is_private = any(_tells_of_few(fitted[label], dataset, label, settings) for label in fitted)
        ensembles = [ensemble.to_json(write_booster) for ensemble in fitted.values()]
        labels, model = list(fitted), {"kind": "stratified", "ensembles": ensembles}
        if is_private:
            model["ensembles"] = write(f"{PRIVATE}/ensembles.json", json.dumps(ensembles).encode())
            log.warning(
                f"The model tells of fewer than {min_cell} persons, as cases, as non-cases, in a leaf or by "
                f"a value at which a tree splits. It is stored in {PRIVATE}/, and may not be shared."
            )
    if hierarchy is not None:
        write(_HIERARCHY, hierarchy)
    content = {
        "labels": labels,
        "predictors": [
            Predictor(name, dataset.describe(name), is_text(dtype))._asdict()
            for name, dtype in dataset.features.schema.items()
        ],
        "id_column": dataset.id_column,
        "study": dataset.study,
        "index_source": dataset.manifest.get("index_source") if dataset.manifest else None,
        "settings": dict(settings),
        "files": files,
        **model,
    }
    content = json.loads(json.dumps(content))
    # A skops archive differs from one save to the next, so its id comes from what it predicts.
    model_id = content_hash(content | {"files": None} if isinstance(fitted, JointModel) else content)[:12]
    _write_model_file(folder, model_id, content, versions("scikit-learn") | {"xgboost": xgb.__version__})
    return _stored_model(
        folder, model_id, content, fitted if isinstance(fitted, JointModel) else dict(fitted)
    )


def save_recalibrated(
    folder: Path, parent: StoredModel, adjustments: Mapping[str, Adjustment], settings: Mapping[str, Any]
) -> StoredModel:
    """Write a whole copy of `parent` that adjusts its risks, and has these `settings` in place of its own."""
    stored = read_versioned(parent.path / MODEL_FILE, FORMAT_VERSION)
    for name in stored["model"]["files"]:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(parent.path / name, folder / name)
    combined = {label: one.after(parent.recalibration.get(label)) for label, one in adjustments.items()}
    changes = {
        "settings": parent.settings | dict(settings),
        "parent_id": parent.model_id,
        "recalibration": {label: asdict(adjustment) for label, adjustment in combined.items()},
    }
    content = json.loads(json.dumps(stored["model"] | changes))
    model_id = content_hash(changes)[:12]
    _write_model_file(folder, model_id, content, stored["versions"])
    return _stored_model(folder, model_id, content, parent.fitted)


def load_model(path: str | Path) -> StoredModel:
    """Read a model folder. A damaged one, or one of a newer format, is refused.

    Args:
        path: The folder that `sequela train` wrote.

    Returns:
        A `StoredModel`, whose `predict` gives risks and flags.

    Example:
        model = load_model("demo/model")
        features = sequela.query("demo/build", "FROM features LIMIT 5")
        risks = model.predict(features)["pasc"].risks
    """
    folder = Path(path)
    if folder.is_file():
        raise InputError(f"{folder} is a file. Give the whole folder that `sequela train` wrote.")
    if not (folder / MODEL_FILE).is_file():
        raise InputError(f"{folder} has no {MODEL_FILE}. Give the folder that `sequela train` wrote.")
    stored = read_versioned(folder / MODEL_FILE, FORMAT_VERSION)
    content = stored.get("model")
    if not isinstance(content, dict) or content_hash(content) != stored.get("checksum"):
        raise _damaged(folder / MODEL_FILE)

    def read(name: str) -> bytes:
        file = folder / name
        if not file.resolve().is_relative_to(folder.resolve()):
            raise _damaged(folder / MODEL_FILE)
        if name.startswith(PRIVATE) and not file.exists():
            raise InputError(f"{file} is missing. This model tells of a few persons, so it needs {PRIVATE}/.")
        data = file.read_bytes() if file.is_file() else b""
        if hashlib.sha256(data).hexdigest() != content["files"][name]:
            raise _damaged(file)
        return data

    @cache
    def read_booster(name: str) -> xgb.Booster:
        return xgb.Booster(model_file=bytearray(read(name)))

    try:
        if _HIERARCHY in content["files"]:
            read(_HIERARCHY)
        fitted: dict[str, Ensemble] | JointModel
        if content["kind"] == "joint":
            fitted = JointModel.from_json(content["joint"], read)
        else:
            listed = content["ensembles"]
            listed = json.loads(read(listed)) if isinstance(listed, str) else listed
            kind = HazardEnsemble if "course" in listed[0] else Ensemble
            ensembles = [kind.from_json(ensemble, read_booster) for ensemble in listed]
            fitted = dict(zip(content["labels"], ensembles, strict=True))
        return _stored_model(folder, str(stored["model_id"]), content, fitted)
    except (KeyError, TypeError, xgb.core.XGBoostError):
        raise _damaged(folder / MODEL_FILE) from None


def _write_model_file(
    folder: Path, model_id: str, content: dict[str, Any], fitted_with: dict[str, str]
) -> None:
    header = {
        "format_version": FORMAT_VERSION,
        "model_id": model_id,
        "checksum": content_hash(content),
        "versions": fitted_with,
    }
    (folder / MODEL_FILE).write_text(json.dumps(header | {"model": content}, indent=1), encoding="utf-8")


def _stored_model(
    folder: Path, model_id: str, content: Mapping[str, Any], fitted: dict[str, Ensemble] | JointModel
) -> StoredModel:
    return StoredModel(
        path=folder,
        model_id=model_id,
        labels=tuple(content["labels"]),
        predictors=tuple(Predictor(**predictor) for predictor in content["predictors"]),
        id_column=content["id_column"],
        study=content["study"],
        settings=content["settings"],
        fitted=fitted,
        index_source=content.get("index_source"),
        parent_id=content.get("parent_id"),
        hierarchy=folder / _HIERARCHY if _HIERARCHY in content["files"] else None,
        recalibration={
            label: Adjustment.from_json(stored) for label, stored in content.get("recalibration", {}).items()
        },
    )


def _tells_of_few(ensemble: Ensemble, dataset: Dataset, label: str, settings: Mapping[str, Any]) -> bool:
    # A hazard model also learned from the censored rows, whose label is null.
    learned_from, min_cell = (
        dataset if dataset.times else dataset.complete(label),
        settings.get("min_cell", 1),
    )
    X, persons = learned_from.features, learned_from.persons
    y = learned_from.labels[label].fill_null(0).to_numpy()
    if tells_of_few(y, persons, leaves_of(ensemble, X), min_cell):
        return True
    # The other recipes give XGBoost places to split that are nobody's own value.
    splits_at_values = settings.get("recipe") == "paper"
    return splits_at_values and any(
        count < min_cell for count in holders_of_split_points(ensemble, X, persons)
    )


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is missing, damaged or edited. Restore it, or train the model again.")
