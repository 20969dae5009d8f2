"""The one answer to "is this the same study?", for scoring a build, `train --test` and `evaluate`.

Two studies are the same where they give the same tables. Their wording, checks and windows may differ.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sequela.concepts.study import CODED_TABLES, ConceptSet, Outcome, Study

# What changes neither who is studied, nor a predictor, nor a label.
_NOTES_OF_A_STUDY = {
    "name",
    "description",
    "windows",
    "checks",
    "expectations",
    "without_hierarchy",
    "sets_without_hierarchy",
}
_NOTES_OF_A_PART = {"description", "group", "source"}
# These decide whose label is known, and not what a known label says.
_WHOSE_LABEL_IS_KNOWN = {"coded_since", "observed_through", "censor", "keep_silent_sites"}
_MEMBER_LISTS = ("concepts", "source_concepts")
_MEMBERS_NAMED = 5


@dataclass(frozen=True)
class Difference:
    """One place where a build's study departs from a model's."""

    text: str
    is_of_vocabulary: bool = False
    """The set is written alike in both, and two vocabularies gave it different members."""

    def __str__(self) -> str:
        return self.text


def study_differences(model: Study, build: Study) -> list[Difference]:
    """Every difference in the population, the predictors and the outcomes, set members included.

    Example:
        [str(difference) for difference in study_differences(trained, tonight)]
        # ['periods.acute.to is 27 in the model and 20 in the build.']
    """
    apart = _NOTES_OF_A_STUDY | {"covariates"}
    then, now = (study.model_dump(mode="json", exclude=apart) for study in (model, build))
    return [*_compare(then, now, ()), *_covariate_differences(model, build)]


def predictor_differences(model: Study, build: Study) -> list[Difference]:
    """The differences in the model's predictors, their periods and their sets. The build may have more."""
    found = []
    for name in model.periods:
        found += _compare_parts(model.periods[name], build.periods.get(name), ("periods", name))
    for name in model.features:
        found += _compare_parts(model.features[name], build.features.get(name), ("features", name))
    for name in model.cohort_columns:
        if name not in build.cohort_columns:
            found.append(Difference(f"cohort_columns: {name} is only in the model."))
    sets = [feature.set or name for name, feature in model.features.items()]
    if model.covariates:
        found += _covariate_differences(model, build)
        sets += model.covariates.exclude
    for name in dict.fromkeys(sets):
        if name in build.sets:
            found += _compare_parts(model.sets[name], build.sets[name], ("sets", name))
    return found


def label_differences(model: Study, build: Study, labels: Collection[str]) -> list[Difference]:
    """The differences in what these labels mean, the members of their sets included."""
    outcomes = {label: model.outcomes[label] for label in labels}
    return outcome_differences(outcomes, model.sets, build)


def outcome_differences(
    outcomes: Mapping[str, Outcome], sets: Mapping[str, ConceptSet], build: Study
) -> list[Difference]:
    """`label_differences`, where only a model's outcomes and their sets were kept."""
    found = []
    for label, outcome in outcomes.items():
        place = ("outcomes", label)
        found += _compare_parts(outcome, build.outcomes.get(label), place, ignored=_WHOSE_LABEL_IS_KNOWN)
        for name in sets_of_outcome(label, outcome):
            if name in sets and name in build.sets:
                found += _compare_parts(sets[name], build.sets[name], ("sets", name))
    return list(dict.fromkeys(found))


def sets_of_outcome(label: str, outcome: Outcome) -> list[str]:
    """The names of the sets that decide an outcome."""
    if outcome.death or outcome.column:
        return []
    return [outcome.set or label, *([outcome.result] if outcome.result else [])]


def _covariate_differences(model: Study, build: Study) -> list[Difference]:
    """A concept with no row reads as absent, so a build must have looked for every one that the model has."""
    then, now = (_covariate_rules(study) for study in (model, build))
    found = list(_compare(then, now, ("covariates",)))
    if model.covariates is None or build.covariates is None:
        return found
    if build.covariates.concepts is not None:
        wanted = model.covariates.concepts
        if wanted is None or not set(wanted) <= set(build.covariates.concepts):
            found.append(Difference("covariates.concepts: the build has fewer concepts than the model."))
    return found


def _covariate_rules(study: Study) -> dict[str, Any] | None:
    if study.covariates is None:
        return None
    return {
        "tables": sorted(set(study.covariates.tables)),
        "periods": sorted(study.covariate_periods),
        "ancestors": study.covariates.ancestors,
        "exclude": sorted(set(study.covariates.exclude)),
    }


def _compare_parts(
    model: Any, build: Any, place: tuple[str, ...], ignored: set[str] | None = None
) -> list[Difference]:
    then, now = (part and part.model_dump(mode="json", exclude=ignored) for part in (model, build))
    return list(_compare(then, now, place))


def _compare(model: Any, build: Any, place: tuple[str, ...]) -> Iterator[Difference]:
    if model == build:
        return
    name = ".".join(place)
    if isinstance(model, dict) and isinstance(build, dict):
        is_a_set = len(place) == 2 and place[0] == "sets"
        yield from (_compare_sets if is_a_set else _compare_keys)(model, build, place)
    elif isinstance(model, dict) or isinstance(build, dict):
        yield Difference(f"{name} is only in the {'model' if model else 'build'}.")
    elif isinstance(model, list) and isinstance(build, list) and _holds_parts(model + build):
        yield from _compare_keys(_by_position(model), _by_position(build), place)
    else:
        yield Difference(f"{name} is {model} in the model and {build} in the build.")


def _compare_keys(
    model: dict[str, Any], build: dict[str, Any], place: tuple[str, ...]
) -> Iterator[Difference]:
    # At the second level the keys are users' own names, and a feature may be called "source".
    ignored = _NOTES_OF_A_PART if len(place) >= 2 else set()
    for key in model | build:
        if key not in ignored:
            yield from _compare(model.get(key), build.get(key), (*place, key))


def _compare_sets(
    model: dict[str, Any], build: dict[str, Any], place: tuple[str, ...]
) -> Iterator[Difference]:
    """Sets are compared by their members, in any order, however each came by them."""
    has_same_roots = bool(model["resolved_from"]) and model["resolved_from"] == build["resolved_from"]
    for key in (*_MEMBER_LISTS, "source_codes", "ignore_source_concepts", "long_visits"):
        then, now = set(model[key]), set(build[key])
        sides = [_only_in("model", then - now), _only_in("build", now - then)]
        if any(sides):
            text = f"{'.'.join(place)}.{key}: {'; '.join(filter(None, sides))}."
            yield Difference(text, is_of_vocabulary=has_same_roots and key in _MEMBER_LISTS)
    for key, of_members in (
        ("source_concept_tables", "source_concepts"),
        ("source_code_tables", "source_codes"),
    ):
        then, now = (set(members[key] or CODED_TABLES) for members in (model, build))
        if then != now and model[of_members] and build[of_members]:
            sides = [_only_in("model", then - now), _only_in("build", now - then)]
            yield Difference(f"{'.'.join(place)}.{key}: {'; '.join(filter(None, sides))}.")


def _only_in(side: str, members: set[Any]) -> str:
    named = ", ".join(map(str, sorted(members)[:_MEMBERS_NAMED]))
    return f"{len(members)} only in the {side} ({named})" if members else ""


def _holds_parts(items: list[Any]) -> bool:
    return any(isinstance(item, dict) for item in items)


def _by_position(items: list[Any]) -> dict[str, Any]:
    return {str(number): item for number, item in enumerate(items)}
