_version: 2
kit.home:
  en: "This is your home folder, whose .claude configures every project. Give the campaign a folder of its own: dungeon new my-campaign"
  zh-TW: "這裡是你的家目錄，其中的 .claude 會套用到所有專案。請另外給戰役一個資料夾：dungeon new my-campaign"
kit.not_current:
  en: "%{path} was left as it is, but lacks some of the DM's setup. Run `dungeon doctor --fix` in that folder to add it."
  zh-TW: "%{path} 維持原樣，但缺少部分 DM 設定。在該資料夾執行 `dungeon doctor --fix` 即可補上。"
new.no_game_option:
  en: "`new` keeps the campaign in DIR/game, so it takes no --game."
  zh-TW: "`new` 會把戰役放在 DIR/game，因此不接受 --game。"
new.ready:
  en: "The campaign is ready. To begin: dungeon play %{dir}"
  zh-TW: "戰役已建立。開始遊戲：dungeon play %{dir}"
play.no_claude:
  en: "Claude Code is not on PATH, so this is console play. With it installed, Claude is your DM."
  zh-TW: "PATH 裡找不到 Claude Code，改用主控台遊玩。安裝之後，就會由 Claude 擔任 DM。"
