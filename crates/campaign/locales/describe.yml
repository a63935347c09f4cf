_version: 2
describe.narrated: { en: "narrated: %{it}", zh-TW: "由敘事處理：%{it}" }
describe.per_upcast: { en: "%{it} per higher slot level", zh-TW: "每升一環 %{it}" }
describe.by_tier:
  en: "%{second} from level 5, %{third} from 11, %{fourth} from 17"
  zh-TW: "5 級起 %{second}，11 級起 %{third}，17 級起 %{fourth}"
describe.half_of: { en: "half %{it}", zh-TW: "%{it}的一半" }
describe.span.time: { en: "for %{it}", zh-TW: "持續 %{it}" }
describe.span.end-of-this-turn: { en: "until this turn ends", zh-TW: "直到本回合結束" }
describe.span.start-of-my-turn: { en: "until the user's next turn starts", zh-TW: "直到使用者的下一回合開始" }
describe.span.end-of-my-turn: { en: "until the user's next turn ends", zh-TW: "直到使用者的下一回合結束" }
describe.span.start-of-its-turn: { en: "until its next turn starts", zh-TW: "直到其下一回合開始" }
describe.span.end-of-its-turn: { en: "until its next turn ends", zh-TW: "直到其下一回合結束" }
describe.span.removed: { en: "until removed", zh-TW: "直到被解除" }
describe.damage: { en: "%{amount} %{kind} damage", zh-TW: "%{amount}%{kind}傷害" }
describe.same_type: { en: "more", zh-TW: "同類型" }
describe.heal: { en: "regains %{it} HP", zh-TW: "恢復%{it}點生命值" }
describe.heal_equal: { en: "regains HP equal to %{it}", zh-TW: "恢復等同%{it}的生命值" }
describe.temp_hp: { en: "%{it} temporary HP", zh-TW: "%{it}點臨時生命值" }
describe.temp_hp_equal: { en: "temporary HP equal to %{it}", zh-TW: "獲得等同%{it}的臨時生命值" }
describe.end: { en: "ends %{it}", zh-TW: "解除%{it}" }
describe.end_this: { en: "this ends", zh-TW: "此效果結束" }
describe.break_concentration: { en: "Concentration ends", zh-TW: "專注中斷" }
describe.dispel:
  en: "ends spells up to the slot's level, and higher ones on a check"
  zh-TW: "解除不高於此環階的法術，更高環階的需要檢定"
describe.exhaust: { en: "Exhaustion %{it}", zh-TW: "力竭 %{it}" }
describe.stabilize: { en: "becomes stable", zh-TW: "傷勢穩定" }
describe.revive:
  en: "returns to life with 1 HP, if dead for no more than %{it}"
  zh-TW: "若死亡未超過 %{it}，以 1 點生命值復活"
describe.drop: { en: "drops to 0 HP", zh-TW: "生命值降為 0" }
describe.die: { en: "dies", zh-TW: "死亡" }
describe.push: { en: "pushed %{it} ft", zh-TW: "被推開 %{it} 呎" }
describe.pull: { en: "pulled %{it} ft", zh-TW: "被拉近 %{it} 呎" }
describe.teleport: { en: "teleports up to %{it} ft", zh-TW: "傳送至多 %{it} 呎" }
describe.move_in: { en: "moves up to %{it} towards a foe", zh-TW: "朝敵人移動，至多%{it}" }
describe.move_away: { en: "moves away by up to %{it}", zh-TW: "遠離敵人，至多%{it}" }
describe.safely: { en: "provoking no Opportunity Attack", zh-TW: "不引發藉機攻擊" }
describe.movement: { en: "%{it} ft of movement this turn", zh-TW: "本回合移動距離 %{it} 呎" }
describe.movement_equal: { en: "extra movement this turn equal to %{it}", zh-TW: "本回合獲得等同%{it}的額外移動距離" }
describe.extra_action: { en: "one more action this turn", zh-TW: "本回合多一個動作" }
describe.restore: { en: "regains %{it}", zh-TW: "恢復%{it}" }
describe.give: { en: "makes %{it}", zh-TW: "造出%{it}" }
describe.move_zone: { en: "moves the area up to %{it} ft", zh-TW: "將區域移動至多 %{it} 呎" }
describe.fork: { en: "if %{test}: %{then}", zh-TW: "若%{test}：%{then}" }
describe.otherwise: { en: "otherwise %{it}", zh-TW: "否則%{it}" }
describe.nothing: { en: "nothing", zh-TW: "沒有效果" }
describe.share_healing:
  en: "%{it} HP are shared among allies, lifting none above half"
  zh-TW: "將 %{it} 點生命值分給盟友，最多回復到上限的一半"
describe.to_first: { en: "at the first target", zh-TW: "在第一個目標處" }
describe.to_self: { en: "to the user", zh-TW: "對使用者" }
describe.to_source: { en: "to its source", zh-TW: "對來源" }
describe.to_held: { en: "to each creature that the user holds", zh-TW: "對使用者抓住或吞下的每個生物" }
describe.one_of: { en: "a choice of %{it}", zh-TW: "擇一：%{it}" }
describe.the_choice: { en: "[the choice]", zh-TW: "〔所選項目〕" }
describe.hide:
  en: "a DC 15 Stealth check, out of sight or behind cover, to become Invisible until found"
  zh-TW: "在視線外或掩蔽後做難度 15 的隱匿檢定，成功則在被發現前視為隱形"
describe.search: { en: "a Perception check against each hidden foe", zh-TW: "對每個躲藏的敵人做察覺檢定" }
describe.escape: { en: "a try at breaking a hold on the target", zh-TW: "嘗試讓目標掙脫" }
describe.soften: { en: "the damage is reduced by %{it}", zh-TW: "傷害減少 %{it}" }
describe.adjust: { en: "%{it} to the roll", zh-TW: "該次擲骰 %{it}" }
describe.reroll: { en: "the roll is made again", zh-TW: "重擲" }
describe.succeed: { en: "it succeeds instead", zh-TW: "改為成功" }
describe.impose: { en: "the roll has %{it}", zh-TW: "該次擲骰具有%{it}" }
describe.counter: { en: "the attack or spell comes to nothing", zh-TW: "該攻擊或法術失效" }
describe.survive: { en: "it is left with %{it} HP instead", zh-TW: "改為剩下 %{it} 點生命值" }
describe.redirect:
  en: "swaps places with an ally within 5 ft, who becomes the target"
  zh-TW: "與 5 呎內的盟友換位，改由對方成為目標"
describe.split: { en: "splits in two, each with half the hit points", zh-TW: "分裂成兩個，各有一半生命值" }
describe.short_rest: { en: "the good of a Short Rest", zh-TW: "獲得短休的效果" }
describe.spell_attack: { en: "a spell attack", zh-TW: "法術攻擊" }
describe.to_hit: { en: "%{it} to hit", zh-TW: "命中 %{it}" }
describe.hit: { en: "hit: %{it}", zh-TW: "命中：%{it}" }
describe.miss: { en: "miss: %{it}", zh-TW: "未命中：%{it}" }
describe.save: { en: "%{it} save", zh-TW: "%{it}豁免" }
describe.check: { en: "%{it} check", zh-TW: "%{it}檢定" }
describe.dc: { en: "DC %{it}", zh-TW: "難度 %{it}" }
describe.failure: { en: "failure: %{it}", zh-TW: "失敗：%{it}" }
describe.success: { en: "success: %{it}", zh-TW: "成功：%{it}" }
describe.half: { en: "half damage", zh-TW: "傷害減半" }
describe.advantage_if: { en: "Advantage if %{it}", zh-TW: "若%{it}則具有優勢" }
describe.disadvantage_if: { en: "Disadvantage if %{it}", zh-TW: "若%{it}則具有劣勢" }
describe.zone: { en: "a lasting area", zh-TW: "持續區域" }
describe.inside: { en: "whoever is inside: %{it}", zh-TW: "區域內的生物：%{it}" }
describe.hp: { en: "%{it} HP", zh-TW: "生命值 %{it}" }
describe.summon: { en: "summons %{it}", zh-TW: "召喚%{it}" }
describe.any_attack: { en: "an attack", zh-TW: "一次攻擊" }
describe.beside: { en: "on another creature beside the target", zh-TW: "對目標身旁的另一個生物" }
describe.burst: { en: "to all within %{it} ft of the target", zh-TW: "對目標周圍 %{it} 呎內的生物" }
describe.at_most: { en: "at most %{it}", zh-TW: "至多 %{it} 個" }
describe.only: { en: "only if %{it}", zh-TW: "限%{it}" }
describe.if: { en: "if %{it}", zh-TW: "若%{it}" }
describe.on: { en: "when %{it}", zh-TW: "時機：%{it}" }
describe.optional: { en: "by choice", zh-TW: "可選擇使用" }
describe.ritual: { en: "ritual", zh-TW: "儀式" }
describe.concentration: { en: "Concentration, %{it}", zh-TW: "專注，%{it}" }
describe.lasts: { en: "lasts %{it}", zh-TW: "持續 %{it}" }
describe.recharge: { en: "recharge %{it}", zh-TW: "充能 %{it}" }
describe.uses.turn: { en: "%{it} a turn", zh-TW: "每回合 %{it} 次" }
describe.uses.round: { en: "%{it} a round", zh-TW: "每輪 %{it} 次" }
describe.uses.recharge: { en: "%{it} until recharged", zh-TW: "每次充能 %{it} 次" }
describe.uses.fight: { en: "%{it} a fight", zh-TW: "每場戰鬥 %{it} 次" }
describe.uses.short-rest: { en: "%{it} per Short Rest", zh-TW: "次數：%{it}，短休後恢復" }
describe.uses.one-per-short-rest:
  en: "%{it} per Long Rest, and a Short Rest brings one back"
  zh-TW: "次數：%{it}，長休後恢復，短休恢復一次"
describe.uses.long-rest: { en: "%{it} per Long Rest", zh-TW: "次數：%{it}，長休後恢復" }
describe.spend: { en: "spends %{it}", zh-TW: "消耗%{it}" }
describe.reach: { en: "reach %{it} ft", zh-TW: "觸及 %{it} 呎" }
describe.range: { en: "range %{it} ft", zh-TW: "射程 %{it} 呎" }
describe.shape.sphere: { en: "%{it} ft radius", zh-TW: "半徑 %{it} 呎" }
describe.shape.cube: { en: "%{it} ft cube", zh-TW: "%{it} 呎立方" }
describe.shape.cone: { en: "%{it} ft cone", zh-TW: "%{it} 呎錐形" }
describe.shape.line: { en: "%{it} ft line", zh-TW: "%{it} 呎直線" }
describe.shape.emanation: { en: "%{it} ft around the user", zh-TW: "使用者周圍 %{it} 呎" }
describe.wide: { en: "%{it} ft wide", zh-TW: "寬 %{it} 呎" }
describe.grows: { en: "%{it} ft more per higher slot level", zh-TW: "每升一環增加 %{it} 呎" }
describe.chosen: { en: "chosen creatures only", zh-TW: "僅限選定的生物" }
describe.aim.ally: { en: "oneself or a friend", zh-TW: "自己或盟友" }
describe.aim.other-ally: { en: "a friend", zh-TW: "盟友" }
describe.aim.fallen: { en: "a dead friend", zh-TW: "死去的盟友" }
describe.targets: { en: "targets: %{it}", zh-TW: "目標數：%{it}" }
describe.repeat: { en: "times: %{it}", zh-TW: "次數：%{it}" }
describe.resist: { en: "resists %{it}", zh-TW: "抗性：%{it}" }
describe.immune: { en: "immune to %{it}", zh-TW: "免疫：%{it}" }
describe.vulnerable: { en: "vulnerable to %{it}", zh-TW: "易傷：%{it}" }
describe.base: { en: "base %{stats} %{it}", zh-TW: "基礎%{stats}為%{it}" }
describe.add: { en: "%{it} to %{stats}", zh-TW: "%{stats} %{it}" }
describe.edge: { en: "%{it} on %{stats}", zh-TW: "%{stats}具有%{it}" }
describe.zeroed: { en: "%{stats} reduced to 0", zh-TW: "%{stats}降為 0" }
describe.halved: { en: "%{stats} halved", zh-TW: "%{stats}減半" }
describe.doubled: { en: "%{stats} doubled", zh-TW: "%{stats}加倍" }
describe.scaled: { en: "%{stats} at %{it}%", zh-TW: "%{stats}變為 %{it}%" }
describe.at_least: { en: "%{stats} at least %{it}", zh-TW: "%{stats}至少為%{it}" }
describe.becomes: { en: "%{stats} becomes %{it}", zh-TW: "%{stats}改為%{it}" }
describe.always_succeed: { en: "automatic success on %{stats}", zh-TW: "%{stats}自動成功" }
describe.always_fail: { en: "automatic failure on %{stats}", zh-TW: "%{stats}自動失敗" }
describe.checks: { en: "checks", zh-TW: "檢定" }
describe.against: { en: "%{rolls} against being %{it}", zh-TW: "對抗%{it}的%{rolls}" }
describe.once: { en: "the next one only", zh-TW: "僅限下一次" }
describe.form: { en: "takes the form of %{it}", zh-TW: "化身為%{it}" }
describe.sizes: { en: "size %{it}", zh-TW: "體型 %{it}" }
describe.longer: { en: "With each higher slot in turn: %{it}", zh-TW: "法術位每高一環，依序為：%{it}" }
describe.max_hp: { en: "hit point maximum %{it}", zh-TW: "生命值上限 %{it}" }
describe.mark: { en: "marked", zh-TW: "被標記" }
describe.ends_on: { en: "ends when %{it}", zh-TW: "結束時機：%{it}" }
describe.ends_with_temp_hp: { en: "ends with its temporary HP", zh-TW: "臨時生命值耗盡時結束" }
describe.ends_with_grapple: { en: "ends with the grapple", zh-TW: "隨擒抱結束" }
describe.afterwards: { en: "when it ends: %{it}", zh-TW: "結束時：%{it}" }
describe.same_save: { en: "the same save", zh-TW: "同樣的豁免" }
describe.save_ends: { en: "ends on passing %{test}, made when %{when}", zh-TW: "%{when}時可做%{test}，成功則結束" }
describe.advantage_when_damaged: { en: "with Advantage after damage", zh-TW: "因傷害而做時具有優勢" }
describe.action_ends: { en: "an action ends it", zh-TW: "花一個動作即可結束" }
describe.escape_by: { en: "escape by %{it}", zh-TW: "可用%{it}檢定掙脫" }
describe.choose: { en: "choose %{count}: %{options}", zh-TW: "選%{count}項：%{options}" }
describe.count_from: { en: "%{count} from level %{level}", zh-TW: "%{level} 級起 %{count}" }
describe.among.ability: { en: "+1 to an ability score, at most twice to the same", zh-TW: "屬性值 +1，同一項至多兩次" }
describe.among.skill: { en: "any skill", zh-TW: "任何技能" }
describe.among.expertise: { en: "trained skills, to add the Proficiency Bonus twice", zh-TW: "已熟練的技能，熟練加值加倍" }
describe.among.mastery: { en: "kinds of weapon, to use their mastery", zh-TW: "武器種類，可使用其精通效果" }
describe.among.form: { en: "Beasts that cannot fly, as forms", zh-TW: "不會飛的野獸，作為形態" }
describe.among.book: { en: "spells for the spellbook", zh-TW: "抄入法術書的法術" }
describe.among.cantrips: { en: "cantrips", zh-TW: "戲法" }
describe.among.spells: { en: "spells", zh-TW: "法術" }
describe.armor_training: { en: "Armour training: %{it}", zh-TW: "護甲訓練：%{it}" }
describe.shields: { en: "shields", zh-TW: "盾牌" }
describe.weapon_training: { en: "Weapon training: %{it}", zh-TW: "武器熟練：%{it}" }
describe.all_weapons: { en: "all weapons", zh-TW: "所有武器" }
describe.weapons_of.simple: { en: "Simple weapons", zh-TW: "簡易武器" }
describe.weapons_of.martial: { en: "Martial weapons", zh-TW: "軍用武器" }
describe.tools: { en: "Tools: %{it}", zh-TW: "工具：%{it}" }
describe.feats: { en: "Feat: %{it}", zh-TW: "專長：%{it}" }
describe.class: { en: "class; Hit Die d%{die}; saves %{saves}", zh-TW: "職業；生命骰 d%{die}；豁免：%{saves}" }
describe.subclass: { en: "Subclass, from level %{level}: %{name}", zh-TW: "子職業（%{level} 級起）：%{name}" }
describe.spell_ability: { en: "Casts with %{it}", zh-TW: "施法屬性：%{it}" }
describe.level: { en: "Level %{it}", zh-TW: "%{it} 級" }
describe.slots: { en: "spell slots: %{it}", zh-TW: "法術位：%{it}" }
describe.species: { en: "species; %{size}; Speed %{speed}", zh-TW: "種族；%{size}；速度 %{speed}" }
describe.background: { en: "background", zh-TW: "背景" }
describe.starts_with: { en: "Starts with: %{it}", zh-TW: "起始裝備：%{it}" }
describe.weapon_mastery: { en: "weapon mastery", zh-TW: "武器精通" }
describe.weapons: { en: "Weapons: %{it}", zh-TW: "武器：%{it}" }
describe.monster: { en: "%{kind}, CR %{cr} (%{xp} XP)", zh-TW: "%{kind}，挑戰等級 %{cr}（經驗值 %{xp}）" }
describe.vitals: { en: "AC %{ac}, HP %{hp}, Speed %{speed}", zh-TW: "護甲等級 %{ac}，生命值 %{hp}，速度 %{speed}" }
describe.fly: { en: "fly %{it} ft", zh-TW: "飛行 %{it} 呎" }
describe.swim: { en: "swim %{it} ft", zh-TW: "游泳 %{it} 呎" }
describe.climb: { en: "climb %{it} ft", zh-TW: "攀爬 %{it} 呎" }
describe.burrow: { en: "burrow %{it} ft", zh-TW: "掘地 %{it} 呎" }
describe.hover: { en: "hovers", zh-TW: "懸浮" }
describe.darkvision: { en: "Darkvision %{it} ft", zh-TW: "黑暗視覺 %{it} 呎" }
describe.blindsight: { en: "Blindsight %{it} ft", zh-TW: "盲視 %{it} 呎" }
describe.tremorsense: { en: "Tremorsense %{it} ft", zh-TW: "震顫感知 %{it} 呎" }
describe.truesight: { en: "Truesight %{it} ft", zh-TW: "真實視覺 %{it} 呎" }
describe.saves: { en: "Saves: %{it}", zh-TW: "豁免：%{it}" }
describe.skills: { en: "Skills: %{it}", zh-TW: "技能：%{it}" }
describe.senses: { en: "Senses: %{it}", zh-TW: "感官：%{it}" }
describe.defences: { en: "Defences: %{it}", zh-TW: "防禦：%{it}" }
describe.legendary: { en: "Legendary actions: %{it} a round", zh-TW: "傳奇動作：每輪 %{it} 次" }
describe.spells: { en: "Spells", zh-TW: "法術" }
describe.at_level: { en: "at level %{it}", zh-TW: "以 %{it} 環施展" }
describe.at_will: { en: "at will", zh-TW: "隨意" }
describe.cantrip: { en: "%{it} cantrip", zh-TW: "%{it}系戲法" }
describe.spell: { en: "level %{level} %{school}", zh-TW: "%{level} 環%{school}系法術" }
describe.casting: { en: "Casting: %{it}", zh-TW: "施法：%{it}" }
describe.effect: { en: "Effect: %{it}", zh-TW: "效果：%{it}" }
describe.rarity.common: { en: "common magic item", zh-TW: "普通魔法物品" }
describe.rarity.uncommon: { en: "uncommon magic item", zh-TW: "非普通魔法物品" }
describe.rarity.rare: { en: "rare magic item", zh-TW: "稀有魔法物品" }
describe.rarity.very-rare: { en: "very rare magic item", zh-TW: "極稀有魔法物品" }
describe.rarity.legendary: { en: "legendary magic item", zh-TW: "傳說魔法物品" }
describe.attunement: { en: "needs attunement", zh-TW: "需要同調" }
describe.user.spellcaster: { en: "for a spellcaster", zh-TW: "限施法者" }
describe.user.spell-list: { en: "for a class that has the spell", zh-TW: "限法術列表上有該法術的職業" }
describe.weapon.simple: { en: "Simple weapon", zh-TW: "簡易武器" }
describe.weapon.martial: { en: "Martial weapon", zh-TW: "軍用武器" }
describe.two_hands: { en: "%{it} in two hands", zh-TW: "雙手持用 %{it}" }
describe.mastery: { en: "Mastery: %{it}", zh-TW: "精通：%{it}" }
describe.second_target:
  en: "once a turn, a hit brings an attack on a creature beside the target"
  zh-TW: "每回合一次，命中後可再攻擊目標身旁的生物"
describe.free_off_hand: { en: "the off-hand attack takes no Bonus Action", zh-TW: "副手攻擊不需附贈動作" }
describe.weapon_bonus: { en: "%{it} to attack and damage rolls", zh-TW: "攻擊與傷害 %{it}" }
describe.armor_bonus: { en: "%{it} to AC", zh-TW: "護甲等級 %{it}" }
describe.armor.light: { en: "Light armour: AC %{it} + Dexterity modifier", zh-TW: "輕甲：護甲等級 %{it} + 敏捷調整值" }
describe.armor.medium:
  en: "Medium armour: AC %{it} + Dexterity modifier (at most 2)"
  zh-TW: "中甲：護甲等級 %{it} + 敏捷調整值（至多 2）"
describe.armor.heavy: { en: "Heavy armour: AC %{it}", zh-TW: "重甲：護甲等級 %{it}" }
describe.armor.shield: { en: "Shield: AC +%{it}", zh-TW: "盾牌：護甲等級 +%{it}" }
describe.strength: { en: "10 ft slower below Strength %{it}", zh-TW: "力量未達 %{it} 則速度減少 10 呎" }
describe.noisy: { en: "Disadvantage on Stealth", zh-TW: "隱匿檢定具有劣勢" }
describe.raises: { en: "Its wearer has at least %{it}", zh-TW: "穿戴者至少有%{it}" }
describe.contains: { en: "Holds: %{it}", zh-TW: "內含：%{it}" }
describe.attacks: { en: "The Attack action has %{it} attacks", zh-TW: "攻擊動作可攻擊 %{it} 次" }
describe.prepared: { en: "Always prepared: %{it}", zh-TW: "永遠準備：%{it}" }
describe.from_level: { en: "From level %{it}:", zh-TW: "%{it} 級起：" }
describe.dabbles: { en: "Half the Proficiency Bonus on every untrained skill", zh-TW: "未熟練的技能都加上一半的熟練加值" }
describe.full_off_hand: { en: "The off-hand attack adds its modifier to its damage", zh-TW: "副手攻擊的傷害可加上屬性調整值" }
describe.climbs: { en: "Climbs at full Speed", zh-TW: "能以全速攀爬" }
describe.swims: { en: "Swims at full Speed", zh-TW: "能以全速游泳" }
describe.reopens: { en: "After a Short Rest, `prepare` can change one pick", zh-TW: "短休後可用 `prepare` 更換一項" }
describe.item_cost: { en: "Using an item takes only: %{it}", zh-TW: "使用物品只需：%{it}" }
describe.free_casts: { en: "Castings of each without a slot, per Long Rest: %{it}", zh-TW: "每次長休間，各可不耗法術位施展的次數：%{it}" }
describe.style: { en: "Its weapons can use %{it}", zh-TW: "其武器可改用%{it}" }
describe.unarmed_style:
  en: "Without armour or a shield, its weapons and Unarmed Strikes can use %{it}"
  zh-TW: "未穿護甲也未持盾時，其武器與徒手打擊可改用%{it}"
describe.style_die: { en: "and deal at least a d%{it}", zh-TW: "傷害骰至少為 d%{it}" }
