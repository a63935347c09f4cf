_version: 2
odds.summary:
  en: "%{dice}: %{min} to %{max}, mean %{mean}"
  zh-TW: "%{dice}：%{min} 至 %{max}，平均 %{mean}"
odds.at_least:
  en: "; %{target} or more: %{chance}"
  zh-TW: "；%{target} 以上的機率：%{chance}"
