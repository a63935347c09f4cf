_version: 2
scene.exits:
  en: "Exits"
  zh-TW: "出口"
scene.people:
  en: "People"
  zh-TW: "人物"
scene.things:
  en: "Things"
  zh-TW: "物品"
scene.carried:
  en: "Carried"
  zh-TW: "隨身"
scene.purse:
  en: "Purse"
  zh-TW: "錢袋"
scene.quests:
  en: "Quests"
  zh-TW: "任務"
scene.finished:
  en: "Quests that are over"
  zh-TW: "已結束的任務"
scene.clues:
  en: "Clues"
  zh-TW: "線索"
scene.met:
  en: "People met"
  zh-TW: "見過的人"
scene.dead:
  en: "The dead"
  zh-TW: "死者"
scene.pinned:
  en: "Pinned facts"
  zh-TW: "釘選的事"
scene.recent:
  en: "Recent notes"
  zh-TW: "最近記下的事"
scene.party:
  en: "Party"
  zh-TW: "隊伍"
scene.place:
  en: "Place"
  zh-TW: "地點"
scene.premise:
  en: "Premise"
  zh-TW: "開場"
scene.ending:
  en: "Ending"
  zh-TW: "結局"
scene.facing:
  en: "Facing"
  zh-TW: "眼前的對手"
scene.hero:
  en: "%{name}, level %{level} %{class}, %{hp}/%{max} HP"
  zh-TW: "%{name}，%{level} 級%{class}，生命值 %{hp}/%{max}"
scene.fight:
  en: "A fight is under way: see get_state."
  zh-TW: "戰鬥正在進行：請看 get_state。"
scene.more:
  en: "(and %{count} more: use recall)"
  zh-TW: "（另有 %{count} 筆，請用 recall 查詢）"
scene.foes:
  en: "Foes"
  zh-TW: "敵人"
scene.manner:
  en: "Manner"
  zh-TW: "舉止"
scene.wants:
  en: "Wants"
  zh-TW: "想要"
scene.sells:
  en: "Sells"
  zh-TW: "販售"
scene.in_party:
  en: "in the party"
  zh-TW: "同行中"
scene.deceased:
  en: "dead"
  zh-TW: "已死亡"
scene.done:
  en: "done"
  zh-TW: "已做過"
scene.takeable:
  en: "can be taken"
  zh-TW: "可拿取"
scene.progress.active:
  en: "under way"
  zh-TW: "進行中"
scene.progress.finished:
  en: "finished"
  zh-TW: "已完成"
scene.progress.failed:
  en: "failed"
  zh-TW: "已失敗"
scene.choice.fight:
  en: "Fight"
  zh-TW: "戰鬥"
scene.choice.talk:
  en: "Talk them round"
  zh-TW: "交涉"
scene.choice.sneak:
  en: "Sneak past"
  zh-TW: "溜過去"
scene.choice.go:
  en: "Go to %{name}"
  zh-TW: "前往%{name}"
scene.choice.slip:
  en: "Slip past %{name}"
  zh-TW: "從%{name}身邊溜過去"
scene.choice.sway:
  en: "Win over %{name}"
  zh-TW: "說服%{name}"
scene.choice.pick:
  en: "Pick the lock to %{name}"
  zh-TW: "撬開通往%{name}的鎖"
scene.choice.force:
  en: "Force the way to %{name}"
  zh-TW: "撞開通往%{name}的門"
scene.choice.take:
  en: "Take %{name}"
  zh-TW: "拿取%{name}"
scene.choice.search:
  en: "Search"
  zh-TW: "搜索"
scene.choice.short:
  en: "Take a short rest"
  zh-TW: "短休"
scene.choice.long:
  en: "Take a long rest"
  zh-TW: "長休"
scene.recall.nothing:
  en: "Nothing comes to mind. Try other words, in the campaign's language."
  zh-TW: "想不起相關的事。請換個說法，並使用戰役的語言。"
scene.recall.more:
  en: "There is more. Other words will narrow it down."
  zh-TW: "還有更多結果，多加幾個字可以縮小範圍。"
scene.recall.no_words:
  en: "`query` needs a word to look for."
  zh-TW: "`query` 需要至少一個可供搜尋的詞。"
