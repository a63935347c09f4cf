_version: 2
refusal.unknown: { en: "Nothing is called \"%{name}\".", zh-TW: "找不到「%{name}」。" }
refusal.no_creature: { en: "Nobody here is called \"%{name}\".", zh-TW: "這裡沒有「%{name}」。" }
refusal.no_monster: { en: "No monster is called \"%{name}\".", zh-TW: "沒有叫做「%{name}」的怪物。" }
refusal.no_power:
  en: "%{who} has no \"%{name}\" to use in this way."
  zh-TW: "%{who}沒有可以這樣使用的「%{name}」。"
refusal.unprepared:
  en: "%{who} has not learnt %{spell}, or has not prepared it (`prepare`, after a Long Rest)."
  zh-TW: "%{who}還不會%{spell}，或是沒有準備它（長休後可用 `prepare` 準備）。"
refusal.no_ailment:
  en: "%{who} has no condition or spell called \"%{name}\"."
  zh-TW: "%{who}身上沒有「%{name}」這個狀態或法術。"
refusal.ambiguous: { en: "\"%{name}\" could mean more than one.", zh-TW: "「%{name}」不只一個。" }
refusal.choose: { en: "Choose from: %{choices}.", zh-TW: "可以選擇：%{choices}。" }
refusal.nearest: { en: "The nearest names: %{choices}.", zh-TW: "最接近的名稱：%{choices}。" }
refusal.no_fight:
  en: "There is no fight. `start_combat` begins one."
  zh-TW: "現在沒有戰鬥。請先用 `start_combat` 開始戰鬥。"
refusal.in_fight:
  en: "Not in a fight. Win it, flee or talk it to an end first."
  zh-TW: "戰鬥中不能這麼做。請先打贏、逃走或談和。"
refusal.nobody_to_fight: { en: "A fight needs at least one foe.", zh-TW: "戰鬥至少需要一個敵人。" }
refusal.nobody_standing:
  en: "No hero is on their feet. The player can undo, load a save or start a new game."
  zh-TW: "沒有任何英雄還站著。玩家可以撤回、讀檔或開始新遊戲。"
refusal.too_many_creatures: { en: "A fight holds at most %{most} creatures.", zh-TW: "一場戰鬥最多 %{most} 個生物。" }
refusal.no_room:
  en: "The field has no room for %{monster}. Bring fewer or smaller foes."
  zh-TW: "場上容不下%{monster}。請減少敵人或改用較小的敵人。"
refusal.party_full: { en: "A party has at most %{most} heroes.", zh-TW: "一支隊伍最多 %{most} 位英雄。" }
refusal.name_taken:
  en: "Somebody is already called \"%{name}\". Choose another name."
  zh-TW: "已經有人叫「%{name}」了。請換一個名字。"
refusal.not_its_turn:
  en: "It is %{turn}'s turn, not %{who}'s. Act as %{turn}, or call `end_turn`."
  zh-TW: "現在輪到%{turn}，不是%{who}。請讓%{turn}行動，或用 `end_turn` 結束回合。"
refusal.dead: { en: "%{who} is dead.", zh-TW: "%{who}已經死了。" }
refusal.incapacitated: { en: "%{who} is Incapacitated and cannot act.", zh-TW: "%{who}處於失能狀態，無法行動。" }
refusal.able: { en: "Able to act: %{choices}.", zh-TW: "能行動的是：%{choices}。" }
refusal.cannot: { en: "%{who} cannot use %{power}: %{why}.", zh-TW: "%{who}無法使用%{power}：%{why}。" }
refusal.possible: { en: "Possible now: %{choices}.", zh-TW: "現在可以：%{choices}。" }
refusal.why.spent: { en: "no %{cost} is left this turn", zh-TW: "這回合已經沒有%{cost}可用" }
refusal.why.used_up: { en: "it is used up, and comes back %{when}", zh-TW: "次數已用完，恢復時機是%{when}" }
refusal.why.too_few:
  en: "it takes %{needed} of %{pool}, and too few are left"
  zh-TW: "需要 %{needed} 點%{pool}，剩下的不夠"
refusal.why.no_item: { en: "no %{item} is left", zh-TW: "已經沒有%{item}了" }
refusal.why.too_slow: { en: "it takes too long for a fight", zh-TW: "耗時太久，戰鬥中來不及" }
refusal.why.cannot_cast: { en: "something prevents casting it just now", zh-TW: "目前無法施法" }
refusal.why.second_slot:
  en: "only one spell slot can be spent in a turn; a cantrip would work"
  zh-TW: "每回合只能消耗一個法術位，但仍可施展戲法"
refusal.why.no_slot: { en: "no spell slot is left for it", zh-TW: "沒有可用的法術位了" }
refusal.why.other_slot:
  en: "that slot will not do, but level %{levels} would"
  zh-TW: "那個法術位不能用，可以改用 %{levels} 環"
refusal.why.rider:
  en: "it rides on something else, so name it in `with`"
  zh-TW: "它必須搭配其他行動，請寫在 `with` 裡"
refusal.why.triggered: { en: "it happens by itself when its moment comes", zh-TW: "時機到了它會自動發動" }
refusal.why.unmet: { en: "that works only if %{test}", zh-TW: "前提是%{test}" }
refusal.why.in_plain_sight:
  en: "a foe has a clear view; `move` to `cover` first"
  zh-TW: "敵人看得一清二楚，請先用 `move` 移到 `cover`（掩蔽）"
refusal.why.not_held: { en: "there is nothing to break free of", zh-TW: "沒有需要掙脫的東西" }
refusal.why.not_melee:
  en: "only a melee attack can knock out, and this one would kill. Get within reach, or leave out `knock-out`"
  zh-TW: "只有近戰攻擊能擊昏，這一擊會致命。請改用近戰，或拿掉 `knock-out`"
refusal.bad_target:
  en: "%{power} cannot be aimed at %{target}: %{why}."
  zh-TW: "%{power}不能以%{target}為目標：%{why}。"
refusal.unfit.dead: { en: "it is dead", zh-TW: "目標已經死了" }
refusal.unfit.alive: { en: "it is not dead", zh-TW: "目標還活著" }
refusal.unfit.gone: { en: "it is out of the fight or beyond all reach", zh-TW: "目標已脫離戰鬥或無法觸及" }
refusal.unfit.itself: { en: "it must be someone else", zh-TW: "不能對自己使用" }
refusal.unfit.charmer: { en: "its user cannot bring themselves to do it harm", zh-TW: "使用者無法對目標下手" }
refusal.needs_target: { en: "%{power} needs a target.", zh-TW: "%{power}需要一個目標。" }
refusal.too_many_targets:
  en: "%{power} has too many targets: at most %{most}."
  zh-TW: "%{power}的目標太多了：最多 %{most} 個。"
refusal.out_of_reach:
  en: "%{target} is %{distance} away; %{power} reaches %{range}, and %{who} has %{movement} of movement to get there. Choose a nearer target, something with more range, or `take_action` dash."
  zh-TW: "%{target}在 %{distance}外；%{power}的距離是 %{range}，而%{who}只剩 %{movement}可以移動。請改選較近的目標、射程更遠的手段，或用 `take_action` 疾走。"
refusal.held: { en: "%{who} is %{condition} and cannot move.", zh-TW: "%{who}處於%{condition}狀態，無法移動。" }
refusal.afraid:
  en: "%{who} is Frightened, and cannot move closer to the cause of that fear. Use something with more range, or move away."
  zh-TW: "%{who}陷入恐懼，無法靠近恐懼的來源。請改用射程更遠的手段，或往後退。"
refusal.no_movement:
  en: "%{who} has no movement left this turn. Dash gives more, for an action."
  zh-TW: "%{who}這回合已經不能再移動。花一個動作疾走可以再走一段。"
refusal.no_way:
  en: "%{who} finds no way there with %{movement} of movement."
  zh-TW: "%{who}用剩下的 %{movement}找不到過去的路。"
refusal.cannot_fly: { en: "%{who} cannot fly.", zh-TW: "%{who}不會飛。" }
refusal.not_carried: { en: "%{who} has no %{item}.", zh-TW: "%{who}沒有%{item}。" }
refusal.too_few_carried: { en: "%{who} has only %{has} of %{item}.", zh-TW: "%{who}的%{item}只有 %{has} 個。" }
refusal.too_hurt_to_rest:
  en: "A rest needs at least 1 hit point. Heal the fallen, or wait for them to come round."
  zh-TW: "至少要有 1 點生命值才能休息。請先治療倒下的人，或等他們甦醒。"
refusal.rested_recently:
  en: "The next Long Rest can begin in %{wait}. A Short Rest is possible now."
  zh-TW: "還要 %{wait}才能再次長休。現在可以短休。"
refusal.long_then: { en: "`then` takes at most %{most} steps.", zh-TW: "`then` 最多 %{most} 個步驟。" }
refusal.or_end_turn: { en: " `end_turn` ends the turn.", zh-TW: "也可以用 `end_turn` 結束回合。" }
refusal.no_change: { en: "That would change nothing.", zh-TW: "這不會改變任何事。" }
refusal.why.none_left: { en: "no use of it is left until a rest", zh-TW: "次數已用完，休息後才會恢復" }
refusal.move: { en: "move", zh-TW: "移動" }
refusal.fight_first:
  en: "%{power} would harm %{name}, and that takes a fight. Call `start_combat` with them first."
  zh-TW: "%{power}會傷害%{name}，得先進入戰鬥。請用 `start_combat` 向對方開戰。"
refusal.plain_item:
  en: "%{name} has no rule of its own. Narrate its use, or call `check` if the outcome is in doubt."
  zh-TW: "%{name}沒有專屬的規則。請直接敘述用法；成敗難料時再用 `check` 檢定。"
refusal.plain_thing:
  en: "%{name} belongs to the story. Call `interact` for what is written of it; else narrate, or call `check`."
  zh-TW: "%{name}是故事裡的物品。寫好的用法請用 `interact`；其他用法請直接敘述，或用 `check` 檢定。"
