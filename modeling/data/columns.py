"""Finding a table's columns by the names and globs that users type."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from sequela.core.errors import InputError, did_you_mean


def matching(patterns: Sequence[str], columns: Sequence[str], option: str) -> list[str]:
    """The columns that any name or glob picks, in any letter case. One that picks nothing is an error."""
    picked: dict[str, None] = {}
    faults = []
    for pattern in patterns:
        found = picks(pattern, columns)
        if not found:
            faults.append(f"{option} {pattern} matches no column.{did_you_mean(pattern, columns)}")
        picked.update(dict.fromkeys(found))
    if faults:
        raise InputError(*faults)
    return list(picked)


def picks(pattern: str, columns: Sequence[str]) -> list[str]:
    """The columns of one name or glob, or of several with commas between them if each picks some."""
    if pattern in columns:
        return [pattern]
    wanted = pattern.strip().lower()
    if wanted == "*":
        return list(columns)
    same = [name for name in columns if name.strip().lower() == wanted]
    found = same or [name for name in columns if fnmatchcase(name.lower(), wanted)]
    if found or "," not in pattern:
        return found
    parts = [picks(part, columns) for part in pattern.split(",")]
    return [name for part in parts for name in part] if all(parts) else []


def spelled_out(patterns: Sequence[str], columns: Sequence[str]) -> set[str]:
    """The columns that are named in full, and not merely caught by a glob."""
    words = {word.strip().lower() for pattern in patterns for word in (pattern, *pattern.split(","))}
    words.discard("*")
    return {name for name in columns if name.strip().lower() in words}


def bare(name: str) -> str:
    """A column's name without case, spaces or punctuation: `Person ID` is `person_id`."""
    return re.sub(r"[\W_]", "", name.lower())


def find_column(columns: Sequence[str], usual_names: Iterable[str]) -> str | None:
    """The column with the first of these names that any has, however it is spelled."""
    found = find_columns(columns, usual_names)
    return found[0] if found else None


def find_columns(columns: Sequence[str], usual_names: Iterable[str]) -> list[str]:
    by_bare_name = {bare(name): name for name in reversed(columns)}
    return [by_bare_name[bare(name)] for name in usual_names if bare(name) in by_bare_name]
