"""What every section of a model card is made from, and what it gives back."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from markupsafe import Markup

from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.evaluate import ExplainedModel
from sequela.modeling.evaluation.held_out import HeldOut
from sequela.modeling.evaluation.results import Evaluation
from sequela.modeling.options import Settings
from sequela.modeling.training.run import TrainingRun
from sequela.privacy.disclosure import Disclosure
from sequela.reports.kit.page import render
from sequela.reports.model import words

Facts = list[tuple[str, str]]


@dataclass(frozen=True)
class Card:
    """One page about one model. Shareable or private, it shows only what `evaluation` holds."""

    model: ExplainedModel
    settings: Settings
    held_out: HeldOut
    evaluation: Evaluation
    is_private: bool

    @property
    def dataset(self) -> Dataset:
        return self.held_out.dataset

    @property
    def rules(self) -> Disclosure:
        return self.evaluation.rules

    @cached_property
    def unit(self) -> str:
        """What the page's counts count: persons, index dates or rows."""
        return words.unit_of(self.dataset)

    def title_of(self, label: str) -> str:
        return words.label_title(self.dataset, label)

    @property
    def is_multi_label(self) -> bool:
        return self.held_out.is_multi_label

    @property
    def uses_thresholds(self) -> bool:
        """A multi-label model may choose a whole set of flags instead."""
        return self.settings.get("decode", "threshold") == "threshold"


@dataclass(frozen=True)
class TrainingCard(Card):
    """The page of a model that was trained just now, which can also say how."""

    run: TrainingRun
    person_row: int | None
    """Whose waterfall the private page shows."""

    @cached_property
    def unit(self) -> str:
        trained, test = words.unit_of(self.dataset), self.run.test
        return trained if test is None or words.unit_of(test.dataset) == trained else "rows"

    @classmethod
    def of(
        cls, run: TrainingRun, evaluation: Evaluation, *, is_private: bool, person_row: int | None = None
    ) -> Self:
        return cls(run.model, run.plan.settings(), run.held_out, evaluation, is_private, run, person_row)


@dataclass(frozen=True)
class Section:
    title: str
    intro: str | None
    body: Markup


def section(card: Card, title: str, template: str, intro: str | None = None, **content: object) -> Section:
    """Render `templates/card/<template>`, which sees `card` and `words` beside `content`."""
    return Section(title, intro, Markup(render(f"card/{template}", card=card, words=words, **content)))
