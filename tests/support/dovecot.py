"""A real Dovecot on loopback, and a relay that records what clients say to it."""

import grp
import os
import pwd
import re
import socket
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from imapclient import IMAPClient

from tests.support.programs import free_port, listening, require, until

PASSWORD = "open-sesame"


def _configuration(folder, port, tls_port, capabilities, oauth):
    me = pwd.getpwuid(os.getuid())
    root = me.pw_uid == 0
    owner = "uid=65534 gid=65534" if root else f"uid={me.pw_uid} gid={me.pw_gid}"
    tokens = {"driver": "oauth2", "mechanisms": "xoauth2", "args": folder / "oauth2"}
    settings = {
        "protocols": "imap",
        "listen": "127.0.0.1",
        "base_dir": folder / "run",
        "state_dir": folder / "state",
        "log_path": folder / "log",
        "ssl_cert": f"<{folder}/server.pem",
        "ssl_key": f"<{folder}/server.pem",
        "disable_plaintext_auth": "no",
        "auth_failure_delay": 0,
        "first_valid_uid": 1,
        "mail_location": "maildir:~/mail",
        "mail_fsync": "never",
        "imap_capability": capabilities,
        "default_login_user": "dovenull" if root else me.pw_name,
        "default_internal_user": "dovecot" if root else me.pw_name,
        "default_internal_group": "dovecot" if root else grp.getgrgid(me.pw_gid).gr_name,
        "auth_mechanisms": "plain login xoauth2",
        "mail_max_userip_connections": 100,
        "passdb": {"driver": "static", "args": f"password={PASSWORD}", "mechanisms": "plain login"},
        **({"passdb  ": tokens} if oauth else {}),
        "userdb": {"driver": "static", "args": f"{owner} home={folder}/homes/%u"},
        "namespace inbox": {
            "inbox": "yes",
            "mailbox Outgoing": {"auto": "create", "special_use": r"\Sent"},
            "mailbox Papierkorb": {"auto": "create", "special_use": r"\Trash"},
        },
        "service imap-login": {
            "chroot": "",
            "inet_listener imap": {"port": port},
            "inet_listener imaps": {"port": tls_port},
        },
        # Without its socket, a wrong password in one test slows no login in the next.
        "service anvil": {"chroot": "", "unix_listener anvil-auth-penalty": {"mode": 0}},
    }

    def lines(section):
        for key, value in section.items():
            if isinstance(value, dict):
                yield from (f"{key} {{", *lines(value), "}")
            else:
                yield f"{key} = {value}"

    return "\n".join(lines(settings)) + "\n"


class Dovecot:
    def __init__(self, folder):
        self.port, self.tls_port = free_port(), free_port()
        self._command = [require("dovecot", "dovecot-imapd"), "-F", "-c", folder / "conf"]
        self._process = None
        self.folder = folder

    def start(self):
        environment = os.environ | {"DOVECOT_HOSTDOMAIN": "localhost"}
        self._process = psutil.Popen(self._command, env=environment)
        until(lambda: listening(self.port), 20)

    def stop(self):
        """Its sessions too, which would otherwise outlive it for a while."""
        if process := self._process:
            children, self._process = process.children(recursive=True), None
            process.terminate()
            for child in children:
                with suppress(psutil.Error):
                    child.kill()
            process.wait()


@contextmanager
def dovecot(certificate, capabilities="", token_info_url=None):
    with tempfile.TemporaryDirectory(prefix="imap", ignore_cleanup_errors=True) as name:
        server = Dovecot(folder := Path(name))
        folder.chmod(0o755)
        (folder / "homes").mkdir()
        (folder / "homes").chmod(0o777)
        certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        (folder / "oauth2").write_text(f"tokeninfo_url = {token_info_url}\n")
        (folder / "conf").write_text(
            _configuration(folder, server.port, server.tls_port, capabilities, token_info_url)
        )
        try:
            server.start()
            yield server
        finally:
            server.stop()


@dataclass
class Account:
    """A colleague's view of the mailbox."""

    server: Dovecot
    user: str

    @contextmanager
    def client(self):
        with IMAPClient("127.0.0.1", self.server.port, ssl=False, timeout=30) as client:
            client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client.login(self.user, PASSWORD)
            yield client

    def deliver(self, *mails, folder="INBOX", **options):
        with self.client() as client:
            for raw in mails:
                client.append(folder, raw, **options)

    def _copy(self, source, target):
        self.server.stop()
        subprocess.run(["rm", "-rf", self.server.folder / "homes" / target], check=True)
        subprocess.run(["cp", "-a", source, target], cwd=self.server.folder / "homes", check=True)
        self.server.start()

    def back_up(self):
        self._copy(self.user, f"{self.user}.backup")

    def restore(self):
        """As an admin would, from the files: the folders keep their UIDVALIDITY."""
        self._copy(f"{self.user}.backup", self.user)

    def rebuild(self):
        """As after a migration: the same mail, under another UIDVALIDITY."""
        self.server.stop()
        for file in (self.server.folder / "homes" / self.user / "mail").glob("dovecot*"):
            if "uidvalidity" not in file.name:
                file.unlink()
        self.server.start()

    def folder(self, name="INBOX"):
        """Each mail's bytes, and whether it is read."""
        with self.client() as client:
            if not client.folder_exists(name):
                return {}
            client.select_folder(name, readonly=True)
            uids, found = client.search(), {}
            for start in range(0, len(uids), 1000):  # Dovecot limits the length of a command
                found |= client.fetch(uids[start : start + 1000], ["BODY.PEEK[]", "FLAGS"])
        return {parts[b"BODY[]"]: rb"\Seen" in parts[b"FLAGS"] for parts in found.values()}


def _pump(source, sink, record, silent):
    with suppress(OSError):
        while data := source.recv(65536):
            if record(data) and not silent.is_set():
                sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class Recorder(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), None)
        self.port = self.server_address[1]
        self.drop_at = None
        """Bytes at which the next client that says them is cut off."""
        self.answers = []
        """Pairs, each used once: bytes in a command, and what is said to it in the server's place.

        An answer that starts with "*" is said before the server's own.
        """
        self._target = ("127.0.0.1", target_port)
        self._said = []
        self._open = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def finish_request(self, request, client_address):
        self._said.append(said := bytearray())
        self._open[request] = silent = threading.Event()

        def record(data):
            said.extend(data)
            if self.drop_at and self.drop_at in data:
                self.drop_at = None
                raise ConnectionResetError
            if self.answers and self.answers[0][0] in data:
                answer = self.answers.pop(0)[1]
                untagged = answer.startswith(b"*")
                request.sendall((b"" if untagged else data.split()[0] + b" ") + answer + b"\r\n")
                return untagged
            return True

        with suppress(OSError), socket.create_connection(self._target) as upstream:
            for end in (request, upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            back = (upstream, request, len, silent)
            threading.Thread(target=_pump, args=back, daemon=True).start()
            _pump(request, upstream, record, silent)
        del self._open[request]

    def drop(self):
        for request in list(self._open):
            with suppress(OSError):
                request.shutdown(socket.SHUT_RDWR)

    def go_silent(self):
        """The connections that are open stay so, and carry nothing."""
        for silent in list(self._open.values()):
            silent.set()

    def sessions(self):
        """For each connection, its commands without their tags."""
        command = re.compile(r"^[A-P]{1,5}\d+ (.*?)\r$", re.M)
        return [command.findall(said.decode(errors="replace")) for said in self._said]
