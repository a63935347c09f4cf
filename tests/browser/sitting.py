"""A campaign with its table open, for a browser to look at."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

CHROMIUM = "/usr/bin/chromium"


class Sitting:
    def __init__(self, dungeon: str, folder: Path) -> None:
        self.game = folder / "game"
        self.command = [dungeon, "--game", str(self.game), "--json"]
        self.url = ""

    def run(self, *arguments: str) -> Any:
        return json.loads(subprocess.check_output([*self.command, *arguments]))

    def call(self, tool: str, **arguments: object) -> Any:
        return self.run("call", tool, json.dumps(arguments))

    def chronicle(self) -> Path:
        path = self.game.with_name("chronicle.html")
        self.run("chronicle", "-o", str(path))
        return path

    @contextmanager
    def table(self) -> Iterator[None]:
        command = [*self.command, "table", "--http", "127.0.0.1:0"]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                self.url = json.loads(server.stdout.readline())["url"]
                yield
            finally:
                server.kill()

    def ask(self, question: str, *choices: str) -> str:
        """Calls `ask_human` as an MCP client does, and waits for the answer."""
        protocol = "2026-07-28"
        meta = {"io.modelcontextprotocol/protocolVersion": protocol, "io.modelcontextprotocol/clientCapabilities": {}}
        params = {"name": "ask_human", "arguments": {"question": question, "choices": choices}, "_meta": meta}
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).encode()
        headers = {
            "Accept": "application/json, text/event-stream",
            "Content-Type": "application/json",
            "MCP-Protocol-Version": protocol,
            "Mcp-Method": "tools/call",
            "Mcp-Name": "ask_human",
        }
        with build_opener(ProxyHandler({})).open(Request(f"{self.url}/mcp", body, headers)) as response:
            reply = next(line for line in response if b'"result"' in line)
        return str(json.loads(reply.removeprefix(b"data:"))["result"]["structuredContent"]["answer"])
