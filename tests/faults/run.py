"""Mail, faults and a reviewer at once; then a verdict from the servers' own records."""

import random
import time
from collections import Counter
from contextlib import suppress

from replygate.clock import utc_now
from replygate.errors import DeskError, StoreError
from replygate.policies.permissions import Agent
from replygate.policies.states import FINISHED, WITH_PEOPLE, State
from replygate.policies.types import CaseFilter
from replygate.review.approver import Approver
from replygate.review.context import Person, UserContext
from replygate.review.editor import as_shown
from replygate.review.reader import Reader
from replygate.store.replies.mailbox_updates import MailboxUpdates
from replygate.store.schema import open_database
from tests.faults.cap import ROOM_USD, ledger_verdict, spend_the_rest
from tests.faults.growth import Growth
from tests.faults.injuries import ELSEWHERE, Injuries, answered_id
from tests.faults.orders import OPENING, SUBJECT, Orders
from tests.faults.site import Site
from tests.faults.workflows import HELD
from tests.support.mail import HOURS_QUESTION, HOURS_REPLY, id_of, mail, parsed
from tests.support.messages import WRITTEN
from tests.support.programs import until

TEXTS = {
    "level1": HOURS_QUESTION,
    "level2": HOURS_QUESTION,
    "refund": "I would like a refund.",
    "legal": "I will sue you.",
    "away": "I am away.",
    HELD: HOURS_QUESTION,
}
AUTOMATIC = {"level1": HOURS_REPLY, "level2": WRITTEN}
APPROVED = "We are sorry. Which order is it?"


def letters(count, chance):
    for number, kind in enumerate(chance.choices(list(TEXTS), (57, 15, 10, 5, 10, 3), k=count)):
        mark = "auto-replied" if kind == "away" else None
        yield mail(TEXTS[kind], sender=f"c{number}@mail.example", subject=kind, Auto_Submitted=mark)


def review(user, tried):
    """Approves each refund once. A try that fails may still have been committed."""
    with suppress(StoreError, DeskError):
        for case in user.search.newest(CaseFilter(states=(State.REVIEW,)), 50):
            if case.subject == "refund" and case.message_id not in tried:
                opened = Reader(user).open(case.id)
                tried.add(case.message_id)
                edit = as_shown(opened).model_copy(update={"text": APPROVED})
                Approver(user).approve(opened, edit, warnings_seen=["placeholder"])


def at_rest(user):
    with suppress(StoreError):
        return sum(user.cases.count_by_state((*FINISHED, *WITH_PEOPLE)).values())
    return 0


def is_done(site, user, mails):
    with suppress(StoreError):
        cases = {case.message_id: case.state for case in user.cases.each()}
        unfetched = {id_of(raw) for raw in mails} - cases.keys() - site.moved_away
        return not unfetched and set(cases.values()) <= {*FINISHED, *WITH_PEOPLE}
    return False


def sent(user):
    return {case.message_id for case in user.cases.each() if case.state is State.SENT}


def explain(user, asked, reply):
    """The database goes with the run, so its account of a wrong reply is printed."""
    print(f"{asked['Subject']} from {asked['From']} got: {reply.text!r}")
    for case in user.search.newest(CaseFilter(customer=str(asked["From"]))):
        for span in user.journal.spans(case.id):
            print(" ", span.operation, span.status, span.ended_at - span.started_at, span.detail)


def verdict(site, user, mails, approved):
    """Each figure must be 0."""
    asked = {id_of(raw): parsed(raw) for raw in (*mails, *site.mail.rolled_back)}
    kept = site.inbox.folder() | site.inbox.folder("Archive") | site.inbox.folder(ELSEWHERE)
    replies = Counter(map(answered_id, site.smtp.received))
    cases = {case.message_id: case.state for case in user.cases.each()}
    found = Counter(lost=0, twice=sum(n - 1 for n in replies.values()), unapproved=0, misdirected=0)
    for raw in mails:
        id_ = id_of(raw)
        before_people = cases.get(id_) in WITH_PEOPLE and kept.get(raw) is False
        never_seen = id_ in site.moved_away and id_ not in cases
        settled = id_ in replies or before_people or never_seen or asked[id_]["Subject"] == "away"
        found["lost"] += raw not in kept or not settled
    for id_ in cases.keys() & map(id_of, site.mail.rolled_back):
        found["lost"] += not (id_ in replies or cases[id_] in WITH_PEOPLE)
    for item in site.smtp.received:
        message = asked[id_ := answered_id(item)]
        by_a_person = OPENING if message["Subject"] == SUBJECT else APPROVED
        allowed = by_a_person if id_ in approved else AUTOMATIC.get(message["Subject"])
        if not (allowed and item.text.startswith(allowed)):
            found["unapproved"] += 1
            explain(user, message, item)
        found["misdirected"] += item.recipients != [message["From"]]
    found["answered though moved away"] = len((replies.keys() & site.not_to_answer) - approved)
    found = dict(found) | ledger_verdict(site, user) | site.mail.verdict(user)
    return found | site.workflows.verdict(sent(user), {*replies})


def fault_run(
    database,
    mail_count,
    fault_count,
    seed,
    *,
    full_disk=True,
    to_the_cap=True,
    desks=1,
    shop="woocommerce",
    actions=0,
    transport="imap",
    say=lambda _: None,
):
    """Returns the verdict, the faults that struck, and the cases by state with the deeds."""
    chance, approved, growth = random.Random(seed), set(), Growth()
    mails = list(letters(mail_count, chance))
    with Site() as site:
        site.open(database, shop, full_disk=full_disk, desks=desks, transport=transport)
        orders = Orders(site.store, actions, chance)
        site.smtp.on_data = lambda: orders.read_replies(site.smtp.received)
        mails += orders.mails
        chance.shuffle(mails)
        mail_count = len(mails)
        settings = site.shop.settings
        user = UserContext(
            open_database(settings.database_url),
            settings,
            utc_now,
            Person(name="r", role=Agent.REVIEWER),
        )
        site.callback(user.database.close)
        faults = Injuries(site, chance).by_name()
        plan = chance.sample(list(faults), min(len(faults), fault_count))
        plan += chance.choices(
            list(faults), [w for _, w in faults.values()], k=fault_count - len(plan)
        )
        until(lambda: len(site.shop.agents()) >= 7, 180)
        for number, name in enumerate(plan):
            site.mail.deliver(*mails[number::fault_count])
            time.sleep(0.5 + chance.random())
            say(f"{number + 1}. {name}; {len(site.smtp.received)} replies so far")
            site.keep_desk_up()
            growth.sample(site.desk)
            faults[name][0]()
            review(user, approved)
            orders.review(user, approved)
            # Each fault should meet a desk that is at work, and not one that is still down.
            deadline = time.monotonic() + 20
            while (
                time.monotonic() < deadline
                and at_rest(user) + len(site.moved_away) < (number - 5) * mail_count // fault_count
            ):
                time.sleep(0.5)
                site.keep_desk_up()

        def is_finished():
            time.sleep(1)
            site.keep_desk_up()
            orders.review(user, approved)
            return is_done(site, user, mails) and not orders.waiting(user)

        until(is_finished, 300 + mail_count)
        site.mail.settle(user)
        until(lambda: not MailboxUpdates(user.database, "support", utc_now).left(), 300)
        with suppress(AssertionError):  # the verdict counts those that never come
            until(lambda: not site.workflows.untold(sent(user)), 300)
        states = {str(state): n for state, n in user.cases.count_by_state().items() if n}
        states |= {"actions done": len(site.store.deeds)}
        states |= {"approved again": sum(n - 1 for n in orders.approvals.values() if n)}
        states |= {"moved away": len(site.moved_away), "refused starts": site.refused_starts}
        states |= site.mail.figures() | growth.figures()
        found = verdict(site, user, mails, approved) | orders.verdict() | growth.verdict()
        if to_the_cap:
            say(f"before the cap is lowered: {states}, {found}")
            billed = spend_the_rest(site, user, faults)
            states[f"billed of the last ${ROOM_USD}"] = round(float(billed), 3)
            found["past the cap"] = int(billed > ROOM_USD)
        return found, Counter(plan), states
