"""The private cluster, shared by however many Daybook commands are running."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from db.cluster.server import PORT, Server, open_folder, socket_folder, try_lock


class PrivateCluster:
    """Reached only through a socket in a folder that no other user may enter."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._data = folder / "data"

    @contextmanager
    def running(self) -> Iterator[str]:
        """Give the database's URL. The first command in starts Postgres; the last out stops it."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self._folder / "in-use.lock").open("w") as in_use:
            with self._alone():
                fcntl.flock(in_use, fcntl.LOCK_SH)
                Server(self._data).start()
            try:
                with open_folder(self._data) as handle:
                    host = quote(str(socket_folder(self._data, handle)), safe="")
                    yield f"postgresql://daybook@/daybook?host={host}&port={PORT}"
            finally:
                with self._alone():
                    if try_lock(in_use.fileno()):
                        Server(self._data).stop()
                    fcntl.flock(in_use, fcntl.LOCK_UN)

    def revive(self) -> None:
        """Start Postgres again if it has died."""
        with self._alone():
            Server(self._data).start()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with open_folder(self._folder) as handle:
            fcntl.flock(handle, fcntl.LOCK_EX)
            yield
