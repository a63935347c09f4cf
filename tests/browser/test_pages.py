"""The table page and the chronicle in a real browser. Each test also fails on a dialog, a script error, a breach
of the Content-Security-Policy or a request to anywhere else."""

import json
import os
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright
from sitting import CHROMIUM, Sitting

DUNGEON = os.environ["DUNGEON"]
SCRIPT = "<script>alert(1)</script>"

expect.set_options(timeout=20_000)


class Pages(unittest.TestCase):
    def setUp(self) -> None:
        folder = self.enterContext(TemporaryDirectory())
        options = ["--adventure", "arena", "--seed", "browser", "--lang", "en", "--hero", "fighter:5"]
        subprocess.check_output([DUNGEON, "new", folder, *options])
        self.askers = self.enterContext(ThreadPoolExecutor())
        self.sitting = Sitting(DUNGEON, Path(folder))
        self.enterContext(self.sitting.table())

        self.page = self.enterContext(sync_playwright()).chromium.launch(executable_path=CHROMIUM).new_page()
        self.faults: list[str] = []
        self.requests: list[str] = []
        self.page.on("dialog", lambda dialog: self.faults.append(dialog.message))
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(self.sitting.url)

    def tearDown(self) -> None:
        self.assertEqual(self.faults, [])
        own = (f"{self.sitting.url}/", self.sitting.game.with_name("chronicle.html").as_uri())
        self.assertEqual([url for url in self.requests if not url.startswith(own)], [])

    def open_chronicle(self) -> None:
        self.page.goto(self.sitting.chronicle().as_uri())

    def test_a_new_roll_arrives_without_a_reload_and_an_open_sheet_stays_open(self) -> None:
        self.page.get_by_text("Whole sheet").click()
        total = self.sitting.call("roll", dice="d20", purpose="for luck")["total"]
        expect(self.page.locator("#tray .die")).to_have_text(str(total))
        expect(self.page.locator("#feed")).to_contain_text("for luck")
        self.sitting.run("adjust", "hp", "3")
        expect(self.page.locator("#party .hp b")).to_have_text("3")
        expect(self.page.get_by_role("heading", name="Skills")).to_be_visible()

    def test_questions_are_answered_by_a_choice_or_in_words_that_survive_an_update(self) -> None:
        first = self.askers.submit(self.sitting.ask, "Which way?", "Left", "Right")
        expect(self.page.get_by_label("Which way?")).to_be_visible()
        second = self.askers.submit(self.sitting.ask, "What do you shout?")
        self.page.get_by_label("What do you shout?").fill("為了月亮")
        self.page.get_by_role("button", name="Right").click()
        expect(self.page.locator(".question")).to_have_count(1)
        self.page.get_by_label("What do you shout?").press("Enter")
        expect(self.page.locator("#feed")).to_contain_text("為了月亮")
        self.assertEqual([first.result(), second.result()], ["Right", "為了月亮"])

    def test_the_keyboard_steps_back_to_before_a_fight_and_forward_to_now(self) -> None:
        self.sitting.call("start_combat", monsters=["2 zombie"])
        expect(self.page.locator(".board .token")).to_have_count(3)
        self.page.get_by_role("slider").press("ArrowLeft")
        expect(self.page.locator("#scene")).to_be_visible()
        self.sitting.call("roll", dice="d20")
        expect(self.page.locator("#count")).to_have_text("1 / 3")
        self.page.get_by_role("button", name="Back to now").press("Enter")
        expect(self.page.locator(".initiative li")).to_have_count(3)

    def test_markup_in_a_name_a_note_or_narration_stays_text(self) -> None:
        self.sitting.call("create_hero", **{"class": "wizard", "name": SCRIPT})
        seq = self.sitting.call("remember", fact=SCRIPT)["seq"]
        talk = [{"seq": seq, "speaker": speaker, "text": SCRIPT} for speaker in ["player", "dm"]]
        (self.sitting.game / "talk.jsonl").write_text("\n".join(map(json.dumps, talk)))
        asked = self.askers.submit(self.sitting.ask, SCRIPT, f'">{SCRIPT}')
        self.page.get_by_role("button", name=SCRIPT).click()
        self.assertEqual(asked.result(), f'">{SCRIPT}')
        for part in ["#party", "#journal", "#feed"]:
            expect(self.page.locator(part)).to_contain_text(SCRIPT)
        expect(self.page.locator("script")).to_have_count(1)

        self.open_chronicle()
        for part in [".cast", "#journal", ".player", ".narration", "#health", "#choices"]:
            expect(self.page.locator(part)).to_contain_text(SCRIPT)
        expect(self.page.locator("script")).to_have_count(1)

    def test_nothing_is_wider_than_a_phone_in_either_language(self) -> None:
        self.page.set_viewport_size({"width": 360, "height": 740})
        self.sitting.call("start_combat", monsters=["2 zombie"])
        for lang, heading in [("en", "Round 1"), ("zh-TW", "第 1 輪")]:
            self.sitting.run("lang", lang)
            self.page.goto(self.sitting.url)
            expect(self.page.get_by_role("heading", name=heading)).to_be_visible()
            self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 360)
            self.open_chronicle()
            self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 360)

    def test_a_link_opens_the_folded_part_of_a_long_chronicle(self) -> None:
        for _ in range(400):
            self.sitting.call("roll", dice="d6")
        self.sitting.call("roll", dice="d6", purpose=f"</noscript>{SCRIPT}")
        self.sitting.run("adjust", "hp", "3")
        self.open_chronicle()
        expect(self.page.locator("#e403")).to_have_count(0)
        self.page.get_by_role("link", name="#403").click()
        expect(self.page.locator("#e403")).to_be_in_viewport()
        expect(self.page.locator("#e402")).to_contain_text(f"</noscript>{SCRIPT}")
