_version: 2
statusline.round:
  en: "Round %{round}"
  zh-TW: "第 %{round} 輪"
statusline.turn:
  en: "%{name}'s turn"
  zh-TW: "輪到%{name}"
statusline.dead:
  en: "dead"
  zh-TW: "死亡"
statusline.stable:
  en: "stable"
  zh-TW: "傷勢穩定"
statusline.dying:
  en: "dying ✓%{successes} ✗%{failures}"
  zh-TW: "瀕死 ✓%{successes} ✗%{failures}"
