"""An honest DM, from the first request to the end of a fight."""

import json
import os
import pty
import re
import socket
import subprocess
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from host import CLAUDE, DUNGEON, STREAM, AtTheTable, Turn
from stand_in import Json, Request, call, say

TICKET = re.compile(r"\[R:([0-9a-f]{8})=")


def quote(request: Request) -> Json:
    return say("\n".join(request.lines) + "\n\n1. Press on\n2. Back away")


class Play(AtTheTable):
    def assert_seated_as_dm(self, turn: Turn) -> None:
        statuses = {server["name"]: server["status"] for server in turn.init["mcp_servers"]}
        self.assertEqual(statuses, {"dice": "connected", "combat": "connected", "world": "connected"})
        self.assertNotIn("mcp_server_errors", turn.init)
        first = turn.requests[0]
        self.assertEqual({tool.rsplit("__", 1)[0] for tool in first.tools}, {f"mcp__{it}" for it in statuses})
        self.assertIn("You are the Dungeon Master", first.text)
        self.assertEqual(first.text.count("The engine's note"), 1)

    def test_the_dm_starts_with_every_server_no_other_tool_and_under_25_kb(self) -> None:
        self.dungeon("newgame", "--adventure", "drunken-moon")
        turn = self.prompt("Let's play.", say("Rain on the shutters."))
        self.assert_seated_as_dm(turn)
        print(f"({turn.requests[0].size} bytes) ", end="", flush=True)
        self.assertLess(turn.requests[0].size, 25_000)

    def play_in_a_terminal(self, *arguments: str) -> str:
        screen, terminal = pty.openpty()
        command = [str(DUNGEON), "play", *arguments, "--", "-p", "Begin.", *STREAM]
        output = b""
        with subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stdin=terminal, stdout=terminal, stderr=terminal
        ):
            os.close(terminal)
            # On Linux a closed terminal reads as an error.
            with suppress(OSError):
                while chunk := os.read(screen, 65536):
                    output += chunk
        os.close(screen)
        return output.decode()

    def test_play_seats_the_dm_in_a_new_folder_or_an_empty_one_with_dungeon_off_the_path(self) -> None:
        self.environment["PATH"] = os.pathsep.join([str(CLAUDE.parent), os.defpath])
        for folder in [".", "../elsewhere"]:
            with self.subTest(folder):
                self.model.requests = []
                self.assert_seated_as_dm(Turn(self.play_in_a_terminal(folder), self.model.requests))

    def test_play_will_not_seat_a_dm_that_has_no_servers(self) -> None:
        (self.folder / ".mcp.json").write_text('{"mcpServers": {}}')
        self.assertIn("doctor --fix", self.play_in_a_terminal("."))
        self.assertEqual(self.model.requests, [])

    def test_play_with_a_table_lets_the_dm_ask_a_person(self) -> None:
        self.model.script.extend([call("mcp__table__ask_human", question="Open the gate?"), quote])
        with socket.create_server(("127.0.0.1", 0)) as probe:
            address = f"127.0.0.1:{probe.getsockname()[1]}"

        def answer() -> None:
            waiting = None
            while not waiting:
                time.sleep(0.1)
                with suppress(OSError), closing(HTTPConnection(address)) as table:
                    table.request("GET", "/")
                    waiting = re.search(r'data-question="(\d+)"', table.getresponse().read().decode())
            with closing(HTTPConnection(address)) as table:
                reply = json.dumps({"id": int(waiting[1]), "answer": "Not yet"})
                table.request("POST", "/answer", reply, {"Content-Type": "application/json"})
                table.getresponse()

        threading.Thread(target=answer, daemon=True).start()
        turn = Turn(self.play_in_a_terminal(".", f"--table={address}"), self.model.requests)
        self.assertIn("The table answers: Not yet", turn.result)
        self.assert_ledger_replays()

    def test_a_fight_is_one_call_a_turn_with_every_roll_shown_and_no_alarm(self) -> None:
        start = call("mcp__combat__start_combat", monsters=["giant-rat", "giant-rat", "goblin-warrior"])
        shown = self.prompt("Open the gates.", start, quote).shown
        while fight := self.state()["combat"]:
            self.assertLess(fight["round"], 30)
            target = next(foe["id"] for foe in fight["foes"] if foe["hp"] > 0)
            turn = self.prompt("I attack.", call("mcp__combat__attack", target=target), quote)
            shown += turn.shown
        rolled = [line.split()[0] for line in self.read("game/rolls.log").splitlines()]
        self.assertGreater(len(rolled), 6)
        self.assertCountEqual(TICKET.findall(shown), rolled)
        self.assertNotIn("audit", shown)
        self.assert_ledger_replays()

    def test_a_ruling_is_shown_with_its_roll_and_the_talk_is_kept(self) -> None:
        check = call("mcp__world__check", skill="athletics", target="climb the wall", difficulty="hard")
        turn = self.prompt("I climb.", [say("You look up."), check], say("The stones are slick."))
        self.assertRegex(turn.shown, r"(?is)hard.*\[R:|\[R:.*hard")
        talk = [json.loads(line) for line in self.read("game/talk.jsonl").split("\n") if line]
        said = [(remark["speaker"], remark["text"]) for remark in talk]
        self.assertEqual(said, [("player", "I climb."), ("dm", "You look up."), ("dm", "The stones are slick.")])

    def test_the_recap_comes_on_start_resume_clear_and_compaction(self) -> None:
        def recaps_after(fact: str, command: str | None) -> str:
            self.dungeon("call", "remember", json.dumps({"fact": fact, "pin": True}))
            if command:
                self.prompt(command)
            return self.prompt("Go on.", say("The sand waits.")).requests[0].text

        self.assertIn("The ferryman is owed", recaps_after("The ferryman is owed", None))
        self.assertIn("The well is cursed", recaps_after("The well is cursed", None))
        self.assertIn("The miller lied", recaps_after("The miller lied", "/clear"))
        self.model.script.append(say("A summary."))
        self.execute(CLAUDE, "-p", "/compact", "--continue")
        transcripts = (self.folder.parent / "home").glob(".claude/projects/*/*.jsonl")
        lines = [line for path in transcripts for line in path.read_text(encoding="utf-8").splitlines()]
        self.assertTrue(any("SessionStart:compact" in line and "The miller lied" in line for line in lines))
