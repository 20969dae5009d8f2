import json
import shutil

import pytest

import sequela
from support.extracts import day
from support.reports import assert_self_contained, text_of
from support.scoring import COUGH, PASC, STUDY, clinic, command, population, trained


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    """Persons 1 to 4 were flagged and 5 to 8 were not. 1, 2, 3 and 5 fell ill; 9 is too recent to tell."""
    folder, model = tmp_path_factory.mktemp("past"), trained(tmp_path_factory) / "model"
    extract = clinic(coughing=[1, 2, 3, 4], well=[5, 6, 7, 8]).person(9, covid=50)
    sequela.score(extract.write(folder / "cdm"), folder / "scores", model=model, as_of=day(30))
    # This cough arrives after the first score, which is the one that is judged.
    extract.event(5, COUGH, 3)
    for person in (1, 2, 3, 5):
        extract.event(person, PASC, 60)
    sequela.score(extract.write(folder / "cdm"), folder / "scores", model=model, as_of=day(90))
    return folder


def test_each_first_risk_is_judged_once(past, tmp_path, capsys):
    build = sequela.build(past / "cdm", tmp_path / "build", study=STUDY, as_of=day(200))
    evaluation = sequela.evaluate(past / "scores", build.path, out=tmp_path / "judged")
    overall = dict(evaluation.results.filter(by="overall")["metric", "value"].rows())
    assert (overall["auroc"], overall["sensitivity"], overall["precision"]) == (0.75, 0.75, 0.75)
    assert set(evaluation.results.filter(by="timing")["group", "rows"].rows()) == {("prospective", 8)}
    assert evaluation.pending == 1
    shown = text_of(tmp_path / "judged" / "report.html")
    assert "0.75" not in shown and "75%" not in shown
    assert "too few cases or non-cases to show" in text_of(tmp_path / "judged" / "report.html", "summary")
    assert_self_contained(tmp_path / "judged" / "report.html")

    assert command("evaluate", past / "scores", build.path) == 0
    printed, page = capsys.readouterr().out, text_of(tmp_path / "judged" / "report.html")
    assert "auroc        0.750" in printed
    assert "trained" not in printed + page
    assert "Do not share the data files beside this page" in page


def test_labels_must_have_matured_and_mean_the_same(past, tmp_path):
    early = sequela.build(past / "cdm", tmp_path / "early", study=STUDY, as_of=day(100))
    with pytest.raises(sequela.InputError, match="has a known label"):
        sequela.evaluate(past / "scores", early.path)
    shorter = STUDY | {"outcomes": {"pasc": {"from": 28, "to": 90}}}
    other = sequela.build(past / "cdm", tmp_path / "other", study=shorter)
    with pytest.raises(sequela.InputError, match=r"outcomes\.pasc\.to is 195 in the model and 90"):
        sequela.evaluate(past / "scores", other.path)
    other_codes = STUDY | {"sets": STUDY["sets"] | {"pasc": {"concepts": [COUGH]}}}
    recoded = sequela.build(past / "cdm", tmp_path / "recoded", study=other_codes)
    with pytest.raises(sequela.InputError, match=r"sets\.pasc\.concepts: 1 only in the model"):
        sequela.evaluate(past / "scores", recoded.path)
    with pytest.raises(sequela.InputError, match="not a scores folder"):
        sequela.evaluate(early.path, past / "scores")


def test_only_rows_that_could_be_flagged_are_judged(tmp_path_factory, tmp_path):
    """All cough. 1 to 3 were flagged, and 1 fell ill. 4 was ill already, and 5's window had closed."""
    extract = clinic(coughing=[1, 2, 3, 4]).event(1, PASC, 60).event(4, PASC, 29)
    extract.person(5, covid=-200).event(5, COUGH, -197).event(5, PASC, -100)
    model, cdm = trained(tmp_path_factory) / "model", extract.write(tmp_path / "cdm")
    sequela.score(cdm, tmp_path / "scores", model=model, as_of=day(30))
    build = sequela.build(cdm, tmp_path / "build", study=STUDY)
    evaluation = sequela.evaluate(tmp_path / "scores", build.path)
    precision = evaluation.results.filter(by="overall", metric="precision")
    assert precision["rows", "flagged", "value"].row(0) == (3, 3, pytest.approx(1 / 3))
    assert "Only those who could have been flagged" in evaluation.notes[0]


def test_those_who_trained_the_model_are_set_apart(tmp_path_factory, tmp_path):
    home = trained(tmp_path_factory)
    cdm = clinic(coughing=[1, 1000, 1001], well=[2]).event(1, PASC, 60).write(tmp_path / "cdm")
    build = sequela.build(cdm, tmp_path / "build", study=STUDY)

    def judged(scored_by, name, **options):
        sequela.score(cdm, tmp_path / name, model=scored_by, as_of=day(30))
        evaluation = sequela.evaluate(tmp_path / name, build.path, **options)
        rows = dict(evaluation.results.filter(metric="precision")["by", "rows"].rows())
        return rows["overall"], rows.get("set_apart"), any("do not record" in n for n in evaluation.notes)

    shared = shutil.copytree(home / "model", tmp_path / "shared", ignore=shutil.ignore_patterns("private"))
    assert judged(home / "model", "own") == (2, 2, False)
    assert judged(shared, "unknown") == (4, None, True)
    assert judged(shared, "told", model=home / "model") == (2, 2, False)
    with pytest.raises(sequela.InputError, match="does not tell who trained it"):
        judged(shared, "untold", model=shared)


def test_another_sites_persons_with_trainings_ids_are_judged(tmp_path_factory, tmp_path):
    cdm = population(200, seed=1).write(tmp_path / "cdm")
    build = sequela.build(cdm, tmp_path / "build", study=STUDY).path
    sequela.score(build, tmp_path / "scores", model=trained(tmp_path_factory) / "model", as_of=day(30))

    found, told = (sequela.evaluate(tmp_path / "scores", build, shared_ids=said) for said in (None, "same"))

    assert set(found.results.filter(by="overall")["rows"]) == {200}
    assert "taken for other persons" in found.notes[0]
    assert set(told.results["by", "rows"].rows()) == {("set_apart", 200)}


@pytest.mark.parametrize("offset", [30, 300], ids=["all trained it", "all are past their window"])
def test_with_nobody_left_it_says_so_and_succeeds(tmp_path_factory, tmp_path, capsys, offset):
    home = trained(tmp_path_factory)
    sequela.score(home / "build", tmp_path / "scores", model=home / "model", as_of=day(offset))
    assert command("evaluate", tmp_path / "scores", home / "build", "--out", tmp_path / "judged") == 0
    printed = capsys.readouterr().out
    assert "auroc" not in printed
    assert all(
        "Nobody else is left" in text for text in (printed, text_of(tmp_path / "judged" / "report.html"))
    )


@pytest.mark.parametrize(("offset", "is_late"), [(30, False), (100, True)])
def test_it_says_where_rows_were_first_scored_late(tmp_path_factory, tmp_path, offset, is_late):
    build = sequela.build(clinic(coughing=[1, 2]).write(tmp_path / "cdm"), tmp_path / "build", study=STUDY)
    model = trained(tmp_path_factory) / "model"
    sequela.score(build.path, tmp_path / "scores", model=model, as_of=day(offset))
    notes = sequela.evaluate(tmp_path / "scores", build.path).notes
    assert any("weeks into their follow-up" in note for note in notes) == is_late


def test_the_report_says_when_the_build_is_synthetic(past, tmp_path):
    def is_called_synthetic():
        sequela.evaluate(past / "scores", build, out=tmp_path / "judged", overwrite=True)
        return "The data are synthetic" in text_of(tmp_path / "judged" / "report.html")

    build = sequela.build(past / "cdm", tmp_path / "build", study=STUDY, as_of=day(200)).path
    assert not is_called_synthetic()

    manifest = json.loads((build / "manifest.json").read_text())
    (build / "manifest.json").write_text(json.dumps(manifest | {"is_synthetic": True}))
    assert is_called_synthetic()
