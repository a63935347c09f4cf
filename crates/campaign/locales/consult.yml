_version: 2
consult.question:
  en: "The DM asks"
  zh-TW: "地下城主提問"
consult.answer:
  en: "The table answers"
  zh-TW: "桌邊的回答"
consult.empty:
  en: "The answer is empty."
  zh-TW: "回答不能是空白。"
