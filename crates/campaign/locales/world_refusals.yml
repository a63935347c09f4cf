_version: 2
refused.unknown.place:
  en: "The party knows of no place “%{name}”. add_place makes a new one."
  zh-TW: "隊伍不知道「%{name}」這個地點。可以用 add_place 新增。"
refused.unknown.target:
  en: "There is no “%{name}” in sight. Narrate mere scenery, or use check or add_npc."
  zh-TW: "眼前沒有「%{name}」。單純的景物可以直接敘述，或使用 check、add_npc。"
refused.unknown.action:
  en: "“%{name}” is not on offer. Narrate small talk, or use check."
  zh-TW: "沒有「%{name}」這個選項。閒聊可以直接敘述，或使用 check。"
refused.unknown.person:
  en: "Nobody here is called “%{name}”. add_npc brings someone in."
  zh-TW: "這裡沒有叫「%{name}」的人。可以用 add_npc 讓人物登場。"
refused.unknown.hero:
  en: "No hero is called “%{name}”."
  zh-TW: "沒有叫「%{name}」的英雄。"
refused.unknown.ware:
  en: "Nobody here sells “%{name}”. To pay for a meal or a favour, give coins."
  zh-TW: "這裡沒有人賣「%{name}」。要付餐費或酬勞，請用 give 交出錢幣。"
refused.unknown.belonging:
  en: "The party has no “%{name}”."
  zh-TW: "隊伍身上沒有「%{name}」。"
refused.unknown.loose:
  en: "There is no “%{name}” here to take. reward grants an item or a keepsake."
  zh-TW: "這裡沒有「%{name}」可以拿。可以用 reward 給予物品或紀念品。"
refused.unknown.item:
  en: "There is no item “%{name}”."
  zh-TW: "沒有「%{name}」這種物品。"
refused.unknown.foe:
  en: "“%{name}” is neither a monster nor someone here."
  zh-TW: "「%{name}」既不是怪物，也不是在場的人。"
refused.unknown.quest:
  en: "There is no quest “%{name}”."
  zh-TW: "沒有「%{name}」這個任務。"
refused.ambiguous:
  en: "“%{name}” could mean several."
  zh-TW: "「%{name}」可能指好幾個對象。"
refused.choose:
  en: " Choose from: %{names}."
  zh-TW: "可以選：%{names}。"
refused.in_fight:
  en: "Not during a fight. Win it, flee, or talk it to an end with check."
  zh-TW: "戰鬥中不能這麼做。請先獲勝、逃跑，或用 check 交涉來結束戰鬥。"
refused.facing:
  en: "Not while facing %{name}. Fight (start_combat), talk or sneak (check), take a listed action, or travel back."
  zh-TW: "眼前還有「%{name}」，不能這麼做。可以戰鬥（start_combat）、交涉或潛行（check）、採取列出的行動，或沿原路退回。"
refused.nobody_stands:
  en: "No hero can act. If one lives, rest with kind wait until they come round. Otherwise the player can undo, load a save or create a hero."
  zh-TW: "沒有英雄能行動。若還有人活著，請用 rest（wait）等對方甦醒；否則玩家可以撤回、讀檔或建立新英雄。"
refused.hero_down:
  en: "%{name} cannot act now."
  zh-TW: "%{name}現在無法行動。"
refused.already_here:
  en: "The party is already there."
  zh-TW: "隊伍已經在那裡了。"
refused.no_way:
  en: "The party knows no way from here to %{name}."
  zh-TW: "隊伍不知道從這裡到%{name}的路。"
refused.place_heard_of:
  en: "The party has heard of “%{name}” but has yet to find the way. It is part of the story, so do not add it: explore from the known places."
  zh-TW: "隊伍聽說過「%{name}」，但還沒找到路。那是故事裡原有的地點，不必新增，請從已知的地點繼續探索。"
refused.person_heard_of:
  en: "The party has heard of “%{name}”, who is part of the story and has yet to be met. Give someone new another name."
  zh-TW: "隊伍聽說過「%{name}」，那是故事裡原有、還沒遇到的人物。新的人物請換個名字。"
refused.which_action:
  en: "Say which `action` is meant for %{name}."
  zh-TW: "請用 `action` 指明要對%{name}做什麼。"
refused.which_test:
  en: "Give a `skill`, or an `ability` alone, or an `ability` with `save`."
  zh-TW: "請給 `skill`、單獨的 `ability`，或 `ability` 加上 `save`。"
refused.which_difficulty:
  en: "The adventure sets no DC for this, so pick a `difficulty`."
  zh-TW: "冒險沒有為此設定難度，請選一個 `difficulty`。"
refused.which_person:
  en: "Say who, in `with`."
  zh-TW: "請用 `with` 指明對象。"
refused.which_foes:
  en: "Name the foes in `monsters`: kinds of monster, or people here."
  zh-TW: "請在 `monsters` 列出敵人：怪物的種類，或在場的人。"
refused.which_item:
  en: "Name the item or keepsake in `item`."
  zh-TW: "請在 `item` 指明物品或紀念品。"
refused.already_tried:
  en: "That has been tried, and the result stands until a rest, a fight or a new clue. Try another skill or target."
  zh-TW: "這已經試過了，在休息、戰鬥或得到新線索之前，結果不會改變。請換個技能或目標。"
refused.already_robbed:
  en: "%{name} has nothing left to steal."
  zh-TW: "%{name}身上已經沒有東西可偷了。"
refused.will_not_listen:
  en: "These foes cannot be talked round."
  zh-TW: "這些敵人無法交涉。"
refused.nobody_awake:
  en: "The Unconscious hear nothing. An `attack` with `knock-out` puts a foe out of the fight alive."
  zh-TW: "昏迷的敵人什麼也聽不見。用 `attack` 搭配 `knock-out`，可以制伏對方而不取性命。"
refused.cannot_sneak:
  en: "There is no sneaking past these foes."
  zh-TW: "這些敵人是溜不過去的。"
refused.no_shop:
  en: "Nobody here keeps a shop. add_npc with `sells` brings in a trader."
  zh-TW: "這裡沒有人做買賣。可以用 add_npc 加上 `sells` 讓商人登場。"
refused.will_not_trade:
  en: "%{name} is hostile and will not trade."
  zh-TW: "%{name}態度敵對，不願意交易。"
refused.worthless:
  en: "No shop pays for %{name}."
  zh-TW: "沒有店家願意收購%{name}。"
refused.priceless:
  en: "%{name} has no list price, so no shop sells it."
  zh-TW: "%{name}沒有定價，店家不會販售。"
refused.fixed:
  en: "%{name} cannot be carried off."
  zh-TW: "%{name}是帶不走的。"
refused.too_few:
  en: "That is more of %{name} than the %{there} at hand."
  zh-TW: "數量不夠：%{name}只有 %{there} 個。"
refused.too_poor:
  en: "That costs %{price}, and the purse holds %{purse}."
  zh-TW: "這要 %{price}，但錢袋裡只有 %{purse}。"
refused.enemy_near:
  en: "%{name} is hostile, and nobody can rest so near. Go elsewhere first."
  zh-TW: "%{name}對你有敵意，在這裡沒辦法休息。請先到別的地方。"
refused.blank:
  en: "That says nothing. Give some words, or an amount above zero."
  zh-TW: "內容是空的。請給一些文字，或大於零的數量。"
refused.long_name:
  en: "A name has at most %{most} characters."
  zh-TW: "名稱最多 %{most} 個字元。"
refused.name_taken:
  en: "%{name} already exists. Use it, or pick another name."
  zh-TW: "%{name}已經存在。請直接使用，或換個名字。"
refused.quest_is_over:
  en: "That quest is over."
  zh-TW: "那個任務已經結束了。"
refused.quest_is_written:
  en: "That quest is the adventure's, and only play moves it."
  zh-TW: "那是冒險本身的任務，只能靠遊玩推進。"
refused.over_budget:
  en: "Those foes are worth %{xp} XP, and the party's budget is %{budget}. Pick fewer or weaker ones."
  zh-TW: "這些敵人值 %{xp} 經驗值，超過隊伍的上限 %{budget}。請減少數量或換弱一點的。"
refused.too_many_foes:
  en: "A fight has from 1 to %{most} foes."
  zh-TW: "一場戰鬥的敵人數量是 1 到 %{most}。"
refused.already_rewarded:
  en: "That reward has been given for that reason already."
  zh-TW: "這個理由的獎勵已經給過了。"
refused.too_precious:
  en: "%{name} is beyond a reward of this size, which is worth %{most} at most."
  zh-TW: "%{name}超出這個等級的獎勵，其價值上限是 %{most}。"
refused.treasure_spent:
  en: "Only %{left} of treasure is left to grant at this level. Grant less, XP or a keepsake."
  zh-TW: "這個等級只剩 %{left} 的財寶可以給予。請給少一點，或改給經驗值、紀念品。"
refused.xp_spent:
  en: "Only %{left} XP is left to grant today."
  zh-TW: "今天只剩 %{left} 經驗值可以給予。"
refused.no_ready_hero:
  en: "There is no ready %{class} of level %{level}."
  zh-TW: "沒有 %{level} 級的現成%{class}。"
refused.unknown.class:
  en: "There is no class “%{name}”."
  zh-TW: "沒有「%{name}」這個職業。"
refused.bad_adventure:
  en: "The adventure has mistakes. `dungeon check` lists them all."
  zh-TW: "這個冒險有錯誤。`dungeon check` 會全部列出。"
refused.unknown.faced:
  en: "“%{name}” is not among the foes that the party faces."
  zh-TW: "「%{name}」不在隊伍眼前的敵人之中。"
refused.no_theft:
  en: "`item` is for a theft: give the skill sleight-of-hand, and its owner as `target`."
  zh-TW: "`item` 是偷竊用的：技能請用 sleight-of-hand，並以 `target` 指明物主。"
refused.shunned:
  en: "%{name} saw the murder, and will not speak to the party unless won round (check)."
  zh-TW: "%{name}目睹了那場謀殺，除非先打動對方（check），否則不肯跟隊伍說話。"
refused.own_gear:
  en: "%{name} will not part with the %{goods}."
  zh-TW: "%{goods}是%{name}自己的家當，不肯讓出去。"
refused.unknown.damage:
  en: "“%{name}” is not a damage type."
  zh-TW: "「%{name}」不是傷害類型。"
refused.unknown.condition:
  en: "“%{name}” is not a condition."
  zh-TW: "「%{name}」不是狀態。"
