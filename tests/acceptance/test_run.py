"""The real command, on Ray, against Dovecot and an SMTP server."""

import re

import psutil
import pytest

from replygate.review.context import system_user
from replygate.store.schema import open_database
from tests.support.dovecot import Recorder
from tests.support.mail import (
    FAQ,
    GIFT_ANSWER,
    GIFT_QUESTION,
    HOURS_QUESTION,
    HOURS_REPLY,
    bounce,
    from_many,
    id_of,
    mail,
)
from tests.support.messages import WRITTEN
from tests.support.programs import free_port, until
from tests.support.shop import alive

HARMLESS_COMMANDS = (
    r"CAPABILITY|LOGIN .*|ID .*|NAMESPACE|LIST .*|EXAMINE .*|SELECT .*|IDLE|NOOP|LOGOUT"
    r"|UID SEARCH .*"
    r"|UID FETCH [\d,]+ \((RFC822\.SIZE INTERNALDATE|BODY\.PEEK\[\](<0\.\d+>)?)\)"
    r"|UID FETCH [\d,]+ \(FLAGS INTERNALDATE BODY\.PEEK\[HEADER\.FIELDS \(MESSAGE-ID\)\]\)"
    r"|UID STORE [\d,]+ \+FLAGS\.SILENT \(\\Seen\)"
    r'|(CREATE|SUBSCRIBE|UID MOVE \d+) "Archive"|APPEND "Outgoing" \(\\Seen\) \{\d+\+?\}'
)


@pytest.mark.parametrize("engine", [pytest.param("local", marks=pytest.mark.slow), "claude"])
def test_a_mailbox_is_worked_at_all_three_levels_and_only_once(request, shop, inbox, smtp, engine):
    level2 = f"{HOURS_REPLY}\n\n{GIFT_ANSWER}"
    if engine == "claude":
        level2, model = WRITTEN, request.getfixturevalue("model")
        model.script["classify"] = lambda call: {
            "faq_id": "hours",
            "fully_answered": "Subject: One" in call.material,
        }
        request.getfixturevalue("postgres_database")
    recorder = Recorder(inbox.server.port)
    shop.configure(mailbox={"imap": {"port": recorder.port}}, approval={"send_delay_s": 1})
    one = mail(subject="One", sender="one@mail.example")
    two = mail(f"{HOURS_QUESTION} {GIFT_QUESTION}", sender="two@mail.example")
    refund = mail("I would like a refund.", sender="three@mail.example")
    legal, bounced = mail("I will sue you.", sender="four@mail.example"), bounce()
    inbox.deliver(one, two, refund, legal, bounced)

    shop.command("run", "--once")
    cases = shop.json("cases")
    assert [(case["route"], case["state"]) for case in cases] == [
        ("level1", "sent"),
        ("level2", "sent"),
        ("level3", "review"),
        ("human", "review"),
        ("no_reply", "closed"),
    ]
    assert len(smtp.received) == 2
    for raw, address, text in ((one, "one", HOURS_REPLY), (two, "two", level2)):
        (reply,) = smtp.to(f"{address}@mail.example")
        assert reply.text.startswith(f"{text}\n\nThis reply was sent automatically.")
        assert reply.message["In-Reply-To"] == id_of(raw)
    assert inbox.folder() == {one: True, two: True, refund: False, legal: False}

    (shop.folder / "reply.txt").write_text("Sorry to hear that. Which order is it?")
    shop.command("approve", 3, "--body-file", shop.folder / "reply.txt")
    shop.command("run", "--once")
    (reply,) = smtp.to("three@mail.example")
    assert reply.text == "Sorry to hear that. Which order is it?"
    (send,) = (span for span in shop.json("trace", 3) if span["operation"] == "send")
    assert (send["detail"]["level"], send["detail"]["approver"]) == (3, system_user().name)

    assert len(smtp.received) == len(inbox.folder("Outgoing")) == 3
    assert inbox.folder() == {one: True, two: True, refund: True, legal: False}
    assert inbox.folder("Archive") == {bounced: True}
    sessions = recorder.sessions()
    recorder.shutdown()
    commands = [command for session in sessions for command in session]
    assert any(command.startswith("UID MOVE") for command in commands)
    assert [command for command in commands if not re.fullmatch(HARMLESS_COMMANDS, command)] == []
    fetching = [c for s in sessions if any("PEEK[]" in c for c in s) for c in s]
    assert not any(command.startswith("SELECT") for command in fetching)


def test_a_complaint_behind_500_inquiries_is_drafted_before_most_of_them(shop, inbox, smtp):
    shop.configure(mode="review")
    inbox.deliver(*from_many(500))
    inbox.deliver(mail("The kettle arrived broken."))
    database = open_database(shop.settings.database_url)

    def drafted():
        with database.read() as connection:
            return (
                connection.exec_driver_sql("SELECT case_id FROM drafts ORDER BY id").scalars().all()
            )

    with shop.running("--once"):
        until(lambda: 501 in drafted(), 180)
    assert drafted().index(501) < 250
    database.close()


def test_killed_actors_come_back_and_a_send_cut_off_is_not_repeated(shop, inbox, smtp):
    shop.configure(queue={"lease_s": 3})
    smtp.at_data.append("hang")
    inbox.deliver(mail(sender="first@mail.example"))
    with shop.running("--no-panel") as desk:
        until(lambda: smtp.received and len(shop.agents()) >= 6)
        before = shop.agents()
        ours = {child.pid for child in desk.children(recursive=True)}
        assert set(before.values()) <= ours
        for pid in before.values():
            psutil.Process(pid).kill()
        (shop.folder / "faq.yaml").write_text(FAQ.replace("nine to six", "ten to four"))
        until(lambda: not set(shop.agents().values()) & set(before.values()))
        inbox.deliver(mail(sender="second@mail.example"))
        until(lambda: [case["state"] for case in shop.json("cases")] == ["uncertain", "sent"])
    assert len(smtp.to("first@mail.example")) == 1
    assert "ten to four" in smtp.to("second@mail.example")[0].text


def test_the_agents_do_not_load_pyarrow(shop, inbox, smtp):
    inbox.deliver(mail())
    with shop.running("--no-panel") as desk:
        until(lambda: smtp.received and len(shop.agents()) >= 6)
        processes = [desk, *map(psutil.Process, shop.agents().values())]
        files = {mapped.path for process in processes for mapped in process.memory_maps()}
    assert any("/ray/" in file for file in files)
    assert [file for file in files if "/pyarrow/" in file] == []


def test_sigterm_while_starting_leaves_no_process_behind(shop, inbox, smtp):
    shop.configure(panel={"port": free_port()})
    with shop.running() as desk:
        until(lambda: len(desk.children()) >= 3)
        family = desk.children(recursive=True)
        desk.terminate()
        assert desk.wait(60) == 0
    assert alive(family) == []
    assert "Traceback" not in (shop.folder / "output.txt").read_text()
