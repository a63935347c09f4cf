_version: 2
core.out_of_place:
  en: "That command has no place at this point of a campaign."
  zh-TW: "這個指令不能在戰役的這個階段使用。"
core.too_long:
  en: "`%{field}` is too long: at most %{limit} characters."
  zh-TW: "`%{field}` 太長了：最多 %{limit} 個字元。"
core.empty_seed:
  en: "The seed is empty. Give it some text, or leave it out for a random one."
  zh-TW: "種子是空的。請輸入一些文字，或省略它以使用隨機種子。"
core.language:
  en: "The game now speaks English."
  zh-TW: "遊戲語言已改為繁體中文。"
core.recovered:
  en: "Play goes on from entry %{seq}."
  zh-TW: "遊戲從第 %{seq} 筆紀錄繼續。"
core.undo.done:
  en: "Took back entry %{seq}: %{gist}"
  zh-TW: "已撤回第 %{seq} 筆紀錄：%{gist}"
core.undo.nothing:
  en: "There is nothing to undo."
  zh-TW: "沒有可以撤回的行動。"
core.undo.fewer:
  en: "That is further back than the start. At most %{count} can be undone."
  zh-TW: "這樣會退到戰役開始之前。最多只能撤回 %{count} 個行動。"
core.save.done:
  en: "Saved as “%{name}”."
  zh-TW: "已存檔為「%{name}」。"
core.save.bad_name:
  en: "A save’s name is 1 to %{limit} letters, digits, spaces, hyphens or underscores, such as before-the-crypt."
  zh-TW: "存檔名稱須為 1 到 %{limit} 個文字、數字、空格、連字號或底線，例如「進墓穴前」。"
core.load.done:
  en: "Loaded “%{name}”: everything is as it was at entry %{seq}."
  zh-TW: "已讀取存檔「%{name}」：一切回到第 %{seq} 筆紀錄時的樣子。"
core.load.none:
  en: "This campaign has no saves yet. `save NAME` makes one."
  zh-TW: "這場戰役還沒有存檔。可以用 `save 名稱` 存檔。"
core.load.unknown:
  en: "There is no save called “%{name}”. The latest are: %{saves}."
  zh-TW: "找不到名為「%{name}」的存檔。最近的存檔有：%{saves}。"
core.files.no_campaign:
  en: "There is no campaign here. `dungeon new DIR` or `dungeon play` starts one, and `--game DIR` names one elsewhere."
  zh-TW: "這裡沒有戰役。可以用 `dungeon new 資料夾` 或 `dungeon play` 開始，或用 `--game 資料夾` 指定別處的戰役。"
core.files.ledger_lost:
  en: "state.json is here but ledger.jsonl is gone. Put the ledger back, or move state.json away to start afresh."
  zh-TW: "state.json 還在，但 ledger.jsonl 不見了。請把帳本放回來，或移走 state.json 重新開始。"
core.files.exists:
  en: "There is already a campaign here. `dungeon play` continues it, and `dungeon newgame` keeps it and starts another."
  zh-TW: "這裡已經有一場戰役。`dungeon play` 可以繼續，`dungeon newgame` 會保留它並另開新局。"
core.files.in_the_way:
  en: "There is already a %{file} here, and it will not be overwritten. Move it away, or choose another folder."
  zh-TW: "這裡已經有 %{file}，不會覆寫它。請把它移走，或改用別的資料夾。"
core.files.no_seed:
  en: "The campaign’s `seed` file is missing, and no die can be rolled without it. Put it back, or start over with `dungeon newgame`. Nothing was written."
  zh-TW: "找不到戰役的 `seed` 種子檔，沒有它就無法擲骰。請把它放回來，或用 `dungeon newgame` 重新開始。沒有寫入任何東西。"
core.files.wrong_seed:
  en: "The `seed` file is not the one that this campaign began with. Put the original back. Nothing was written."
  zh-TW: "`seed` 種子檔不是這場戰役開始時的那一個。請放回原本的檔案。沒有寫入任何東西。"
core.files.wrong_adventure:
  en: "adventure.json, the campaign’s own copy of its adventure, is missing or was changed. Put the original back."
  zh-TW: "adventure.json（這場戰役自己的冒險副本）不見了或被改過。請放回原本的檔案。"
core.files.newer_format:
  en: "This campaign has format %{found}, from a newer release; this one reads up to format %{known}. Update `dungeon`. Nothing was written."
  zh-TW: "這場戰役是較新版本的格式 %{found}，目前的版本只能讀到格式 %{known}。請更新 `dungeon`。沒有寫入任何東西。"
core.files.unknown_dice:
  en: "This campaign rolls with “%{dice}”, which this release does not know. Update `dungeon`. Nothing was written."
  zh-TW: "這場戰役使用的擲骰演算法「%{dice}」是目前版本不認得的。請更新 `dungeon`。沒有寫入任何東西。"
core.files.no_entry:
  en: "The ledger has no entry %{seq}."
  zh-TW: "帳本裡沒有第 %{seq} 筆紀錄。"
core.files.damaged:
  en: "Line %{line} of ledger.jsonl is damaged: %{why}. Restore a backup, or run `dungeon recover` to go on from the line before; it keeps the original."
  zh-TW: "ledger.jsonl 第 %{line} 行已損毀：%{why}。請還原備份，或執行 `dungeon recover` 從前一行繼續；原檔會保留下來。"
core.files.unreadable:
  en: "Line %{line} of ledger.jsonl is sound, but this release cannot read it (%{cause}). A newer one may have written it: update `dungeon`. Nothing was written."
  zh-TW: "ledger.jsonl 第 %{line} 行完好，但目前的版本讀不懂它（%{cause}）。它可能是較新的版本寫的，請更新 `dungeon`。沒有寫入任何東西。"
core.files.first_damaged:
  en: "Line 1 of ledger.jsonl is damaged: %{why}. Nothing comes before it to recover, so restore a backup."
  zh-TW: "ledger.jsonl 第 1 行已損毀：%{why}。它之前沒有可以救回的內容，請還原備份。"
core.files.busy:
  en: "Another `dungeon` process has held this campaign’s lock for %{seconds} seconds. Nothing was done. End that process, or try again."
  zh-TW: "另一個 `dungeon` 程序已鎖住這場戰役 %{seconds} 秒。這次沒有做任何事。請結束那個程序，或再試一次。"
core.files.full:
  en: "There is no room on the disk for %{file}: %{cause}. The action was not recorded. Free some space and try again."
  zh-TW: "磁碟空間不足，無法寫入 %{file}：%{cause}。這個行動沒有被記錄。請清出空間後再試一次。"
core.files.denied:
  en: "The campaign’s folder is read-only or not yours (%{file}: %{cause}). Make it writable, or play on a copy."
  zh-TW: "戰役資料夾是唯讀的，或你沒有權限（%{file}：%{cause}）。請讓它可以寫入，或改用副本遊玩。"
core.files.failed:
  en: "The campaign’s file `%{file}` cannot be used: %{cause}."
  zh-TW: "無法使用戰役檔案 `%{file}`：%{cause}。"
core.damage.garbled:
  en: "it is not an entry"
  zh-TW: "它不是一筆紀錄"
core.damage.out_of_order:
  en: "it is entry %{found}, where entry %{expected} belongs"
  zh-TW: "這裡應是第 %{expected} 筆紀錄，卻是第 %{found} 筆"
core.damage.altered:
  en: "it does not match its hash"
  zh-TW: "內容與雜湊值不符"
core.fault.missing:
  en: "state.json was missing"
  zh-TW: "state.json 不見了"
core.fault.empty:
  en: "state.json was empty"
  zh-TW: "state.json 是空的"
core.fault.stale:
  en: "state.json was behind the ledger"
  zh-TW: "state.json 落後於帳本"
core.fault.edited:
  en: "state.json was edited by hand"
  zh-TW: "state.json 被手動修改過"
core.fault.foreign:
  en: "state.json was written for an entry that this ledger does not have"
  zh-TW: "state.json 對應的紀錄不在這本帳本裡"
core.notice.rebuilt:
  en: "%{fault}, so it was rebuilt from the ledger. To overrule the engine, use `adjust`."
  zh-TW: "%{fault}，已依帳本重建。若要推翻引擎的結果，請用 `adjust`。"
core.notice.kept:
  en: "%{fault}, so it was rebuilt from the ledger; what it held is kept as %{kept}. To overrule the engine, use `adjust`."
  zh-TW: "%{fault}，已依帳本重建；原本的內容保留在 %{kept}。若要推翻引擎的結果，請用 `adjust`。"
core.notice.torn:
  en: "The ledger’s last line was unfinished, so it does not count. It is kept as %{kept}."
  zh-TW: "帳本的最後一行沒有寫完，因此不算數。它保留在 %{kept}。"
core.notice.cut:
  en: "Line %{line} of the ledger was damaged: %{why}. The ledger now ends before it, and the whole original is kept as %{kept}."
  zh-TW: "帳本第 %{line} 行已損毀：%{why}。帳本現在只到它的前一行，完整的原檔保留在 %{kept}。"
core.notice.archived:
  en: "The earlier ledger is kept in %{kept}."
  zh-TW: "先前的帳本保留在 %{kept}。"
core.verify.fault:
  en: "%{fault}. `dungeon status` or the next action rebuilds it."
  zh-TW: "%{fault}。執行 `dungeon status` 或下一個行動就會重建。"
core.verify.torn:
  en: "The ledger’s last line is unfinished. `dungeon status` or the next action sets it aside."
  zh-TW: "帳本的最後一行沒有寫完。執行 `dungeon status` 或下一個行動就會把它移開。"
core.verify.state_differs:
  en: "state.json is not what the ledger adds up to. Delete it, and it will be rebuilt."
  zh-TW: "state.json 與帳本算出的結果不符。刪除它就會自動重建。"
core.replay.refused:
  en: "its command is refused"
  zh-TW: "它的指令被拒絕"
core.replay.dice:
  en: "its dice fall differently"
  zh-TW: "擲骰結果不同"
core.replay.events:
  en: "its command has other results"
  zh-TW: "指令的結果不同"
core.replay.state:
  en: "it carries a state that the entries before it do not lead to"
  zh-TW: "它帶的狀態與先前的紀錄對不上"
