import ast
from importlib import import_module
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import farmcalc

FOLDER = Path(__file__).parents[2] / "notebooks"
each_notebook = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem
)


@each_notebook
def test_a_notebook_imports_only_what_is_public(path):
    code = "\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "code")
    for line in ast.walk(ast.parse(code)):
        if isinstance(line, ast.ImportFrom) and line.module.startswith("farmcalc"):
            assert line.module in ["farmcalc", *[f"farmcalc.{name}" for name in dir(farmcalc)]]
            assert {each.name for each in line.names} <= set(import_module(line.module).__all__)


@each_notebook
def test_a_notebook_runs_without_complaint_and_plots(path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": FOLDER}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output.text for output in outputs if "Warning" in output.get("text", "")]
    assert any("image/png" in output.get("data", {}) for output in outputs)
