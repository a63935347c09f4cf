// The official TypeScript client lists and calls the tools, over each transport and protocol generation.
// It checks every schema as it lists them, and rejects the whole list for one that it dislikes.
//
// Usage: node tools.mts DUNGEON GAME URL

import assert from "node:assert/strict";

import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [dungeon, game, url] = process.argv.slice(2);

const transports: Record<string, () => Transport> = {
  stdio: () => new StdioClientTransport({ command: dungeon, args: ["serve", "--game", game] }),
  http: () => new StreamableHTTPClientTransport(new URL(url)),
};
const protocols = [
  ["legacy", "2025-11-25"],
  ["auto", "2026-07-28"],
] as const;

for (const [name, transport] of Object.entries(transports)) {
  for (const [mode, protocol] of protocols) {
    const client = new Client({ name: "dungeon-checks", version: "0" }, { versionNegotiation: { mode } });
    await client.connect(transport());
    assert.equal(client.getNegotiatedProtocolVersion(), protocol);

    const { tools } = await client.listTools();
    for (const wanted of ["roll", "attack", "look"]) {
      assert.ok(tools.some((tool) => tool.name === wanted), wanted);
    }

    const roll = await client.callTool({ name: "roll", arguments: { dice: "d20+2" } });
    assert.match(roll.content[0].text, /^d20\+2: \d+ \+ 2 = (\d+) \[R:[0-9a-f]{8}=\1\]$/);
    const odds = await client.callTool({ name: "odds", arguments: { dice: "2d6" } });
    assert.equal(odds.structuredContent.mean, 7);
    const state = await client.callTool({ name: "get_state", arguments: {} });
    assert.equal(state.structuredContent.party.length, 1);
    const refusal = await client.callTool({ name: "roll", arguments: {} });
    assert.equal(refusal.isError, true);

    await client.close();
    console.log(`TypeScript client, ${name}, ${protocol}: ${tools.length} tools`);
  }
}
