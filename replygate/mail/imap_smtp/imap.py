"""An IMAP connection. Nothing that uses it flags mail deleted, expunges, or closes a folder.

A mail's id, and a position in a folder, are written ``UIDVALIDITY:UID``.
"""

import re
import socket
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from email.parser import HeaderParser
from functools import partial
from typing import Any, NamedTuple, TypeVar

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError
from imapclient.imapclient import SENT

from replygate.errors import Outage
from replygate.mail import headers
from replygate.mail.imap_smtp.connections import (
    is_passing,
    outage,
    tls_context,
    with_a_token,
    xoauth2,
)
from replygate.mail.transport import AccessToken, Glimpse
from replygate.settings.mailboxes import Mailbox

T = TypeVar("T")

_SECOND_TRY_S = 1.0
"""A declined fetch gets one more try, since servers' passing faults have no common wording."""
_SELECT_AGAIN_S = 5.0
"""How long NOOP stands in for SELECT. It is short, in case a server's NOOP tells too little."""
_OVER_A_LIMIT = re.compile(r"LIMIT|OVERQUOTA", re.I)
_WRONG_LOGIN = re.compile(r"\[(?:AUTHENTICATIONFAILED|AUTHORIZATIONFAILED|EXPIRED)\]", re.I)
_BUSY_AT_LOGIN = re.compile(r"\[(?:LIMIT|SERVERBUG|OVERQUOTA)\]", re.I)
_SENT_IN_CHINESE = "已发送"
_DEALT_WITH = {rb"\answered", rb"\deleted", b"$junk", b"junk"}


class OpenFolder(NamedTuple):
    """The folder that a connection has selected."""

    name: str = ""
    uid_validity: int = 0
    uid_next: int | None = None
    mails: int = 0
    selected_at: float = 0.0

    def id_of(self, uid: int) -> str:
        """Also the position after that mail."""
        return f"{self.uid_validity}:{uid}"

    def uids_of(self, *ids: str) -> list[int]:
        """Never a UID from before the folder was rebuilt: it may be another mail's now."""
        ours = f"{self.uid_validity}:"
        return [int(id_.removeprefix(ours)) for id_ in ids if id_.startswith(ours)]


def _refuses_the_login(error: Exception) -> bool:
    """imapclient also calls it a ``LoginError`` when the connection drops or the server is busy."""
    if not isinstance(error, LoginError) or isinstance(error.__context__, IMAPClientAbortError):
        return False
    passing = is_passing(error) or _BUSY_AT_LOGIN.search(str(error))
    return bool(_WRONG_LOGIN.search(str(error)) or not passing)


def _by_token(client: IMAPClient, user: str, token: str) -> None:
    """Gmail refuses by a challenge and wants an empty answer. oauth2_login repeats the token."""
    answers = iter([xoauth2(user, token)])
    client.sasl_login("XOAUTH2", lambda _: next(answers, ""))


def header_bytes(parts: Mapping[bytes, Any]) -> bytes:
    """The fields in a FETCH answer, however the server spells their list."""
    return next((part or b"" for key, part in parts.items() if key.startswith(b"BODY[")), b"")


def _message_id(head: bytes) -> str:
    """From the first such header, as a case's is."""
    first = HeaderParser().parsestr(head.decode("latin-1")).get("Message-ID", "")
    return next(iter(headers.message_ids(first)), "")


class ImapConnection:
    """A connection that is made when needed, and made anew after any failure."""

    read_only = True

    def __init__(self, mailbox: Mailbox, token: AccessToken | None = None) -> None:
        self._mailbox = mailbox
        self._token = token
        self._sent_folder: str | None = None
        self._client: IMAPClient | None = None
        self._open = OpenFolder()
        self.connections = 0

    @contextmanager
    def _talking(self) -> Iterator[IMAPClient]:
        try:
            yield self._client or self._connect()
        except (OSError, IMAPClientError) as error:
            self._drop()
            login, oauth = _refuses_the_login(error), self._token is not None
            raise outage(
                "IMAP", self._mailbox.imap_server, error, login=login, oauth=oauth
            ) from error
        except Outage:
            self._drop()
            raise

    def _connect(self) -> IMAPClient:
        server = self._mailbox.imap_server
        context = None if server.security == "none" else tls_context(server)
        client = self._client = IMAPClient(
            server.host,
            server.port,
            ssl=server.security == "tls",
            ssl_context=context,
            timeout=server.timeout_s,
        )
        self.connections += 1
        client.normalise_times = False
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if server.security == "starttls":
            client.starttls(context)
        if self._token:
            log_in = partial(_by_token, client, server.username)
            with_a_token(log_in, self._token, _refuses_the_login)
        elif f"{server.username}{server.password()}".isascii():
            client.login(server.username, server.password())
        else:
            client.plain_login(server.username, server.password())
        if client.has_capability("ID"):  # NetEase opens no folder without it
            client.id_({"name": "Replygate"})
        return client

    def sent_folder(self) -> str | None:
        """The one that the settings name, or the server's own. ``None`` if it does not exist."""
        with self._talking() as client:
            if self._sent_folder is None:
                named = self._mailbox.sent_folder
                special = None if named else client.find_special_folder(SENT)
                usual = named or _SENT_IN_CHINESE
                self._sent_folder = special or (usual if client.folder_exists(usual) else None)
            return self._sent_folder

    def look_at(self, name: str) -> OpenFolder:
        """Select the folder afresh."""
        self._open = OpenFolder()  # a refusal leaves none selected
        with self._talking() as client:
            said = client.select_folder(name, self.read_only)
        validity, mails = int(said[b"UIDVALIDITY"]), said.get(b"EXISTS", 0)
        self._open = OpenFolder(name, validity, said.get(b"UIDNEXT"), mails, time.monotonic())
        return self._open

    def _opened(self, name: str) -> OpenFolder:
        return self._open if self._open.name == name else self.look_at(name)

    def _up_to_date(self, name: str) -> OpenFolder:
        """SELECT can make a server read the whole folder, where NOOP asks only for what is new."""
        if self._open.name != name or time.monotonic() > self._open.selected_at + _SELECT_AGAIN_S:
            return self.look_at(name)
        with self._talking() as client:
            client.noop()  # RFC 3501, 6.1.2
            # The next fetch would take the positions in these answers for UIDs.
            client._imap.untagged_responses.clear()
        return self._open

    def _fetch(self, uids: Sequence[int], items: list[str]) -> dict[int, dict[bytes, Any]]:
        """One mail that the server declines must not keep it from giving the others."""
        with self._talking() as client:
            try:
                return dict(client.fetch(uids, items)) if uids else {}
            except IMAPClientError as error:
                passing = is_passing(error) or _OVER_A_LIMIT.search(str(error))
                if passing or isinstance(error, IMAPClientAbortError):
                    raise
        singly = (self._fetch([uid], items) for uid in uids if len(uids) > 1)
        return {uid: parts for found in singly for uid, parts in found.items()}

    def _uids_between(self, first: int, last: int) -> list[int]:
        with self._talking() as client:
            return sorted(client.search(["UID", f"{first}:{last}"]))

    def _twice(
        self, uids: Sequence[int], get: Callable[[Sequence[int]], dict[int, T]]
    ) -> dict[int, T | None]:
        """What the server still lists, and has declined a second time, is ``None``."""
        found: dict[int, T | None] = {**get(uids)}
        missing = set(uids) - found.keys()
        there = self._uids_between(min(missing), max(missing)) if missing else ()
        if declined := sorted(missing.intersection(there)):
            time.sleep(_SECOND_TRY_S)
            found |= dict.fromkeys(declined) | get(declined)
        return found

    def _glimpse(self, uids: Sequence[int]) -> dict[int, Glimpse]:
        items = ["FLAGS", "INTERNALDATE", "BODY.PEEK[HEADER.FIELDS (MESSAGE-ID)]"]
        return {
            uid: Glimpse(
                _message_id(header_bytes(parts)),
                parts.get(b"INTERNALDATE"),
                not _DEALT_WITH.isdisjoint(flag.lower() for flag in parts.get(b"FLAGS", ())),
            )
            for uid, parts in self._twice(uids, lambda some: self._fetch(some, items)).items()
            if parts
        }

    def glimpse(self, ids: Sequence[str]) -> dict[str, Glimpse]:
        inbox = self._up_to_date(self._mailbox.inbox_folder)
        return {inbox.id_of(uid): seen for uid, seen in self._glimpse(inbox.uids_of(*ids)).items()}

    def hang_up(self) -> None:
        """With LOGOUT, since a provider counts a session that is only dropped until it expires."""
        if self._client is not None:
            with suppress(OSError, IMAPClientError):
                self._client.logout()
        self._drop()

    def _drop(self) -> None:
        client, self._client, self._sent_folder = self._client, None, None
        self._open = OpenFolder()
        if client is not None:
            with suppress(OSError, IMAPClientError):
                client.shutdown()
