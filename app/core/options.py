"""How a command's options are declared: once, as a dataclass that serves Python and the command line.

Each field is annotated with an `Argument` or an `Option`, which holds its help and its limits. `takes`
makes a function's parameters from the fields, and `sequela.cli.commands.options_from` a command's.
A module that declares options imports no large library, so that `--help` answers at once.
"""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, Field, dataclass, fields
from functools import wraps
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, ParamSpec, TypeVar, Union, get_args, get_origin

from sequela.core.errors import InputError, did_you_mean
from sequela.core.frames import DataFrame, Frame, wrap_frames
from sequela.core.urls import is_url

Parameters = ParamSpec("Parameters")
Model = TypeVar("Model", bound="Options")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Option:
    """What a field means and may hold.

    `metavar` stands for its value in `--help`, and `in_python` is a sentence that only the docstring gets.
    """

    help: str
    metavar: str | None = None
    choices: Sequence[str] = ()
    at_least: float | None = None
    at_most: float | None = None
    python_only: bool = False
    takes_url: bool = False
    in_python: str = ""


class Argument(Option):
    """A field that the command line takes by position."""


@dataclass(frozen=True)
class Declared:
    """One field of an options model."""

    name: str
    annotation: Any
    option: Option
    default: Any

    @property
    def is_required(self) -> bool:
        return self.default is MISSING

    @property
    def flag(self) -> str:
        """The field as messages name it."""
        if isinstance(self.option, Argument):
            return self.option.metavar or self.name.upper()
        return "--" + self.name.replace("_", "-")

    @property
    def types(self) -> tuple[Any, ...]:
        """The alternatives of its annotation, with `Sequence[str]` as `Sequence`."""
        is_union = get_origin(self.annotation) in (Union, UnionType)
        alternatives = get_args(self.annotation) if is_union else (self.annotation,)
        return tuple(get_origin(alternative) or alternative for alternative in alternatives)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The base of every options model. Making one checks it, and names all its faults at once."""

    def __post_init__(self) -> None:
        faults = [fault for field in declared(type(self)) for fault in self._settle(field)]
        faults += self.faults()
        if faults:
            raise InputError(*dict.fromkeys(faults))

    def faults(self) -> Iterator[str]:
        """What is wrong beyond the limits of single fields. A model adds to `super().faults()`."""
        yield from ()

    def given(self, *names: str) -> list[str]:
        """The flags of those of these options that differ from their defaults."""
        by_name = {field.name: field for field in declared(type(self))}
        changed = [name for name in names if getattr(self, name) not in (by_name[name].default, [], ())]
        return [by_name[name].flag for name in changed]

    def _settle(self, field: Declared) -> Iterator[str]:
        """Put a choice in lower case, wrap a data frame, and yield the field's faults."""
        value, option = getattr(self, field.name), field.option
        if value is None:
            return
        if Path in field.types:
            value = wrap_frames(value, f"the {field.name} frame")
            object.__setattr__(self, field.name, value)
            yield from _misplaced_frames(value, field)
        if option.choices:
            choice = str(value).strip().lower()
            object.__setattr__(self, field.name, choice)
            if choice not in option.choices:
                nearest = did_you_mean(choice, option.choices)
                yield f"{field.flag} {value!r} is unknown. Choose {_either(option.choices)}.{nearest}"
        if not _is_within_limits(value, option):
            yield f"{field.flag} must be {_limits(option)}."
        needs_path = Path in field.types and not option.takes_url
        if needs_path and isinstance(value, str | Path) and is_url(value):
            yield f"{field.flag} is a URL. Give a path on this machine."


def declared(model: type[Options]) -> list[Declared]:
    """A model's fields: its own first, then those of the groups that it inherits."""
    by_name: dict[str, Field[Any]] = {field.name: field for field in fields(model)}
    names = [name for group in model.__mro__ for name in inspect.get_annotations(group) if name in by_name]
    found = []
    for name in dict.fromkeys(names):
        annotation, option = get_args(by_name[name].type)
        found.append(Declared(name, annotation, option, by_name[name].default))
    return found


def faults_of(check: Callable[[], object]) -> tuple[str, ...]:
    """The faults that `check` raises, so that they can be reported with the others."""
    try:
        check()
    except InputError as error:
        return error.faults
    return ()


def takes(
    model: Callable[Parameters, Model],
) -> Callable[[Callable[[Model], Result]], Callable[Parameters, Result]]:
    """Turn a function of one options model into a function of that model's fields.

    Type checkers, editors and `help` all see the fields, and the docstring gains their descriptions.
    """
    assert isinstance(model, type)
    known = declared(model)

    def decorate(run: Callable[[Model], Result]) -> Callable[Parameters, Result]:
        @wraps(run)
        def function(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
            return run(model(*arguments, **keywords))

        parameters = inspect.signature(model).parameters
        shown = [parameters[field.name].replace(annotation=field.annotation) for field in known]
        shown.sort(key=lambda parameter: parameter.kind)
        function.__signature__ = inspect.signature(run).replace(parameters=shown)  # type: ignore[attr-defined]
        function.__doc__ = _with_parameters(inspect.getdoc(run) or "", known)
        return function

    return decorate


def _with_parameters(docstring: str, known: Sequence[Declared]) -> str:
    """A docstring with a section on the parameters, before its `Returns:` and `Example:`."""
    wrapper = textwrap.TextWrapper(100, " " * 4, " " * 8, break_on_hyphens=False)
    parameters = "\n".join(wrapper.fill(f"{field.name}: {_help_in_python(field)}") for field in known)
    description, *sections = re.split(r"\n\n(?=Returns:|Example:)", docstring)
    return "\n\n".join([description, f"Args:\n{parameters}", *sections])


def _help_in_python(field: Declared) -> str:
    """The option's help, with keywords in place of flags and a list in place of repeating one."""
    option = field.option
    text = re.sub(r"--([a-z-]+)", lambda flag: f"`{flag[1].replace('-', '_')}`", option.help)
    sentences = [text.replace("Repeatable.", "Give one, or a list.")]
    if not all(choice in text for choice in option.choices):
        sentences.append(f"Choose {_either(option.choices)}.")
    if DataFrame in field.types:
        sentences.append("A table can be a data frame.")
    return " ".join([*sentences, option.in_python]).rstrip()


def _misplaced_frames(value: object, field: Declared) -> Iterator[str]:
    if isinstance(value, Frame) and DataFrame not in field.types:
        if Mapping in field.types:
            yield f"{field.flag} cannot be one frame. Give a mapping of tables' names to frames."
        else:
            yield f"{field.flag} cannot be a frame. Give a path."
    if isinstance(value, Mapping) and Mapping not in field.types:
        one_table = ", or one table" if DataFrame in field.types else ""
        yield f"{field.flag} cannot be a mapping. Give a path{one_table}."


def _is_within_limits(value: Any, option: Option) -> bool:
    # Written so that NaN, which fails every comparison, is outside.
    is_high_enough = option.at_least is None or value >= option.at_least
    return is_high_enough and (option.at_most is None or value <= option.at_most)


def _limits(option: Option) -> str:
    if option.at_most is None:
        return f"at least {option.at_least:,}"
    return f"from {option.at_least:,} to {option.at_most:,}"


def _either(choices: Sequence[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


AS_FRAMES = "OMOP tables can also be given as a mapping of their names to data frames."

Out = Annotated[str | Path, Option("The folder to write.", "DIR")]
Overwrite = Annotated[bool, Option("Replace an earlier output of this command.")]
Seed = Annotated[int, Option("The same seed gives the same result.", "N", at_least=0, at_most=2**32 - 1)]
MinCell = Annotated[int, Option("Reports hide any count of fewer persons than this.", "N", at_least=1)]
Threads = Annotated[int | None, Option("How many cores to use. Default: all.", "N", at_least=1)]
Encoding = Annotated[str, Option("The encoding of text files.", "NAME")]
DateFormat = Annotated[
    str | None,
    Option("How dates are written, such as %d/%m/%Y, where day and month cannot be told apart.", "STRPTIME"),
]
