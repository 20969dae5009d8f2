"""The options of every command that reads an extract."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Optional

from sequela.core.errors import InputError, did_you_mean
from sequela.core.frames import DataFrame
from sequela.core.names import Names, as_list
from sequela.core.options import AS_FRAMES, DateFormat, Encoding, Option, Options, Threads, faults_of
from sequela.core.resources import memory_bytes, thread_count

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

    from sequela.etl.sources.read import ReadOptions


@dataclass(frozen=True, kw_only=True)
class ExtractOptions(Options):
    """Where an extract is, and how to read it."""

    vocabulary: Annotated[
        str | Path | Mapping[str, Any] | None,
        Option(
            "An OMOP vocabulary, such as Athena's download. Default: the extract's own.",
            "DIR",
            takes_url=True,
            in_python=AS_FRAMES,
        ),
    ] = None
    schema: Annotated[
        str | None,
        Option("The database schema that holds the CDM. Default: the one with a table named person.", "NAME"),
    ] = None
    vocabulary_schema: Annotated[
        str | None, Option("The database schema that holds the vocabulary. Default: --schema.", "NAME")
    ] = None
    skip_table: Annotated[Names, Option("Do not read this table of the extract. Repeatable.", "NAME")] = None
    max_rejected: Annotated[
        float,
        Option(
            "Set unreadable rows aside and go on, up to this share of a table, such as 0.01.",
            "SHARE",
            at_least=0,
            at_most=1,
        ),
    ] = 0.0
    date_format: DateFormat = None
    encoding: Encoding = "utf-8"
    memory_limit: Annotated[
        str | int | None,
        Option("The most memory to use, such as 2GB. Default: what the machine has.", "SIZE"),
    ] = None
    threads: Threads = None

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if self.memory_limit:
            yield from faults_of(lambda: self.memory)

    @cached_property
    def memory(self) -> int:
        """The bound on the whole process, in bytes."""
        return memory_bytes(self.memory_limit)

    @cached_property
    def cores(self) -> int:
        return thread_count(self.threads)

    @property
    def query_memory(self) -> int:
        """DuckDB's share. The rest is for Python, its libraries and the arrays outside DuckDB."""
        return max(self.memory // 2 - 250_000_000, 128_000_000)

    @property
    def reading(self) -> "ReadOptions":
        from sequela.etl.sources.read import ReadOptions

        return ReadOptions(
            skip_tables=tuple(as_list(self.skip_table)),
            max_rejected=self.max_rejected,
            date_format=self.date_format,
            encoding=self.encoding,
            threads=self.cores,
            memory_limit=self.query_memory,
        )


@dataclass(frozen=True, kw_only=True)
class BuildOptions(ExtractOptions):
    cohort: Annotated[
        str | Path | DataFrame | None,
        Option(
            "Take the persons and their index dates from this table, and not from the study's rules.", "FILE"
        ),
    ] = None
    index_column: Annotated[
        str | None,
        Option("The column of --cohort that holds the index date, if it has no usual name.", "NAME"),
    ] = None
    as_of: Annotated[date | str | None, Option("Use no data after this day (YYYY-MM-DD).", "DATE")] = None
    max_shift: Annotated[
        int | None,
        Option(
            "The most days by which dates were shifted for privacy. Default: what the extract's manifest "
            "says.",
            "DAYS",
            at_least=0,
        ),
    ] = None
    exclude_site: Annotated[
        Sequence[str | int] | None,
        Option("Leave out the persons of this site (data_partner_id). Repeatable.", "ID"),
    ] = None
    engine: Annotated[
        str, Option("What runs the SQL: duckdb on this machine, or spark.", choices=("duckdb", "spark"))
    ] = "duckdb"
    master: Annotated[
        str | None, Option("The Spark master, for the engine spark. Default: a local session.", "URL")
    ] = None
    spark: Annotated[Optional["SparkSession"], Option("Your own Spark session.", python_only=True)] = None

    def faults(self) -> Iterator[str]:
        if self.master and not self.uses_spark:
            yield "--master names a Spark cluster. Add --engine spark."
        if self.index_column and not self.cohort:
            yield "--index-column names a column of the cohort file. Add --cohort FILE."
        yield from faults_of(lambda: self.as_of_date)
        yield from super().faults()

    @property
    def uses_spark(self) -> bool:
        return self.engine == "spark" or self.spark is not None

    @cached_property
    def as_of_date(self) -> date | None:
        if self.as_of is None:
            return None
        try:
            return datetime.fromisoformat(str(self.as_of)).date()
        except ValueError:
            raise InputError(f"--as-of {self.as_of!r} is not a date. Write it as YYYY-MM-DD.") from None

    def refuse_unknown_sites(self, sites: Sequence[str], fault: str) -> None:
        """A mistyped `--exclude-site` would leave nobody out. `fault` says what such an id is."""
        faults = [
            f"--exclude-site {site!r} is {fault}. Correct it.{did_you_mean(site, sites)}"
            for site in self.excluded_sites
            if site not in sites
        ]
        if faults:
            raise InputError(*faults)

    @property
    def excluded_sites(self) -> list[str]:
        return as_list(self.exclude_site)
