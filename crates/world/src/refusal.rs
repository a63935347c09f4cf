use rules::Id;
use rules::names::Unmatched;

use crate::Coins;
use crate::remark::Barrier;

/// Why the world did not do as asked. It names nothing that the party cannot see.
#[derive(Clone, Debug)]
pub enum Refusal {
    Rules(rules::Refusal),
    Unmatched(Sought, Unmatched),
    Several(Vec<Refusal>),
    InFight,
    Facing { encounter: Id },
    NobodyStands,
    HeroDown { hero: Id },
    NoReadyHero { class: Id, level: u8 },
    AlreadyHere,
    NoWay { to: Id },
    PlaceHeardOf { name: String },
    PersonHeardOf { name: String },
    Stopped { to: Id, barrier: Barrier },
    WhichAction { target: Id, actions: Vec<Id> },
    WhichTest,
    WhichDifficulty,
    WhichPerson { people: Vec<Id> },
    WhichFoes,
    WhichItem,
    AlreadyTried,
    AlreadyRobbed { person: Id },
    NoTheft,
    Shunned { person: Id },
    OwnGear { owner: Id, goods: Id },
    WillNotListen,
    NobodyAwake,
    CannotSneak,
    NoShop,
    WillNotTrade { person: Id },
    Worthless { goods: Id },
    Priceless { item: Id },
    Fixed { thing: Id },
    TooFew { goods: Id, there: u32 },
    TooPoor { price: Coins, purse: Coins },
    EnemyNear { enemy: Id },
    Blank,
    LongName { most: usize },
    NameTaken { id: Id },
    QuestIsOver,
    QuestIsWritten,
    OverBudget { xp: u32, budget: u32 },
    TooManyFoes { most: usize },
    AlreadyRewarded,
    TooPrecious { item: Id, most: Coins },
    TreasureSpent { left: Coins },
    XpSpent { left: u32 },
}

words! {
    /// What a name was taken to be.
    pub enum Sought { Place, Target, Action, Person, Hero, Ware, Belonging, Loose, Item, Foe, Faced, Quest, Class }
}

impl Sought {
    pub(crate) fn missed(self) -> impl Fn(Unmatched) -> Refusal {
        move |unmatched| Refusal::Unmatched(self, unmatched)
    }
}

impl From<rules::Refusal> for Refusal {
    fn from(refusal: rules::Refusal) -> Self {
        Self::Rules(refusal)
    }
}
