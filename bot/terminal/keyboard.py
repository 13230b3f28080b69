"""Reading standard input without blocking the event loop."""

import asyncio
import sys
import threading
from collections.abc import Callable


def listen_to_keyboard(on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()

    def read() -> None:
        # Its own reader, since a daemon thread that holds sys.stdin's lock breaks Python's exit.
        descriptor = sys.stdin.fileno()
        try:
            with open(descriptor, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
                for line in lines:
                    loop.call_soon_threadsafe(on_line, line)
        finally:
            loop.call_soon_threadsafe(on_end)

    # A thread reads terminals, pipes and files alike. As a daemon it cannot hold up a stop.
    threading.Thread(target=read, daemon=True).start()
