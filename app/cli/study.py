"""`sequela study`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

import sequela
from sequela.cli.commands import options_from
from sequela.cli.text_table import table
from sequela.core.progress import log
from sequela.options.study import COHORT_OPTIONS, StudyShowCommand

study = Typer(
    help="List, inspect and write studies.",
    suggest_commands=False,
    no_args_is_help=True,
    rich_markup_mode=None,
)


class Format(StrEnum):
    text = "text"
    json = "json"


FormatOption = Annotated[Format, Option(case_sensitive=False, metavar="text|json", help="How to print it.")]


@study.command("list")
def list_studies(
    sets: Annotated[bool, Option("--sets", help="List the catalogue's sets and labs instead.")] = False,
    format: FormatOption = Format.text,
) -> None:
    """List the built-in studies."""
    rows = [asdict(row) for row in sequela.study_list(sets=sets)]
    if format is Format.json:
        print(json.dumps(rows, indent=2))
    else:
        counted = [row | {"outcomes": len(row["outcomes"])} if "outcomes" in row else row for row in rows]
        print(table(list(rows[0]), [list(row.values()) for row in counted]))


@study.command()
@options_from(StudyShowCommand, omit=(*COHORT_OPTIONS, "engine", "master"))
def show(
    *,
    members: Annotated[bool, Option("--members", help="List every member of every set.")] = False,
    format: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Check a study, and show its sets and their members."""
    from sequela.cli.study_text import describe

    shown = sequela.study_show(**options)
    if format is Format.json:
        design = shown.study.model_dump(mode="json", exclude={"sets"}, exclude_none=True)
        print(json.dumps(asdict(shown) | {"study": design, "empty_sets": shown.empty_sets}, indent=2))
    else:
        print(describe(shown, all_members=members, sets_only=bool(options["set"])))


@study.command()
def init(
    file: Annotated[Path, Argument(metavar="FILE", help="The file to write. It must not exist.")] = Path(
        "study.yaml"
    ),
    extends: Annotated[
        str, Option(metavar="NAME", help="The built-in study to start from. `sequela study list` names them.")
    ] = "pasc",
    standalone: Annotated[
        bool, Option("--standalone", help="Write a small study that extends none.")
    ] = False,
) -> None:
    """Write a study file to edit."""
    path = sequela.study_init(file, extends=extends, standalone=standalone)
    log.info(f"Wrote {path}. Edit it, then check it with: sequela study show {path}")


@study.command()
def schema() -> None:
    """Print the JSON Schema of a study file, for editors."""
    print(json.dumps(sequela.study_schema(), indent=2))
