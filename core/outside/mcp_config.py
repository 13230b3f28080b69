"""The usual `mcpServers` JSON."""

from pydantic import BaseModel, Field


class Program(BaseModel):
    command: str
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str | None = None
    disabled: bool = False


class Endpoint(BaseModel):
    url: str = Field(pattern="^https?://")
    headers: dict[str, str] = {}
    disabled: bool = False


class McpConfig(BaseModel):
    servers: dict[str, Program | Endpoint] = Field(alias="mcpServers")

    @property
    def enabled(self) -> dict[str, Program | Endpoint]:
        return {name: server for name, server in self.servers.items() if not server.disabled}
