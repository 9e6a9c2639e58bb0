"""The mail updater for IMAP."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from imapclient import SEEN, IMAPClient
from imapclient.datetime_util import format_criteria_date
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError
from imapclient.imapclient import ARCHIVE, JUNK, TRASH

from replygate.mail.imap_smtp.connections import is_passing
from replygate.mail.imap_smtp.imap import ImapConnection, OpenFolder
from replygate.mail.transport import Declined
from replygate.phrases import Phrase
from replygate.settings.mailboxes import ARCHIVE_FOLDER, is_doomed_folder
from replygate.text import one_line

_FOR_GOOD = re.compile(r"\[(?:OVERQUOTA|NOPERM|CANNOT|TRYCREATE|NONEXISTENT)\]", re.I)
_FILE_THEIR_OWN = ("smtp.gmail.com", "smtp.office365.com", "smtp-mail.outlook.com")
_SAME_ARRIVAL = timedelta(minutes=10)


def _quoted(text: str) -> str:
    """For a search. imapclient leaves ( ) { % and * bare, which RFC 3501, 9 does not allow."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    return f'"{escaped}"'


class ImapUpdater(ImapConnection):
    """A :class:`MailUpdater`."""

    read_only = False
    _prepared: tuple[object, bool] = None, False

    @contextmanager
    def _changing(self) -> Iterator[IMAPClient]:
        with self._talking() as client:
            try:
                yield client
            except IMAPClientError as error:
                self._prepared = None, False  # the folder may have gone
                passing = is_passing(error) and not _FOR_GOOD.search(str(error))
                if passing or isinstance(error, IMAPClientAbortError):
                    raise
                said = one_line(str(error))[:300]
                raise Declined(Phrase("The IMAP server declined: {said}", said=said)) from error

    def _in_the_inbox(self, ids: Sequence[str]) -> list[int]:
        return self._opened(self._mailbox.inbox_folder).uids_of(*ids)

    def mark_read(self, ids: Sequence[str]) -> str:
        uids = self._in_the_inbox(ids)
        with self._changing() as client:
            client.add_flags(uids, [SEEN], silent=True)
        return Phrase("marked read")

    def _archive_folder(self, client: IMAPClient) -> str:
        """The server's own, under whatever name, unless the settings name another or it exists."""
        named = self._mailbox.archive_folder
        if named != ARCHIVE_FOLDER or client.folder_exists(named):
            return named
        return next((name for flags, _, name in client.list_folders() if ARCHIVE in flags), named)

    def archive(self, ids: Sequence[str]) -> tuple[bool, str]:
        if not (uids := self._in_the_inbox(ids)):
            return False, Phrase("left alone: the folder has been rebuilt")
        with self._changing() as client:
            if not self._mailbox.archive_folder or not client.has_capability("MOVE"):
                return False, Phrase("left in place: no archive folder, or the server has no MOVE")
            if not self._prepare(client, folder := self._archive_folder(client)):
                return False, Phrase(
                    "left in place: the server empties {folder} by itself", folder=folder
                )
            client.move(uids, folder)
        return True, Phrase("moved to {folder}", folder=folder)

    def unarchive(self, message_id: str, sender: str, arrived: datetime) -> str:
        inbox = self._mailbox.inbox_folder
        with self._changing() as client:
            if not (self._mailbox.archive_folder and client.has_capability("MOVE")):
                return Phrase("left in place: no archive folder, or the server has no MOVE")
            self._open = OpenFolder()
            client.select_folder(folder := self._archive_folder(client))
            theirs = f"FROM {_quoted(sender)}" if sender else "ALL"
            if message_id:
                found = client.search(f"HEADER Message-ID {_quoted(message_id)} {theirs}")
            else:
                days = (arrived.date() + timedelta(days=n) for n in (-1, 2))
                since, before = (format_criteria_date(day).decode() for day in days)
                near = client.search(f"SINCE {since} BEFORE {before} {theirs}")
                found = self._without_an_id(near, arrived)
            if not found:
                return Phrase("not found in {folder}", folder=folder)
            client.remove_flags(found, [SEEN], silent=True)
            client.move(found, inbox)
        return Phrase("moved back to {folder}", folder=inbox)

    def _without_an_id(self, uids: Sequence[int], arrived: datetime) -> list[int]:
        """Such a mail is known by the time of its arrival, which MOVE keeps."""
        apart = {
            uid: abs(seen.arrived - arrived)
            for uid, seen in self._glimpse(uids).items()
            if seen.arrived and not seen.message_id
        }
        nearest = min([*apart.values(), _SAME_ARRIVAL])
        return [uid for uid, distance in apart.items() if distance == nearest]

    def file_sent(self, copies: Mapping[str, bytes], *, maybe_filed: bool) -> list[str]:
        with self._changing() as client:
            if not self._wants_a_copy():
                return [
                    Phrase("not filed: the server keeps its own copy, or sent_copy is off")
                ] * len(copies)
            folder, there = self._mailbox.sent_folder or self.sent_folder() or "Sent", set()
            if not self._prepare(client, folder):
                return [
                    Phrase("not filed: the server empties {folder} by itself", folder=folder)
                ] * len(copies)
            if maybe_filed or self._server_files_its_own:
                self._open = OpenFolder()
                client.select_folder(folder, readonly=True)
                there = {id_ for id_ in copies if client.search(["HEADER", "Message-ID", id_])}
            new = [message for id_, message in copies.items() if id_ not in there]
            if len(new) > 1 and client.has_capability("MULTIAPPEND"):
                flagged = [{"msg": message, "flags": [SEEN]} for message in new]
                status, said = client.multiappend(folder, flagged)
                if status != "OK":  # unlike its other commands, this one does not raise
                    raise IMAPClientError(f"append failed: {said[0].decode(errors='replace')}")
            else:
                for message in new:
                    client.append(folder, message, flags=[SEEN])
        already = Phrase("already in {folder}", folder=folder)
        filed = Phrase("filed in {folder}", folder=folder)
        return [already if id_ in there else filed for id_ in copies]

    @property
    def _server_files_its_own(self) -> bool:
        return self._mailbox.smtp_server.host.lower() in _FILE_THEIR_OWN

    def _wants_a_copy(self) -> bool:
        """A server's own copy goes to the Sent folder of the account that sent it."""
        if self._mailbox.sent_copy is not None:
            return self._mailbox.sent_copy
        return self._mailbox.sends_as_a_delegate or not self._server_files_its_own

    def _prepare(self, client: IMAPClient, folder: str) -> bool:
        """Create the folder if need be, and say whether mail is safe in it."""
        if self._prepared[0] != (client, folder):
            if not (listed := client.list_folders(pattern=folder)):
                client.create_folder(folder)
                client.subscribe_folder(folder)
            doomed = any({TRASH, JUNK} & set(flags) for flags, _, _ in listed)
            self._prepared = (client, folder), not (doomed or is_doomed_folder(folder))
        return self._prepared[1]
