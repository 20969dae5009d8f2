"""What becomes of a study whose sets need a hierarchy that the build does not have."""

from collections.abc import Collection

from sequela.concepts.study import Study
from sequela.core.errors import InputError

_WAY_OUT = (
    "Add --vocabulary with Athena's download, or accept their few listed members with "
    "`without_hierarchy: keep` in the study."
)


def settle_incomplete_sets(study: Study, incomplete: Collection[str]) -> Study:
    """Apply the study's `without_hierarchy` to these sets, and record their names in it."""
    study = study.model_copy(update={"sets_without_hierarchy": list(incomplete)})
    if study.without_hierarchy == "keep":
        return study
    if study.without_hierarchy == "stop":
        raise InputError(f"{_cause(incomplete)} {_WAY_OUT}")
    _refuse_incomplete_cohort_or_label(study, incomplete)
    features = {
        name: feature for name, feature in study.features.items() if (feature.set or name) not in incomplete
    }
    sets = {name: members for name, members in study.sets.items() if name not in incomplete}
    return study.model_copy(update={"features": features, "sets": sets})


def incomplete_sets_note(study: Study) -> str | None:
    """What a reader of the build must know about those sets, if there are any."""
    if not study.sets_without_hierarchy:
        return None
    cause = _cause(study.sets_without_hierarchy)
    if study.without_hierarchy == "keep":
        return f"{cause} The study keeps them, so they miss many rows. --vocabulary would complete them."
    return f"{cause} Their features are left out. {_WAY_OUT}"


def _refuse_incomplete_cohort_or_label(study: Study, incomplete: Collection[str]) -> None:
    """A feature can be done without. A cohort or a label that misses rows would just be wrong."""
    faults = [
        f"{key}: the set {name} cannot be complete without a hierarchy (concept_ancestor) that holds it, so "
        f"{'concepts' if key.startswith('covariates.') else 'persons'} would be missed. "
        "Add --vocabulary with Athena's download, or accept its few listed members "
        "with `without_hierarchy: keep` in the study."
        for key, name in study.set_uses().items()
        if name in incomplete and not key.startswith("features.")
    ]
    if faults:
        raise InputError(*faults)


def _cause(names: Collection[str]) -> str:
    listed = ", ".join(names)
    return (
        "Some sets of codes, such as drug classes, can be listed in full only from the vocabulary's "
        f"hierarchy (concept_ancestor). For these sets there is none that holds them: {listed}."
    )
