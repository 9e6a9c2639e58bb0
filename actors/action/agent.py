"""Action's decisions: what to send, at most once. It has no way to write or change a text."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial

from replygate.actors.action.hooks import SendHooks
from replygate.actors.action.inbox_check import InboxCheck
from replygate.actors.action.late_outcomes import LateOutcomes
from replygate.actors.action.port import ActionPort
from replygate.clock import after
from replygate.errors import Outage, Outdated
from replygate.gate import Refused
from replygate.mail.mime.composer import build_message, new_message_id
from replygate.mail.transport import Drafting, MailReader, MailSender, SendReport
from replygate.phrases import Phrase
from replygate.policies.approval.attempts import WAIT_FOR_INTAKE_S, Attempt, Pending
from replygate.policies.approval.send_rules import SEND_RULES, Whereabouts, has_expired
from replygate.policies.budget.backoff import pause_after_a_limit, retry_delay
from replygate.policies.permissions import Operation
from replygate.policies.rules import evaluate, merged
from replygate.policies.states import State
from replygate.policies.types import Case, Check, Delivery, EventKind

_PER_CONNECTION = 50
_ACKNOWLEDGE_EVERY_S = 15
_REASONS_TO_WAIT = ("inbox_not_read", "later_mail_undecided")
_LONGEST_LIMIT_S = 25 * 3600
_OVER_LIMIT = Phrase(
    "The provider's sending limit for this account is reached. Approved replies wait, and sending "
    "is tried again at least hourly. To stay under the limit, lower max_auto_per_day."
)


class Action:
    """Sends one mailbox's approved replies, each after the checks of the gate."""

    def __init__(
        self, port: ActionPort, sender: MailSender, reader: MailReader, desk_started: datetime
    ) -> None:
        self._port = port
        self._sender = sender
        self._inbox = InboxCheck(port, reader)
        self._hooks = SendHooks(port)
        self._late = LateOutcomes(port, sender)
        self._desk_started = desk_started
        self._gate, self._clock, self._limits = port.gate, port.clock, port.settings.approval
        self._started = self._acknowledge_at = port.clock()

    def send_due(self, stopping: Callable[[], bool] = bool) -> bool:
        """Say whether the server was used. Raise :class:`Outage` if it is failing."""
        taken = 0
        try:
            taken = self._send_a_batch(stopping)
        finally:
            if taken < _PER_CONNECTION or stopping():  # or else the next batch follows at once
                self._inbox.finish()
        return taken > 0

    def _send_a_batch(self, stopping: Callable[[], bool]) -> int:
        """Say how many replies were due."""
        self._give_up_on_silent_attempts()
        self._late.look_when_due()
        cursor = self._port.locations.cursor()
        if not (fresh := self._is_fresh(cursor.read_at if cursor else None)):
            self._return_expired_approvals()
        # A person's reply does not need the inbox, but mail that came while the desk was off may
        # have made it stale, so Intake gets a moment to find that first.
        if not fresh and self._clock() < after(self._started, WAIT_FOR_INTAKE_S):
            return 0
        if not (due := self._due(automatic_too=fresh)):
            return 0
        self._wait_out_the_limit(due)
        try:
            self._sender.connect()
        except Outage as outage:
            for pending in (pending for pending in due if not pending.acknowledges):
                with (
                    suppress(Outdated),
                    self._gate.operation(Operation.RECORD_OUTCOME, pending.case) as span,
                ):
                    span.detail = {"delivery": Delivery.FAILED, "said": outage.said}
                    self._retry_or_return(
                        pending, pending.case, SendReport(Delivery.FAILED, outage.said)
                    )
            raise
        try:
            left = self._late.still_to_send(due)
            self._port.facts.count_sends()
            for place, pending in enumerate(left):
                if self._sender.connected and not stopping():
                    with suppress(Outdated):
                        self._send(pending, (p.case for p in left[place:] if p.approval.automatic))
        finally:
            self._sender.hang_up()
        return len(due)

    def _wait_out_the_limit(self, due: list[Pending]) -> None:
        """A restart tries again at once. People's approvals wait as long as a limit can last."""
        met = self._port.limits_met()
        if not met or met[-1] < self._desk_started:
            return
        if self._clock() < after(met[-1], pause_after_a_limit(len(met))):
            self._return_expired_approvals()
            overdue = (p for p in due if self._age_s(p) > _LONGEST_LIMIT_S and not p.acknowledges)
            for pending in overdue:
                with suppress(Outdated):
                    self._port.return_to_person(pending.case, ["send_failed"], [_OVER_LIMIT])
            raise Outage(_OVER_LIMIT, needs_operator=True)

    def _due(self, *, automatic_too: bool) -> list[Pending]:
        """No more than the provider takes in a minute. The rest wait their turn."""
        room, pace = _PER_CONNECTION, self._port.mailbox.max_per_minute
        if pace and (room := min(room, pace - self._port.facts.sent_within(60))) <= 0:
            return []
        due = self._port.outbox.due(room, automatic_too=automatic_too)
        wanted = automatic_too and self._limits.acknowledge
        if wanted and len(due) < room and self._clock() >= self._acknowledge_at:
            self._acknowledge_at = after(self._clock(), _ACKNOWLEDGE_EVERY_S)
            due += self._port.outbox.due_acknowledgements(room - len(due))
        return due

    def _age_s(self, pending: Pending) -> float:
        return (self._clock() - pending.created_at).total_seconds()

    def _return_expired_approvals(self) -> None:
        """They wait for the inbox, and would otherwise wait unseen for as long as it is down."""
        for pending in self._port.outbox.due(_PER_CONNECTION, automatic_too=True):
            expired = has_expired(self._age_s(pending), self._limits)
            if pending.approval.automatic and expired:
                with suppress(Outdated):
                    self._port.return_to_person(pending.case, ["approval_expired"], [])

    def _is_fresh(self, inbox_read_at: datetime | None) -> bool:
        oldest = max(after(self._clock(), -self._limits.inbox_max_age_s), self._desk_started)
        return inbox_read_at is not None and inbox_read_at >= oldest and self._inbox.is_possible

    def _checks(self, pending: Pending, whereabouts: Whereabouts | None) -> tuple[Check, ...]:
        facts, read_at, undecided = self._port.facts.read(pending, whereabouts)
        unread = pending.approval.automatic and not (whereabouts and self._is_fresh(read_at))
        wanted = {action.key for action in pending.approval.actions}
        not_done = wanted and wanted - self._port.actions.done(pending.case)
        return (
            *evaluate(SEND_RULES, facts),
            *([Check(name="action_not_done", hit=bool(not_done))] if wanted else []),
            Check(name="inbox_not_read", hit=unread),
            Check(name="later_mail_undecided", hit=undecided),
        )

    def _send(self, pending: Pending, automatic_to_come: Iterable[Case]) -> None:
        case, approval, mailbox = pending.case, pending.approval, self._port.mailbox
        until_the_message_s, allowed_s = self._sender.time_limits
        own, objections = self._hooks.before(case, approval)
        whereabouts = (
            self._inbox.whereabouts(case, automatic_to_come) if approval.automatic else None
        )
        files: list[bytes] = []

        def checks() -> tuple[Check, ...]:
            files.extend(self._port.files(approval))
            return (*self._checks(pending, whereabouts), *own)

        try:
            with self._gate.operation(Operation.SEND, case, checks=checks) as span:
                attempt = self._port.outbox.begin(pending, new_message_id(mailbox), allowed_s)
                message_id, at = attempt.message_id, attempt.started_at
                message = build_message(approval, case, mailbox, message_id, at, files)
                span.detail = {
                    "level": approval.level,
                    "approver": approval.approver,
                    "recipient": approval.reply.recipient,
                    "digest": approval.reply.digest,
                    "message_id": message_id,
                }
        except Refused as refusal:
            reasons = [reason for reason in refusal.reasons if reason not in _REASONS_TO_WAIT]
            if reasons and pending.acknowledges:
                self._port.outbox.end_acknowledgement(pending)
            elif reasons:
                self._port.return_to_person(case, reasons, objections)
            elif "later_mail_undecided" in refusal.reasons:
                waited = self._age_s(pending) - self._limits.send_delay_s
                self._port.outbox.postpone(pending, retry_delay(waited, 1), failing=False)
            return

        last_start = after(attempt.started_at, until_the_message_s)
        drafting = Drafting(
            partial(self._port.mail_ids, case), partial(self._port.outbox.keep_draft, attempt)
        )
        report = self._sender.send(
            approval.reply.recipients, message, lambda: self._clock() < last_start, drafting
        )
        with (
            self._port.transaction(durable=False),  # if it is lost, the case becomes uncertain
            self._gate.operation(Operation.RECORD_OUTCOME, case, parent=span.span_id) as outcome,
        ):
            outcome.detail = {"delivery": report.delivery, "said": report.said}
            self._record(pending, attempt, report)
        if report.delivery is Delivery.SENT:
            self._hooks.after(case, approval, span.span_id)
        elif report.over_limit:
            raise Outage(_OVER_LIMIT, needs_operator=True)
        elif report.needs_operator:
            raise Outage(report.said, needs_operator=True)
        elif report.delivery is Delivery.FAILED and not report.permanent:
            raise Outage(
                Phrase("The mail server did not take the reply to case {case}.", case=case.id)
            )

    def _record(self, pending: Pending, attempt: Attempt, report: SendReport) -> None:
        case = self._port.outbox.record(attempt, report.delivery)
        if report.over_limit:
            self._port.events.add(EventKind.SEND_LIMIT, case.id, self._port.mailbox.name)
        if pending.acknowledges:  # a courtesy, and so tried only once
            return
        ours = case.approval_id == attempt.approval_id
        if report.delivery is Delivery.SENT:
            under_way = ours and case.state is State.SENDING
            if under_way or case.state in (State.UNCERTAIN, State.APPROVED):
                self._port.mark_sent(case, automatic=pending.approval.automatic)
        elif ours and report.delivery is Delivery.FAILED:
            self._retry_or_return(pending, case, report)
        elif ours and case.state is State.SENDING:
            self._mark_uncertain(case)

    def _retry_or_return(self, pending: Pending, case: Case, report: SendReport) -> None:
        failing_for = (self._clock() - (pending.failing_since or self._clock())).total_seconds()
        tired = failing_for >= self._limits.send_retry_s and not report.over_limit
        if report.permanent or tired or case.state is State.UNCERTAIN:
            self._port.cases.to_person(case, ["send_failed"], [report.said])
            return
        if case.state is State.SENDING:
            self._port.cases.move(case, State.APPROVED)
        if report.over_limit:  # behind the others, in case it is only this one after all
            self._port.outbox.postpone(pending, 0, failing=False)
        else:
            self._port.outbox.postpone(pending, retry_delay(failing_for, random.random()))

    def _mark_uncertain(self, case: Case) -> None:
        reasons = merged(case.reasons, ["send_uncertain"])
        self._port.cases.move(case, State.UNCERTAIN, reasons=reasons, with_people=True)

    def _give_up_on_silent_attempts(self) -> None:
        for case in self._port.outbox.silent_for(self._port.settings.queue.lease_s):
            with suppress(Outdated), self._gate.operation(Operation.RECORD_OUTCOME, case) as span:
                span.detail = {
                    "delivery": Delivery.UNKNOWN,
                    "said": Phrase("the attempt never reported"),
                }
                self._mark_uncertain(case)
