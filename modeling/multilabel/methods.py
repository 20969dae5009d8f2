"""The multi-label methods by name."""

from typing import Any

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.multilabel.arrays import label_matrix
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.blend import AutoBlend
from sequela.modeling.multilabel.chains import BayesianChain, ClassifierChain
from sequela.modeling.multilabel.dependency import DependencyNetwork
from sequela.modeling.multilabel.elppjd import Elppjd
from sequela.modeling.multilabel.hierarchy import Homer
from sequela.modeling.multilabel.powerset import LabelPowerset, PrunedSets, Rakel
from sequela.modeling.multilabel.relevance import BinaryRelevance

# Each name's class, and the settings that the name fixes.
METHODS: dict[str, tuple[type[LabelMethod], dict[str, str]]] = {
    "br": (BinaryRelevance, {}),
    "cc": (ClassifierChain, {}),
    "bcc-i": (BayesianChain, {"weights": "information"}),
    "bcc-c": (BayesianChain, {"weights": "cooccurrence"}),
    "lc": (LabelPowerset, {}),
    "ps": (PrunedSets, {}),
    "cdn": (DependencyNetwork, {}),
    "rakel": (Rakel, {}),
    "homer": (Homer, {}),
    "elppjd-ls": (Elppjd, {"partition": "similarity"}),
    "elppjd-sb": (Elppjd, {"partition": "size"}),
    "auto": (AutoBlend, {}),
}


def make_method(name: str, base: Any = None, seed: int = 0, **params: Any) -> LabelMethod:
    """An unfitted multi-label method, which is a scikit-learn estimator.

    Args:
        name: One of `METHODS`, such as `br`, `cc` or `rakel`.
        base: Any classifier with `predict_proba`, or a `BaseSearch`. By default a forest of 200 trees.
            `auto` brings its own.
        seed: The same seed gives the same model.
        params: The method's settings, such as `k=4` or `decode="jaccard"`.

    Returns:
        The method, ready for `fit` or for a `Pipeline`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = make_method("rakel", LogisticRegression(max_iter=500), k=2).fit(X, y)
    """
    known = settings_of(name)
    if unknown := [param for param in params if param not in known]:
        raise InputError(
            *(
                f"The method {name} has no setting {param!r}.{did_you_mean(param, known)} "
                f"Its settings are {', '.join(known)}."
                for param in unknown
            )
        )
    kind, fixed = METHODS[name]
    method = kind(random_state=seed).set_params(**fixed, **params)
    if kind is not AutoBlend:
        method.set_params(estimator=base)
    method.check_settings()
    return method  # type: ignore[no-any-return]


def settings_of(name: str) -> list[str]:
    """The settings that `make_method` takes for this method."""
    if name not in METHODS:
        raise InputError(
            f"There is no multi-label method {name!r}.{did_you_mean(name, METHODS)} "
            f"The methods are {', '.join(METHODS)}."
        )
    kind, fixed = METHODS[name]
    hidden = {"estimator", "random_state", *fixed}
    if fixed.get("partition") == "similarity":
        hidden.add("n_groups")  # the label sets' overlap settles it
    return [param for param in kind().get_params() if param not in hidden]


def check_request(method: LabelMethod, y: Any, at_once: int = 1) -> None:
    """Refuse, before any fit, labels that the method cannot learn, or not with `at_once` models in memory."""
    method.check_size(label_matrix(y), at_once)
