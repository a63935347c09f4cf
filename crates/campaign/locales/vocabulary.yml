_version: 2
quantity.str: { en: "Strength modifier", zh-TW: "力量調整值" }
quantity.dex: { en: "Dexterity modifier", zh-TW: "敏捷調整值" }
quantity.con: { en: "Constitution modifier", zh-TW: "體質調整值" }
quantity.int: { en: "Intelligence modifier", zh-TW: "智力調整值" }
quantity.wis: { en: "Wisdom modifier", zh-TW: "感知調整值" }
quantity.cha: { en: "Charisma modifier", zh-TW: "魅力調整值" }
quantity.mod: { en: "ability modifier", zh-TW: "屬性調整值" }
quantity.pb: { en: "Proficiency Bonus", zh-TW: "熟練加值" }
quantity.level: { en: "level", zh-TW: "等級" }
quantity.slot: { en: "slot level", zh-TW: "環階" }
quantity.upcast: { en: "higher slot levels", zh-TW: "升環數" }
quantity.tier:
  en: "tier (1; 2 from level 5, 3 from 11, 4 from 17)"
  zh-TW: "階段（1；5 級起 2，11 級起 3，17 級起 4）"
quantity.damage: { en: "the damage", zh-TW: "該次傷害" }
quantity.spent: { en: "the points spent", zh-TW: "消耗的點數" }
quantity.missing: { en: "the HP that the target lacks", zh-TW: "目標損失的生命值" }
quantity.speed: { en: "its Speed", zh-TW: "其速度" }
terrain.difficult: { en: "difficult ground", zh-TW: "困難地形" }
terrain.obscured: { en: "nobody sees through it", zh-TW: "重度遮蔽" }
terrain.dark: { en: "magical darkness", zh-TW: "魔法黑暗" }
terrain.lit: { en: "bright light", zh-TW: "明亮光照" }
terrain.solid: { en: "nothing passes", zh-TW: "無法穿越" }
stat.attack: { en: "attack rolls", zh-TW: "攻擊檢定" }
stat.attacked: { en: "attack rolls against it", zh-TW: "對其發動的攻擊檢定" }
stat.save: { en: "saves", zh-TW: "豁免" }
stat.target-save: { en: "saves against its powers", zh-TW: "對抗其能力的豁免" }
stat.check: { en: "ability checks", zh-TW: "屬性檢定" }
stat.death-save: { en: "death saves", zh-TW: "死亡豁免" }
stat.initiative: { en: "Initiative", zh-TW: "先攻" }
stat.damage: { en: "damage dealt", zh-TW: "造成的傷害" }
stat.damage-rerolls: { en: "the number of low damage dice rolled again", zh-TW: "可重擲的低點傷害骰數" }
stat.damage-type: { en: "the damage type", zh-TW: "傷害類型" }
stat.damage-die: { en: "each damage die", zh-TW: "每顆傷害骰" }
stat.damage-taken: { en: "damage taken", zh-TW: "受到的傷害" }
stat.healing: { en: "healing given", zh-TW: "治療量" }
stat.ac: { en: "AC", zh-TW: "護甲等級" }
stat.speed: { en: "Speed", zh-TW: "速度" }
stat.fly: { en: "Fly Speed", zh-TW: "飛行速度" }
stat.darkvision: { en: "Darkvision", zh-TW: "黑暗視覺" }
stat.dc: { en: "the DC of its powers", zh-TW: "其能力的難度" }
stat.critical: { en: "the die face needed for a Critical Hit", zh-TW: "重擊所需的點數" }
stat.range: { en: "range", zh-TW: "射程" }
word.armor: { en: "armour", zh-TW: "護甲" }
word.light-armor: { en: "light armour", zh-TW: "輕甲" }
word.medium-armor: { en: "medium armour", zh-TW: "中甲" }
word.heavy-armor: { en: "heavy armour", zh-TW: "重甲" }
word.shield: { en: "a shield", zh-TW: "盾牌" }
word.unarmed-strike: { en: "Unarmed Strike", zh-TW: "徒手打擊" }
word.curse: { en: "a curse", zh-TW: "詛咒" }
word.demon: { en: "Demon", zh-TW: "惡魔" }
word.falling: { en: "a fall", zh-TW: "墜落" }
moment.initiative: { en: "it rolls Initiative", zh-TW: "擲先攻" }
moment.turn-start: { en: "its turn starts", zh-TW: "其回合開始" }
moment.turn-end: { en: "its turn ends", zh-TW: "其回合結束" }
moment.other-turn-start: { en: "another starts its turn in range", zh-TW: "範圍內其他生物的回合開始" }
moment.other-turn-end: { en: "another ends its turn in range", zh-TW: "範圍內其他生物的回合結束" }
moment.foe-nears: { en: "a foe comes in range", zh-TW: "敵人進入範圍" }
moment.attacks: { en: "it attacks", zh-TW: "發動攻擊" }
moment.hits: { en: "it hits", zh-TW: "攻擊命中" }
moment.misses: { en: "it misses", zh-TW: "攻擊未命中" }
moment.targeted: { en: "it is attacked", zh-TW: "成為攻擊目標" }
moment.ally-targeted: { en: "an ally in range is attacked", zh-TW: "範圍內的盟友成為攻擊目標" }
moment.hit-by: { en: "an attack is about to hit it", zh-TW: "即將被命中" }
moment.foe-hits: { en: "a foe in range hits", zh-TW: "範圍內的敵人命中" }
moment.struck: { en: "it has been hit", zh-TW: "被命中之後" }
moment.missed-by: { en: "an attack misses it", zh-TW: "對其的攻擊未命中" }
moment.taking-damage: { en: "it is about to take damage", zh-TW: "即將受到傷害" }
moment.damaged: { en: "it takes damage", zh-TW: "受到傷害" }
moment.deals-damage: { en: "it deals damage", zh-TW: "造成傷害" }
moment.dropping: { en: "it would drop to 0 HP", zh-TW: "生命值即將降為 0" }
moment.dies: { en: "it dies", zh-TW: "死亡" }
moment.foe-falls: { en: "a foe drops to 0 HP", zh-TW: "敵人的生命值降為 0" }
moment.fells: { en: "it brings another to 0 HP", zh-TW: "使其他生物的生命值降為 0" }
moment.fails-save: { en: "it fails a save", zh-TW: "豁免失敗" }
moment.fails-check: { en: "it fails a check", zh-TW: "檢定失敗" }
moment.casts: { en: "it casts a spell", zh-TW: "施展法術" }
moment.foe-casts: { en: "a foe in sight casts a spell", zh-TW: "看得見的敵人施法" }
moment.healed: { en: "it is healed", zh-TW: "獲得治療" }
moment.moves: { en: "it moves", zh-TW: "移動" }
moment.incapacitated: { en: "it is Incapacitated", zh-TW: "陷入失能" }
moment.source-falls: { en: "its source is Incapacitated or dead", zh-TW: "來源失能或死亡" }
moment.appears: { en: "the area appears", zh-TW: "區域出現" }
moment.enters: { en: "a creature enters", zh-TW: "生物進入" }
moment.steps: { en: "a creature moves 5 ft in it", zh-TW: "生物在其中移動 5 呎" }
moment.short-rest: { en: "a Short Rest ends", zh-TW: "短休結束" }
moment.long-rest: { en: "a Long Rest ends", zh-TW: "長休結束" }
moment.fight-end: { en: "the fight ends", zh-TW: "戰鬥結束" }
knack.disengaged: { en: "provokes no Opportunity Attacks", zh-TW: "不引發藉機攻擊" }
knack.flyby: { en: "provokes no Opportunity Attacks while flying", zh-TW: "飛行時不引發藉機攻擊" }
knack.sure-footed: { en: "ignores difficult ground", zh-TW: "無視困難地形" }
knack.slippery: { en: "moves through other creatures", zh-TW: "可穿過其他生物" }
knack.immovable: { en: "cannot be pushed or pulled", zh-TW: "無法被推開或拉近" }
knack.hovers: { en: "hovers", zh-TW: "懸浮" }
knack.evasion:
  en: "takes half damage on a failed Dexterity save, and none on a success"
  zh-TW: "敏捷豁免失敗只受一半傷害，成功則不受傷害"
knack.sees-invisible: { en: "sees the Invisible", zh-TW: "看得見隱形生物" }
knack.sees-in-darkness: { en: "sees in any darkness", zh-TW: "能看穿任何黑暗" }
knack.sheds-light: { en: "sheds light", zh-TW: "發出光亮" }
knack.revealed: { en: "gains nothing from being Invisible", zh-TW: "無法從隱形獲益" }
knack.hides-behind-others: { en: "can hide behind a larger creature", zh-TW: "能躲在較大的生物身後" }
knack.lucky: { en: "rerolls a 1 on a D20 Test", zh-TW: "d20 擲出 1 時重擲" }
knack.savage-attacks:
  en: "once a turn, rolls weapon damage twice and keeps the better"
  zh-TW: "每回合一次，武器傷害擲兩次取高"
knack.rerolls-healing-ones: { en: "rerolls a 1 on healing dice", zh-TW: "治療骰擲出 1 時重擲" }
knack.full-healing: { en: "regains the most from any healing", zh-TW: "受到的治療一律取最大值" }
knack.potent-cantrips:
  en: "its cantrips deal half damage on a miss or a save"
  zh-TW: "戲法未命中或被豁免時仍造成一半傷害"
knack.spares-allies: { en: "its areas spare its allies", zh-TW: "範圍效果不傷及盟友" }
knack.subtle: { en: "its spells need no word or gesture", zh-TW: "施法不需言語或手勢" }
knack.extended: { en: "its spells last twice as long", zh-TW: "其法術的持續時間加倍" }
knack.twinned: { en: "its spells take one more target, as if from a higher slot", zh-TW: "其法術如同升環般多一個目標" }
knack.keeps-mind: { en: "it keeps its mind and training", zh-TW: "保有自己的心智與訓練" }
knack.quickened:
  en: "its next spell takes a Bonus Action in place of an action"
  zh-TW: "下一個法術改用附贈動作施展"
knack.no-criticals: { en: "suffers no Critical Hits", zh-TW: "不會受到重擊" }
knack.no-actions: { en: "takes no action", zh-TW: "無法執行動作" }
knack.no-bonus-actions: { en: "takes no Bonus Action", zh-TW: "無法執行附贈動作" }
knack.no-reactions: { en: "takes no Reaction", zh-TW: "無法執行反應" }
knack.no-opportunity-attacks: { en: "makes no Opportunity Attack", zh-TW: "無法發動藉機攻擊" }
knack.no-spells: { en: "casts no spell", zh-TW: "無法施法" }
knack.no-healing: { en: "regains no HP", zh-TW: "無法恢復生命值" }
knack.no-temp-hp: { en: "gains no temporary HP", zh-TW: "無法獲得臨時生命值" }
knack.silenced: { en: "casts no spell that needs a voice", zh-TW: "無法施展需要言語的法術" }
knack.action-or-bonus: { en: "takes an action or a Bonus Action, not both", zh-TW: "動作與附贈動作只能擇一" }
knack.one-attack: { en: "makes one attack at most with an action", zh-TW: "一個動作至多攻擊一次" }
knack.flees: { en: "spends its turns running from the source", zh-TW: "每回合都逃離來源" }
knack.approaches: { en: "spends its turns approaching the source", zh-TW: "每回合都靠近來源" }
knack.dominated: { en: "fights for the source", zh-TW: "為來源而戰" }
knack.berserk: { en: "attacks whoever is nearest", zh-TW: "攻擊最近的生物，不分敵我" }
knack.peaceful: { en: "harms nobody", zh-TW: "不傷害任何生物" }
knack.absent: { en: "is out of this world", zh-TW: "暫時離開這個世界" }
knack.swallowed: { en: "is swallowed", zh-TW: "被吞下" }
word.drain: { en: "a drained score or hit point maximum", zh-TW: "屬性或生命值上限的衰減" }
word.madness: { en: "madness", zh-TW: "瘋狂" }
word.wild-shape: { en: "Wild Shape", zh-TW: "荒野形態" }
