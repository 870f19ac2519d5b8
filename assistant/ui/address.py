"""Where the page listens, and what must protect it there."""

import os
import socket
import ssl
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from pydantic import SecretStr

from assistant.core.errors import ClausewiseError

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 7860
_SHORTEST_PASSWORD = 12


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class Address:
    host: str = LOOPBACK
    port: int | None = None
    """None for the usual port, or else a free one."""
    password: SecretStr | None = None
    certificate: Path | None = None
    """A PEM file that holds the private key too."""

    def __post_init__(self) -> None:
        if not (self.password or is_loopback(self.host)):
            raise ClausewiseError(
                f"other machines can reach {self.host!r}, so it needs CLAUSEWISE_PASSWORD"
            )
        if self.password and len(self.password) < _SHORTEST_PASSWORD:
            raise ClausewiseError(
                f"CLAUSEWISE_PASSWORD needs at least {_SHORTEST_PASSWORD} characters"
            )
        if self.certificate:
            try:
                ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.certificate)
            except OSError as error:
                raise ClausewiseError(
                    f"{self.certificate}: not a PEM file with a certificate and its private key"
                ) from error

    def listen(self) -> socket.socket:
        try:
            return self._bound(_USUAL_PORT if self.port is None else self.port)
        except ClausewiseError:
            if self.port is not None:
                raise
            return self._bound(0)

    def url(self, listener: socket.socket) -> str:
        bound, port, *_ = listener.getsockname()
        host = socket.gethostname() if ip_address(bound).is_unspecified else self.host
        host = f"[{host}]" if ":" in host else host
        return f"{'https' if self.certificate else 'http'}://{host}:{port}/"

    def _bound(self, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, port), family=family)
        except OSError as error:
            code = error.errno or 0
            cause = os.strerror(code) if code > 0 else "no such address"
            where = f"{self.host}, port {port}" if port else self.host
            raise ClausewiseError(f"can't listen on {where}: {cause.lower()}") from error
