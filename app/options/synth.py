"""The options of `synth`."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from sequela.core.options import Option, Options, Out, Overwrite, Seed

MAX_PERSONS = 100_000_000
MAX_ROWS_PER_PERSON = 1_000_000


@dataclass(frozen=True)
class SynthCommand(Options):
    out: Out
    _: KW_ONLY
    persons: Annotated[int, Option("How many persons to make.", "N", at_least=1, at_most=MAX_PERSONS)] = 5_000
    seed: Seed = 0
    format: Annotated[str, Option("The format of the tables.", choices=("parquet", "csv"))] = "parquet"
    rows_per_person: Annotated[
        int,
        Option("How many event rows a person has, on average.", "N", at_least=1, at_most=MAX_ROWS_PER_PERSON),
    ] = 200
    shuffle: Annotated[
        bool, Option("Scatter each person's rows through the tables, and do not keep them together.")
    ] = False
    overwrite: Overwrite = False
