import doctest
import importlib
import io
import re
import shlex
from pathlib import Path

import pytest

import farmcalc

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
MODULES_WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "farmcalc").rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    (tmp_path / "datasets").symlink_to(ROOT / "datasets")
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, optionflags=FLAGS, encoding="utf-8")
    assert result.failed == 0


# The last value of an option counts, so these make a page's commands quick.
FEW_GAMES = {
    "simulate": "--bots random --games 3 --jobs 1",
    "compare": "--players 1 --deals 2 --jobs 1",
    "tournament simulate": "--bots random",
    "campaign simulate": "--bots random",
}
NEEDING_THE_READERS_FILES = ("batches.md", "simulator.md", "statistics.md", "strategies.md")


def commands_of(page):
    blocks = re.findall(r"^```\w*\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return re.findall(r"^farmcalc (.*)", "".join(blocks), re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if commands_of(page) and page.name not in NEEDING_THE_READERS_FILES],
    ids=lambda p: p.name,
)
def test_the_commands_run_in_their_order(page, cli, tmp_path, monkeypatch):
    (tmp_path / "datasets").symlink_to(ROOT / "datasets")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("forest\n"))
    for line in commands_of(page):
        typed, _, target = line.partition(" > ")
        few = [options for name, options in FEW_GAMES.items() if line.startswith(name)]
        run = cli(*shlex.split(typed, comments=True), *" ".join(few).split())
        assert run.status == ("with_faults" in line), f"{line}: {run.err}"
        if target:
            Path(target).write_text(run.out, "utf-8")


@pytest.mark.parametrize("page", [*PAGES, *ROOT.glob("[dr]*s/**/README.md")], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", farmcalc.__all__)
def test_every_public_name_is_documented(name):
    assert getattr(farmcalc, name).__name__ == name
    assert f"`{name}`" in (ROOT / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize("name", MODULES_WITH_EXAMPLES)
def test_the_examples_in_docstrings_run(name):
    module = importlib.import_module(name)
    assert doctest.testmod(module, optionflags=FLAGS).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_the_manual_names_only_what_is_public(page):
    text = page.read_text("utf-8").replace("python -m farmcalc.bots.train", "")
    for path, imported in re.findall(r"\bfarmcalc((?:\.\w+)+)(?: import (\w+))?", text):
        first, *rest = filter(None, [*path.split("."), imported])
        if first != "errors":  # A traceback prints the home of its exception.
            assert first in dir(farmcalc)
            public = getattr(getattr(farmcalc, first), "__all__", rest)
            assert not rest or rest[0] in public


@pytest.mark.parametrize("name", sorted(set(dir(farmcalc)) - {*farmcalc.__all__, "__version__"}))
def test_every_public_module_has_what_it_exports(name):
    module = getattr(farmcalc, name)
    assert all(hasattr(module, exported) for exported in module.__all__)
    assert f"`farmcalc.{name}`" in (ROOT / "docs" / "api.md").read_text("utf-8")
