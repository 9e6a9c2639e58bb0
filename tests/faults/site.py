"""A desk with all its servers, and on request a small disk of its own."""

import math
import os
import re
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.faults.graph import GraphSide
from tests.faults.imap import ImapSide
from tests.faults.injuries import LEASE_S
from tests.faults.workflows import HELD, Workflows
from tests.support.messages import KEY, MessagesServer
from tests.support.postgres import postgres
from tests.support.shop import running
from tests.support.shops import shop_server

TRANSPORTS = {"imap": ImapSide, "graph": GraphSide}


@contextmanager
def small_disk():
    """``None`` where this user may not mount one."""
    with tempfile.TemporaryDirectory(prefix="disk") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=2500m", "tmpfs", folder]
        if subprocess.run(mount, capture_output=True, check=False).returncode:
            yield None
            return
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


class Site(ExitStack):
    def open(self, database, shop, *, full_disk, desks, transport):
        os.environ["TEST_KEY"] = KEY
        self.mail = TRANSPORTS[transport](self)
        self.shop, self.inbox, self.smtp = self.mail.shop, self.mail.inbox, self.mail.smtp
        self.disk = self.enter_context(small_disk()) if full_disk else None
        self.postgres = database == "postgresql" and self.enter_context(postgres(self.disk))
        self.model = MessagesServer()
        self.callback(self.model.shutdown)
        self.store = self.enter_context(shop_server(shop))
        self.model_faults = []
        self.moved_away, self.not_to_answer = set(), set()
        self.model.script["classify"] = self._classify
        self.shop.use_claude(self.model)
        sqlite = f"sqlite:///{self.disk or self.shop.folder}/replygate.db"
        self.shop.configure(
            database_url=f"{self.postgres.url}/postgres" if self.postgres else sqlite,
            mailbox={"poll_s": 2},
            shop=self.store.settings(),
            engine={"timeout_s": 5},
            queue={"lease_s": LEASE_S},
            approval={"max_auto_per_mailbox_hour": 10**6},
            budget={"daily_usd": 1000, "monthly_usd": 1000, "soft_limit": 1},
        )
        self.workflows = Workflows(self)
        self._desk = self.enter_context(ExitStack())
        self.desk, self.refused_starts = None, 0
        self._starting = threading.RLock()  # the shop's thread strikes too
        self._database_back_at = -math.inf
        self.restart_desk()
        for number in range(1, desks):
            output = self.shop.folder / f"output{number}.txt"
            self.enter_context(running(output, "run", "--no-panel", "--config", self.shop.config))

    def _classify(self, call):
        """A hang ends with the usual answer, which a worker that was frozen meanwhile may take."""
        if self.model_faults and (failure := self.model_faults.pop()()):
            return failure
        return {
            "faq_id": "hours",
            "fully_answered": bool(re.search(f"Subject: (level1|{HELD})", call.material)),
        }

    def restart_desk(self):
        """As a service manager would."""
        with self._starting:
            if self.desk and self.desk.poll() is None:
                self.desk.kill()
            self._desk.close()
            self._said_before, self._started_at = len(self._said()), time.monotonic()
            self.desk = self._desk.enter_context(self.shop.running("--no-panel"))

    def _said(self):
        output = self.shop.folder / "output.txt"
        return output.read_text() if output.exists() else ""

    @contextmanager
    def database_struck(self):
        self._database_back_at = math.inf
        yield
        self._database_back_at = time.monotonic()

    def keep_desk_up(self):
        """A desk that finds no database at its start says so and ends. It has no other excuse."""
        with self._starting:
            if self.desk.poll() is not None:
                said = self._said()[self._said_before :]
                assert self._database_back_at > self._started_at, said[-3000:]
                assert re.search("The database failed|Check database_url", said), said[-3000:]
                assert "Working " not in said, said[-3000:]
                self.refused_starts += 1
                self.restart_desk()
