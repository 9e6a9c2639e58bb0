"""The faults. Each strikes only processes and servers that this run has started."""

import os
import signal
import time
from contextlib import suppress
from functools import partial

import psutil

from tests.support.mail import id_of
from tests.support.messages import Raw
from tests.support.programs import until

LEASE_S = 3
ELSEWHERE = "Elsewhere"
ACTORS = ("Intake", "Orchestrator", "Classifier", "Draft", "Action", "Observer", "Workflows")
_AT_AN_ACTION = {
    "drops after acting": "drop",
    "hangs after acting": "hang",
    "fails after acting": "error",
    "drops before acting": "lost",
    "throttles an action": "throttle",
}


def answered_id(reply):
    return reply.message["In-Reply-To"].strip()


class Injuries:
    def __init__(self, site, chance):
        self._site = site
        self._chance = chance

    def by_name(self):
        """Each fault, with how often it comes relative to the others."""
        site, store = self._site, self._site.store
        return {
            **{f"kill {kind}": (partial(self._kill, kind), 2) for kind in ACTORS},
            "kill the driver": (site.restart_desk, 1),
            "freeze an actor": (self._freeze, 3),
            **site.mail.injuries(self._chance),
            "a colleague moves mail away": (self._move_mail_away, 3),
            "model errors": (partial(site.model_faults.append, lambda: Raw(status=500)), 3),
            "model hangs": (partial(site.model_faults.append, lambda: time.sleep(8)), 2),
            **{
                f"shop {what}": (partial(store.at_write.extend, [fault] * 2), 3)
                for what, fault in _AT_AN_ACTION.items()
            },
            "shop throttles reads": (partial(store.at_read.extend, ["throttle"] * 3), 2),
            "shop down": (self._shop_down, 2),
            "kill Action in a call": (partial(store.at_write.append, self._kill_action), 3),
            **({"token expires": (store.expire_tokens, 2)} if store.kind == "shopify" else {}),
            **({"database restarts": (self._restart_database, 2)} if site.postgres else {}),
            **({"disk full": (self._fill_the_disk, 2)} if site.disk else {}),
        }

    def _actor(self, kind):
        """The desk may still be starting, or the actor coming back from the last fault."""

        def found():
            self._site.keep_desk_up()
            with suppress(psutil.Error):
                family = self._site.desk.children(recursive=True)
                return [p for p in family if f"ray::{kind}Actor" in " ".join(p.cmdline())]
            return []

        return self._chance.choice(until(found, 180))

    def _kill(self, kind):
        with suppress(psutil.NoSuchProcess):
            self._actor(kind).kill()

    def _kill_action(self):
        """The shop then acts for a caller that is gone."""
        self._kill("Action")

    def _shop_down(self):
        self._site.store.is_down = True
        time.sleep(3)
        self._site.store.is_down = False

    def _freeze(self):
        with suppress(psutil.NoSuchProcess):
            (actor := self._actor(self._chance.choice(ACTORS))).send_signal(signal.SIGSTOP)
            try:
                time.sleep(LEASE_S + 1)
            finally:
                actor.send_signal(signal.SIGCONT)

    def _move_mail_away(self):
        site = self._site
        moved = set(map(id_of, site.mail.move_the_newest(3, ELSEWHERE)))
        site.moved_away |= moved
        time.sleep(3)  # for a reply that was already on its way
        site.not_to_answer |= moved - {answered_id(reply) for reply in site.smtp.received}

    def _restart_database(self):
        with self._site.database_struck():
            self._site.postgres.stop()
            self._site.postgres.start()

    def _fill_the_disk(self):
        disk, filler = self._site.disk, self._site.disk / "filler"
        with self._site.database_struck():
            with filler.open("wb") as file, suppress(OSError):
                while free := os.statvfs(disk).f_bavail * os.statvfs(disk).f_frsize:
                    os.posix_fallocate(file.fileno(), filler.stat().st_size, max(free // 2, 4096))
            time.sleep(3)
            filler.unlink()
        if self._site.postgres:  # it may have stopped itself, which is not the desk's doing
            self._restart_database()
