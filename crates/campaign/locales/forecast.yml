_version: 2
forecast.fights:
  en: "%{fights} fights, with the engine playing the heroes; %{rounds} rounds on average."
  zh-TW: "模擬 %{fights} 場，英雄由引擎操作；平均 %{rounds} 輪。"
forecast.win:
  en: "The party wins: %{rate} (95% interval %{low} to %{high})"
  zh-TW: "隊伍獲勝：%{rate}（95% 信賴區間 %{low} 至 %{high}）"
forecast.death:
  en: "A hero dies: %{rate} (95% interval %{low} to %{high})"
  zh-TW: "有英雄死亡：%{rate}（95% 信賴區間 %{low} 至 %{high}）"
forecast.stalemate:
  en: "Stalemate: %{rate}"
  zh-TW: "僵持不下：%{rate}"
forecast.too_many:
  en: "That is too much to compute: with so many creatures, ask for at most %{most} fights."
  zh-TW: "計算量太大：以這個生物數量，最多只能模擬 %{most} 場。"
