"""A trained model as its users hold it: its predictors by name, and its risks for any table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from sequela.core.errors import InputError, did_you_mean
from sequela.core.names import some_names
from sequela.modeling.data.covariates import Covariate, as_flags, has_covariates
from sequela.modeling.data.dataset import Flags, Floats, Integers
from sequela.modeling.data.event_times import Windows
from sequela.modeling.data.strata import Strata, stratum_names
from sequela.modeling.hazard.ensemble import HazardEnsemble
from sequela.modeling.multilabel.decode import Belief, decode
from sequela.modeling.multilabel.joint import JointModel
from sequela.modeling.recalibration.adjustment import Adjustment, adjusted
from sequela.modeling.stratified.ensemble import Ensemble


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
