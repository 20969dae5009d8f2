"""The manual's pages hang together, and none has a block that no test looks at."""

import re
import tomllib

import pytest
import yaml

import sequela
from sequela.cli import app
from sequela.concepts.catalogue import Entry
from support.manual import FENCED, OUTPUTS, PAGES, ROOT, blocks_of, blocks_of_kind, page_name, shows

# test_schedulers.py runs the files of these titles.
SCHEDULERS_FILES = ("sequela.env", "crontab", "sequela.service", "sequela.timer", "sequela_nightly.py")
KINDS_WITH_OWN_TESTS = ("sh install", "yaml catalogue", "r")


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_every_block_is_run_or_checked(page):
    unchecked = []
    previous = None
    for block in blocks_of(page):
        if block.kind in OUTPUTS:
            is_checked = previous and (previous.is_example or previous.kind in OUTPUTS)
        elif block.need == "scheduler":
            is_checked = block.title in SCHEDULERS_FILES
        else:
            is_checked = block.is_example or block.kind in (*KINDS_WITH_OWN_TESTS, "text diagram")
        if not is_checked:
            unchecked.append(f"{block.place}: ```{block.kind}")
        previous = block
    assert unchecked == [], "CONTRIBUTING.md lists the kinds of block"


@pytest.mark.parametrize(
    ("shown", "approximate", "is_shown"),
    [
        ("overall   0.86  1,500", False, True),
        ("Reading\n...\nDone in ... s", False, True),
        ("Reading\nDone in 3 s", False, False),
        ("overall 0.86", False, False),
        ("overall 0.85 1,500", False, False),
        ("overall 0.85 1,450", True, True),
        ("overall 0.60 1,500", True, False),
        ("overall 0.86 1,000", True, False),
        ("adults 0.86 1,500", True, False),
    ],
)
def test_shown_output_is_compared_with_the_real_one(shown, approximate, is_shown):
    assert shows(shown, "Reading\noverall 0.86 1,500\nDone in 3 s\n", approximate) is is_shown


@pytest.mark.parametrize("block", blocks_of_kind("sh install"), ids=lambda block: block.place)
def test_installing_names_real_extras_and_targets(block):
    """The commands themselves are left to .ci/run, which has environments to spare."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    for line in block.text.splitlines():
        command = line.partition("#")[0].strip()
        if with_extras := re.fullmatch(r"pip install '\.\[(.+)\]'", command):
            assert set(with_extras[1].split(",")) <= set(extras)
        else:
            assert command in ("pip install .", *(f"make {target}" for target in targets))


@pytest.mark.parametrize("block", blocks_of_kind("yaml catalogue"), ids=lambda block: block.place)
def test_a_catalogue_entry_is_valid(block):
    (entry,) = yaml.safe_load(block.text).values()
    assert Entry.model_validate(entry | {"group": "symptom"}).concepts


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in readme] == []


def anchors(page):
    """The anchor that GitHub gives to each heading."""
    prose = FENCED.sub("", page.read_text())
    headings = re.findall(r"^#+ (.+)$", prose, flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#([^)\s]+)", page.read_text()):
        assert anchor in anchors(page.parent / target if target else page), f"{target}#{anchor}"


def test_the_references_name_every_command_option_and_function():
    import typer

    commands = (ROOT / "docs" / "commands.md").read_text()
    for name, command in typer.main.get_command(app).commands.items():
        options = [option.opts[0] for option in command.params if option.opts[0].startswith("--")]
        assert [word for word in (f"sequela {name}", *options) if word not in commands] == []
    functions = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in dir(sequela) if f"`{name}" not in functions] == []
