_version: 2
log.undone:
  en: "(taken back)"
  zh-TW: "（已撤回）"
load.list:
  en: "The saves, newest first. `load NAME` goes back to one."
  zh-TW: "存檔由新到舊如下。用 `load 名稱` 讀取。"
load.none:
  en: "There are no saves yet. `save NAME` makes one."
  zh-TW: "還沒有存檔。可以用 `save 名稱` 存檔。"
verify.sound:
  en: "The campaign is sound up to its last entry, #%{entries}, whose hash is %{hash}."
  zh-TW: "戰役到最後一筆紀錄（#%{entries}）為止都完好，雜湊值為 %{hash}。"
recover.sound:
  en: "The ledger is not damaged, so nothing was cut."
  zh-TW: "帳本沒有損毀，因此沒有截去任何紀錄。"
replay.same:
  en: "Entries replayed from the seed: %{count}. All came out the same."
  zh-TW: "已從種子重播 %{count} 筆紀錄，結果全部相同。"
replay.applied:
  en: "Entries of another rules version, applied as they were recorded: %{count}."
  zh-TW: "另有 %{count} 筆紀錄屬於其他規則版本，已照原紀錄套用。"
replay.differs:
  en: "Entry %{seq} does not replay: %{what}."
  zh-TW: "第 %{seq} 筆紀錄無法重現：%{what}。"
replay.recorded:
  en: "The ledger says:"
  zh-TW: "帳本的記載："
replay.replayed:
  en: "The replay says:"
  zh-TW: "重播的結果："
