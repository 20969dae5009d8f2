"""What `--help` shows beyond the options: an example of each command."""

from functools import partial
from typing import Any

from typer.core import TyperArgument

EXAMPLES = {
    "": ["sequela demo", "sequela build --help"],
    "demo": ["sequela demo --out demo"],
    "synth": ["sequela synth --out extract --persons 5000"],
    "stage": ["sequela stage postgresql://analyst@warehouse/omop --schema cdm --out extract"],
    "check": ["sequela check extract --study readmission --out checked"],
    "build": ["sequela build extract --study readmission --out build"],
    "describe": [
        "sequela describe build --by readmitted --out described",
        "sequela describe build --by age:45,65 --out by-age",
    ],
    "train": [
        "sequela train build --out model",
        "sequela train patients.csv --label died --id patient_id --out model",
    ],
    "validate": ["sequela validate other-site --model model --out validated"],
    "recalibrate": ["sequela recalibrate other-site --model model --out local-model"],
    "compare": ["sequela compare build --methods logistic,xgboost --out compared"],
    "backtest": ["sequela backtest build --out backtested"],
    "score": ["sequela score extract --model model --out scores"],
    "evaluate": ["sequela evaluate scores later-build --out judged"],
    "query": [
        "sequela query build",
        'sequela query build "SELECT sex, count(*) FROM cohort GROUP BY sex"',
        'sequela query scores "FROM latest_scores WHERE flagged" -o flagged.xlsx',
    ],
    "export": ["sequela export build --to postgresql://analyst@warehouse/omop --schema results"],
    "explain": ["sequela explain extract --person 1042 --feature cough"],
    "study": ["sequela study list", "sequela study show readmission"],
    "study list": ["sequela study list --sets"],
    "study show": ["sequela study show study.yaml --cdm extract"],
    "study init": ["sequela study init study.yaml --extends readmission"],
    "study schema": ["sequela study schema > study.schema.json"],
}


def complete_help(command: Any, path: tuple[str, ...] = ()) -> None:
    """Give a command and those under it their examples, and take Python's types out of their help."""
    # Typer would cut the line in the list of commands short.
    command.short_help = (command.help or "").partition("\n\n")[0]
    if examples := EXAMPLES.get(" ".join(path)):
        # A paragraph that starts with a backspace keeps its lines.
        command.epilog = "\n  ".join(["\b\nExample:", *examples])
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            parameter.display_type_rich = lambda ctx: None  # type: ignore[method-assign]
            parameter.get_usage_pieces = partial(_in_usage_line, parameter)  # type: ignore[method-assign]
    for name, subcommand in getattr(command, "commands", {}).items():
        complete_help(subcommand, (*path, name))


def _in_usage_line(argument: TyperArgument, _context: object) -> list[str]:
    """Typer would put braces round a required argument, which a reader might type."""
    return [f"{argument.metavar}" if argument.required else f"[{argument.metavar}]"]
