"""Running a module in a process of its own, which can be stopped and takes its memory with it."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress


class ChildProcess:
    """One run at a time, so that a burst of requests cannot fill the machine's memory."""

    def __init__(self, module: str, seconds: float) -> None:
        # -P keeps the working folder, which may have a `core` of its own, off the path.
        self._command = (sys.executable, "-P", "-m", module)
        self._seconds = seconds
        self._one_at_a_time = asyncio.Lock()

    async def run(self, given: bytes, *arguments: str) -> bytes:
        """What the module wrote. Raises OSError if it failed or ran out of time."""
        async with self._one_at_a_time, asyncio.timeout(self._seconds):
            child = await asyncio.create_subprocess_exec(
                *self._command, *arguments, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
            )
            try:
                written, _ = await child.communicate(given)
            finally:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.wait()
        if child.returncode:
            raise ChildProcessError(f"{self._command[-1]} ended with status {child.returncode}")
        return written
