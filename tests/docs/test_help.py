import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from farmcalc.cli import _app

ROOT = Path(__file__).resolve().parents[2]


def commands(command, words=()):
    yield " ".join(words), command
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, (*words, name))


COMMANDS = dict(commands(get_command(_app([]))))


@pytest.mark.parametrize("name", COMMANDS)
def test_help_explains_everything_in_a_users_words(cli, name):
    run = cli(*name.split(), "--help")
    assert run.status == 0
    assert re.findall(r"<[a-z%].*>", run.out) == []
    for parameter in COMMANDS[name].params:
        assert parameter.help
        assert parameter.metavar or parameter.is_flag


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manual_shows_only_commands_and_options_that_exist(page):
    text = page.read_text("utf-8").replace("\\\n", "")
    blocks = "".join(re.findall(r"^```\w*\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
    for line in re.findall(r"^farmcalc (.*)", blocks, re.MULTILINE):
        words = shlex.split(line, comments=True)
        command = COMMANDS.get(" ".join(words[:2])) or COMMANDS[words[0]]
        known = {option for parameter in command.params for option in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= known
