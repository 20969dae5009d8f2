"""What `train`, `validate` and `recalibrate` all return: a folder, and a model's figures."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from sequela.core.display import Overview, ShownInNotebook
from sequela.modeling.evaluation.results import Evaluation
from sequela.reports.model.overview import model_overview


@dataclass(frozen=True)
class JudgedModel(ShownInNotebook):
    """Each kind says what these attributes mean for it."""

    path: Path
    model_id: str
    results: Evaluation = field(repr=False)
    evaluation: dict[str, Any] = field(repr=False)
    _title: ClassVar[str]

    @property
    def report(self) -> Path:
        """The report, which may be shared."""
        return self.path / "report.html"

    def _overview(self) -> Overview:
        return model_overview(self._title, self.model_id, self.results, self.report)
