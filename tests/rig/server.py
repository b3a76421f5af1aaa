"""The loopback server that every stand-in is built on."""

from contextlib import suppress
import socket
from socketserver import ThreadingTCPServer
from threading import Thread

from . import LOOPBACK


def free_port(wanted=0):
    """Return the wanted loopback port, or any, having checked that it is free."""
    with socket.create_server((LOOPBACK, wanted)) as probe:
        return probe.getsockname()[1]


def in_background(function, *args):
    """Run a function that talks to a peer, until it ends or the peer hangs up."""

    def run():
        with suppress(OSError):
            function(*args)

    Thread(target=run, daemon=True).start()


class Listener(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True


class Server:
    """Serves each connection in a thread, and can vanish and return on its port."""

    def __init__(self):
        self.port = 0
        self._listener = None
        self._connections = set()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def serve(self, connection, address):
        """Talk to one client."""
        raise NotImplementedError

    def start(self):
        self._listener = Listener((LOOPBACK, self.port), self._accept)
        self.port = self._listener.server_address[1]
        in_background(self._listener.serve_forever, 0.05)

    def stop(self):
        self._listener.shutdown()
        self._listener.server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self, connection, address, _listener):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connections.add(connection)
        with suppress(ConnectionError):
            self.serve(connection, address)
        self._connections.discard(connection)
