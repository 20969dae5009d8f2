"""The option of every command that judges a model on persons who may have trained it."""

from typing import Annotated

from sequela.core.options import Option

SharedIds = Annotated[
    str | None,
    Option(
        "Whether an id that training also had is the same person here, or some other one. Default: "
        "Sequela compares their rows.",
        choices=("same", "other"),
    ),
]
