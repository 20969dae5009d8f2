"""Every name that the manual shows says what it takes and gives, and has an example that runs."""

import dataclasses
import doctest
import inspect
import pkgutil
import re
import shutil
import textwrap
from functools import cached_property
from pathlib import Path

import pytest
from pydantic import BaseModel

import sequela

MANUAL = "\n".join(page.read_text() for page in sorted((Path(__file__).parents[1] / "docs").rglob("*.md")))
NEED_SPARK = ("sequela.build_frames", "sequela.score_frames")
ESTIMATOR_METHODS = (
    "fit",
    "predict",
    "predict_proba",
    "risks_and_decisions",
    "risks_by_window",
    "contributions",
)
# Each function's results. Where a class has internal members too, its public ones are named.
RESULTS = {
    "sequela.backtest": {"api.backtest.BacktestResult": None},
    "sequela.build": {"etl.folder.BuildFolder": ("manifest", "scan"), "etl.folder.Manifest": None},
    "sequela.build_frames": {"api.build_frames.Frames": None},
    "sequela.check": {"etl.quality.results.Quality": None},
    "sequela.compare": {"api.compare.CompareResult": None},
    "sequela.demo": {"api.demo.Demo": None},
    "sequela.describe": {"api.describe.Description": None},
    "sequela.evaluate": {"api.evaluate.Evaluation": None},
    "sequela.export": {"api.export.Exported": None},
    "sequela.open": {"analysis.tables.Tables": ("names", "columns", "sql", "scan", "close")},
    "sequela.score": {"api.score.Scores": None, "scoring.runs.RunRecord": ()},
    "sequela.stage": {"api.stage.StagedExtract": None},
    "sequela.study_list": {"api.study.ListedStudy": None, "api.study.ListedSet": None},
    "sequela.study_show": {"api.study.ShownStudy": None, "api.study.ShownSet": None},
    "sequela.synth": {"api.synth.SyntheticExtract": None},
    "sequela.train": {"api.train.Trained": None},
    "sequela.validate": {"api.validate.Validated": None},
    "sequela.api.sources.load_dataset": {"modeling.data.dataset.Dataset": ("complete", "y")},
    "sequela.modeling.store.load_model": {
        "modeling.stored_model.StoredModel": ("predict", "contributions", "risks_over_time")
    },
}


def public_names():
    """The package's own names, and those that a page imports or spells out in full."""
    names = {f"sequela.{name}" for name in dir(sequela)}
    for module, imported in re.findall(r"^from (sequela[\w.]*) import ([\w, ]+)$", MANUAL, re.MULTILINE):
        names |= {f"{module}.{name}" for name in imported.split(", ")}
    # python.md has a table of modules, and of the names in each.
    for module, cell in re.findall(r"^\| `(sequela\.[\w.]+)` \|([^|]+)\|", MANUAL, re.MULTILINE):
        names |= {f"{module}.{name}" for name in re.findall(r"`(\w+)`", cell)}
    names |= set(re.findall(r"`(sequela(?:\.\w+){2,})", MANUAL))
    return sorted(name for name in names if callable(pkgutil.resolve_name(name)))


PUBLIC = public_names()


def section(documented, heading):
    """The text under a heading of the docstring, without its indent."""
    found = re.search(rf"^{heading}:\n((?:(?: {{4}}.*)?(?:\n|$))+)", inspect.getdoc(documented), re.MULTILINE)
    return textwrap.dedent(found[1]).strip() if found else ""


def entries(documented, heading):
    listed = re.findall(r"^(\w[\w, ]*): \S", section(documented, heading), re.MULTILINE)
    return {name for names in listed for name in names.split(", ")}


def members(kind, names=None):
    """A class's public methods and properties, less those that it inherits from a library."""
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith("sequela")]
    found = {name: member for base in own for name, member in vars(base).items() if name[0] != "_"}
    return [
        member
        for name, member in found.items()
        if (names is None or name in names)
        and (inspect.isfunction(member) or isinstance(member, property | cached_property))
    ]


def members_that_follow(name):
    """An estimator's own members, or those of what a function returns. Their examples continue its own."""
    public = pkgutil.resolve_name(name)
    if inspect.isclass(public):
        return members(public, ["fit_resample"] if hasattr(public, "fit_resample") else ESTIMATOR_METHODS)
    results = RESULTS.get(name, {}).items()
    return [member for kind, names in results for member in members(result_class(kind), names)]


def result_class(name):
    return pkgutil.resolve_name(f"sequela.{name}")


def faults(documented):
    """What its docstring lacks. A property needs only words."""
    if not documented.__doc__:
        return ["a docstring"]
    if not callable(documented):
        return []
    lacks = [] if section(documented, "Example") else ["Example"]
    if inspect.isclass(documented) and issubclass(documented, Exception):
        return lacks
    signature = inspect.signature(documented)
    if inspect.isfunction(documented) and signature.return_annotation and not section(documented, "Returns"):
        lacks.append("Returns")
    # Both ways, so that a parameter which is gone does not stay in the docstring.
    return lacks + sorted((signature.parameters.keys() - {"self"}) ^ entries(documented, "Args"))


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_documents_its_parameters_its_result_and_an_example(name):
    documented = [pkgutil.resolve_name(name), *members_that_follow(name)]

    assert {each: faults(each) for each in documented if faults(each)} == {}


@pytest.mark.parametrize("name", [kind for kinds in RESULTS.values() for kind in kinds])
def test_a_result_documents_its_fields(name):
    kind = result_class(name)
    if dataclasses.is_dataclass(kind):
        fields = {field.name for field in dataclasses.fields(kind)}
    else:
        fields = set(kind.model_fields) if issubclass(kind, BaseModel) else set()

    assert entries(kind, "Attributes")
    assert fields - entries(kind, "Attributes") == set()


def test_every_class_that_a_function_returns_is_held_to_this():
    held = {result_class(kind) for kinds in RESULTS.values() for kind in kinds}
    functions = filter(inspect.isfunction, (getattr(sequela, name) for name in dir(sequela)))
    returned = [inspect.signature(function).return_annotation for function in functions]

    ours = {kind for kind in returned if inspect.isclass(kind) and kind.__module__.startswith("sequela")}
    assert ours - held == set()


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return sequela.demo(tmp_path_factory.mktemp("docstrings") / "demo", persons=2_000).path


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.spark] if name in NEED_SPARK else []) for name in PUBLIC]
)
def test_the_examples_run(name, demo, tmp_path, monkeypatch, request):
    """Beside the demo's output, with nothing imported but `sequela` and the name itself."""
    public = pkgutil.resolve_name(name)
    names = {"sequela": sequela, public.__name__: public}
    if name in NEED_SPARK:
        names["spark"] = request.getfixturevalue("spark")
    shutil.copytree(demo, tmp_path / "demo", symlinks=True)
    monkeypatch.chdir(tmp_path)
    if name == "sequela.score_frames":
        # The demo's own study has hundreds of features, which take a local Spark many minutes.
        built = sequela.build("demo/extract", "small", study=sequela.study_init(standalone=True))
        sequela.train(built.path, "demo/model", recipe="logistic", folds=2, overwrite=True)

    for documented in (public, *members_that_follow(name)):
        example = section(documented, "Example")
        if example.startswith(">>>"):
            with_output = doctest.DocTestParser().get_doctest(example, names, name, None, None)
            assert doctest.DocTestRunner().run(with_output).failed == 0
        else:
            exec(compile(example, name, "exec"), names)
