"""A minimal dice server on the Python MCP SDK, as people write for themselves. It does not sync its log."""

import random
import re
import secrets

from mcp.server import MCPServer

server = MCPServer("dice")


@server.tool()
def roll(dice: str) -> str:
    """Roll dice such as 2d6+3."""
    notation = re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", dice)
    if notation is None:
        raise ValueError("write dice like 2d6+3")
    count, sides, modifier = notation.groups()
    total = sum(random.randint(1, int(sides)) for _ in range(int(count or 1))) + int(modifier or 0)
    ticket = secrets.token_hex(4)
    with open("rolls.log", "a", encoding="utf-8") as log:
        log.write(f"{ticket} {dice} {total}\n")
    return f"{dice}: {total} [R:{ticket}={total}]"


server.run()
