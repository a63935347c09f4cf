_version: 2
view.ac: { en: "AC %{ac}", zh-TW: "護甲等級 %{ac}" }
view.level: { en: "level %{level}, %{xp} XP", zh-TW: "%{level} 級，經驗值 %{xp}" }
view.level_waiting: { en: "a level is waiting", zh-TW: "可以升級" }
view.away: { en: "%{feet} away", zh-TW: "距離 %{feet}" }
view.round: { en: "Round %{round}. Order: %{order}.", zh-TW: "第 %{round} 輪。順序：%{order}。" }
view.last: { en: "Last:", zh-TW: "上一步：" }
view.left: { en: "Left this turn", zh-TW: "本回合還剩" }
view.attack: { en: "Attacks", zh-TW: "攻擊" }
view.cast: { en: "Spells", zh-TW: "法術" }
view.use: { en: "Items and features", zh-TW: "物品與特性" }
view.actions: { en: "Other actions", zh-TW: "其他動作" }
view.with: { en: "Riders", zh-TW: "可搭配" }
view.slots: { en: "Spell slots", zh-TW: "法術位" }
view.gear: { en: "Carries", zh-TW: "攜帶" }
view.spell_level: { en: "level %{level}", zh-TW: "%{level} 環" }
view.uses: { en: "%{left} left", zh-TW: "剩 %{left}" }
view.dead: { en: "dead", zh-TW: "死亡" }
view.dying: { en: "dying", zh-TW: "瀕死" }
view.stable: { en: "stable", zh-TW: "傷勢穩定" }
view.aloft: { en: "aloft", zh-TW: "在空中" }
view.temp_hp: { en: "%{temp_hp} temporary HP", zh-TW: "臨時生命值 %{temp_hp}" }
view.concentrating: { en: "concentrating on %{spell}", zh-TW: "專注於%{spell}" }
lookup.also: { en: "The name also fits the kind %{kinds}.", zh-TW: "這個名稱也符合 %{kinds} 類別。" }
menu.at_ease: { en: "%{name}'s spells, items and features", zh-TW: "%{name}的法術、物品與特性" }
menu.attack: { en: "Attack %{name}", zh-TW: "攻擊%{name}" }
menu.charge: { en: "Dash towards %{name}", zh-TW: "朝%{name}疾走" }
menu.weapons: { en: "Choose a weapon", zh-TW: "選擇武器" }
menu.spells: { en: "Cast a spell", zh-TW: "施展法術" }
menu.features: { en: "Use a feature", zh-TW: "使用特性" }
menu.items: { en: "Use an item", zh-TW: "使用物品" }
menu.actions: { en: "Dodge, shove, hide and more", zh-TW: "閃避、推撞、躲藏等動作" }
menu.move: { en: "Move or flee", zh-TW: "移動或逃跑" }
menu.end_turn: { en: "End the turn", zh-TW: "結束回合" }
menu.hold: { en: "and keep the turn open", zh-TW: "攻擊後保留回合" }
menu.toward: { en: "Towards %{name}", zh-TW: "靠近%{name}" }
menu.stand: { en: "Stand up", zh-TW: "起身" }
menu.away: { en: "Away from the foes", zh-TW: "遠離敵人" }
menu.cover: { en: "Into cover", zh-TW: "尋找掩蔽" }
menu.up: { en: "Into the air", zh-TW: "升空" }
menu.down: { en: "Down to the ground", zh-TW: "降落" }
menu.flee: { en: "Flee the fight", zh-TW: "逃離戰鬥" }
