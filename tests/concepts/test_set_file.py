"""Sets exported from ATLAS and N3C."""

import json

import pytest

from sequela.concepts.study import Item
from support.studies import ACUTE, faults_of, small_study


def item(concept, standard="S", **flags):
    keys = {"descendants": "includeDescendants", "mapped": "includeMapped", "excluded": "isExcluded"}
    fields = {"CONCEPT_ID": concept, "CONCEPT_NAME": "A name", "STANDARD_CONCEPT": standard}
    return {"concept": fields} | {key: flags.get(flag, False) for flag, key in keys.items()}


ITEMS = [item(1), item(2, descendants=True, mapped=True), item(3, excluded=True, standard="N"), item(4, None)]
COHORT = {
    "ConceptSets": [
        {"id": 4, "name": "COVID-19", "expression": {"items": [item(10)]}},
        {"id": 0, "name": "Test", "expression": {"items": [item(20)]}},
    ]
}
DOWNLOAD = (
    '"Concept Name","Concept Code","Concept Id"\n"Obese, class II","443",763589\n"Obesity","414",433736\n'
)


@pytest.fixture
def definition(tmp_path):
    def write(content, **keys):
        path = tmp_path / ("set.json" if isinstance(content, dict | list) else "set.txt")
        content = json.dumps(content) if isinstance(content, dict | list) else content
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return {"x": {"file": str(path), **keys}}

    return write


def imported(sets):
    return small_study(sets=sets).sets["x"]


@pytest.mark.parametrize(
    "export",
    [
        {"items": ITEMS},
        {"ConceptSets": [{"id": 0, "name": "Only", "expression": {"items": ITEMS}}]},
        {"concept_set_container": {}, "version": {"codesetId": 7}, "items": ITEMS},
        {"name": "Cohort", "expression": json.dumps({"items": ITEMS})},
        json.dumps({"items": ITEMS}).encode("utf-8-sig"),
        json.dumps({"items": ITEMS}).encode("utf-16"),
        json.dumps({"items": ITEMS}).replace("A name", "Fièvre").encode("latin-1"),
        "Concept Set ID,Name,Concept ID,Standard Concept,Exclude,Descendants,Mapped\n"
        "9,S,1,S,false,false,false\n9,S,2,S,false,TRUE,true\n9,S,3,N,true,false,false\n9,S,4,,0,0,0",
    ],
)
def test_every_shape_gives_the_same_items(definition, export):
    members = imported(definition(export))
    assert members.concepts == [1, 4]
    assert members.items == [Item(concept=2, descendants=True, mapped=True), Item(concept=3, excluded=True)]
    assert members.source_concepts == [4]
    assert members.file is None


@pytest.mark.parametrize(("pick", "concept"), [(4, 10), (0, 20), ("covid-19", 10), ("0", 20)])
def test_pick_takes_an_id_or_a_name(definition, pick, concept):
    assert imported(definition(COHORT, pick=pick)).concepts == [concept]


def test_pick_chooses_a_version_from_a_download_of_concept_set_members(definition):
    table = "codeset_id,concept_id,concept_set_name\n11,1,Obesity\n12,1,Obesity\n12,2,Obesity"
    assert imported(definition(table, pick=12)).concepts == [1, 2]
    (fault,) = faults_of({"periods": ACUTE, "sets": definition(table, pick="Obesity")})
    assert "11 (Obesity), 12 (Obesity)" in fault


@pytest.mark.parametrize(
    ("column", "standard", "other"),
    [
        ("Standard Concept Caption", "Standard", "Non-Standard"),
        ("standard_concept", "S", "NA"),
        ("Concept", "Standard", "Non-standard"),
        ("Kind", "Classification", "non standard"),
        ("is_standard", "TRUE", "FALSE"),
    ],
)
def test_a_non_standard_item_matches_the_source_concept(definition, column, standard, other):
    members = imported(definition(f"Id\t{column}\n254761\t{standard}\n766429\t{other}"))
    assert members.source_concepts == [766429]


def test_pick_chooses_among_the_sets_of_a_table(definition):
    table = "concept set,Id,Name,Include\ncough,11,A,y\nfever,22,B,y\ncough,33,C,n"
    members = imported(definition(table, pick="Cough"))
    assert (members.concepts, members.items) == ([11], [Item(concept=33, excluded=True)])


def test_what_is_not_applied_gets_a_warning(definition, caplog):
    imported(definition({"items": ITEMS}))
    assert not caplog.text
    imported(definition(COHORT | {"PrimaryCriteria": {}}, pick=4))
    assert "criteria (such as age, visits and earlier events) are not applied" in caplog.text


def test_the_studys_keys_join_the_files_and_the_source_holds_no_path(definition):
    members = imported(definition(COHORT, pick=4, concepts=[5], exclude=[6], source_codes=["U07.1"]))
    assert (members.concepts, members.exclude, members.source_codes) == ([5, 10], [6], ["U07.1"])
    assert members.source == "set.json: COVID-19"


@pytest.mark.parametrize(
    "saved",
    [
        DOWNLOAD,
        DOWNLOAD.encode("utf-8-sig"),
        DOWNLOAD.replace("Obesity", "Obésité").encode("cp1252"),
        DOWNLOAD.replace("\n", "\r\n"),
        DOWNLOAD.replace("\n", "\r"),
        DOWNLOAD.replace('",', '";'),
        DOWNLOAD.replace('",', '"\t'),
        DOWNLOAD.replace('"Concept Id"', "CONCEPT_ID"),
        DOWNLOAD.replace("\n", ",,\n,,,,\n\n"),
        DOWNLOAD.replace("763589", " 763589.0 "),
        "Obesity, version 3\n\n" + DOWNLOAD,
        "id,concept_id\n1,763589\n2,433736",
        "id,omop_concept_id\n1,763589\n2,433736",
        "Id\n763589\n4.33736E+05",
        DOWNLOAD.encode("utf-16"),
        "set,concept_id\nobesity,763589\nObesity,433736",
        "codeset_id,concept_set_name,concept_id\n7,Obesity,763589\n7,Obese,433736",
    ],
)
def test_a_download_saved_another_way(definition, saved):
    assert imported(definition(saved)).concepts == [763589, 433736]


@pytest.mark.parametrize(
    ("export", "keys", "expected"),
    [
        (COHORT, {}, "Set `pick` to one id or name: 4 (COVID-19), 0 (Test)."),
        (COHORT, {"pick": "covid19"}, "Did you mean 'COVID-19'?"),
        (COHORT, {"pick": 9}, "It holds 4 (COVID-19), 0 (Test)."),
        ({"items": ITEMS}, {"pick": 9}, "Remove `pick`."),
        ({"ConceptSets": []}, {}, "holds no named concept set"),
        ({"items": []}, {}, "includes no concept"),
        ({"items": [item(1, excluded=True)]}, {}, "includes no concept"),
        ({"items": [item(1), item(444239.5)]}, {}, "item 2: the concept id '444239.5' is not a whole"),
        ({"items": [item(1, excluded="maybe")]}, {}, "whether it is excluded"),
        ({"items": [1, 2]}, {}, "is not a concept set export"),
        ([1, 2], {}, "is not a concept set export"),
        ('{"items": [\n{"concept": }', {}, "line 2: not valid JSON"),
        ('{"a":' * 100_000, {}, "is not a concept set export"),
        ("code,name\nU09.9,Long COVID", {}, "has no `Concept Id` or `concept_id` column"),
        ("concept_id\n", {}, "includes no concept"),
        ("concept_id\n4.17E+06", {}, "line 2: the concept id '4.17E+06'"),
        ('{"items": [{"concept": {"CONCEPT_ID": 4.3373e+05}}]}', {}, "may have been rounded"),
        ("Concept Set,Id\ncough,254761\nfever,437663", {}, "Set `pick` to one id or name: cough, fever."),
        ("codelist_name,concept_id\na,254761\nb,437663", {}, "Set `pick`"),
        ("concept_set_name,version,concept_id\na,1,254761\na,2,437663", {}, "1 (a), 2 (a)"),
        ("set,concept_id\na,254761\n,4038519\nb,437663", {"pick": "a"}, "line 3: the set is blank"),
        ("id,nm\n39720311000001101,A tablet", {}, "too large for one, as SNOMED CT and dm+d codes are"),
        ("conceptId,term\n414916001,Obesity\n294493008,Lifelong obesity", {}, "check digit of a SNOMED CT"),
        ("id,code,name\n1,R05,Cough\n2,R50,Fever", {}, "only numbers the rows"),
        ("id,bnf_code\n318248,0205", {}, "another coding system"),
        ("concept_id,concept_id\n254761,437663", {}, "more than one column of concept ids"),
        ("concept_id,name\n254761;Cough", {}, "separated by ';', and the header's by ','"),
        (b"PK\x03\x04", {}, "is a workbook or a zip"),
        ("concept_id\n433.000", {}, "no thousands separator"),
        ("name,code,concept_id\nObese, class II,443,763589", {}, "line 2: 4 fields, and the header has 3"),
        ('name,concept_id\n"Obese,1\nObesity,2', {}, "Check its quotes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_faults(definition, export, keys, expected):
    (fault,) = faults_of({"periods": ACUTE, "sets": definition(export, **keys)})
    assert fault.startswith("study: sets.x.file: ")
    assert expected in fault


@pytest.mark.parametrize(
    ("file", "pick", "included", "first"),
    [
        ("cohort_charybdis_148.json", None, 3, 43530714),
        ("cohort_phenotypelibrary_2_covid_dx_or_test.json", "COVID-19", 1, 37311061),
        ("expression_phenotypelibrary_1072_set15_includemapped.json", None, 3, 35205780),
        ("n3c_pasc_v2.json", 708775231, 2, 705076),
        ("n3c_resultpos_v5.json", None, 10, 9191),
        ("n3c_enclave_download_obesity.csv", None, 77, 4171317),
    ],
)
def test_published_exports(public_data, file, pick, included, first):
    members = imported({"x": {"file": str(public_data / "vocabulary" / "atlas" / file), "pick": pick}})
    kept = members.concepts + [each.concept for each in members.items if not each.excluded]
    assert len(kept) == included
    assert first in kept


def test_every_published_export_keeps_each_item_and_flag(public_data):
    checked = 0
    for path in (public_data / "vocabulary" / "atlas").glob("*.json"):
        export = json.loads(path.read_bytes())
        for each in export.get("ConceptSets", [{"id": None, "expression": export}]):
            members = imported({"x": {"file": str(path), "pick": each["id"]}})
            read = [Item(concept=concept) for concept in members.concepts] + members.items
            flags = ("includeDescendants", "includeMapped", "isExcluded")
            assert sorted((i.concept, i.descendants, i.mapped, i.excluded) for i in read) == sorted(
                (i["concept"]["CONCEPT_ID"], *(i.get(flag, False) for flag in flags))
                for i in each["expression"]["items"]
            )
            checked += 1
    assert checked == 11
