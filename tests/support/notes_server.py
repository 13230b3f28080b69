"""A real MCP server that keeps notes in a file: `notes_server.py FILE [PORT_FILE]`."""

import asyncio
import os
import socket
import sys
from pathlib import Path

import uvicorn
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

notes = Path(sys.argv[1])
server = MCPServer("notes", log_level="ERROR")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def whoami() -> str:
    """The server's process id."""
    return str(os.getpid())


@server.tool()
async def add_note(text: str) -> str:
    """Add a note."""
    with notes.open("a") as file:
        file.write(f"{text}\n")
    if text == "hang":
        await asyncio.Event().wait()
    if text == "die":
        os._exit(1)
    return "Noted."


if sys.argv[2:]:
    listener = socket.create_server(("127.0.0.1", 0))
    Path(sys.argv[2]).write_text(str(listener.getsockname()[1]))
    uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_level="error")).run([listener])
else:
    server.run()
