"""The methods of `train` and `compare` by their full names."""

import re

_NAMES = {
    "null": "same risk for everyone",
    "xgboost": "XGBoost",
    "svm": "support vector machine",
    "naive-bayes": "naive Bayes",
    "mlp": "neural network",
    "dense-net": "dense neural network",
    "knn": "nearest neighbours",
    "forest": "random forest",
    "logistic": "logistic regression",
    "tree": "decision tree",
    "br": "one model for each outcome",
    "cc": "classifier chain",
    "bcc-i": "Bayesian chain by information",
    "bcc-c": "Bayesian chain by co-occurrence",
    "lc": "label powerset",
    "ps": "pruned sets",
    "cdn": "dependency network",
    "rakel": "RAkEL",
    "homer": "HOMER",
    "elppjd-ls": "ELPPJD by similarity",
    "elppjd-sb": "ELPPJD by size",
    "auto": "automatic blend",
}


def full_name(method: str) -> str:
    """`knn(k=3)` is `nearest neighbours (k=3)`, and `age-only` is `age only`. Other names are kept."""
    name = re.split(r"[(\[ ]", method, maxsplit=1)[0]
    if name in _NAMES:
        return _NAMES[name] + method.removeprefix(name).replace("(", " (", 1)
    return re.sub("-only$", " only", method)
