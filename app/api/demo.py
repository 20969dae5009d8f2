"""`sequela demo`: the whole main job, on synthetic data."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sequela.core.atomic import output_folder
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.options.demo import DemoCommand

_TRIALS = 3
_ROWS_PER_PERSON = 80


@dataclass(frozen=True)
class Demo:
    """What `sequela.demo` made.

    Attributes:
        path: The folder, which holds extract/, build/, model/ and scores/.
        auroc: The model's held-out AUROC, on synthetic data. It is None if there were too few cases.
        scored: The persons who could still be helped on the extract's last day.
        flagged: How many of them the model flagged.
    """

    path: Path
    auroc: float | None
    scored: int
    flagged: int

    @property
    def report(self) -> Path:
        """The model card."""
        return self.path / "model" / "report.html"


@takes(DemoCommand)
def demo(options: DemoCommand) -> Demo:
    """Make a synthetic extract, then build, train and score it. An earlier demo at `out` is replaced.

    Returns:
        A `Demo`, with the folder's `path` and the main figures.

    Example:
        done = sequela.demo("small-demo", persons=1_000)
        print(done.auroc, done.report)
    """
    out, persons, seed = options.out, options.persons, options.seed
    with output_folder(Path(out), "demo", overwrite=True) as draft, _steps_only():
        from sequela.api.synth import synth

        extract = synth(draft / "extract", persons=persons, seed=seed, rows_per_person=_ROWS_PER_PERSON)

        from sequela.api.build import build

        built = build(extract.path, draft / "build")

        log.info("Loading XGBoost", extra={"stage": "load"})
        from sequela.api.score import score
        from sequela.api.train import train

        model = train(built.path, draft / "model", trials=_TRIALS, seed=seed)
        run = score(built.path, draft / "scores", model=model.path).record
    return Demo(Path(out), model.evaluation["overall"]["auroc"], run.scored, run.flagged)


@contextmanager
def _steps_only() -> Iterator[None]:
    """Each command's closing words would name a draft folder, and its warnings are about invented data."""

    def is_step(record: logging.LogRecord) -> bool:
        return hasattr(record, "stage")

    log.addFilter(is_step)
    try:
        yield
    finally:
        log.removeFilter(is_step)
