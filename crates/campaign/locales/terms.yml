_version: 2
ability.str: { en: "Strength", zh-TW: "力量" }
ability.dex: { en: "Dexterity", zh-TW: "敏捷" }
ability.con: { en: "Constitution", zh-TW: "體質" }
ability.int: { en: "Intelligence", zh-TW: "智力" }
ability.wis: { en: "Wisdom", zh-TW: "感知" }
ability.cha: { en: "Charisma", zh-TW: "魅力" }

score.str: { en: "Str", zh-TW: "力量" }
score.dex: { en: "Dex", zh-TW: "敏捷" }
score.con: { en: "Con", zh-TW: "體質" }
score.int: { en: "Int", zh-TW: "智力" }
score.wis: { en: "Wis", zh-TW: "感知" }
score.cha: { en: "Cha", zh-TW: "魅力" }

skill.acrobatics: { en: "Acrobatics", zh-TW: "特技" }
skill.animal-handling: { en: "Animal Handling", zh-TW: "馴獸" }
skill.arcana: { en: "Arcana", zh-TW: "奧秘" }
skill.athletics: { en: "Athletics", zh-TW: "運動" }
skill.deception: { en: "Deception", zh-TW: "欺瞞" }
skill.history: { en: "History", zh-TW: "歷史" }
skill.insight: { en: "Insight", zh-TW: "洞悉" }
skill.intimidation: { en: "Intimidation", zh-TW: "威嚇" }
skill.investigation: { en: "Investigation", zh-TW: "調查" }
skill.medicine: { en: "Medicine", zh-TW: "醫藥" }
skill.nature: { en: "Nature", zh-TW: "自然" }
skill.perception: { en: "Perception", zh-TW: "察覺" }
skill.performance: { en: "Performance", zh-TW: "表演" }
skill.persuasion: { en: "Persuasion", zh-TW: "說服" }
skill.religion: { en: "Religion", zh-TW: "宗教" }
skill.sleight-of-hand: { en: "Sleight of Hand", zh-TW: "巧手" }
skill.stealth: { en: "Stealth", zh-TW: "隱匿" }
skill.survival: { en: "Survival", zh-TW: "求生" }

condition.blinded: { en: "Blinded", zh-TW: "目盲" }
condition.charmed: { en: "Charmed", zh-TW: "魅惑" }
condition.deafened: { en: "Deafened", zh-TW: "耳聾" }
condition.exhaustion: { en: "Exhaustion", zh-TW: "力竭" }
condition.frightened: { en: "Frightened", zh-TW: "恐懼" }
condition.grappled: { en: "Grappled", zh-TW: "被擒" }
condition.incapacitated: { en: "Incapacitated", zh-TW: "失能" }
condition.invisible: { en: "Invisible", zh-TW: "隱形" }
condition.paralyzed: { en: "Paralyzed", zh-TW: "麻痺" }
condition.petrified: { en: "Petrified", zh-TW: "石化" }
condition.poisoned: { en: "Poisoned", zh-TW: "中毒" }
condition.prone: { en: "Prone", zh-TW: "倒地" }
condition.restrained: { en: "Restrained", zh-TW: "束縛" }
condition.stunned: { en: "Stunned", zh-TW: "震懾" }
condition.unconscious: { en: "Unconscious", zh-TW: "昏迷" }

damage.acid: { en: "acid", zh-TW: "強酸" }
damage.bludgeoning: { en: "bludgeoning", zh-TW: "鈍擊" }
damage.cold: { en: "cold", zh-TW: "寒冷" }
damage.fire: { en: "fire", zh-TW: "火焰" }
damage.force: { en: "force", zh-TW: "力場" }
damage.lightning: { en: "lightning", zh-TW: "閃電" }
damage.necrotic: { en: "necrotic", zh-TW: "黯蝕" }
damage.piercing: { en: "piercing", zh-TW: "穿刺" }
damage.poison: { en: "poison", zh-TW: "毒素" }
damage.psychic: { en: "psychic", zh-TW: "心靈" }
damage.radiant: { en: "radiant", zh-TW: "光耀" }
damage.slashing: { en: "slashing", zh-TW: "揮砍" }
damage.thunder: { en: "thunder", zh-TW: "雷鳴" }

defence.resistant: { en: "resisted", zh-TW: "抗性" }
defence.immune: { en: "immune", zh-TW: "免疫" }
defence.vulnerable: { en: "vulnerable", zh-TW: "易傷" }
defence.both: { en: "resisted and vulnerable", zh-TW: "抗性且易傷" }

edge.advantage: { en: "Advantage", zh-TW: "優勢" }
edge.disadvantage: { en: "Disadvantage", zh-TW: "劣勢" }

cover.half: { en: "half cover", zh-TW: "半掩蔽" }
cover.three-quarters: { en: "three-quarters cover", zh-TW: "四分之三掩蔽" }
cover.total: { en: "total cover", zh-TW: "全掩蔽" }

light.sunlight: { en: "sunlight", zh-TW: "日光" }
light.bright: { en: "bright light", zh-TW: "明亮" }
light.dim: { en: "dim light", zh-TW: "微光" }
light.dark: { en: "darkness", zh-TW: "黑暗" }

cost.action: { en: "action", zh-TW: "動作" }
cost.attack: { en: "attack", zh-TW: "攻擊" }
cost.bonus: { en: "Bonus Action", zh-TW: "附贈動作" }
cost.reaction: { en: "Reaction", zh-TW: "反應" }
cost.legendary: { en: "legendary action", zh-TW: "傳奇動作" }
cost.free: { en: "no action", zh-TW: "不需動作" }
cost.part: { en: "part of another action", zh-TW: "其他動作的一部分" }

per.turn: { en: "next turn", zh-TW: "下一回合" }
per.round: { en: "at the start of its next turn", zh-TW: "在自己的下一回合開始時" }
per.recharge: { en: "on a recharge roll", zh-TW: "充能成功時" }
per.fight: { en: "after the fight", zh-TW: "戰鬥結束後" }
per.short-rest: { en: "after a Short Rest", zh-TW: "短休後" }
per.one-per-short-rest: { en: "one after a Short Rest, all after a Long Rest", zh-TW: "短休後一次，長休後全部" }
per.long-rest: { en: "after a Long Rest", zh-TW: "長休後" }

out.fled: { en: "fled", zh-TW: "已逃走" }
out.surrendered: { en: "surrendered", zh-TW: "已投降" }
out.knocked-out: { en: "knocked out", zh-TW: "被擊昏" }
out.vanished: { en: "gone", zh-TW: "已消失" }

size.tiny: { en: "Tiny", zh-TW: "微型" }
size.small: { en: "Small", zh-TW: "小型" }
size.medium: { en: "Medium", zh-TW: "中型" }
size.large: { en: "Large", zh-TW: "大型" }
size.huge: { en: "Huge", zh-TW: "巨型" }
size.gargantuan: { en: "Gargantuan", zh-TW: "超巨型" }

type.aberration: { en: "Aberration", zh-TW: "異怪" }
type.beast: { en: "Beast", zh-TW: "野獸" }
type.celestial: { en: "Celestial", zh-TW: "天界生物" }
type.construct: { en: "Construct", zh-TW: "構裝體" }
type.dragon: { en: "Dragon", zh-TW: "龍" }
type.elemental: { en: "Elemental", zh-TW: "元素生物" }
type.fey: { en: "Fey", zh-TW: "精類" }
type.fiend: { en: "Fiend", zh-TW: "邪魔" }
type.giant: { en: "Giant", zh-TW: "巨人" }
type.humanoid: { en: "Humanoid", zh-TW: "類人生物" }
type.monstrosity: { en: "Monstrosity", zh-TW: "怪獸" }
type.ooze: { en: "Ooze", zh-TW: "泥怪" }
type.plant: { en: "Plant", zh-TW: "植物" }
type.undead: { en: "Undead", zh-TW: "不死生物" }

school.abjuration: { en: "Abjuration", zh-TW: "防護" }
school.conjuration: { en: "Conjuration", zh-TW: "咒法" }
school.divination: { en: "Divination", zh-TW: "預言" }
school.enchantment: { en: "Enchantment", zh-TW: "惑控" }
school.evocation: { en: "Evocation", zh-TW: "塑能" }
school.illusion: { en: "Illusion", zh-TW: "幻術" }
school.necromancy: { en: "Necromancy", zh-TW: "死靈" }
school.transmutation: { en: "Transmutation", zh-TW: "變化" }

mark.weapon: { en: "weapon", zh-TW: "武器" }
mark.unarmed: { en: "unarmed", zh-TW: "徒手" }
mark.finesse: { en: "finesse", zh-TW: "靈巧" }
mark.heavy: { en: "heavy", zh-TW: "重型" }
mark.light: { en: "light", zh-TW: "輕型" }
mark.loading: { en: "loading", zh-TW: "裝填" }
mark.reach: { en: "reach", zh-TW: "觸及" }
mark.thrown: { en: "thrown", zh-TW: "投擲" }
mark.two-handed: { en: "two-handed", zh-TW: "雙手" }
mark.versatile: { en: "versatile", zh-TW: "兩用" }
mark.ammunition: { en: "ammunition", zh-TW: "彈藥" }
mark.magical: { en: "magical", zh-TW: "魔法" }
mark.spell: { en: "spell", zh-TW: "法術" }
mark.cantrip: { en: "cantrip", zh-TW: "戲法" }
mark.attack: { en: "attack", zh-TW: "攻擊" }
mark.melee: { en: "melee", zh-TW: "近戰" }
mark.ranged: { en: "ranged", zh-TW: "遠程" }
mark.opportunity: { en: "Opportunity Attack", zh-TW: "藉機攻擊" }
mark.critical: { en: "Critical Hit", zh-TW: "重擊" }
mark.advantage: { en: "with Advantage", zh-TW: "具有優勢" }
mark.disadvantage: { en: "with Disadvantage", zh-TW: "具有劣勢" }
mark.concentration: { en: "to keep Concentration", zh-TW: "維持專注" }
mark.escape: { en: "to break free", zh-TW: "掙脫" }
mark.ignores-cover: { en: "ignores cover", zh-TW: "無視掩蔽" }

unit.feet: { en: "%{count} ft", zh-TW: "%{count} 呎" }
unit.round.one: { en: "1 round", zh-TW: "1 輪" }
unit.round.many: { en: "%{count} rounds", zh-TW: "%{count} 輪" }
unit.minute.one: { en: "1 minute", zh-TW: "1 分鐘" }
unit.minute.many: { en: "%{count} minutes", zh-TW: "%{count} 分鐘" }
unit.hour.one: { en: "1 hour", zh-TW: "1 小時" }
unit.hour.many: { en: "%{count} hours", zh-TW: "%{count} 小時" }
unit.day.one: { en: "1 day", zh-TW: "1 天" }
unit.day.many: { en: "%{count} days", zh-TW: "%{count} 天" }
unit.attack.one: { en: "1 attack", zh-TW: "1 次攻擊" }
unit.attack.many: { en: "%{count} attacks", zh-TW: "%{count} 次攻擊" }

join.comma: { en: ", ", zh-TW: "、" }
join.pause: { en: ", ", zh-TW: "，" }
join.semicolon: { en: "; ", zh-TW: "；" }
join.space: { en: " ", zh-TW: "" }
join.and: { en: " and ", zh-TW: "和" }
join.or: { en: " or ", zh-TW: "或" }
join.then: { en: " and ", zh-TW: "，" }
join.stop: { en: ".", zh-TW: "。" }
join.aside: { en: "%{text} (%{aside})", zh-TW: "%{text}（%{aside}）" }
join.colon: { en: "%{name}: %{text}", zh-TW: "%{name}：%{text}" }
join.while: { en: " and ", zh-TW: "且" }
join.besides: { en: ", and ", zh-TW: "，而且" }
