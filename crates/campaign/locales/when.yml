_version: 2
# The small words that a test is affirmed or denied with. The messages below have a blank for the one that they need.
when.yes.is: { en: "is", zh-TW: "是" }
when.no.is: { en: "is not", zh-TW: "不是" }
when.yes.has: { en: "has", zh-TW: "已" }
when.no.has: { en: "has not", zh-TW: "未" }
when.yes.can: { en: "can", zh-TW: "能" }
when.no.can: { en: "cannot", zh-TW: "不能" }
when.yes.with: { en: "has", zh-TW: "有" }
when.no.with: { en: "does not have", zh-TW: "沒有" }
when.yes.not: { en: "", zh-TW: "" }
when.no.not: { en: "not", zh-TW: "不" }

when.who.user: { en: "the user", zh-TW: "使用者" }
when.who.bearer: { en: "this creature", zh-TW: "自己" }
when.who.target: { en: "the target", zh-TW: "目標" }
when.who.other: { en: "the other creature", zh-TW: "對方" }
when.who.roll: { en: "the roll", zh-TW: "擲骰" }
when.who.damage: { en: "the damage", zh-TW: "傷害" }
when.who.spell: { en: "the spell", zh-TW: "法術" }
when.plain: { en: "%{is} %{it}", zh-TW: "%{not}屬於%{it}" }
when.based_on: { en: "%{is} based on %{it}", zh-TW: "%{not}使用%{it}" }
when.against: { en: "%{is} against being %{it}", zh-TW: "%{is}為了對抗%{it}" }
when.made_with: { en: "%{is} for %{it}", zh-TW: "%{not}來自%{it}" }
when.within: { en: "%{is} within %{it} ft", zh-TW: "%{not}在 %{it} 呎內" }
when.at_least: { en: "%{is} %{it} or more", zh-TW: "%{has}達 %{it} 點" }
when.level_at_least: { en: "%{is} of level %{it} or higher", zh-TW: "%{has}達 %{it} 級" }
when.slot_at_least: { en: "%{is} of level %{it} or higher", zh-TW: "%{has}達 %{it} 環" }
when.margin_under: { en: "%{is} decided by less than %{it}", zh-TW: "差距%{not}小於 %{it}" }
when.in_fight: { en: "%{is} in a fight", zh-TW: "%{not}在戰鬥中" }
when.first_round: { en: "%{is} in the first round of a fight", zh-TW: "%{not}在戰鬥的第一輪" }
when.sunlight: { en: "%{is} in sunlight", zh-TW: "%{not}在日光下" }
when.shadow: { en: "%{is} in dim light or darkness", zh-TW: "%{not}在微光或黑暗中" }
when.condition: { en: "%{is} %{it}", zh-TW: "%{not}處於%{it}狀態" }
when.kind: { en: "%{is} of the type %{it}", zh-TW: "%{is}%{it}" }
when.wears: { en: "%{is} wearing %{it}", zh-TW: "%{has}裝備%{it}" }
when.carries: { en: "%{with} %{it}", zh-TW: "%{with}%{it}" }
when.has: { en: "%{is} under %{it}", zh-TW: "身上%{with}%{it}效果" }
when.marked: { en: "%{is} under %{it} from %{other}", zh-TW: "身上%{with}%{other}造成的%{it}效果" }
when.immune: { en: "%{is} immune to %{it}", zh-TW: "%{not}免疫%{it}" }
when.size_at_most: { en: "%{is} %{it} or smaller", zh-TW: "體型%{not}在%{it}以下" }
when.hp_at_most: { en: "%{is} at %{it} HP or fewer", zh-TW: "生命值%{not}在 %{it} 以下" }
when.score_at_most: { en: "%{is} of %{it} or lower", zh-TW: "屬性%{not}在%{it} 以下" }
when.moved: { en: "%{has} moved %{it} ft this turn", zh-TW: "本回合%{has}移動 %{it} 呎" }
when.attacked: { en: "%{has} taken the Attack action this turn", zh-TW: "本回合%{has}執行攻擊動作" }
when.attacked_with: { en: "%{has} made an attack this turn that was %{it}", zh-TW: "本回合%{has}發動%{it}攻擊" }
when.spent: { en: "%{has} spent any %{it}", zh-TW: "%{has}消耗過%{it}" }
when.bloodied: { en: "%{is} Bloodied", zh-TW: "生命值%{has}降到一半以下" }
when.hurt: { en: "%{is} hurt", zh-TW: "%{has}受傷" }
when.down: { en: "%{is} at 0 HP", zh-TW: "生命值%{has}歸零" }
when.held: { en: "%{is} Grappled by %{other}", zh-TW: "%{has}被%{other}擒抱" }
when.holding: { en: "%{is} grappling someone", zh-TW: "%{with}擒抱著生物" }
when.flanked: { en: "%{is} within 5 ft of an able ally of %{other}", zh-TW: "身旁 5 呎內%{with}%{other}未失能的盟友" }
when.ally: { en: "%{is} an ally", zh-TW: "%{is}盟友" }
when.source: { en: "%{is} the source of the effect", zh-TW: "%{is}效果的來源" }
when.sees: { en: "%{can} see %{other}", zh-TW: "%{can}看見%{other}" }
when.bigger: { en: "%{is} two or more sizes larger than %{other}", zh-TW: "體型%{with}比%{other}大兩級以上" }
when.aloft: { en: "%{is} aloft", zh-TW: "%{not}在空中" }
when.concentrating: { en: "%{is} concentrating", zh-TW: "%{not}在專注中" }
when.acting: { en: "%{is} taking its turn", zh-TW: "%{not}在自己的回合中" }
when.keen: { en: "%{can} sense %{other} by Blindsight or Truesight", zh-TW: "%{can}以盲視或真實視覺察覺%{other}" }
when.mark.weapon: { en: "%{is} made with a weapon", zh-TW: "%{not}使用武器" }
when.mark.unarmed: { en: "%{is} an Unarmed Strike", zh-TW: "%{is}徒手打擊" }
when.mark.finesse: { en: "%{is} made with a Finesse weapon", zh-TW: "%{not}使用靈巧武器" }
when.mark.heavy: { en: "%{is} made with a Heavy weapon", zh-TW: "%{not}使用重型武器" }
when.mark.light: { en: "%{is} made with a Light weapon", zh-TW: "%{not}使用輕型武器" }
when.mark.loading: { en: "%{is} made with a Loading weapon", zh-TW: "%{not}使用需裝填的武器" }
when.mark.reach: { en: "%{is} made with a Reach weapon", zh-TW: "%{not}使用觸及武器" }
when.mark.thrown: { en: "%{is} made with a Thrown weapon", zh-TW: "%{not}使用投擲武器" }
when.mark.two-handed: { en: "%{is} made with a Two-Handed weapon", zh-TW: "%{not}使用雙手武器" }
when.mark.versatile: { en: "%{is} made with a Versatile weapon", zh-TW: "%{not}使用兩用武器" }
when.mark.ammunition: { en: "%{is} a shot", zh-TW: "%{is}射擊" }
when.mark.magical: { en: "%{is} to do with magic", zh-TW: "%{not}涉及魔法" }
when.mark.spell: { en: "%{is} to do with a spell", zh-TW: "%{not}涉及法術" }
when.mark.cantrip: { en: "%{is} to do with a cantrip", zh-TW: "%{not}涉及戲法" }
when.mark.attack: { en: "%{is} an attack", zh-TW: "%{is}攻擊" }
when.mark.melee: { en: "%{is} a melee attack", zh-TW: "%{is}近戰攻擊" }
when.mark.ranged: { en: "%{is} a ranged attack", zh-TW: "%{is}遠程攻擊" }
when.mark.opportunity: { en: "%{is} an Opportunity Attack", zh-TW: "%{is}藉機攻擊" }
when.mark.critical: { en: "%{is} a Critical Hit", zh-TW: "%{is}重擊" }
when.mark.advantage: { en: "%{with} Advantage", zh-TW: "%{with}優勢" }
when.mark.disadvantage: { en: "%{with} Disadvantage", zh-TW: "%{with}劣勢" }
when.mark.concentration: { en: "%{is} made to keep Concentration", zh-TW: "%{is}為了維持專注" }
when.mark.escape: { en: "%{is} made to break free", zh-TW: "%{is}為了掙脫" }
when.mark.ignores-cover: { en: "%{is} unhindered by cover", zh-TW: "%{not}無視掩蔽" }
