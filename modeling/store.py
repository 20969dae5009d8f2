"""Models on disk: JSON and UBJSON, and skops for scikit-learn's forests and the like. Never pickle."""

import hashlib
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
import xgboost as xgb

from sequela.core.errors import InputError, did_you_mean
from sequela.core.names import some_names
from sequela.core.progress import log
from sequela.core.provenance import content_hash, read_versioned, versions
from sequela.modeling.data.covariates import Covariate, as_flags, has_covariates
from sequela.modeling.data.dataset import Dataset, Flags, Floats, Integers
from sequela.modeling.data.encode import is_text
from sequela.modeling.data.event_times import Windows
from sequela.modeling.data.strata import Strata, stratum_names
from sequela.modeling.hazard.ensemble import HazardEnsemble
from sequela.modeling.multilabel.decode import Belief, decode
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.recalibration.adjustment import Adjustment, adjusted
from sequela.modeling.stratified.ensemble import Ensemble
from sequela.modeling.stratified.leaves import leaves_of
from sequela.modeling.stratified.split_points import holders_of_split_points
from sequela.privacy.models import tells_of_few

FORMAT_VERSION = 2
MODEL_FILE = "model.json"
PRIVATE = "private"
_HIERARCHY = "hierarchy.parquet"


class Predictor(NamedTuple):
    name: str
    description: str
    is_text: bool


class Prediction(NamedTuple):
    """One label's result for each row."""

    risks: Floats
    flags: Flags
    strata: pl.Series


class RisksOverTime(NamedTuple):
    """A hazard model's result for each row."""

    by_window: Floats
    """The risk by the end of each window, in a column for each."""
    remaining: Floats


@dataclass(frozen=True)
class StoredModel:
    """A model read from its folder. `load_model(model.path)` reads it again in another process.

    Attributes:
        path: The model's folder.
        model_id: A short hash of the model, which its scores carry.
        labels: The names of what it predicts.
        predictors: The columns that it reads, each with its `name`, `description` and `is_text`.
        id_column: The column that told persons apart in training, if any did.
        study: The resolved study as JSON, or None for a model trained on a table.
        settings: The options that it was trained with.
        fitted: The fitted parts. They are internal: predict through this class.
        index_source: Where training's index dates came from, `study` or `cohort_file`. It is None for a
            table, and in format 1.
        parent_id: The model that this one was recalibrated from, if any.
        recalibration: For each label, what is done to the risks of `fitted`, whose own thresholds are then
            not used.
        hierarchy: The file of what lies under each covariate's concept, if events count for ancestors.
    """

    path: Path
    model_id: str
    labels: tuple[str, ...]
    predictors: tuple[Predictor, ...]
    id_column: str | None
    study: dict[str, Any] | None
    settings: dict[str, Any]
    fitted: dict[str, Ensemble] | JointModel
    index_source: str | None = None
    parent_id: str | None = None
    recalibration: Mapping[str, Adjustment] = field(default_factory=dict)
    hierarchy: Path | None = None

    @property
    def is_multi_label(self) -> bool:
        """A single label counts too, if it was trained with `--method`."""
        return len(self.labels) > 1 or "method" in self.settings

    @property
    def decoder(self) -> str:
        """How risks become flags: by `threshold`, or as a whole `set` or by `jaccard`."""
        return str(self.settings.get("decode", "threshold"))

    @property
    def strata(self) -> Strata | None:
        return None if isinstance(self.fitted, JointModel) else self.fitted[self.labels[0]].input.strata

    @property
    def windows(self) -> Windows | None:
        """Those of a hazard model; None for any other."""
        ensemble = None if isinstance(self.fitted, JointModel) else self.fitted[self.labels[0]]
        return ensemble.course.windows if isinstance(ensemble, HazardEnsemble) else None

    def thresholds(self, label: str) -> tuple[float, ...]:
        """One for each stratum."""
        if self.recalibration:
            return self.recalibration[label].thresholds
        if isinstance(self.fitted, JointModel):
            return (float(self.fitted.method.thresholds_[self.labels.index(label)]),)
        return tuple(stratum.threshold for stratum in self.fitted[label].by_stratum)

    @property
    def covariates(self) -> list[Covariate]:
        """The predictors that a build keeps in covariates.parquet."""
        if not (self.study and self.study.get("covariates")):
            return []
        return list(filter(None, (Covariate.named(predictor.name) for predictor in self.predictors)))

    def with_covariate_flags(self, frame: pl.DataFrame) -> pl.DataFrame:
        """The frame with a column for each of the model's covariates, if it has lists of them."""
        return as_flags(frame, [p.name for p in self.predictors]) if has_covariates(frame) else frame

    def predict(self, frame: pl.DataFrame) -> dict[str, Prediction]:
        """Predict for any rows. Unlike `sequela.score`, this applies no gates and knows nothing of deaths.

        Args:
            frame: A Polars frame with the model's predictors, by name. Other columns are passed over.

        Returns:
            For each label, the rows' `risks`, `flags` and `strata`.

        Example:
            risks, flags, strata = model.predict(features)["pasc"]
        """
        risks, flags, codes = self._as_trained(self._predictors_of(frame))
        if self.recalibration:
            adjustments = [self.recalibration[label] for label in self.labels]
            risks, flags = adjusted(adjustments, risks, flags, codes, self.decoder)
        strata = pl.Series("stratum", stratum_names(self.strata)).gather(codes)
        return {label: Prediction(risks[:, j], flags[:, j], strata) for j, label in enumerate(self.labels)}

    def risks_over_time(self, frame: pl.DataFrame, elapsed: Floats | float = 0.0) -> RisksOverTime:
        """A hazard model's risks by each window, and those that remain after a time without an event.

        Args:
            frame: The predictors, as for `predict`.
            elapsed: For all rows or for each, how much of the time to the horizon has passed. For a build
                that is the number of days from the outcome's `from` on.

        Returns:
            The risks `by_window`, in a column for each, and each row's `remaining` risk.

        Example:
            hazard = sequela.train("demo/build", "hazard-model", recipe="hazard", folds=2)
            after_90_days = load_model(hazard.path).risks_over_time(features, elapsed=90).remaining
        """
        ensemble = None if isinstance(self.fitted, JointModel) else self.fitted[self.labels[0]]
        if not isinstance(ensemble, HazardEnsemble):
            raise InputError(f"{self.path} has no risks over time. Train it with --recipe hazard.")
        X, adjustment = self._predictors_of(frame), self.recalibration.get(self.labels[0])
        scores, codes = ensemble.scores(X), ensemble.input.strata_of(X)

        def adjust(risks: Floats) -> Floats:
            return np.where(risks > 0, adjustment.risks(risks, codes), 0.0) if adjustment else risks

        by_window = adjust(ensemble.course.by_window(scores).T).T
        return RisksOverTime(by_window, ensemble.course.remaining(scores, elapsed, adjust))

    def contributions(self, frame: pl.DataFrame, label: str) -> Floats:
        """Say how much each predictor moved each row's risk.

        Args:
            frame: The predictors, as for `predict`.
            label: One of `labels`.

        Returns:
            What each predictor adds to each row's log-odds, in a column for each of `predictors`.

        Example:
            strongest = model.contributions(features, "pasc").argmax(axis=1)
        """
        X = self._predictors_of(frame)
        if isinstance(self.fitted, JointModel):
            values = self.fitted.contributions(X, self.labels.index(label))
        else:
            values = self.fitted[label].contributions(X)[:, :-1]
        return values * self.recalibration[label].slope if self.recalibration else values

    def find_predictors(self, columns: Sequence[str], fault: str) -> dict[str, str]:
        """Each predictor's column, in any letter case. `fault` opens the error that names absent ones."""
        spelling = {name.strip().lower(): name for name in columns} | {name: name for name in columns}
        found = {
            p.name: spelling[key]
            for p in self.predictors
            if (key := p.name if p.name in spelling else p.name.strip().lower()) in spelling
        }
        if absent := [p.name for p in self.predictors if p.name not in found]:
            hint = did_you_mean(absent[0], set(columns) - set(found.values()))
            raise InputError(
                f"{fault}: {some_names(absent, 10)}.{hint or ' Add them, or use another model.'}"
            )
        return found

    def _as_trained(self, X: pl.DataFrame) -> tuple[Floats, Flags, Integers]:
        """Risks and flags with a column per label, and each row's stratum."""
        if isinstance(self.fitted, JointModel):
            return *self.fitted.predict(X), np.zeros(X.height, np.int8)
        by_label = [ensemble.predict(X) for ensemble in self.fitted.values()]
        risks, flags, codes = (np.column_stack(part) for part in zip(*by_label, strict=True))
        if self.decoder != "threshold":
            flags = decode(Belief(risks), self.decoder).astype(bool)
        return risks, flags, codes[:, 0]

    def _predictors_of(self, frame: pl.DataFrame) -> pl.DataFrame:
        frame = self.with_covariate_flags(frame)
        found = self.find_predictors(frame.columns, "The model needs columns that the data lack")
        return pl.DataFrame([frame[column].alias(name) for name, column in found.items()])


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
