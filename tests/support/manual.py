"""The manual's fenced blocks: finding them, running them, and comparing the output that they show.

CONTRIBUTING.md says what each kind of fence means.
"""

import contextlib
import io
import math
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import yaml

import sequela

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(
    r"^ *(?P<mark>`{3,}|~{3,})(?P<info>[^\n]*)\n(?P<text>.*?)^ *(?P=mark)$", re.MULTILINE | re.DOTALL
)
TITLE = re.compile(r' title="([^"]+)"')
NUMBER = r"(-?\d+(?:,\d{3})*(?:\.\d+)?)"

LANGUAGES = ("sh", "python", "sql", "yaml")
# What an example may need beyond the demo, as the word after its language.
NEEDS = ("postgres", "s3", "spark", "eunomia")
OUTPUTS = ("text output", "text output approximate")


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    kind: str
    title: str | None
    text: str

    @property
    def language(self):
        return self.kind.partition(" ")[0]

    @property
    def need(self):
        return self.kind.partition(" ")[2] or None

    @property
    def is_example(self):
        return self.language in LANGUAGES and self.need in (None, *NEEDS)

    @property
    def place(self):
        return f"{page_name(self.page)}:{self.line}"


def page_name(page):
    return str(page.relative_to(ROOT))


def blocks_of(page):
    text = page.read_text()
    blocks = []
    for found in FENCED.finditer(text):
        title = TITLE.search(found["info"])
        kind = TITLE.sub("", found["info"]).strip()
        line = text.count("\n", 0, found.start()) + 1
        blocks.append(Block(page, line, kind, title and title[1], dedent(found["text"])))
    return blocks


def blocks_of_kind(kind):
    return [block for page in PAGES for block in blocks_of(page) if block.kind == kind]


def pages_that_need(need):
    return [page for page in PAGES if any(b.is_example and b.need == need for b in blocks_of(page))]


def run_page(page, need=None, *, extract="demo/extract", adapt=lambda text: text, names=None):
    """Run the page's examples that have this need, in order, in the current folder.

    A study is built on `extract`. `adapt` rewrites each example first, and Python starts with `names`.
    """
    names = dict(names or {})
    printed = None
    mismatches = []
    for block in blocks_of(page):
        if block.kind not in OUTPUTS:
            is_due = block.is_example and block.need == need
            printed = run_example(block, adapt(block.text), extract, names) if is_due else None
        elif printed is not None and not shows(block.text, printed, block.kind.endswith("approximate")):
            mismatches.append(f"{block.place} shows\n{block.text}but its example printed\n{printed}")
    assert not mismatches, "\n".join(mismatches)


def run_example(block, text, extract, names):
    """What the example printed."""
    if block.language == "sh":
        return run_program(block, "bash", "-euo", "pipefail", "-c", text)
    if block.language == "sql":
        return run_program(block, "sequela", "query", "demo/build", "demo/scores", text)
    if block.language == "python":
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(text, block.place, "exec"), names)
        return printed.getvalue()
    study = Path(block.title or f"{yaml.safe_load(text).get('name', 'study')}.yaml")
    study.write_text(text)
    sequela.build(extract, f"study-at-line-{block.line}", study=study)
    return ""


def run_program(block, *command, **options):
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
    assert done.returncode == 0, f"{block.place} ended with status {done.returncode}:\n{done.stdout}"
    return done.stdout


def shows(shown, printed, approximate=False):
    """Whether the shown lines stand together among the printed ones. `...` stands for any text."""
    shown, printed = _without_layout(shown), _without_layout(printed)
    # The parts alternate between words and figures.
    parts = re.split(NUMBER, shown) if approximate else [shown]
    words, figures = parts[::2], parts[1::2]
    pattern = NUMBER.join(".*?".join(map(re.escape, part.split("..."))) for part in words)
    matches = re.finditer(f"^{pattern}$", printed, re.MULTILINE | re.DOTALL)
    return any(all(map(_is_near, figures, match.groups())) for match in matches)


def _without_layout(text):
    """The widths of columns follow their widest value, which may not be among those shown."""
    lines = [" ".join(re.sub("─+", "─", line).split()) for line in text.splitlines()]
    return "\n".join(line for line in lines if line)


def _is_near(shown, printed):
    """A model's figures move a little with the versions of the libraries that fit it."""
    slack = 0.05 if "." in shown else 3
    shown, printed = (float(figure.replace(",", "")) for figure in (shown, printed))
    return math.isclose(shown, printed, rel_tol=0.1, abs_tol=slack)
