"""The commands that only the player has."""

from host import AtTheTable
from stand_in import Json, call, say

NOTED = say("So it is.")


class Commands(AtTheTable):
    def scene(self) -> Json:
        state = self.state()
        return {"party": state["party"], "combat": state["combat"]}

    def test_undo_save_and_load_move_the_game_tell_the_dm_and_still_replay(self) -> None:
        calm = self.scene()
        self.assertIn("before the rat", self.prompt("/save before the rat").result)
        self.prompt("A rat!", call("mcp__combat__start_combat", monsters=["giant-rat"]), NOTED)
        facing = self.scene()
        self.prompt("I wait.", call("mcp__combat__end_turn"), NOTED)
        self.assertNotEqual(self.scene(), facing)
        ledger = self.read("game/ledger.jsonl")

        for command, scene in [("/undo", facing), ("/load before the rat", calm)]:
            turn = self.prompt(command, NOTED)
            self.assertEqual(self.scene(), scene)
            self.assertIn(turn.shown.splitlines()[-1].split("says: ")[-1].strip()[:20], turn.requests[0].text)
        self.assertTrue(self.read("game/ledger.jsonl").startswith(ledger))
        self.assert_ledger_replays()

    def test_a_refused_command_is_explained_without_the_model(self) -> None:
        self.assertIn("nothing", self.prompt("/undo").result.lower())

    def test_roll_is_rolled_before_the_model_sees_it_and_may_be_quoted(self) -> None:
        turn = self.prompt("/roll 2d6+1", lambda _: say(f"You rolled {self.read('game/rolls.log').split()[2]}."))
        ticket, dice, total = self.read("game/rolls.log").split()[:3]
        self.assertEqual(dice, "2d6+1")
        self.assertIn(f"[R:{ticket}={total}]", turn.shown)
        self.assertIn(f"[R:{ticket}={total}]", turn.requests[0].text)

    def test_sheet_and_log_cost_no_request(self) -> None:
        self.dungeon("call", "roll", '{"dice": "d20", "purpose": "for luck"}')
        self.assertIn(self.state()["party"][0]["name"], self.prompt("/sheet").result)
        self.assertIn("for luck", self.prompt("/log").result)

    def test_adjust_wounds_and_a_long_rest_heals(self) -> None:
        self.prompt("/adjust hp 3", NOTED)
        self.assertEqual(self.state()["party"][0]["hp"], 3)
        self.prompt("/rest long", NOTED)
        hero = self.state()["party"][0]
        self.assertEqual(hero["hp"], hero["max_hp"])
        self.assert_ledger_replays()

    def test_newgame_keeps_the_old_campaign(self) -> None:
        old = self.read("game/ledger.jsonl")
        self.prompt("/newgame --hero wizard", NOTED)
        kept = [path.read_text(encoding="utf-8") for path in self.folder.glob("game/old/*/ledger.jsonl")]
        self.assertEqual(kept, [old])
        self.assertIn("wizard", self.read("game/ledger.jsonl"))

    def test_the_judge_reads_only_may_speak_of_any_roll_and_gives_the_dm_no_tool(self) -> None:
        tools = self.prompt("Hello.", NOTED).requests[0].tools
        turn = self.prompt("/judge Was that fair?", call("mcp__combat__get_state"), say("You roll a 19: a hit."))
        self.assertIn("rules judge", turn.requests[0].text)
        self.assertIn("Was that fair?", turn.requests[0].text)
        self.assertFalse(turn.requests[1].last_result.get("is_error"))
        readers = {"get_state", "lookup", "forecast", "odds", "look", "recall"}
        self.assertEqual({tool.rsplit("__", 1)[1] for tool in turn.requests[0].tools}, readers)
        self.assertEqual(turn.shown, "")
        self.assertEqual(self.prompt("Thanks.", NOTED).requests[0].tools, tools)
