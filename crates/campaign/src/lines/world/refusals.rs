use indexmap::IndexSet;
use rules::Id;
use rules::names::Unmatched;
use world::Refusal;

use super::Words;
use crate::Error;

pub(crate) fn refuse(words: Words, refusal: &Refusal) -> Error {
    let plain = |key: &str| words.say(&format!("refused.{key}"));
    let about = |key: &str, id: Id| say!(words, format!("refused.{key}"), name = words.called(id));
    let refused = match *refusal {
        Refusal::Rules(ref refusal) => return crate::lines::refuse(refusal, words.now.stage, words.lang),
        Refusal::Unmatched(sought, Unmatched::Unknown { ref name, ref nearest }) => {
            say!(words, format!("refused.unknown.{sought}"), name = name) + &choose(words, nearest)
        }
        Refusal::Unmatched(_, Unmatched::Ambiguous { ref name, ref candidates }) => {
            say!(words, "refused.ambiguous", name = name) + &choose(words, candidates)
        }
        Refusal::Several(ref refusals) => {
            words.join("space", refusals.iter().map(|refusal| refuse(words, refusal).to_string()))
        }
        Refusal::InFight => plain("in_fight"),
        Refusal::Facing { encounter } => about("facing", encounter),
        Refusal::NobodyStands => plain("nobody_stands"),
        Refusal::HeroDown { hero } => about("hero_down", hero),
        Refusal::NoReadyHero { class, level } => {
            say!(words, "refused.no_ready_hero", class = class, level = level)
        }
        Refusal::AlreadyHere => plain("already_here"),
        Refusal::NoWay { to } => about("no_way", to),
        Refusal::PlaceHeardOf { ref name } => say!(words, "refused.place_heard_of", name = name),
        Refusal::PersonHeardOf { ref name } => say!(words, "refused.person_heard_of", name = name),
        Refusal::Stopped { to, ref barrier } => words.stopped(to, barrier),
        Refusal::WhichAction { target, ref actions } => {
            about("which_action", target) + &choose(words, actions)
        }
        Refusal::WhichTest => plain("which_test"),
        Refusal::WhichDifficulty => plain("which_difficulty"),
        Refusal::WhichPerson { ref people } => plain("which_person") + &choose(words, people),
        Refusal::WhichFoes => plain("which_foes"),
        Refusal::WhichItem => plain("which_item"),
        Refusal::AlreadyTried => plain("already_tried"),
        Refusal::AlreadyRobbed { person } => about("already_robbed", person),
        Refusal::NoTheft => plain("no_theft"),
        Refusal::Shunned { person } => about("shunned", person),
        Refusal::OwnGear { owner, goods } => {
            say!(words, "refused.own_gear", name = words.called(owner), goods = words.called(goods))
        }
        Refusal::WillNotListen => plain("will_not_listen"),
        Refusal::NobodyAwake => plain("nobody_awake"),
        Refusal::CannotSneak => plain("cannot_sneak"),
        Refusal::NoShop => plain("no_shop"),
        Refusal::WillNotTrade { person } => about("will_not_trade", person),
        Refusal::Worthless { goods } => about("worthless", goods),
        Refusal::Priceless { item } => about("priceless", item),
        Refusal::Fixed { thing } => about("fixed", thing),
        Refusal::TooFew { goods, there } => {
            say!(words, "refused.too_few", name = words.called(goods), there = there)
        }
        Refusal::TooPoor { price, purse } => {
            say!(words, "refused.too_poor", price = words.coins(price), purse = words.coins(purse))
        }
        Refusal::EnemyNear { enemy } => about("enemy_near", enemy),
        Refusal::Blank => plain("blank"),
        Refusal::LongName { most } => say!(words, "refused.long_name", most = most),
        Refusal::NameTaken { id } => about("name_taken", id),
        Refusal::QuestIsOver => plain("quest_is_over"),
        Refusal::QuestIsWritten => plain("quest_is_written"),
        Refusal::OverBudget { xp, budget } => say!(words, "refused.over_budget", xp = xp, budget = budget),
        Refusal::TooManyFoes { most } => say!(words, "refused.too_many_foes", most = most),
        Refusal::AlreadyRewarded => plain("already_rewarded"),
        Refusal::TooPrecious { item, most } => {
            say!(words, "refused.too_precious", name = words.called(item), most = words.coins(most))
        }
        Refusal::TreasureSpent { left } => say!(words, "refused.treasure_spent", left = words.coins(left)),
        Refusal::XpSpent { left } => say!(words, "refused.xp_spent", left = left),
    };
    words.refuse(refused)
}

/// By id alone: the candidates for an action or a quest may share an id with someone whose name is still a secret.
fn choose(words: Words, ids: &[Id]) -> String {
    let names = words.list(IndexSet::<_>::from_iter(ids).into_iter().map(Id::to_string));
    if ids.is_empty() { names } else { say!(words, "refused.choose", names = names) }
}
