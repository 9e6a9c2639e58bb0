"""A database that fails just when the agents have started does not end ``run``."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from replygate.cli.commands import run
from replygate.cli.service import desk as service
from tests.support.postgres import postgres


@pytest.mark.parametrize(
    ("step", "has_panel", "way_on"),
    [
        ("_greeting", False, "Ctrl-C stops it."),
        ("_greeting", True, "token="),
        ("invitation", True, "token="),
    ],
)
def test_the_greeting_waits_for_the_database(shop, monkeypatch, capsys, step, has_panel, way_on):
    stop = SimpleNamespace(raised=False)
    with postgres() as server:
        shop.configure(database_url=f"{server.url}/postgres")
        desk = service.Desk(shop.settings, stop)
        pauses = iter([server.start, lambda: None, lambda: setattr(stop, "raised", True)])
        desk.panel = Mock() if has_panel else None
        as_written = getattr(run, step)

        def without_its_database(*arguments):
            monkeypatch.setattr(run, step, as_written)
            server.stop()
            return as_written(*arguments)

        @contextmanager
        def started(*_, **__):
            yield desk
            desk.database.close()

        monkeypatch.setattr(run, "StopSignal", lambda: stop)
        monkeypatch.setattr(run, "running_desk", started)
        monkeypatch.setattr(run, step, without_its_database)
        monkeypatch.setattr(service, "time", SimpleNamespace(sleep=lambda _: next(pauses)()))
        run.command(shop.config, no_panel=not has_panel)

    said = capsys.readouterr().out
    assert said.count("Working ") == said.count(way_on) == 1
    assert "Stopped. 0 case(s)" in said
