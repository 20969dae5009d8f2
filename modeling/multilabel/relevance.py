"""Binary relevance: each label on its own."""

from typing import Any

import numpy as np

from sequela.modeling.multilabel.arrays import Array, Matrix
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import Member, for_each


class BinaryRelevance(LabelMethod):
    """The method `br`: one model for each label, trained on the rows in which that label is known.

    Args:
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = BinaryRelevance(LogisticRegression()).fit(X, y)
    """

    masks_nulls = True

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        def fit(target: Array) -> Member:
            known = ~np.isnan(target)
            return Member.fit(base, features if known.all() else features[known], target[known])

        self.members_ = for_each(fit, labels.T, base, self.n_jobs)

    def _belief(self, features: Matrix) -> Belief:
        columns = for_each(lambda m: m.positive(features), self.members_, self._base(), self.n_jobs)
        return Belief(np.column_stack(columns))
