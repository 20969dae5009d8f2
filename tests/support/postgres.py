"""A PostgreSQL server of the tests' own, on the loopback address."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sequela.sql import identifier

USER, PASSWORD = "analyst", "open-sesame-71"
# Each test process starts at a place of its own, below the ports that Linux gives out.
_PORTS = iter(range(10_000 + os.getpid() % 200 * 100, 32_000))


def find_programs():
    """The folder of the server's programs, which Debian keeps off PATH. None without them."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def free_port():
    """Not one that the system offers: any outgoing connection could take that before the server does."""
    for port in _PORTS:
        with socket.socket() as listener, suppress(OSError):
            listener.bind(("127.0.0.1", port))
            return port
    raise OSError("No port is free.")


class Postgres:
    def __init__(self, folder):
        self.folder, self.programs, self.port = folder, find_programs(), free_port()
        self._numbers = count()

    def url(self, database="postgres", user=USER, password=PASSWORD):
        login = user if password is None else f"{user}:{password}"
        return f"postgresql://{login}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"db{next(self._numbers)}"
        execute(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", settings)

    def stop(self):
        """At once, as in a crash."""
        self.run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=_owner(), check=True, capture_output=True)


@contextmanager
def running_postgres():
    # Not under pytest's own folder, which only the user who runs the tests may enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as name:
        server = Postgres(Path(name))
        (server.folder / "password").write_text(PASSWORD)
        if _owner():
            shutil.chown(server.folder, _owner())
        login = ("-U", USER, "--pwfile=password", "--auth=scram-sha-256")
        server.run("initdb", "-D", "data", "--no-sync", "--no-locale", "-E", "UTF8", *login)
        server.start()
        try:
            yield server
        finally:
            if (server.folder / "data" / "postmaster.pid").exists():
                server.stop()


def execute(url, *statements):
    with _cursor(url) as cursor:
        for statement in statements:
            cursor.adbc_statement.set_sql_query(statement)
            cursor.adbc_statement.execute_update()


def fetch(url, query):
    with _cursor(url) as cursor:
        return cursor.execute(query).fetchall()


def load(url, schema, tables):
    """Store Polars frames, or anything else that Arrow can stream, by table name."""
    execute(url, f"CREATE SCHEMA IF NOT EXISTS {identifier(schema)}")
    with _cursor(url) as cursor:
        for name, rows in tables.items():
            cursor.adbc_ingest(name, rows, db_schema_name=schema)


@contextmanager
def _cursor(url):
    from adbc_driver_postgresql import dbapi

    with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        yield cursor


def _owner():
    """PostgreSQL does not run as root."""
    return "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
