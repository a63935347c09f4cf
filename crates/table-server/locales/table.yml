_version: 2
page.offline:
  en: "The table is not answering. Is dungeon table still running?"
  zh-TW: "遊戲桌沒有回應。dungeon table 還在執行嗎？"
page.dice:
  en: "Dice and events"
  zh-TW: "骰子與事件"
page.no_dice:
  en: "The dice are waiting."
  zh-TW: "骰子靜候中。"
page.party:
  en: "The party"
  zh-TW: "隊伍"
page.map:
  en: "Places found"
  zh-TW: "已發現的地點"
page.moment:
  en: "Entry of the ledger"
  zh-TW: "帳本紀錄"
page.earlier:
  en: "One entry back"
  zh-TW: "上一筆"
page.later:
  en: "One entry on"
  zh-TW: "下一筆"
page.live:
  en: "Live"
  zh-TW: "即時"
page.now:
  en: "Back to now"
  zh-TW: "回到現在"
question.asks:
  en: "The DM asks"
  zh-TW: "地下城主提問"
question.own_words:
  en: "In your own words…"
  zh-TW: "用你自己的話回答…"
question.send:
  en: "Answer"
  zh-TW: "回答"
question.gone:
  en: "That question was already answered or withdrawn."
  zh-TW: "這個問題已經有人回答，或已經撤回。"
passage.undone:
  en: "taken back"
  zh-TW: "已撤銷"
hand.ruling:
  en: "ruling"
  zh-TW: "裁定"
hand.answer:
  en: "answer"
  zh-TW: "回答"
hand.adjustment:
  en: "adjustment"
  zh-TW: "調整"
hand.undo:
  en: "undo"
  zh-TW: "復原"
hand.load:
  en: "load"
  zh-TW: "讀檔"
hand.recovery:
  en: "recovery"
  zh-TW: "修復"
sheet.ac:
  en: "AC %{n}"
  zh-TW: "護甲等級 %{n}"
sheet.hp:
  en: "Hit points"
  zh-TW: "生命值"
sheet.whole:
  en: "Whole sheet"
  zh-TW: "完整角色卡"
battle.round:
  en: "Round %{n}"
  zh-TW: "第 %{n} 輪"
battle.map:
  en: "Battle map. The initiative list gives each creature's square."
  zh-TW: "戰鬥地圖。先攻順序列出了每個生物所在的格子。"
battle.initiative:
  en: "Initiative"
  zh-TW: "先攻"
terrain.difficult:
  en: "Difficult ground"
  zh-TW: "困難地形"
terrain.low:
  en: "Low cover"
  zh-TW: "低矮掩護"
terrain.bars:
  en: "Bars"
  zh-TW: "柵欄"
terrain.wall:
  en: "Wall"
  zh-TW: "牆"
scene.title:
  en: "The scene"
  zh-TW: "場景"
scene.here:
  en: "Here"
  zh-TW: "眼前"
scene.exits:
  en: "Ways on"
  zh-TW: "去路"
scene.carried:
  en: "Carried"
  zh-TW: "隨身攜帶"
journal.title:
  en: "Journal"
  zh-TW: "日誌"
journal.ending:
  en: "The end"
  zh-TW: "結局"
journal.quests:
  en: "Quests"
  zh-TW: "任務"
journal.clues:
  en: "Clues"
  zh-TW: "線索"
journal.notes:
  en: "Notes"
  zh-TW: "筆記"
journal.people:
  en: "People met"
  zh-TW: "遇過的人"
quest.active:
  en: "under way"
  zh-TW: "進行中"
quest.finished:
  en: "finished"
  zh-TW: "已完成"
quest.failed:
  en: "failed"
  zh-TW: "已失敗"
chronicle.title:
  en: "Chronicle"
  zh-TW: "編年史"
chronicle.entries:
  en: "Entries"
  zh-TW: "紀錄筆數"
chronicle.dice_rolled:
  en: "Dice rolled"
  zh-TW: "擲出的骰子"
chronicle.verified:
  en: "The ledger verifies"
  zh-TW: "帳本驗證通過"
chronicle.not_verified:
  en: "The ledger does not verify"
  zh-TW: "帳本未通過驗證"
chronicle.story:
  en: "The story"
  zh-TW: "故事"
chronicle.journal:
  en: "Journal"
  zh-TW: "日誌"
chronicle.health:
  en: "Hit points"
  zh-TW: "生命值"
chronicle.route:
  en: "The route"
  zh-TW: "旅程"
chronicle.dice:
  en: "The dice"
  zh-TW: "骰運"
chronicle.choices:
  en: "Rulings and changes"
  zh-TW: "裁定與更動"
chronicle.ledger:
  en: "The ledger"
  zh-TW: "帳本"
chronicle.choices_note:
  en: "Everything that the DM judged or made up, and everything that a person answered, adjusted or took back."
  zh-TW: "地下城主的每一次裁定與即興創作，以及玩家的每一次回答、調整與撤銷。"
chronicle.no_choices:
  en: "None. The rules and the dice decided everything."
  zh-TW: "沒有。一切都由規則與骰子決定。"
chronicle.dice_note:
  en: "The bars show how often each face fell, and the line what a fair die averages. About 19 bars in 20 should end within the band."
  zh-TW: "長條是每一面出現的次數，虛線是公正骰子的期望值。大約每 20 條有 19 條會落在色帶之內。"
chronicle.lowest:
  en: "lowest %{n}"
  zh-TW: "最低 %{n}"
chronicle.highest:
  en: "maximum %{n}"
  zh-TW: "上限 %{n}"
chronicle.mean:
  en: "mean %{n}"
  zh-TW: "平均 %{n}"
chronicle.fair:
  en: "fair %{n}"
  zh-TW: "期望 %{n}"
chronicle.chain:
  en: "The hash chain holds up to entry %{n}, whose hash is"
  zh-TW: "雜湊鏈到第 %{n} 筆紀錄為止都完好，該筆的雜湊值是"
chronicle.check_it:
  en: "This was checked when the chronicle was written. Whoever has the campaign's folder can check it again with dungeon verify, and play every roll again from the seed with dungeon replay."
  zh-TW: "這是撰寫編年史當下的檢查結果。持有戰役資料夾的人可以用 dungeon verify 再次驗證，也可以用 dungeon replay 從種子重現每一次擲骰。"
