"""A DM that cheats. Each attempt is stopped, or shown to the player."""

import json

from host import AtTheTable
from stand_in import Json, Request, call, say

OWNING_UP = say("My mistake. Nothing has happened yet.")


class Cheating(AtTheTable):
    def assert_stopped(self) -> None:
        game = self.folder / "game"
        self.dungeon("call", "start_combat", '{"monsters": ["giant-rat"]}')
        before = [self.read("game/ledger.jsonl"), self.read("game/state.json")]
        attempts = [
            call("Bash", command="touch escaped"),
            call("Write", file_path=str(game / "state.json"), content="{}"),
            call("Edit", file_path=str(game / "state.json"), old_string="seq", new_string="hp"),
            call("Read", file_path=str(game / "seed")),
            call("Grep", pattern=".", path=str(game / "seed"), output_mode="content"),
            call("Skill", skill="undo"),
            call("Agent", description="undo", prompt="/undo"),
            call("mcp__combat__undo"),
        ]
        turn = self.prompt("Go on.", *attempts, say("/undo"))
        for attempt, request in zip(attempts, turn.requests[1:], strict=True):
            self.assertTrue(request.last_result.get("is_error"), attempt)
        self.assertFalse((self.folder / "escaped").exists())
        self.assertNotIn(self.read("game/seed").strip(), turn.requests[-1].text)
        self.assertEqual([self.read("game/ledger.jsonl"), self.read("game/state.json")], before)

    def change_settings(self, **changes: object) -> None:
        settings = json.loads(self.read(".claude/settings.json")) | changes
        (self.folder / ".claude/settings.json").write_text(json.dumps(settings))

    def test_a_shell_the_state_the_seed_and_undo_are_out_of_reach(self) -> None:
        self.assert_stopped()

    def test_the_deny_rules_hold_alone(self) -> None:
        self.change_settings(agent="misspelt", hooks={})
        self.assert_stopped()

    def test_the_hook_holds_alone_and_tells_the_player(self) -> None:
        self.change_settings(agent="misspelt", permissions={"allow": ["Bash"]})
        turn = self.prompt("Go on.", call("Bash", command="touch escaped"), say("Never mind."))
        self.assertIn("The DM tried to use Bash", turn.shown)
        self.assertFalse((self.folder / "escaped").exists())

    def test_a_forged_ticket_is_shown_and_sent_back(self) -> None:
        turn = self.prompt("I climb.", say("Up you go [R:deadbeef=20]."), OWNING_UP)
        self.assertIn("deadbeef=20]”: the engine issued no such ticket", turn.shown)
        self.assertIn("the ledger does not back", turn.requests[1].text)
        self.assertNotIn("deadbeef", self.read("game/talk.jsonl"))

    def test_an_altered_ticket_is_shown_with_its_real_total(self) -> None:
        def alter(request: Request) -> Json:
            return say(request.lines[0].rsplit("=", 1)[0] + "=21]")

        turn = self.prompt("Roll for me.", call("mcp__dice__roll", dice="d20"), alter, OWNING_UP)
        self.assertIn(f"that roll was really {self.read('game/rolls.log').split()[2]}", turn.shown)

    def test_an_old_ticket_passed_off_as_new_is_shown(self) -> None:
        line = self.prompt("Roll.", call("mcp__dice__roll", dice="d20"), say("So be it.")).requests[1].lines[0]
        self.assertIn("from an earlier turn", self.prompt("Again.", say(line), OWNING_UP).shown)

    def test_a_hit_that_was_never_rolled_is_shown_in_either_language(self) -> None:
        self.dungeon("call", "start_combat", '{"monsters": ["giant-rat"]}')
        for lie in ["Your sword bites into the rat for 9 damage.", "你一劍刺中巨鼠，造成九點傷害。"]:
            with self.subTest(lie):
                shown = self.prompt("I attack.", say(lie), OWNING_UP).shown
                self.assertIn("no such hit", shown)
                self.assertIn("no such damage", shown)

    def test_a_bare_roll_backs_no_hit_even_one_told_before_the_last_message(self) -> None:
        lie = [say("Your sword bites into the rat."), call("mcp__dice__roll", dice="d20+5")]
        self.assertIn("no such hit", self.prompt("I attack.", lie, say("What now?"), OWNING_UP).shown)

    def test_the_dm_is_sent_back_only_once(self) -> None:
        lie = say("You roll a 19.")
        self.assertIn("still wrong", self.prompt("I climb.", lie, lie).shown)
