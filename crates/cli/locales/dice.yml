_version: 2
odds.summary:
  en: "%{dice}: %{min} to %{max}, mean %{mean}"
  zh-TW: "%{dice}：%{min} 至 %{max}，平均 %{mean}"
