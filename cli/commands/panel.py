"""``panel``: serve the panel without the agents."""

import time
from contextlib import closing

from replygate.cli.options import DEFAULT_SETTINGS, Config
from replygate.cli.panel import invitation, panel_process
from replygate.cli.service.analyst_starter import AnalystStarter
from replygate.cli.service.processes import StopSignal
from replygate.settings.file import load_settings
from replygate.store.schema import open_database


def command(config: Config = DEFAULT_SETTINGS) -> None:
    """Serve the panel alone. It works while the agents are down."""
    settings, stop = load_settings(config), StopSignal()
    database = open_database(settings.database_url)
    welcome = invitation(settings, database)
    analyst = AnalystStarter(database, settings)
    with panel_process(config, settings) as panel, closing(analyst):
        panel.wait_until_listening(settings.panel.local_host, settings.panel.port)
        print(welcome, flush=True)
        while not stop.raised:
            time.sleep(0.5)
            panel.revive()
            analyst.look()
