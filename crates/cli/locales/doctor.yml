_version: 2
doctor.config:
  en: "Add this to %{file}:"
  zh-TW: "請把以下內容加進 %{file}："
doctor.on_path:
  en: "dungeon is on PATH."
  zh-TW: "dungeon 已在 PATH 上。"
doctor.other_on_path:
  en: "PATH leads to another copy, %{other}. Put %{folder} first, or start with `dungeon play`."
  zh-TW: "PATH 指向另一份程式：%{other}。請把 %{folder} 排在前面，或用 `dungeon play` 啟動。"
doctor.off_path:
  en: "dungeon is not on PATH, so a bare `claude` would have no tools and no hooks. Add %{folder} to PATH, or start with `dungeon play`."
  zh-TW: "dungeon 不在 PATH 上，直接執行 `claude` 會沒有工具和 hook。請把 %{folder} 加進 PATH，或用 `dungeon play` 啟動。"
doctor.claude:
  en: "Claude Code is installed."
  zh-TW: "已安裝 Claude Code。"
doctor.no_claude:
  en: "Claude Code is not on PATH, so `dungeon play` uses the console. Install it to have a DM."
  zh-TW: "PATH 裡找不到 Claude Code，`dungeon play` 會改用主控台。安裝之後才有 DM。"
doctor.server:
  en: "The %{name} server answers, with %{count} tools."
  zh-TW: "%{name} 伺服器正常回應，共 %{count} 個工具。"
doctor.server_mute:
  en: "The %{name} server does not answer (%{cause}). Run `dungeon serve %{name}` to see why, or install dungeon again."
  zh-TW: "%{name} 伺服器沒有回應（%{cause}）。請執行 `dungeon serve %{name}` 查看原因，或重新安裝 dungeon。"
doctor.kit:
  en: "The agents, skills, hooks and deny rules are in place and current."
  zh-TW: "代理、技能、hook 與禁用規則都已就位，而且是最新版。"
doctor.missing:
  en: "%{path} is missing. Run `dungeon doctor --fix`."
  zh-TW: "缺少 %{path}。請執行 `dungeon doctor --fix`。"
doctor.behind:
  en: "%{path} is out of date or incomplete. Run `dungeon doctor --fix`, which keeps your edits."
  zh-TW: "%{path} 已過時或不完整。請執行 `dungeon doctor --fix`，你的修改會保留。"
doctor.unreadable:
  en: "%{path} cannot be read: %{cause}. Mend it, or delete it and run `dungeon doctor --fix`."
  zh-TW: "無法讀取 %{path}：%{cause}。請修正，或刪除後執行 `dungeon doctor --fix`。"
doctor.refreshed:
  en: "%{path} is now current."
  zh-TW: "%{path} 已更新。"
doctor.clashing:
  en: "%{path} is as you left it, because the upgrade changes the same lines. Compare it with %{path}.new."
  zh-TW: "新版改到了你修改過的地方，因此 %{path} 維持原樣。請與 %{path}.new 比對。"
doctor.hooks_off:
  en: "%{path} sets disableAllHooks, so no roll is shown and nothing is audited. Remove that line."
  zh-TW: "%{path} 設定了 disableAllHooks，擲骰不會顯示，也不會查核。請刪除那一行。"
doctor.ledger:
  en: "The ledger is sound, to entry %{count}."
  zh-TW: "帳本完好，共 %{count} 筆。"
