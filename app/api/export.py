"""`sequela export`: a build's or a scores folder's tables into a database."""

from dataclasses import dataclass
from pathlib import Path

from sequela.analysis.tables import Tables
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.names import comma_list
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.options.export import ExportCommand
from sequela.warehouse.export import chosen_tables, export_tables
from sequela.warehouse.targets import address_of, open_target


@dataclass(frozen=True)
class Exported(ShownInNotebook):
    """What `sequela.export` wrote.

    Attributes:
        database: The database's URL, without its login.
        schema: The schema that was written to, if one was given.
        rows: The rows written to each table that changed.
    """

    database: str
    schema: str | None
    rows: dict[str, int]

    @property
    def changed(self) -> bool:
        """Whether anything was written. It is false where the database was up to date."""
        return bool(self.rows)

    def _overview(self) -> Overview:
        facts = {"Database": self.database, "Schema": self.schema, "Changed": self.changed}
        written = [{"table": table, "rows written": rows} for table, rows in self.rows.items()]
        return Overview("Export", facts, written)


@takes(ExportCommand)
def export(options: ExportCommand) -> Exported:
    """Copy a folder's tables into PostgreSQL or SQLite, under their own names, in one transaction.

    A repeat changes nothing, a later night adds only its run, and a table that Sequela did not make is
    never replaced.

    Returns:
        An `Exported`, with the `rows` written to each table.

    Example:
        exported = sequela.export("demo/scores", to="sqlite:///risks.db")
        print(exported.rows)
    """
    address = address_of(str(options.to), options.schema)
    folders = [options.folder] if isinstance(options.folder, str | Path) else options.folder
    with Tables(*folders) as tables:
        names = chosen_tables(tables, comma_list(options.table))
        with open_target(address, options.schema) as target:
            rows = export_tables(tables, names, target, overwrite=options.overwrite)
    exported = Exported(address.name, options.schema, rows)
    place = f"schema {options.schema} of {address.name}" if options.schema else address.name
    summary = f"Wrote {sum(rows.values()):,} rows to {place}." if rows else f"Nothing changed in {place}."
    log.info(summary, extra={"changed": exported.changed, "rows": rows})
    return exported
