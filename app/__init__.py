"""Sequela builds a prediction study from OMOP data, trains a model on it, and scores new patients.

Each command is a function of the same name, and `help(sequela.build)` describes one.

    Try it:           demo, synth
    Design a study:   study_list, study_init, study_show, study_schema
    Build its tables: stage, check, build, explain
    Look at them:     describe, query, open
    Model:            train, compare, backtest, validate, recalibrate
    Use the model:    score, evaluate, export
    On Spark:         build_frames, score_frames

The functions' examples run beside the folder that `sequela.demo("demo")` writes.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sequela.core.errors import InputError, QualityGateError, SequelaError

if TYPE_CHECKING:
    from sequela.api.backtest import backtest as backtest
    from sequela.api.build import build as build
    from sequela.api.build_frames import build_frames as build_frames
    from sequela.api.check import check as check
    from sequela.api.compare import compare as compare
    from sequela.api.demo import demo as demo
    from sequela.api.describe import describe as describe
    from sequela.api.evaluate import evaluate as evaluate
    from sequela.api.explain import explain as explain
    from sequela.api.export import export as export
    from sequela.api.query import open as open
    from sequela.api.query import query as query
    from sequela.api.recalibrate import recalibrate as recalibrate
    from sequela.api.score import score as score
    from sequela.api.score_frames import score_frames as score_frames
    from sequela.api.stage import stage as stage
    from sequela.api.study import study_init as study_init
    from sequela.api.study import study_list as study_list
    from sequela.api.study import study_schema as study_schema
    from sequela.api.study import study_show as study_show
    from sequela.api.synth import synth as synth
    from sequela.api.train import train as train
    from sequela.api.validate import validate as validate

# Imported on first use: the libraries behind these cost seconds to load.
_MODULE_OF = {
    "backtest": "backtest",
    "build": "build",
    "build_frames": "build_frames",
    "check": "check",
    "compare": "compare",
    "demo": "demo",
    "describe": "describe",
    "evaluate": "evaluate",
    "explain": "explain",
    "export": "export",
    "open": "query",
    "query": "query",
    "recalibrate": "recalibrate",
    "score": "score",
    "score_frames": "score_frames",
    "stage": "stage",
    "study_init": "study",
    "study_list": "study",
    "study_schema": "study",
    "study_show": "study",
    "synth": "synth",
    "train": "train",
    "validate": "validate",
}

__all__ = ["InputError", "QualityGateError", "SequelaError"]


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'sequela' has no attribute {name!r}")
    return getattr(import_module(f"sequela.api.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return sorted([*__all__, *_MODULE_OF])
