_version: 2
simulate.rounds:
  en: "Rounds"
  zh-TW: "輪數"
