"""The parser's complaints in plain words, with a near name only where it is close."""

import re
from typing import Any

from sequela.core.errors import did_you_mean


def usage_message(error: Any) -> str:
    """What to say of a mistake that Typer found. Its kinds of error are private, so their words tell."""
    message: str = error.format_message()
    context, parameter = getattr(error, "ctx", None), getattr(error, "param", None)
    if context is None:
        return message
    if unknown := re.match(r"No such command '(.*)'", message):
        names = list(context.command.commands)
        way_out = did_you_mean(unknown[1], names) or f" The commands are {', '.join(names)}."
        return f"There is no command {unknown[1]!r}.{way_out}"
    if message.startswith("No such option"):
        flags = [flag for known in context.command.params for flag in known.opts if flag.startswith("--")]
        nearest = did_you_mean(error.option_name, flags)
        return f"`{context.command_path}` has no option {error.option_name!r}.{nearest}"
    if "unexpected extra argument" in message:
        return f"{message}. Put quotes round a value with spaces or a *, and repeat an option for each value."
    return _about_parameter(parameter, message) if parameter else message


def _about_parameter(parameter: Any, message: str) -> str:
    flag = next((name for name in parameter.opts if name.startswith("--")), parameter.metavar)
    if message.startswith("Missing"):
        wanted = flag if flag == parameter.metavar else f"{flag} {parameter.metavar}"
        return f"{wanted} is missing. {parameter.help}"
    if "valid int" in message:
        return f"{flag} takes a whole number, written in digits alone."
    if "valid number" in message or "valid float" in message:
        return f"{flag} takes a number, such as 0.05 or 30."
    return message.replace("Value error, ", "")
