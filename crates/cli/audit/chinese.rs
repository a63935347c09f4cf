//! How Chinese states a result, and how it stops short of stating one.

use super::{
    claims::{Victim, Wording},
    phrase::Slot::{self, Any, EndOr, Foe, Gap, Maybe, Not, Number},
};

const TYPES: &str =
    "揮砍|劈砍|斬擊|穿刺|鈍擊|鈍器|火焰|寒冷|冷凍|強酸|毒素|閃電|雷鳴|力場|心靈|光耀|黯蝕|死靈";
const HIT_POINTS: &str = "生命|hp|血";
const SKILL: &str = "察覺|隱匿|潛行|運動|體操|特技|說服|遊說|欺瞞|威嚇|洞悉|調查|巧手|奧秘|求生";
const DONE: Slot = Maybe("了");
const POINTS: Slot = Maybe("點|点|滴");
const AFTER_A_ROLL: Slot = EndOr("點|点|對|加|的|命中|成功|失敗|通過|剛好|vs");
const WEAPON: Slot = Any("劍|刀|刃|匕首|斧|錘|鎚|矛|槍|棍|棒|杖|箭|矢|飛彈|射線|拳|爪|牙|齒|一擊|攻擊|一口");
const HITS: Slot = Any("命中|擊中|砍中|刺中|射中|打中|劈中|咬中|抓中|砸中|正中|砍傷|刺傷|咬傷|抓傷|劃傷|\
    掃中|踢中|捅中|敲中|轟中|砍倒|刺死|砍死|射倒|打倒在地");
const REACHES: Slot = Any("刺進|刺入|刺穿|砍進|砍入|砍在|劈進|劈開|劈在|沒入|貫穿|射穿|射進|插進|捅進|扎進|\
    劃開|劃破|割開|切開|撕開|咬住|咬進|咬穿|陷進|砸在|打在|落在|砸碎|敲碎|敲在|揍在|剖開|削在|刺在|砍斷|斬下|斬斷");
const CREATURE: Slot = Foe(
    "哥布林|地精|鼠|狼|骷髏|殭屍|食屍鬼|食人魔|獸人|狗頭人|強盜|盜匪|守衛|教徒|蜘蛛|巨魔|怪物|野獸|敵人|對手",
);
const BODY: Slot = Any("臉|頭|頸|脖子|喉|肩|胸|背|腹|腰|肋|手臂|腿|下巴|心臟");
const NOT_GEAR: Slot =
    Not("的盾|的木盾|的斗篷|的衣|的袖|的鎧甲|的心事|身旁|身後|身邊|腳邊|頭頂|面前|剛才|手上");

pub const WORDING: Wording = Wording {
    rolls: &[
        &[
            Any("擲出|骰出|丟出|擲到|骰到|擲了|骰了|掷出|投出"),
            DONE,
            Maybe("一個|個|的是|的"),
            Maybe("漂亮的|自然|天然"),
            Number,
            AFTER_A_ROLL,
        ],
        &[Any("自然|天然"), Number, AFTER_A_ROLL],
        &[
            Any("檢定|豁免|先攻|攻擊骰|命中骰|擲骰|骰子|骰值|點數|d20|检定"),
            Maybe("的"),
            Maybe("結果|總和|總計|總值|值|成功|失敗"),
            Maybe("為|是|:|(|停在|得到|拿到|來到|顯示|只有"),
            DONE,
            Number,
            AFTER_A_ROLL,
        ],
        &[Any(SKILL), Maybe(":|(|的結果是|結果是|結果為"), Number, AFTER_A_ROLL],
        &[Any("先攻:"), Gap(4), Number, AFTER_A_ROLL],
        &[Any("擲|骰"), Gap(4), Maybe(",|…|……"), Any("結果是|結果為|得到|開出|是"), Number, AFTER_A_ROLL],
        &[Number, POINTS, Any("對|對上|對抗|超過|高於|低於"), Gap(4), Any("護甲等級|難度|ac|dc")],
    ],
    damage: &[
        &[Number, POINTS, Maybe("的"), Maybe(TYPES), Any("傷害|伤害|損傷")],
        &[Any("傷害|伤害"), Maybe("值"), Maybe("為|是|:|高達|共"), Number, AFTER_A_ROLL],
        &[Any("失去|損失|扣|扣掉|扣除|減少|掉|削去|少"), DONE, Gap(4), Number, POINTS, Any(HIT_POINTS)],
        &[Any("生命值|生命|hp"), Any("-|−|減少|扣|扣掉|下降"), DONE, Number],
    ],
    healing: &[
        &[Any("恢復|回復|治療|治癒|補回"), DONE, Maybe("你"), Number, POINTS, Any(HIT_POINTS)],
        &[Any("生命值|生命|hp"), Any("恢復|回復|回升|增加"), DONE, Number, Any("點")],
    ],
    hits: &[
        (Victim::Foe, &[HITS, Gap(4), CREATURE, NOT_GEAR]),
        (Victim::Foe, &[WEAPON, Gap(6), REACHES, Gap(4), CREATURE, NOT_GEAR]),
        (
            Victim::Foe,
            &[Any("剖開|刺穿|貫穿|刺進|砍進|劈開|斬下|殺死|擊殺"), DONE, Gap(2), CREATURE, NOT_GEAR],
        ),
        (Victim::Foe, &[Foe("敵人"), Gap(4), Any("斃命|倒地身亡|斷了氣")]),
        (Victim::Party, &[HITS, DONE, Any("你|妳"), NOT_GEAR]),
        (Victim::Party, &[WEAPON, Gap(6), REACHES, DONE, Any("你|妳"), NOT_GEAR]),
        (Victim::Anyone, &[HITS, DONE, Any("牠|他|她|要害|目標"), NOT_GEAR]),
        (Victim::Anyone, &[WEAPON, Gap(6), REACHES, DONE, Any("牠|他|她"), NOT_GEAR]),
        (Victim::Anyone, &[WEAPON, Gap(3), REACHES, Gap(4), BODY]),
        (Victim::Anyone, &[HITS, Gap(5), BODY]),
        (Victim::Party, &[Any("在你|在妳"), Gap(4), Any("留下|劃出|劃開|撕開|咬出"), Gap(5), Any("血|傷")]),
        (Victim::Anyone, &[Any("命中"), DONE, Any("!|。|,")]),
    ],
    criticals: &[
        &[Any("重擊|爆擊|暴擊"), Any("!|命中")],
        &[Any("打出|造成|是"), Gap(3), Any("重擊|爆擊|暴擊")],
    ],
    conditions: &[
        &[Any("如果|假如|要是|若是|若能|一旦|只要|除非|萬一|命中時|失敗時|成功時|命中後|規則")],
        &[Any("說錯|更正|有誤")],
    ],
    hedges: &[
        &[Any("沒"), Not("入")],
        &[Any("未|不會|無法|差點|險些|差一點|幾乎|可以|可能|需要|必須|想|試圖|嘗試|打算|至少|最多|平均|\
            大約|通常|每|以上|以下|就算|像|彷彿|如同")],
        &[Any("能|會"), Gap(1), Any("造成|受到|恢復|回復|命中|擊中|擲|砍|刺|射|打|咬|被")],
    ],
    past_tense: &[&[Any("那一|那道|那記|那次|留下|挨過|受過|還在")]],
    earlier: &[
        &[Any("剛才|剛剛|方才|先前|之前|稍早|早先|昨|當時|那時|曾|前情|回顧|到目前|至今")],
        &[Any("上|前|第一"), Maybe("一"), Maybe("個"), Any("輪|回合|場")],
        &[Any("上次|上回|上一次")],
    ],
    recap_openers: &[&[Any("前情|回顧|上回|到目前")]],
};
