"""A running desk, as ``run`` and ``demo`` both use it."""

import time
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from pathlib import Path

import structlog
from rich.console import Console

from replygate.actors.runtime.file_sync import FilePublisher
from replygate.actors.runtime.supervisor import Supervisor, supervised_agents
from replygate.admin.purge import Purger
from replygate.admin.restore import safeguard
from replygate.cli.panel import panel_process
from replygate.cli.service.analyst_starter import AnalystStarter
from replygate.cli.service.database_note import note_database
from replygate.cli.service.knowledge_monitor import KnowledgeMonitor
from replygate.cli.service.preflight import ready_to_run
from replygate.cli.service.processes import Helper, StopSignal
from replygate.cli.service.source_monitor import SourceMonitor
from replygate.cli.service.workflow_monitor import WorkflowMonitor
from replygate.clock import after, utc_now
from replygate.errors import StoreError
from replygate.logs import describe_error
from replygate.monitoring.metrics import serving_metrics
from replygate.monitoring.status import read_status
from replygate.policies.alerts.snapshot import OpenOutage
from replygate.policies.permissions import Agent
from replygate.policies.states import FINISHED, WITH_PEOPLE, State
from replygate.policies.types import Case
from replygate.review.context import Person, UserContext, command_user
from replygate.settings import Settings
from replygate.settings.file import load_settings
from replygate.store.budget.ledger import Ledger
from replygate.store.cases.cases import Cases
from replygate.store.desk.controls import Controls
from replygate.store.monitoring.health import Health
from replygate.store.schema import open_database
from replygate.store.workflows.versions import WorkflowVersions

_AT_REST = (*WITH_PEOPLE, *FINISHED)
_TICK_S = 0.5
_PAUSE_AFTER_ERROR_S = 5
_COMMIT_LAG_S = 5
_PURGED_AT_ONCE = 200

log = structlog.get_logger()


class Desk:
    """The driver's side of a running desk: it reloads files, purges, and reports progress."""

    def __init__(self, settings: Settings, stop: StopSignal) -> None:
        self.settings = settings
        self.stop = stop
        self.started = utc_now()
        self.panel: Helper | None = None
        self.supervisor: Supervisor | None = None
        self._knowledge_watch = KnowledgeMonitor(settings.knowledge)
        self.knowledge = self._knowledge_watch.written
        self._workflow_watch = WorkflowMonitor(settings.workflows)
        self.database = open_database(settings.database_url)
        self._knowledge_watch.publish(self.database)
        self._workflow_watch.publish(self.database)
        self.cases = Cases(self.database, utc_now)
        self._health = Health(self.database, utc_now)
        models = settings.engine.models.model_dump().values() if settings.engine.uses_claude else ()
        self._health.start_afresh([*(mailbox.name for mailbox in settings.mailboxes), *models])
        Ledger(self.database, utc_now).set_caps(settings.caps)
        self.controls = Controls(self.database, settings)
        self.controls.announce_engine()
        if self.controls.is_a_copy():
            safeguard(command_user(settings, self.database))
        self._publisher = FilePublisher(self.database, settings) if settings.ray_address else None
        self._publish_files()
        self.sources = SourceMonitor(self.database, settings, utc_now)
        self.analyst = AnalystStarter(self.database, settings)
        self._told_outages: dict[str, str] = {}
        self._told_cases: dict[int, State] = {}
        self._told_until = self._purge_at = self.started

    def _publish_files(self) -> None:
        if self._publisher:
            self._publisher.publish()

    def _ready_for_workflows(self) -> AbstractContextManager[None]:
        """Agents that run without workflows start again, and meet no mail in between."""
        agents = self.supervisor
        if agents and not agents.settings.workflows:
            return agents.replaced(self.settings)
        return nullcontext()

    def _keep_to_retention(self) -> None:
        if (days := self.settings.retention_days) and utc_now() >= self._purge_at:
            person = Person(name="retention", role=Agent.ADMIN)
            purger = Purger(UserContext(self.database, self.settings, utc_now, person))
            erased = purger.erase_older(after(utc_now(), -86_400 * days), _PURGED_AT_ONCE)
            self._purge_at = after(utc_now(), 0 if erased == _PURGED_AT_ONCE else 3600)

    def _outages(self) -> list[OpenOutage]:
        outages = [item for item in self._health.outages().values() if item.last_at >= self.started]
        now = {outage.server: outage.message for outage in outages}
        for server in now.keys() - self._told_outages.keys():
            log.warning("server_failing", server=server, problem=now[server])
        for server in self._told_outages.keys() - now.keys():
            log.info("server_recovered", server=server)
        self._told_outages = now
        return outages

    def settled_cases(self) -> list[Case]:
        """The cases that have come to rest, or changed while at rest, since the last call."""
        asked_at = utc_now()
        moved = self.cases.moved_since(max(self.started, after(self._told_until, -_COMMIT_LAG_S)))
        news = (id_ for id_, state in moved.items() - self._told_cases.items() if state in _AT_REST)
        found = sorted(self.cases.by_id(news).values(), key=lambda case: case.id)
        self._told_cases = moved | {case.id: case.state for case in found}
        self._told_until = asked_at
        return [case for case in found if case.state in _AT_REST]

    def tick(self) -> list[OpenOutage]:
        time.sleep(_TICK_S)
        self._knowledge_watch.reload(self.database)
        self._workflow_watch.reload(self.database, self._ready_for_workflows)
        if self.supervisor:
            self.supervisor.is_ready()  # raises if an agent could not start again
        self._publish_files()
        self._keep_to_retention()
        self.sources.look_now_and_then()
        if self.panel:
            self.panel.revive()
        return self._outages()

    def mark_stopped(self) -> None:
        with suppress(StoreError):
            self._health.mark_stopped()

    @contextmanager
    def _serving_metrics(self) -> Iterator[None]:
        where = self.settings.metrics
        with ExitStack() as stack:
            if where.enabled:
                status = partial(read_status, self.database, self.settings, utc_now)
                try:
                    stack.enter_context(serving_metrics(where, status))
                except OSError as error:  # no reason to leave the mail unanswered
                    log.warning("metrics_not_served", port=where.port, problem=error.strerror)
            yield

    def keep_working(
        self, tell: Callable[[Case], None], first: Callable[[], None] | None = None
    ) -> None:
        """Until the stop. ``first`` is done once, as soon as the database lets it finish."""
        with self._serving_metrics(), closing(self.analyst):
            while not self.stop.raised:
                try:
                    if first:
                        first()
                        first = None
                    self.tick()
                    self.analyst.look()
                    for case in self.settled_cases():
                        tell(case)
                except StoreError as error:  # the actors ride it out, and so must their parent
                    log.error("database_failing", error=describe_error(error))
                    time.sleep(_PAUSE_AFTER_ERROR_S)


@contextmanager
def running_desk(
    config: Path, console: Console, stop: StopSignal, *, panel: bool
) -> Iterator[Desk]:
    """Check the settings, start the agents and the panel, and stop them when the block ends."""
    with ExitStack() as stack:
        with console.status("Starting the agents (the first run downloads a 24 MB model)"):
            settings = ready_to_run(load_settings(config))
            desk, where = Desk(settings, stop), settings.panel
            note_database(config, settings)
            if panel:
                desk.panel = stack.enter_context(panel_process(config, settings))
            stack.callback(desk.mark_stopped)
            needed = WorkflowVersions(desk.database, utc_now).as_needed(settings)
            supervisor = stack.enter_context(supervised_agents(needed, desk.started))
            desk.supervisor = supervisor
            while not (supervisor.is_ready() or stop.raised):
                time.sleep(0.1)
            if desk.panel and not stop.raised:
                desk.panel.wait_until_listening(where.local_host, where.port)
        yield desk
