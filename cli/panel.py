"""Starts the panel's process, for ``run`` and for ``panel``."""

import shlex
from contextlib import AbstractContextManager
from pathlib import Path

from replygate.admin.accounts import FIRST_ADMIN, AccountManager
from replygate.admin.team import Team
from replygate.cli.service.processes import Helper, free_port, helper
from replygate.errors import DeskError
from replygate.policies.permissions import Agent
from replygate.review.context import command_user
from replygate.settings import Settings
from replygate.settings.kinds import secret
from replygate.store.database import Database


def panel_process(config: Path, settings: Settings) -> AbstractContextManager[Helper]:
    """Check the panel's port and secret, and return a context in which its process runs."""
    where = settings.panel
    if where.oidc:
        secret(where.oidc.client_secret_env)
    if not free_port(where.host, where.port):
        raise DeskError(
            f"Cannot serve the panel on {where.host}:{where.port}: the port is taken, or "
            "the address is not this machine's. Change [panel] in the settings."
        )
    hidden = settings.shop.only_for_writing if settings.shop else ()
    return helper(
        "The panel", "replygate.approval_ui.server", str(config.resolve()), without=hidden
    )


def invitation(settings: Settings, database: Database | None = None) -> str:
    """Say where the panel is, and name a way in if no admin could otherwise sign in."""
    user, where = command_user(settings, database), f"The panel is at {settings.panel.address}"
    accounts, team = AccountManager(user), Team(user)
    link = accounts.first_link()
    admins = {member.name: member for member in team.members() if member.role is Agent.ADMIN}
    if any(admin.can_sign_in for admin in admins.values()):
        return where
    if link or FIRST_ADMIN in admins:
        return (
            f"The panel is at {link or accounts.link(FIRST_ADMIN)}\n"
            "That link signs you in once, and `replygate user link admin` prints another. "
            "In the panel, set a password, and invite colleagues under People."
        )
    if admins:
        command = f"replygate user link {shlex.quote(next(iter(admins)))}"
        return f"{where}\nNo admin has a password yet. `{command}` prints a link to sign in."
    return (
        f"{where}\nNo account is an admin's. `replygate user add NAME --role admin` adds one, "
        "and `replygate user role NAME admin` makes one."
    )
