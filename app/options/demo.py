"""The options of `demo`."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from sequela.core.options import Option, Options, Out, Seed

# With fewer, there may be no cases to learn from.
FEWEST_PERSONS = 200


@dataclass(frozen=True)
class DemoCommand(Options):
    out: Out = "sequela-demo"
    _: KW_ONLY
    # With fewer, the children's stratum has too few cases for the model card to show how its flags do.
    persons: Annotated[int, Option("How many synthetic persons to make.", "N", at_least=FEWEST_PERSONS)] = (
        40_000
    )
    seed: Seed = 0
