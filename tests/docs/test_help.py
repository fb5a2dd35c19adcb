import re

import pytest
from typer.main import get_command

from farmcalc.cli import _app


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
