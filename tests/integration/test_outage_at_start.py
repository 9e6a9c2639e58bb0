"""A database that fails just when the agents have started does not end ``run``."""

from contextlib import contextmanager
from types import SimpleNamespace

from replygate.cli.commands import run
from replygate.cli.service import desk as service
from tests.support.postgres import postgres


def test_the_greeting_waits_for_the_database(shop, monkeypatch, capsys):
    stop = SimpleNamespace(raised=False)
    with postgres() as server:
        shop.configure(database_url=f"{server.url}/postgres")
        desk = service.Desk(shop.settings, stop)
        pauses = iter([server.start, lambda: None, lambda: setattr(stop, "raised", True)])

        @contextmanager
        def without_its_database(*_, **__):
            server.stop()
            yield desk
            desk.database.close()

        monkeypatch.setattr(run, "StopSignal", lambda: stop)
        monkeypatch.setattr(run, "running_desk", without_its_database)
        monkeypatch.setattr(service, "time", SimpleNamespace(sleep=lambda _: next(pauses)()))
        run.command(shop.config, no_panel=True)

    said = capsys.readouterr().out
    assert said.count("Working ") == said.count("Ctrl-C stops it.") == 1
    assert "Stopped. 0 case(s)" in said
