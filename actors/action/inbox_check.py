"""Action's look into the inbox just before an automatic reply: has someone dealt with the mail?"""

import random
from collections.abc import Iterable
from datetime import datetime
from functools import partial
from itertools import chain

from replygate.actors.action.port import ActionPort
from replygate.clock import after
from replygate.errors import Outage
from replygate.mail.transport import Continuity, MailReader
from replygate.phrases import Phrase
from replygate.policies.approval.send_rules import Whereabouts
from replygate.policies.budget.backoff import retry_delay
from replygate.policies.types import Case, Folder

_GOOD_FOR_S = 1.0


class InboxCheck:
    """Finds out whether mail still lies in the inbox untouched, for several cases at once."""

    def __init__(self, port: ActionPort, reader: MailReader) -> None:
        self._port = port
        self._reader = reader
        self._found: dict[int, Whereabouts] = {}
        self._found_at = self._retry_at = port.clock()
        self._failing_since: datetime | None = None
        self._continues_from: str | None = None
        """Intake's position, once the open connection has confirmed it."""

    @property
    def is_possible(self) -> bool:
        """False while the server is left alone after a failure."""
        return self._port.clock() >= self._retry_at

    def whereabouts(self, case: Case, to_come: Iterable[Case]) -> Whereabouts | None:
        """``None`` if the server cannot tell. ``to_come`` has this case, and those sent next."""
        port, now = self._port, self._port.clock()
        if case.id not in self._found or now > after(self._found_at, _GOOD_FOR_S):
            self._found, self._found_at = {}, now
            server, look = f"imap-checks:{port.mailbox.name}", partial(self._look, list(to_come))
            try:
                self._found = port.health.watch(server, look) if self.is_possible else {}
            except Outage:
                self._continues_from = None
                self._failing_since = since = self._failing_since or now
                failing_for = (port.clock() - since).total_seconds()
                self._retry_at = after(port.clock(), retry_delay(failing_for, random.random()))
        return self._found.get(case.id)

    def _look(self, cases: list[Case]) -> dict[int, Whereabouts]:
        """A mail counts as gone only just after the inbox was found to be the one Intake read."""
        cursor = self._port.locations.cursor()
        read_to = cursor.position if cursor and cursor.read_at else ""
        if read_to == self._continues_from:
            found = self._find(cases)
            if Whereabouts.GONE not in found.values():
                return found
        if self._reader.check(Folder.INBOX, read_to) is not Continuity.CONTINUES:
            raise Outage(Phrase("The inbox has been rebuilt or restored, and is being read again."))
        self._continues_from = read_to
        return self._find(cases)

    def _find(self, cases: list[Case]) -> dict[int, Whereabouts]:
        ids = self._port.locations.mail_ids(cases)
        seen = self._reader.glimpse([*chain(*ids.values())])
        self._failing_since = None
        submitted = self._port.locations.submitted([case for case in cases if not ids[case.id]])

        def of(case: Case) -> Whereabouts:
            if case.id in submitted:  # no mail program shows it, so nobody has dealt with it there
                return Whereabouts.WAITING
            there = (seen[id_] for id_ in ids[case.id] if id_ in seen)
            if not (copies := [copy for copy in there if copy.message_id == case.message_id]):
                return Whereabouts.GONE
            flagged = any(copy.dealt_with for copy in copies)
            return Whereabouts.FLAGGED if flagged else Whereabouts.WAITING

        return {case.id: of(case) for case in cases}

    def finish(self) -> None:
        """An idle connection may die unnoticed, and would then hold up people's replies too."""
        self._found, self._continues_from = {}, None
        self._reader.hang_up()
