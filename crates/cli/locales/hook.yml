_version: 2
hook.no_campaign:
  en: "There is no campaign in this folder yet. Type /newgame to begin one."
  zh-TW: "這個資料夾還沒有戰役。輸入 /newgame 即可開始。"
hook.welcome:
  en: "Say what you do, or just “begin”. Your own commands: /sheet /log /undo /save /load /rest /roll /judge"
  zh-TW: "說說你要做什麼，或只說「開始」。你專用的指令：/sheet /log /undo /save /load /rest /roll /judge"
hook.denied:
  en: "The DM tried to use %{tool} and was stopped. It has only the game's tools."
  zh-TW: "DM 試圖使用 %{tool}，已被擋下。DM 只能使用遊戲的工具。"
audit.found:
  en: "The audit sent the DM back."
  zh-TW: "查核發現問題，已請 DM 更正。"
audit.still_wrong:
  en: "The DM's reply is still wrong. Trust /log and /sheet over it."
  zh-TW: "DM 的回覆仍然有誤，請以 /log 和 /sheet 為準。"
audit.retell:
  en: "DM: the ledger does not back %{words}. Own the slip without repeating it, and retell the turn from the results. Run the player's action only if it never was."
  zh-TW: "DM：帳本不支持%{words}。請簡短認錯，不要複述，再依結果重述這一回合。玩家的行動若還沒執行才執行。"
audit.words:
  en: "“%{words}”"
  zh-TW: "「%{words}」"
audit.quote:
  en: "DM: quote these rolls to the player, with their tickets. Do not act again."
  zh-TW: "DM：請把這些擲骰連同票號引述給玩家，不要再次行動。"
audit.unseen:
  en: "A roll was not shown: %{line}"
  zh-TW: "有一次擲骰沒有顯示：%{line}"
audit.unknown_ticket:
  en: "%{words}: the engine issued no such ticket."
  zh-TW: "%{words}：引擎沒有發出這個票號。"
audit.altered_ticket:
  en: "%{words}: that roll was really %{total}."
  zh-TW: "%{words}：那次擲骰其實是 %{total}。"
audit.old_ticket:
  en: "%{words}: that roll is from an earlier turn."
  zh-TW: "%{words}：那是先前回合的擲骰。"
audit.roll:
  en: "%{words}: the engine made no such roll."
  zh-TW: "%{words}：引擎沒有擲出這個數字。"
audit.damage:
  en: "%{words}: the engine dealt no such damage."
  zh-TW: "%{words}：引擎沒有算出這筆傷害。"
audit.healing:
  en: "%{words}: the engine gave no such healing."
  zh-TW: "%{words}：引擎沒有算出這筆治療。"
audit.hit:
  en: "%{words}: the engine resolved no such hit."
  zh-TW: "%{words}：引擎沒有判定這次命中。"
audit.critical:
  en: "%{words}: the engine resolved no critical hit."
  zh-TW: "%{words}：引擎沒有判定重擊。"
