_version: 2
table.open:
  en: "The table is at %{url}"
  zh-TW: "遊戲桌已開啟：%{url}"
table.hint:
  en: "Questions from the DM appear there and here. Ctrl+C closes the table."
  zh-TW: "地下城主的提問會同時顯示在網頁與這裡。按 Ctrl+C 關閉遊戲桌。"
table.asks:
  en: "The DM asks: %{question}"
  zh-TW: "地下城主提問：%{question}"
table.left:
  en: "That question has left the queue."
  zh-TW: "這個問題已離開佇列。"
table.no_question:
  en: "No question is waiting."
  zh-TW: "目前沒有等待回答的問題。"
table.recorded:
  en: "Recorded as entry %{seq}."
  zh-TW: "已記入第 %{seq} 筆紀錄。"
chronicle.written:
  en: "Wrote %{path}, with %{entries} entries."
  zh-TW: "已寫入 %{path}，共 %{entries} 筆紀錄。"
chronicle.in_the_way:
  en: "%{path} exists and is not a chronicle. Name another file with -o."
  zh-TW: "%{path} 已存在，而且不是編年史。請用 -o 指定別的檔案。"
