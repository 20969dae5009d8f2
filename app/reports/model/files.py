"""The two files of a card: report.html and evaluation.json."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from sequela.modeling.evaluation.evaluation_file import JsonObject, evaluation_json
from sequela.modeling.store import FORMAT_VERSION
from sequela.reports.kit.page import write_page
from sequela.reports.model.card import Card, Section
from sequela.reports.model.summary import summary


def write_evaluation(folder: Path, card: Card, model_id: str, more: JsonObject) -> JsonObject:
    """Write evaluation.json, and return its content. `more` are the keys of one command alone."""
    labels, settings = card.dataset.labels.columns, card.settings
    content: JsonObject = {"format_version": FORMAT_VERSION, "model_id": model_id}
    if card.is_multi_label:
        content["labels"] = list(labels)
        for name in ("method", "base", "decode", "resample"):
            content[name] = str(settings[name]) if settings.get(name) else None
    else:
        content |= {"label": labels[0], "recipe": str(settings.get("recipe", "default"))}
    content |= more | evaluation_json(card.evaluation)
    (folder / "evaluation.json").write_text(json.dumps(content, indent=1, allow_nan=False), encoding="utf-8")
    return content


def write_card(
    folder: Path,
    card: Card,
    sections: Iterable[Section | None],
    *,
    kind: str,
    subtitle: str,
    how_judged: str,
    note: str | None,
    weaknesses: Sequence[str],
) -> None:
    """Write report.html. A section that does not apply is None. `how_judged` is a sentence of the summary."""
    labels = card.dataset.labels.columns
    write_page(
        folder / "report.html",
        "card/page.html",
        card=card,
        private=card.is_private,
        disclosure=None if card.is_private else card.rules,
        is_synthetic=(card.dataset.manifest or {}).get("is_synthetic", False),
        page_kind=kind,
        title=card.title_of(labels[0]) if len(labels) == 1 else f"{len(labels)} outcomes",
        subtitle=subtitle,
        note=note,
        summary=summary(card, how_judged),
        weaknesses=weaknesses,
        sections=[section for section in sections if section],
    )
