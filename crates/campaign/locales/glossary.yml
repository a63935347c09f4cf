_version: 2
glossary.blinded:
  en: "It cannot see. Its attack rolls have Disadvantage, and attack rolls against it have Advantage."
  zh-TW: "看不見。其攻擊檢定具有劣勢，對其發動的攻擊檢定具有優勢。"
glossary.charmed:
  en: "It cannot attack or harm whoever charmed it, and the charmer has Advantage on social checks with it."
  zh-TW: "無法攻擊或傷害魅惑者；魅惑者與其交涉的檢定具有優勢。"
glossary.deafened:
  en: "It cannot hear, and fails any check that depends on hearing."
  zh-TW: "聽不見，需要聽覺的檢定一律失敗。"
glossary.exhaustion:
  en: "Each level takes 2 from every D20 Test and 5 ft from Speed. The sixth level kills. A Long Rest removes one."
  zh-TW: "每一級使所有 d20 檢定 -2、速度 -5 呎。到第六級即死亡。每次長休移除一級。"
glossary.frightened:
  en: "While it can see what it fears, its checks and attack rolls have Disadvantage. It will not move closer to it."
  zh-TW: "看得見恐懼來源時，檢定與攻擊檢定具有劣勢；不能主動靠近該來源。"
glossary.grappled:
  en: "Its Speed is 0, and its attacks on anyone but the grappler have Disadvantage. The escape action tries to break the hold."
  zh-TW: "速度為 0；攻擊擒抱者以外的對象具有劣勢。可用掙脫動作嘗試脫身。"
glossary.incapacitated:
  en: "It takes no action, Bonus Action or Reaction, cannot speak, and loses Concentration. It rolls Initiative with Disadvantage."
  zh-TW: "無法執行動作、附贈動作或反應，不能說話，專注中斷；擲先攻具有劣勢。"
glossary.invisible:
  en: "Against those who cannot see it, its attack rolls have Advantage and theirs have Disadvantage. It rolls Initiative with Advantage."
  zh-TW: "面對看不見它的生物，其攻擊檢定具有優勢，對方的攻擊檢定具有劣勢；擲先攻具有優勢。"
glossary.paralyzed:
  en: "It is Incapacitated, has Speed 0 and fails Strength and Dexterity saves. Attacks on it have Advantage, and a hit from within 5 ft is critical."
  zh-TW: "失能、速度為 0，力量與敏捷豁免自動失敗。對其攻擊具有優勢，5 呎內命中即為重擊。"
glossary.petrified:
  en: "It is stone: Incapacitated, with Speed 0, failing Strength and Dexterity saves. Attacks on it have Advantage. It resists all damage and cannot be Poisoned."
  zh-TW: "化為石頭：失能、速度為 0，力量與敏捷豁免自動失敗。對其攻擊具有優勢；對所有傷害具有抗性，且不會中毒。"
glossary.poisoned:
  en: "Its attack rolls and ability checks have Disadvantage."
  zh-TW: "攻擊檢定與屬性檢定具有劣勢。"
glossary.prone:
  en: "Its attack rolls have Disadvantage. Attacks on it have Advantage from within 5 ft, and Disadvantage from farther. Standing up takes half its Speed."
  zh-TW: "其攻擊檢定具有劣勢。5 呎內對其攻擊具有優勢，更遠則具有劣勢。起身需花費一半速度。"
glossary.restrained:
  en: "Its Speed is 0. Its attack rolls and Dexterity saves have Disadvantage, and attacks on it have Advantage."
  zh-TW: "速度為 0。其攻擊檢定與敏捷豁免具有劣勢，對其攻擊具有優勢。"
glossary.stunned:
  en: "It is Incapacitated and fails Strength and Dexterity saves. Attacks on it have Advantage."
  zh-TW: "失能，力量與敏捷豁免自動失敗；對其攻擊具有優勢。"
glossary.unconscious:
  en: "It is Incapacitated and Prone, has Speed 0 and fails Strength and Dexterity saves. Attacks on it have Advantage, and a hit from within 5 ft is critical."
  zh-TW: "失能且倒地、速度為 0，力量與敏捷豁免自動失敗。對其攻擊具有優勢，5 呎內命中即為重擊。"
topic.turn: { en: "Turn", zh-TW: "回合" }
glossary.turn:
  en: "A turn holds one action, one Bonus Action and movement up to Speed. The engine walks the hero into reach. The turn ends once the action is spent, so take a Bonus Action first, put it in `then`, or say `hold`."
  zh-TW: "一回合有一個動作、一個附贈動作，以及不超過速度的移動。引擎會自動讓英雄走進距離。動作用完回合就結束，所以附贈動作要先用、寫在 `then` 裡，或加上 `hold`。"
topic.d20-test: { en: "D20 Test", zh-TW: "d20 檢定" }
glossary.d20-test:
  en: "An attack roll, check or save: d20 plus modifiers, succeeding if it reaches the AC or DC. A natural 20 or 1 is special only on attacks and death saves."
  zh-TW: "攻擊檢定、屬性檢定與豁免：擲 d20 加上調整值，達到護甲等級或難度即成功。擲出 20 或 1 只對攻擊與死亡豁免有特殊效果。"
topic.advantage: { en: "Advantage and Disadvantage", zh-TW: "優勢與劣勢" }
glossary.advantage:
  en: "Roll two d20 and keep the higher (Advantage) or the lower (Disadvantage). Sources do not add up, and any one of each cancels to a single die."
  zh-TW: "擲兩顆 d20，優勢取高、劣勢取低。來源不會累加；只要兩者都有，就互相抵銷，只擲一顆。"
topic.critical-hit: { en: "Critical Hit", zh-TW: "重擊" }
glossary.critical-hit:
  en: "A natural 20 on an attack always hits, and rolls its damage dice twice over; the modifier counts once. A natural 1 always misses."
  zh-TW: "攻擊擲出 20 必定命中，傷害骰數量加倍，調整值只算一次。擲出 1 必定落空。"
topic.initiative: { en: "Initiative and Surprise", zh-TW: "先攻與突襲" }
glossary.initiative:
  en: "Everyone makes a Dexterity check, and acts in that order each round. The surprised roll with Disadvantage. Ties go to the higher Dexterity, then to the heroes."
  zh-TW: "每個生物做敏捷檢定，每輪依結果高低行動。遭到突襲者具有劣勢。平手時敏捷較高者優先，再來是英雄。"
topic.opportunity-attack: { en: "Opportunity Attack", zh-TW: "藉機攻擊" }
glossary.opportunity-attack:
  en: "Walking out of the reach of a foe who sees you lets it spend its Reaction on one melee attack. Disengaging, teleporting and being pushed provoke none."
  zh-TW: "走出看得見你的敵人的觸及範圍時，對方可用反應發動一次近戰攻擊。撤離、傳送或被推開都不會引發。"
topic.reaction: { en: "Reaction", zh-TW: "反應" }
glossary.reaction:
  en: "Each creature has one, which comes back as its turn starts. The engine spends a hero's when its moment comes, unless the standing orders (`prepare`) hold that power back."
  zh-TW: "每個生物有一個反應，在自己的回合開始時恢復。時機一到，引擎會替英雄使用，除非常設指令（`prepare`）要求保留。"
topic.cover: { en: "Cover", zh-TW: "掩蔽" }
glossary.cover:
  en: "Half cover adds 2 to AC and Dexterity saves, three-quarters cover adds 5, and total cover cannot be aimed through. Only the best counts."
  zh-TW: "半掩蔽使護甲等級與敏捷豁免 +2，四分之三掩蔽 +5，全掩蔽則無法被指定為目標。只計算最好的一種。"
topic.ranged-attack: { en: "Ranged Attack", zh-TW: "遠程攻擊" }
glossary.ranged-attack:
  en: "It has Disadvantage beyond normal range, and when a foe who can see you and act is within 5 ft."
  zh-TW: "超出一般射程，或 5 呎內有看得見你且未失能的敵人時，具有劣勢。"
topic.difficult-terrain: { en: "Difficult Terrain", zh-TW: "困難地形" }
glossary.difficult-terrain:
  en: "Each square of it costs 10 ft of movement in place of 5."
  zh-TW: "每一格需花費 10 呎移動，而非 5 呎。"
topic.resistance: { en: "Resistance and Vulnerability", zh-TW: "抗性與易傷" }
glossary.resistance:
  en: "After other reductions, Resistance halves damage of its type, rounding down, and then Vulnerability doubles it. Neither counts twice. Immunity stops it all."
  zh-TW: "先計算其他減免，抗性再將該類型傷害減半（捨去小數），接著易傷使其加倍。兩者都不重複計算。免疫則完全不受傷害。"
topic.temporary-hit-points: { en: "Temporary Hit Points", zh-TW: "臨時生命值" }
glossary.temporary-hit-points:
  en: "They are lost before real ones, cannot be healed, and do not add up: the higher amount stays. A Long Rest ends them."
  zh-TW: "比生命值先扣除，無法治療，也不會累加，只保留較高者。長休後消失。"
topic.death-saves: { en: "Dying and Death Saves", zh-TW: "瀕死與死亡豁免" }
glossary.death-saves:
  en: "A hero at 0 HP rolls a d20 each turn: 10 or more succeeds. Three successes make it stable, three failures kill. A 1 is two failures, and a 20 restores 1 HP. Damage is a failure, a Critical Hit two. Leftover damage equal to its maximum kills outright."
  zh-TW: "生命值為 0 的英雄每回合擲 d20，10 以上成功。三次成功即穩定，三次失敗即死亡。擲出 1 算兩次失敗，擲出 20 恢復 1 點生命值。受到傷害算一次失敗，重擊算兩次。溢出的傷害達到生命值上限則當場死亡。"
topic.knocking-out: { en: "Knocking Out", zh-TW: "擊昏" }
glossary.knocking-out:
  en: "A melee attack that would bring a creature to 0 HP can leave it Unconscious at 1 HP. Put `knock-out` in `with`."
  zh-TW: "近戰攻擊要使生物的生命值降為 0 時，可改為讓它剩 1 點並昏迷。請在 `with` 加上 `knock-out`。"
topic.concentration: { en: "Concentration", zh-TW: "專注" }
glossary.concentration:
  en: "A caster keeps up one such spell at a time. Damage calls for a Constitution save against half of it, at least DC 10 and at most 30. Being Incapacitated ends it."
  zh-TW: "施法者同時只能專注於一個法術。受到傷害時須做體質豁免，難度為傷害的一半，最低 10、最高 30。陷入失能則專注中斷。"
topic.spell-slots: { en: "Spell Slots", zh-TW: "法術位" }
glossary.spell-slots:
  en: "A spell takes a slot of its level or higher, and only one slot can be spent in a turn. Cantrips take none, nor does a ritual, which takes 10 minutes longer."
  zh-TW: "施法需消耗同環或更高環的法術位，每回合只能消耗一個。戲法不需法術位；儀式也不需要，但得多花 10 分鐘。"
topic.two-weapon-fighting: { en: "Two-Weapon Fighting", zh-TW: "雙武器戰鬥" }
glossary.two-weapon-fighting:
  en: "After attacking with a Light weapon, a Bonus Action attacks with another. A positive modifier is left off its damage, unless the hero has the fighting style. Put the off-hand attack in `then`."
  zh-TW: "以輕型武器攻擊後，可用附贈動作以另一把輕型武器攻擊。除非具有對應的戰鬥風格，否則傷害不加正的調整值。請把副手攻擊寫在 `then` 裡。"
topic.short-rest: { en: "Short Rest", zh-TW: "短休" }
glossary.short-rest:
  en: "One hour. The hurt spend Hit Point Dice, each healing its roll plus the Constitution modifier, at least 1. Some features come back."
  zh-TW: "一小時。受傷的英雄花費生命骰，每顆恢復點數加體質調整值（至少 1）。部分特性會恢復。"
topic.long-rest: { en: "Long Rest", zh-TW: "長休" }
glossary.long-rest:
  en: "Eight hours, begun with at least 1 HP and 16 hours after the last. All hit points, Hit Point Dice, slots and features come back, and one level of Exhaustion goes."
  zh-TW: "八小時；開始時至少要有 1 點生命值，且距上次長休 16 小時。生命值、生命骰、法術位與特性全部恢復，並移除一級力竭。"
topic.fleeing: { en: "Fleeing", zh-TW: "逃跑" }
glossary.fleeing:
  en: "`move` to `flee` runs for the edge of the field, through any Opportunity Attacks. The fight is over once every hero who stands has got away."
  zh-TW: "用 `move` 選擇 `flee` 會奔向戰場邊緣，途中可能遭到藉機攻擊。還站著的英雄全數脫身後，戰鬥即告結束。"
