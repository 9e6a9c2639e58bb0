"""What the agents need of a mail service: a reader, a sender and an updater.

Ids and positions are text that only the transport understands. Nothing here can delete mail. Any
method may raise :class:`Outage`, unless it says otherwise.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, Protocol

from replygate.errors import DeskError
from replygate.policies.types import Delivery, Folder

AccessToken = Callable[[str | None], str]
"""Gives a token other than the one named, which a server has just refused."""

NEWEST_FOR_ONE_KEY = 10
"""How many sent mails a search finds for one Message-ID or address."""
INDEX_KEPT_S = 3600
"""How long a reader keeps its index of sent mail."""


class Continuity(Enum):
    """Whether reading a folder can go on from a position."""

    CONTINUES = auto()
    REBUILT = auto()
    """Its mail has new ids, and the old ones find nothing."""
    RESTORED = auto()
    """It has gone back to an earlier state, so old ids may be given to other mail."""


@dataclass(frozen=True)
class Listed:
    """A mail that lies after a position."""

    id: str
    position: str
    """Where to go on, once this mail and those before it are stored."""
    backlog: bool
    trace: dict[str, int | str]
    """How the trace names its place."""
    arrived: datetime | None = None
    """If the listing tells."""


class Stamp(NamedTuple):
    """A mail's size in bytes, and when the server got it."""

    size: int = 0
    arrived: datetime | None = None


class Glimpse(NamedTuple):
    """What lies under an id now. After a restore of the server, that may be another mail."""

    message_id: str
    arrived: datetime | None
    dealt_with: bool
    """Someone has flagged it as answered, deleted or junk."""


@dataclass(frozen=True)
class SendReport:
    """How one attempt to send ended."""

    delivery: Delivery
    said: str
    permanent: bool = False
    over_limit: bool = False
    """The account has sent all that its provider allows for now."""
    needs_operator: bool = False


class Drafting(NamedTuple):
    """For a server that keeps a reply as a draft, and then sends that."""

    answers: Callable[[], Sequence[str]] = tuple
    """Gives the ids of the mail that is answered."""
    keep: Callable[[str, str], object] = lambda *_: None
    """Stores the draft's id and its Message-ID. Nothing is sent until it has returned."""


NO_DRAFTING = Drafting()


class Declined(DeskError):
    """The server works, but said no to this one change."""


class MailReader(Protocol):
    """Reads a mailbox, and changes nothing in it."""

    connections: int
    """How many it has made. A restore of the server ends every connection."""

    def sent_folders(self) -> list[Folder]:
        """Those that this mailbox has."""

    def check(self, folder: Folder, position: str) -> Continuity:
        """Look at the folder afresh. An empty position counts as one from before a rebuild."""

    def position(self, folder: Folder, *, leaving: int | None) -> str:
        """The position that leaves so many of the newest mails to read, or all for ``None``."""

    def changes(self, folder: Folder, position: str, backlog_end: str) -> list[Listed]:
        """The mail after the position, the oldest first. That up to the other one is backlog.

        Mail that has been listed before may come again, under the same id.
        """

    def stamps(self, folder: Folder, ids: Sequence[str]) -> dict[str, Stamp]:
        """For every id, an empty one if need be."""

    def fetch(
        self,
        folder: Folder,
        ids: Sequence[str],
        *,
        only_headers: bool = False,
        at_most: int | None = None,
    ) -> dict[str, bytes | None]:
        """Mail that has gone is left out. ``None`` is mail that the server will not hand over."""

    def glimpse(self, ids: Sequence[str]) -> dict[str, Glimpse]:
        """Of the inbox as it is now. Mail that has gone is left out."""

    def last_before(self, position: str) -> list[str]:
        """The newest inbox mail up to the position, if a restore could give its id to another."""

    def find_sent(self, folder: Folder, up_to: str, keys: Collection[str]) -> list[str]:
        """The newest mails up to the position that answer or went to each of the keys.

        A key is a Message-ID or an address.
        """

    def wait_for_news(self, seconds: float) -> None:
        """Return when the inbox may have changed, or after that time."""

    def hang_up(self) -> None:
        """End the connection. It never raises."""


class MailSender(Protocol):
    """Hands mail over for delivery, and tells "not sent" from "perhaps sent"."""

    @property
    def connected(self) -> bool:
        """False after any attempt that did not succeed."""

    @property
    def time_limits(self) -> tuple[float, float]:
        """Seconds into an attempt: until the message may begin to go, and until it has gone."""

    def connect(self) -> None:
        """Log in."""

    def is_reachable(self) -> bool:
        """Log in and out again."""

    def send(
        self,
        recipients: Sequence[str],
        message: bytes,
        in_time: Callable[[], bool],
        drafting: Drafting = NO_DRAFTING,
    ) -> SendReport:
        """One attempt, dropped unless still ``in_time``. It raises only what ``drafting`` does."""

    def has_sent(self, server_id: str) -> bool:
        """Whether the draft of that id is known to have been sent."""

    def withdraw(self, server_id: str) -> None:
        """Try to take a draft's recipients off, so that nobody sends it. It never raises."""

    def hang_up(self) -> None:
        """End the connection. It never raises."""


class MailUpdater(Protocol):
    """Changes a mailbox. Each change says what it did, or raises :class:`Declined`."""

    def glimpse(self, ids: Sequence[str]) -> dict[str, Glimpse]:
        """Of the inbox as it is now. Mail that has gone is left out."""

    def mark_read(self, ids: Sequence[str]) -> str:
        """Mark mail of the inbox as read."""

    def archive(self, ids: Sequence[str]) -> tuple[bool, str]:
        """Move mail from the inbox. It also says whether the mail is in the archive now."""

    def unarchive(self, message_id: str, sender: str, arrived: datetime) -> str:
        """Move a mail back to the inbox, unread."""

    def file_sent(self, copies: Mapping[str, bytes], *, maybe_filed: bool) -> list[str]:
        """Keep copies of our replies, given by their Message-IDs, unless they are there already."""

    def hang_up(self) -> None:
        """End the connection. It never raises."""
