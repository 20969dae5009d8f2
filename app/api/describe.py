"""`sequela describe`: the first three results of a paper, from a build."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sequela.core.atomic import output_folder, refuse_inside
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.errors import InputError
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.datasets.build_rows import naming_damage
from sequela.describing import courses, incidence, table_one
from sequela.describing.groups import Groups, find_groups
from sequela.etl.folder import BuildFolder, is_build_folder
from sequela.options.describe import DescribeCommand
from sequela.reports.description.figures import Figures, OutcomeCurves
from sequela.reports.description.report import write_description

_TABLES = ("table1", "incidence", "courses", "groups", "known")


@dataclass(frozen=True)
class Description(ShownInNotebook):
    """What `sequela.describe` found. Each table is exact, and is also a Parquet file in `path`.

    Attributes:
        path: The folder that was written.
        table1: Each predictor's mean and standard deviation by group, and its standardised difference.
        incidence: Each outcome's cumulative incidence by group and day, with its interval.
        courses: How common each feature is in each 4-week window, by group.
        groups: The size of each group.
        known: How many rows have a value, for each row of `table1`.
    """

    path: Path
    table1: pl.DataFrame
    incidence: pl.DataFrame
    courses: pl.DataFrame
    groups: pl.DataFrame
    known: pl.DataFrame

    @property
    def report(self) -> Path:
        """The report, which is the only file that may be shared."""
        return self.path / "report.html"

    def _overview(self) -> Overview:
        return Overview("Description of a build", {"Report": self.report, "Exact tables": ", ".join(_TABLES)})


@takes(DescribeCommand)
def describe(options: DescribeCommand) -> Description:
    """Describe a build's cohort: Table 1, each outcome's cumulative incidence, and each feature's course.

    `out` gets one report that may be shared, and the exact tables, which may not.

    Returns:
        A `Description`, with the exact tables as Polars frames and the report's path.

    Example:
        described = sequela.describe("demo/build", "described", by="sex")
        print(described.table1.filter(predictor="age"))
    """
    build, out = BuildFolder(options.build), Path(options.out)
    if not is_build_folder(build.path):
        raise InputError(f"{build.path} is not a build folder. Give the --out of `sequela build`.")
    refuse_inside(out, build.path)
    with output_folder(out, "describe", overwrite=options.overwrite) as draft, naming_damage(build.path):
        log.info("Describing the cohort", extra={"stage": "describe"})
        groups = find_groups(build, options.by)
        if groups.members.is_empty():
            raise InputError(f"Nobody is in the cohort of {build.path}. Its report says who was left out.")
        exact_table, shared_table = table_one.table_one(build, groups)
        follow_ups = [(follow_up, follow_up.curves()) for follow_up in incidence.follow_ups(build, groups)]
        exact_curves = [curves.select(incidence.SCHEMA.names()) for _, curves in follow_ups]
        all_courses = courses.feature_courses(build, groups)
        described = Description(
            out,
            table1=exact_table.select(table_one.COLUMNS),
            incidence=pl.concat([pl.DataFrame(schema=incidence.SCHEMA), *exact_curves]),
            courses=all_courses.select(courses.COLUMNS),
            groups=groups.sizes(),
            known=exact_table.select("predictor", "group", "known"),
        )
        for name in _TABLES:
            getattr(described, name).write_parquet(draft / f"{name}.parquet")

        log.info("Writing the report", extra={"stage": "report"})
        figures = Figures(
            by=groups.column,
            looks_ahead=groups.known_on_day > max(build.manifest.study.prediction_day, 0),
            sizes=described.groups,
            persons=groups.members["person_id"].n_unique(),
            table=shared_table,
            outcomes=[_to_draw(follow_up, curves, groups) for follow_up, curves in follow_ups],
            courses=all_courses,
        )
        write_description(draft / "report.html", build, figures, options.min_cell)
    return described


def _to_draw(follow_up: incidence.FollowUp, curves: pl.DataFrame, groups: Groups) -> OutcomeCurves:
    """A curve is a risk only if its group was settled before it starts. Else it is drawn for everyone.

    Whoever has to live until day 90 to join a group cannot die in it sooner (immortal time).
    """
    is_pooled = groups.known_on_day >= follow_up.first_day
    if is_pooled:
        curves = follow_up.pooled().curves()
    return OutcomeCurves(follow_up.outcome, curves, follow_up.left_out, is_pooled)
