"""Who is acting. What a person does to a case or the desk passes the gate in their name."""

import os
import pwd
from collections.abc import Iterator
from contextlib import contextmanager

from replygate.clock import Clock, utc_now
from replygate.errors import NotDone, Outdated
from replygate.gate import Gate, Refused
from replygate.policies.permissions import Agent, Operation, permits
from replygate.policies.types import Case, Check, Value
from replygate.settings import Settings
from replygate.store.budget.batches import Batches
from replygate.store.cases.bodies import Bodies
from replygate.store.cases.cases import Cases
from replygate.store.cases.search import CaseSearch
from replygate.store.database import Database
from replygate.store.desk.controls import Controls
from replygate.store.knowledge.autonomy import AutonomyEvidence
from replygate.store.knowledge.reviews import Reviews
from replygate.store.knowledge.versions import CurrentKnowledge
from replygate.store.monitoring.trace import StoredJournal
from replygate.store.people.accounts import Accounts, Token
from replygate.store.people.workspace import ReviewerWorkspace
from replygate.store.replies.drafts import Drafts
from replygate.store.schema import open_database
from replygate.trace import Span


class Person(Value):
    """A reviewer's or an admin's name, role and language."""

    name: str
    role: Agent
    language: str | None = None


def system_user() -> Person:
    """Name the process's user, by uid and not by a variable. With the database, one is an admin."""
    try:
        name = pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        name = f"uid {os.getuid()}"
    return Person(name=name, role=Agent.ADMIN)


class UserContext:
    """One person's access to a desk: the store, and the gate that checks and records them."""

    def __init__(
        self,
        database: Database,
        settings: Settings,
        clock: Clock,
        person: Person,
        session: str | None = None,
        knowledge: CurrentKnowledge | None = None,
    ) -> None:
        self.database = database
        database.has_workflows = settings.workflows is not None
        self.settings = settings
        self.clock = clock
        self.person = person
        self._session = session
        self.cases = Cases(database, clock)
        self.search = CaseSearch(database, clock)
        self.bodies = Bodies(database, clock)
        self.drafts = Drafts(database, clock)
        self.reviews = Reviews(database, clock)
        self.evidence = AutonomyEvidence(database, clock)
        self.batches = Batches(database, settings.budget, clock)
        self.accounts = Accounts(database, clock)
        self.knowledge = knowledge or CurrentKnowledge(database, clock)
        self.workspace = ReviewerWorkspace(database, person.name, clock)
        self.controls = Controls(database, settings)
        self.journal = StoredJournal(database)
        self.gate = Gate(person.role, person.name, self.journal, clock, self._session_checks)

    def is_signed_in(self) -> bool:
        """Whether the session still holds, in the role that it had."""
        if self._session is None:
            return True
        account = self.accounts.holder(Token.SESSION, self._session)
        return account is not None and account.role is self.person.role

    def _session_checks(self, _: Span) -> list[Check]:
        return [Check(name="signed_out", hit=not self.is_signed_in())]

    def may(self, operation: Operation) -> bool:
        return permits(self.person.role, operation)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns the gate's refusals into words for a person."""
        try:
            yield
        except Refused as refusal:
            if "not_permitted" in refusal.reasons:
                raise NotDone("Only an admin may do that.") from refusal
            if "signed_out" in refusal.reasons:
                raise NotDone("Your session has ended. Reload the page to sign in.") from refusal
            raise

    @contextmanager
    def does(self, operation: Operation, case: Case | None = None) -> Iterator[Span]:
        """Check, run and trace one operation in this person's name."""
        try:
            with self.explaining(), self.gate.operation(operation, case) as span:
                yield span
        except Outdated as outdated:
            if case and (overtaken := self.overtaken(case)):
                raise overtaken from outdated
            raise

    def overtaken(self, case: Case) -> NotDone | None:
        """The refusal that names the colleague who has moved the case, if one has."""
        if (name := self.who_changed(case)) is None:
            return None
        return NotDone(
            "Case {case} has changed meanwhile: {name} was quicker. Look at it again.",
            case=case.id,
            name=name,
        )

    def who_changed(self, case: Case) -> str | None:
        """The colleague who moved the case after it was read like this, if one did."""
        now = self.cases.get(case.id)
        done = self.journal.done_by_people(10, now.settled_by or case.id)
        since = (
            s for s in done if s.status == "ok" and case.moved_at and s.ended_at > case.moved_at
        )
        return next((span.actor for span in since if span.actor != self.person.name), None)


class UserService:
    """The base of the classes that act on a desk in one person's name."""

    def __init__(self, user: UserContext) -> None:
        self._user = user
        self._db = user.database
        self._cases = user.cases


def command_user(settings: Settings, database: Database | None = None) -> UserContext:
    """Whoever typed the command. The desk's database is opened, unless it is given."""
    database = database or open_database(settings.database_url)
    return UserContext(database, settings, utc_now, system_user())
