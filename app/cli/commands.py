"""Gives a command the options that its model declares."""

import inspect
import os
import sys
from collections.abc import Callable, Collection, Sequence
from functools import wraps
from typing import Annotated, Any

import typer

from sequela.core.options import Argument, Declared, Options, declared

Command = Callable[..., None]


def options_from(model: type[Options], *, omit: Collection[str] = ()) -> Callable[[Command], Command]:
    """Fill a command's `**options` with the model's fields, after any parameters of its own."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [p for p in signature.parameters.values() if p.kind is p.KEYWORD_ONLY]
        shown = [field for field in declared(model) if not (field.option.python_only or field.name in omit)]
        parameters = [*map(_parameter, shown), *own]

        @wraps(command)
        def within_threads(**options: Any) -> None:
            _bound_pools(options.get("threads"))
            command(**options)

        within_threads.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
        within_threads.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return within_threads

    return decorate


def _bound_pools(threads: int | None) -> None:
    """Polars and BLAS each size one pool for the whole process, as they load.

    So only a command, which owns its process and has not imported them yet, can hold them to `--threads`.
    A bad number is refused with the other options.
    """
    if threads and threads > 0 and "polars" not in sys.modules:
        os.environ["POLARS_MAX_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(threads)


def _parameter(field: Declared) -> inspect.Parameter:
    option, kind = field.option, _parsed_type(field)
    metavar = option.metavar or "|".join(option.choices) or None
    if isinstance(option, Argument):
        shown = typer.Argument(metavar=field.flag, help=option.help)
    elif kind is bool and field.default is False:
        # Naming the flag stops Typer from adding its opposite, `--no-overwrite`.
        shown = typer.Option(field.flag, help=option.help)
    else:
        flags = [] if kind is bool else [field.flag]
        shown = typer.Option(*flags, metavar=metavar, help=option.help)
    return inspect.Parameter(
        field.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if field.is_required else field.default,
        annotation=Annotated[kind, shown],
    )


def _parsed_type(field: Declared) -> Any:
    """What the parser makes of the user's words. Paths stay text, since `Path` would mangle a URL."""
    if Sequence in field.types or list in field.types:
        return list[str]
    if str in field.types:
        return str
    return next((kind for kind in (bool, float, int) if kind in field.types), str)
