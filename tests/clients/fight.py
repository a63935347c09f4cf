"""The official Python client plays a fight to its end, over each transport and protocol generation.

Usage: fight.py DUNGEON
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters

DUNGEON = sys.argv[1]
PROTOCOLS = {"legacy": "2025-11-25", "auto": "2026-07-28"}
LONGEST_FIGHT = 50


@contextmanager
def arena() -> Iterator[str]:
    """The game folder of a new campaign, which has to verify afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--adventure", "arena", "--seed", "clients", "--lang", "en", "--hero", "fighter:3"]
        subprocess.run([DUNGEON, "new", folder, *options], check=True, stdout=subprocess.DEVNULL)
        game = str(Path(folder, "game"))
        yield game
        subprocess.run([DUNGEON, "verify", "--game", game], check=True, stdout=subprocess.DEVNULL)


@contextmanager
def over_stdio(game: str) -> Iterator[StdioServerParameters]:
    yield StdioServerParameters(command=DUNGEON, args=["serve", "--game", game])


@contextmanager
def over_http(game: str) -> Iterator[str]:
    command = [DUNGEON, "serve", "--http", "127.0.0.1:0", "--game", game, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


async def call(client: Client, tool: str, **arguments: Any) -> dict[str, Any]:
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def fight(client: Client) -> list[str]:
    lines = (await call(client, "start_combat", monsters=["giant-rat", "giant-rat"]))["lines"]
    refusal = await client.call_tool("attack", {"target": "giant-rat-1", "damage": 99})
    assert refusal.is_error and "damage" in refusal.content[0].text
    for _ in range(LONGEST_FIGHT):
        combat = (await call(client, "get_state"))["combat"]
        if combat is None:
            return lines
        target = next(foe["id"] for foe in combat["foes"] if foe["hp"] > 0)
        lines += (await call(client, "attack", target=target))["lines"]
    raise AssertionError("the fight did not end")


async def main() -> None:
    fights = []
    for transport in (over_stdio, over_http):
        for mode, protocol in PROTOCOLS.items():
            with arena() as game, transport(game) as server:
                async with Client(server, mode=mode) as client:
                    assert client.protocol_version == protocol
                    fights.append(await fight(client))
                    assert (await client.read_resource("dungeon://sheet")).contents[0].text
                    assert (await client.get_prompt("recap")).messages
            print(f"Python client, {transport.__name__}, {protocol}: a fight of {len(fights[-1])} lines")
    assert all(lines == fights[0] for lines in fights), "the same seed should give the same fight"


asyncio.run(main())
