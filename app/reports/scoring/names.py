"""What a drift report calls the things that it counts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from sequela.concepts.study import Study
from sequela.modeling.stored_model import StoredModel
from sequela.reports.study_words import feature_title, outcome_title, table_title


@dataclass(frozen=True)
class Names:
    """Kept apart by kind, since an outcome may share its name with a lab or a predictor."""

    predictors: Mapping[str, str] = field(default_factory=dict)
    outcomes: Mapping[str, str] = field(default_factory=dict)
    labs: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, model: StoredModel) -> Self:
        predictors = {predictor.name: predictor.description for predictor in model.predictors}
        if model.study is None:
            return cls(predictors, {label: label for label in model.labels})
        study = Study.model_validate(model.study)
        outcomes = {label: outcome_title(study, label) for label in model.labels}
        return cls(predictors, outcomes, {name: feature_title(study, name) for name in study.features})

    def title(self, measure: str, name: str) -> str:
        if measure == "volume":
            return table_title(name).lower()
        of_kind = {"flag_rate": self.outcomes, "no_verdict": self.labs, "abnormal": self.labs}
        title = of_kind.get(measure, self.predictors).get(name, name)
        return name if title == name else f"“{title}”"
