"""Predictions for rows that the models never saw. Every figure of a model card starts from these."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sequela.modeling.data.dataset import Dataset, Flags, Floats, Integers
from sequela.modeling.data.strata import stratum_names
from sequela.modeling.hazard.concordance import concordance_draws
from sequela.modeling.metrics import bootstrap
from sequela.modeling.multilabel.metrics import label_bootstrap
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.groups import Grouping
from sequela.privacy.outcomes import CensoredTable, OutcomeTable

MODEL = "model"
AUDITED = ("sex", "race", "site")

Draws = Mapping[str, Floats]
"""Each metric's value, followed by its value in each resample of persons."""


class Predictions(NamedTuple):
    """One model's risks and flags, with a column per label."""

    risks: Floats
    flags: Flags

    @classmethod
    def of(cls, risks: Floats, flags: NDArray[Any] | None = None) -> Self:
        """From the output of a model of one label or of several. Without `flags`, nobody is flagged."""
        risks = risks.reshape(len(risks), -1)
        return cls(risks, np.zeros(risks.shape, bool) if flags is None else flags.reshape(risks.shape) == 1)


@dataclass(frozen=True)
class Refits:
    """One sample of the training rows, predicted by the stored model and by each outer fold's."""

    persons: Integers
    stored: Predictions
    of_folds: Sequence[Predictions]


@dataclass(frozen=True)
class HeldOut:
    """Predictions for every row of `dataset`, each from models that never saw the row's person."""

    dataset: Dataset
    predictions: Mapping[str, Predictions]
    """The model's under `MODEL`, then each simpler model's."""
    is_multi_label: bool
    """Whether the model predicts a set of labels, and is judged on whole sets too."""
    non_case_weight: float = 1.0
    """How many of the population's non-cases each one here stands for."""
    folds: Integers | None = None
    are_folds_sites: bool = False
    refits: Refits | None = None
    by_window: Floats | None = None
    """A hazard model's risks by the end of each window, in a column for each."""
    other_cuts: Mapping[str, float] = field(default_factory=dict)
    """Further risks at which to report the flags, by name."""
    earlier_flags: Flags | None = None
    """For a recalibration: the parent model's flags of these rows, which its validation reports."""
    # The shareable and the private evaluation ask for mostly the same draws.
    _drawn: dict[Hashable, Draws] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def outcomes(self) -> Floats:
        return outcomes_of(self.dataset)

    @property
    def model(self) -> Predictions:
        return self.predictions[MODEL]

    @property
    def comparators(self) -> list[str]:
        return [name for name in self.predictions if name != MODEL]

    def weights(self, label: int, among: Flags | None = None) -> Floats:
        """How many rows each one stands for. A censored row is stood for by others of `among`, its group."""
        if times := self.dataset.times:
            among = np.ones(len(self.dataset), bool) if among is None else among
            weights = np.zeros(len(among))
            weights[among] = times.take(among).weights()
            return weights
        return np.where(self.outcomes[:, label] == 0, self.non_case_weight, 1.0)

    def outcome_table(self, label: int, grouping: Grouping) -> OutcomeTable:
        kind = CensoredTable if self.dataset.times else OutcomeTable
        earlier = None if self.earlier_flags is None else self.earlier_flags[:, label]
        return kind(grouping, self.outcomes[:, label], self.model.flags[:, label], earlier)

    def draws(
        self,
        label: int,
        rows: Flags,
        metrics: Collection[str],
        *,
        of: str = MODEL,
        flags: Flags | None = None,
    ) -> Draws:
        """One label's metrics in those of `rows` where it is known. `flags` replace the model's own."""
        risks = self.predictions[of].risks[:, label]
        flags = self.predictions[of].flags[:, label] if flags is None else flags
        weights, rows = self.weights(label, rows), rows & ~np.isnan(self.outcomes[:, label])
        if not weights[rows].any():
            return dict.fromkeys(metrics, np.full(1, np.nan))
        key = (label, of, tuple(metrics), _packed(rows), _packed(flags))
        if key not in self._drawn:
            self._drawn[key] = bootstrap(
                self.outcomes[rows, label].astype(np.int8),
                risks[rows],
                flags[rows],
                persons=self.dataset.persons[rows],
                weights=weights[rows],
                names=metrics,
            )
        return self._drawn[key]

    def concordance(self, rows: Flags, of: str = MODEL) -> Draws:
        """Of these rows, censored or not. Empty for a model that takes no account of time."""
        if self.dataset.times is None:
            return {}
        key = ("concordance", of, _packed(rows))
        if key not in self._drawn:
            follow_up, risks = self.dataset.times.take(rows), self.predictions[of].risks[rows, 0]
            draws = concordance_draws(follow_up.times, follow_up.endings, risks, self.dataset.persons[rows])
            self._drawn[key] = {"concordance": draws}
        return self._drawn[key]

    def set_draws(self, rows: Flags, of: str = MODEL) -> Draws:
        """The metrics of these rows' whole label sets."""
        key = (of, _packed(rows))
        if key not in self._drawn:
            risks, flags = self.predictions[of]
            persons = self.dataset.persons[rows]
            self._drawn[key] = label_bootstrap(self.outcomes[rows], flags[rows], risks[rows], persons=persons)
        return self._drawn[key]

    def table(self) -> pl.DataFrame:
        """A row per key and label."""
        dataset = self.dataset
        strata = pl.Series(stratum_names(dataset.strata)).gather(dataset.stratum_codes())
        tables = []
        for label, outcome in enumerate(dataset.labels):
            columns = {
                "label": pl.repeat(outcome.name, len(dataset), eager=True),
                "outcome": outcome.cast(pl.Int8),
                **({"time": dataset.times.times, "ending": dataset.times.endings} if dataset.times else {}),
                "risk": self.model.risks[:, label],
                **({} if self.by_window is None else {"risk_by_window": self.by_window}),
                "flagged": self.model.flags[:, label],
                "stratum": strata,
                **({} if self.folds is None else {"fold": self.folds}),
                **{f"{name}_risk": self.predictions[name].risks[:, label] for name in self.comparators},
            }
            renamed = {key: f"{key}_id" for key in dataset.keys.columns if key in columns}
            tables.append(dataset.keys.rename(renamed).hstack(pl.DataFrame(columns)))
        return pl.concat(tables)


def outcomes_of(dataset: Dataset) -> Floats:
    """A column per label: 1, 0, or NaN where it is not known."""
    return dataset.labels.cast(pl.Float64).to_numpy()


def by_stratum(dataset: Dataset, rules: Disclosure) -> Grouping:
    return Grouping(stratum_names(dataset.strata), dataset.stratum_codes(), dataset.persons, rules)


def by_subgroup(dataset: Dataset, rules: Disclosure) -> dict[str, Grouping]:
    """By sex, by race and by site, where the source has them."""
    context = dataset.context
    known = [name for name in AUDITED if name in context.columns and context[name].count()]
    return {name: Grouping.by_value(context[name], dataset.persons, rules) for name in known}


def _packed(mask: Flags) -> bytes:
    return np.packbits(mask).tobytes()
