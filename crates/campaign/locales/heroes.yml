_version: 2
hero.title: { en: "level %{level} %{species} %{class}, %{background}", zh-TW: "%{level} 級%{species}%{class}，%{background}出身" }
hero.rises: { en: "reaches level %{level}", zh-TW: "升到了 %{level} 級" }
hero.prepares: { en: "prepares anew", zh-TW: "重新做了準備" }
hero.keeps: { en: "has that prepared already", zh-TW: "原本就準備好了" }
hero.gains: { en: "New or better", zh-TW: "新增或強化" }
hero.instead: { en: "in place of %{picks}", zh-TW: "取代%{picks}" }
hero.preview: { en: "Nothing has changed yet.", zh-TW: "目前還沒有任何變動。" }
hero.or_else: { en: "or else %{picks}", zh-TW: "也可以選：%{picks}" }
hero.classes: { en: "Classes: %{names}.", zh-TW: "職業：%{names}。" }
hero.species: { en: "Species: %{names}.", zh-TW: "種族：%{names}。" }
hero.backgrounds: { en: "Backgrounds: %{names}.", zh-TW: "背景：%{names}。" }
hero.unasked: { en: "Used unasked", zh-TW: "會自動使用" }
hero.withheld: { en: "Withheld", zh-TW: "保留不用" }

hero.no_origin: { en: "\"%{name}\" is not one of these. %{known}", zh-TW: "「%{name}」不在可選之列。%{known}" }
hero.no_level: { en: "There is no level %{level}: heroes go from 1 to %{most}.", zh-TW: "沒有 %{level} 級：英雄的等級是 1 到 %{most}。" }
hero.bad_scores:
  en: "Give six scores from 8 to 15, Strength to Charisma, that cost at most 27 points, such as 15, 14, 13, 12, 10, 8. Each step above 8 costs 1, and the steps to 14 and 15 cost 2."
  zh-TW: "請依力量到魅力的順序給六個 8 到 15 的屬性值，總共不超過 27 點，例如 15, 14, 13, 12, 10, 8。從 8 起每加 1 花 1 點，加到 14 與 15 則各花 2 點。"
hero.bad_name:
  en: "A hero's name needs a letter, and has at most %{most} characters."
  zh-TW: "英雄的名字至少要有一個字，最多 %{most} 個字元。"
hero.no_choice:
  en: "This hero has no choice called \"%{name}\". The choices are: %{choices}."
  zh-TW: "這位英雄沒有叫做「%{name}」的選擇。現有的是：%{choices}。"
hero.bad_pick:
  en: "\"%{name}\" cannot be picked for %{choice}. Choose from: %{options}."
  zh-TW: "「%{choice}」不能選「%{name}」。可以選擇：%{options}。"
hero.unplaced:
  en: "No open choice has room for \"%{name}\". To see the choices, call this again with `preview`, or `prepare` with no spells."
  zh-TW: "沒有任何選擇容得下「%{name}」。加上 `preview` 再呼叫一次，或呼叫不帶法術的 `prepare`，就能看到可選的項目。"
hero.too_many: { en: "%{choice} takes at most %{most}.", zh-TW: "「%{choice}」最多只能選 %{most} 項。" }
hero.settled: { en: "What was picked for %{choice} cannot be changed now.", zh-TW: "「%{choice}」已經選定，現在不能更改。" }
hero.change_one: { en: "Only one pick of %{choice} can be changed at a time.", zh-TW: "「%{choice}」一次只能更換一項。" }
hero.irreplaceable:
  en: "%{who} has begun to adventure, and cannot be replaced. Leave out `replaces` to add a hero beside them."
  zh-TW: "%{who}已經踏上冒險，不能換掉。不填 `replaces` 就能另外加入一位英雄。"
hero.too_green:
  en: "%{who} has %{xp} XP, and level %{level} takes %{needed}."
  zh-TW: "%{who}有 %{xp} 經驗值，升到 %{level} 級需要 %{needed}。"
hero.at_the_top: { en: "%{who} is at the highest level already.", zh-TW: "%{who}已經是最高等級了。" }
hero.not_rested:
  en: "%{who} can prepare anew only in the hour after a Long Rest."
  zh-TW: "%{who}只能在長休後的一小時內重新準備。"
hero.last_player:
  en: "%{who} is the last hero whom a person plays. Give another to a person first."
  zh-TW: "%{who}是最後一位由玩家操控的英雄，請先把另一位交給玩家。"
hero.not_carried: { en: "%{who} carries no \"%{name}\".", zh-TW: "%{who}身上沒有「%{name}」。" }
hero.already_equipped: { en: "%{who} has %{item} equipped already.", zh-TW: "%{who}已經裝備著%{item}了。" }
hero.not_equipped: { en: "%{who} does not have %{item} equipped.", zh-TW: "%{who}並沒有裝備%{item}。" }
hero.not_equipment:
  en: "%{item} is neither worn nor wielded. It serves as it is, through `use` or in the story."
  zh-TW: "%{item}不用穿戴也不用持握，可以直接用 `use` 或在故事中使用。"
hero.attuned:
  en: "A hero can be attuned to three items at most. Put one away first: %{items}."
  zh-TW: "一位英雄最多同調三件物品，請先收起其中一件：%{items}。"
hero.too_slow: { en: "There is no time for %{item} in a fight.", zh-TW: "戰鬥中來不及穿脫或同調%{item}。" }

sheet.vitals: { en: "Vitals", zh-TW: "概況" }
sheet.scores: { en: "Scores", zh-TW: "屬性" }
sheet.saves: { en: "Saves", zh-TW: "豁免" }
sheet.skills: { en: "Skills", zh-TW: "技能" }
sheet.attacks: { en: "Attacks", zh-TW: "攻擊" }
sheet.uses: { en: "Uses left", zh-TW: "剩餘次數" }
sheet.spells: { en: "Spells", zh-TW: "法術" }
sheet.features: { en: "Features", zh-TW: "特性" }
sheet.narrated: { en: "Narrated, not run by the engine", zh-TW: "由敘事處理，引擎不計算" }
sheet.equipped: { en: "Equipped", zh-TW: "裝備中" }
sheet.carried: { en: "Carried", zh-TW: "行囊" }
sheet.hp: { en: "HP", zh-TW: "生命值" }
sheet.temp_hp: { en: "Temporary HP", zh-TW: "臨時生命值" }
sheet.ac: { en: "AC", zh-TW: "護甲等級" }
sheet.speed: { en: "Speed", zh-TW: "速度" }
sheet.initiative: { en: "Initiative", zh-TW: "先攻" }
sheet.proficiency: { en: "Proficiency", zh-TW: "熟練加值" }
sheet.perception: { en: "Passive Perception", zh-TW: "被動察覺" }
sheet.darkvision: { en: "Darkvision", zh-TW: "黑暗視覺" }
sheet.hit_dice: { en: "Hit Dice", zh-TW: "生命骰" }
sheet.xp: { en: "XP", zh-TW: "經驗值" }
sheet.to_hit: { en: "%{bonus} to hit", zh-TW: "命中 %{bonus}" }
sheet.casting: { en: "Save DC %{dc}, %{bonus} to hit", zh-TW: "豁免難度 %{dc}、命中 %{bonus}" }
sheet.cantrips: { en: "Cantrips", zh-TW: "戲法" }
sheet.level: { en: "Level %{level}", zh-TW: "%{level} 環" }
sheet.slots: { en: "%{left}/%{slots} slots", zh-TW: "法術位 %{left}/%{slots}" }
sheet.ritual: { en: "ritual only", zh-TW: "僅限儀式" }
