"""In a burst, Action keeps its IMAP sessions from batch to batch, and still sees every change."""

import pytest

from replygate.actors.action import agent
from replygate.mail.imap_smtp import imap
from replygate.policies.states import State
from tests.support.mail import from_many


@pytest.fixture
def burst(bench, inbox, relay, monkeypatch):
    """Six replies are due, in batches of two, and the first batch has gone."""
    monkeypatch.setattr(agent, "_PER_CONNECTION", 2)
    monkeypatch.setattr(imap, "_SELECT_AGAIN_S", 3600)
    inbox.deliver(*from_many(2))
    inbox.back_up()
    inbox.deliver(*from_many(4, first=2))
    bench.think()
    assert bench.action.send_due()


def actions_commands(relay):
    return [command.split()[0] for command in relay.sessions()[-1]]


def answered(smtp):
    return sorted(sent.recipients[0].partition("@")[0] for sent in smtp.received)


def test_the_inbox_is_opened_once_and_left_when_nothing_is_due(burst, bench, smtp, relay):
    bench.send()
    said = actions_commands(relay)
    assert (len(smtp.received), said.count("EXAMINE"), said[-1]) == (6, 1, "LOGOUT")
    assert said.count("NOOP") == 3


def test_what_a_colleague_does_between_two_batches_stops_those_replies(burst, bench, inbox, smtp):
    with inbox.client() as client:
        client.select_folder("INBOX")
        client.add_flags([3], [rb"\Answered"])
        client.move([4], "Papierkorb")
    bench.send()
    assert answered(smtp) == ["c0", "c1", "c4", "c5"]


def test_news_of_the_third_mail_is_not_taken_for_the_mail_with_that_uid(bench, inbox):
    inbox.deliver(*from_many(4))
    reader = imap.ImapConnection(bench.settings.mailboxes[0])
    opened = reader.look_at("INBOX")
    with inbox.client() as client:
        client.select_folder("INBOX")
        client.move([3], "Papierkorb")
        assert reader.glimpse([opened.id_of(3)]) == {}
        client.add_flags([4], [rb"\Flagged"])
    assert reader.glimpse([opened.id_of(3)]) == {}


def test_the_inbox_is_opened_afresh_after_a_while(burst, bench, smtp, relay, monkeypatch):
    monkeypatch.setattr(imap, "_SELECT_AGAIN_S", 0)
    bench.action.send_due()
    said = actions_commands(relay)
    assert (len(smtp.received), said.count("EXAMINE")) == (4, 2)


def test_a_stop_in_a_burst_logs_out(burst, bench, relay):
    bench.action.send_due(lambda: True)
    assert actions_commands(relay)[-1] == "LOGOUT"


def test_mail_that_arrives_between_two_batches_of_updates_is_marked_read(bench, inbox):
    for raw in from_many(2):
        inbox.deliver(raw)
        bench.think()
        bench.send()
        assert bench.updater.update()
    assert list(inbox.folder().values()) == [True, True]


@pytest.mark.parametrize("server_stops", [True, False])
def test_replies_wait_after_a_restore_between_two_batches(
    burst, bench, inbox, smtp, monkeypatch, server_stops
):
    monkeypatch.setattr(imap, "_SELECT_AGAIN_S", 0)
    if not server_stops:
        monkeypatch.setattr(inbox.server, "stop", lambda: None)
        monkeypatch.setattr(inbox.server, "start", lambda: None)
    inbox.restore()
    for _ in range(3):
        bench.action.send_due()
        bench.clock.advance(10)
    assert answered(smtp) == ["c0", "c1"]
    assert {bench.case(number).state for number in range(3, 7)} == {State.APPROVED}
