"""``run``: work the mailboxes, for good or once."""

from functools import partial
from typing import Annotated

import structlog
import typer

from replygate.cli.options import DEFAULT_SETTINGS, Config, NoPanel
from replygate.cli.output import terminal
from replygate.cli.panel import invitation
from replygate.cli.service.desk import Desk, running_desk
from replygate.cli.service.once import work_once
from replygate.cli.service.processes import StopSignal
from replygate.learning.faq_lint import too_thin
from replygate.policies.states import WITH_PEOPLE
from replygate.policies.types import Case

log = structlog.get_logger()


def _log_case(case: Case) -> None:
    reasons = ",".join(case.reasons)
    log.info("case_settled", case=case.id, state=case.state, route=case.route, reasons=reasons)


def _greeting(desk: Desk) -> str:
    settings = desk.settings
    mailboxes = ", ".join(mailbox.address for mailbox in settings.mailboxes)
    lines = [
        f"Working {mailboxes} in {desk.controls.mode()} mode, "
        f"with the {settings.engine.kind} engine."
    ]
    if not settings.engine.uses_claude:
        lines += [thin.message for thin in too_thin(desk.knowledge)]
    if not any(desk.cases.count_by_state().values()):
        lines += [
            "Mail from before the first run is left alone. To see a draft, write to "
            f"{mailbox.address} from another address."
            for mailbox in settings.mailboxes
            if mailbox.backlog == "ignore"
        ]
    return "\n".join(lines)


def _greet(desk: Desk) -> None:
    greeting = _greeting(desk)
    way_on = invitation(desk.settings, desk.database) if desk.panel else "Ctrl-C stops it."
    print(greeting, way_on, sep="\n", flush=True)


def command(
    config: Config = DEFAULT_SETTINGS,
    once: Annotated[
        bool, typer.Option("--once", help="Work what is there now, then stop. No panel.")
    ] = False,
    no_panel: NoPanel = False,
) -> None:
    """Work the mailboxes and serve the panel."""
    console, panel = terminal(stderr=True), not (no_panel or once)
    with running_desk(config, console, StopSignal(), panel=panel) as desk:
        if once:
            print(_greeting(desk))
            work_once(desk, console, _log_case)
        else:
            desk.keep_working(_log_case, first=partial(_greet, desk))
        waiting = sum(desk.cases.count_by_state(WITH_PEOPLE).values())
    print(f"Stopped. {waiting} case(s) wait for a person.")
