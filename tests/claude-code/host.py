"""The pinned Claude Code, in a campaign folder of its own, talking only to the stand-in."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from stand_in import Json, Reply, Request, StandIn

CLAUDE = Path(os.environ["CLAUDE"]).absolute()
DUNGEON = Path(os.environ["DUNGEON"]).resolve()
MADE_UP_KEY = "made-up-key-for-the-stand-in"
STREAM = ["--output-format", "stream-json", "--verbose"]


class Turn:
    """One prompt: what the player was shown, and what the model was sent."""

    def __init__(self, output: str, requests: list[Request]) -> None:
        events: list[Json] = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
        self.requests = requests
        self.init = next(event for event in events if event.get("subtype") == "init")
        self.result: str = events[-1].get("result", "")
        self.shown = "\n".join(event["content"] for event in events if event.get("subtype") == "informational")


class AtTheTable(unittest.TestCase):
    """A fighter in the arena, with an environment that holds nothing of the developer's."""

    def setUp(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.model = self.enterContext(StandIn())
        self.addCleanup(self.model.shutdown)
        self.folder, home = root / "my 冒險", root / "home"
        self.folder.mkdir()
        home.mkdir()
        first_run = {
            "hasCompletedOnboarding": True,
            "customApiKeyResponses": {"approved": [MADE_UP_KEY[-20:]]},
            "projects": {str(self.folder): {"hasTrustDialogAccepted": True}},
        }
        (home / ".claude.json").write_text(json.dumps(first_run))
        self.environment = {
            "PATH": os.pathsep.join([str(CLAUDE.parent), str(DUNGEON.parent), os.defpath]),
            "HOME": str(home),
            "ANTHROPIC_API_KEY": MADE_UP_KEY,
            "ANTHROPIC_BASE_URL": self.model.url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
        }
        self.session: list[str] = []
        self.dungeon("new", ".", "--adventure", "arena", "--seed", "seed-of-the-trials", "--lang", "en")

    def execute(self, *command: str | Path) -> str:
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}\n{done.stderr}")
        return done.stdout

    def dungeon(self, *arguments: str) -> str:
        return self.execute(DUNGEON, *arguments)

    def state(self) -> Json:
        state: Json = json.loads(self.dungeon("call", "get_state"))
        return state

    def read(self, path: str) -> str:
        return (self.folder / path).read_text(encoding="utf-8")

    def prompt(self, text: str, *script: Reply) -> Turn:
        """The player types `text`, and the model must be asked for exactly the replies of `script`."""
        self.model.script.extend(script)
        self.model.requests = []
        output = self.execute(CLAUDE, "-p", text, *STREAM, *self.session)
        self.session = ["--continue"]
        self.assertEqual(len(self.model.requests), len(script), output)
        return Turn(output, self.model.requests)

    def assert_ledger_replays(self) -> None:
        self.dungeon("verify")
        self.dungeon("replay")
