//! A hero, `hero`, sparring with foes that stand beside it.

use std::collections::VecDeque;
use std::sync::LazyLock;

use dice::Faces;
use rules::{
    Ability, Book, Compendium, Concept, Condition, Cost, Creature, Deed, Encounter, Foe, Id, Recruit,
    Referee, Refusal, Skill, Square, Stage, Trial,
};

/// Each has AC 10, 100 hit points and no modifiers. Only the brute and the witch fight back.
const PARTNERS: &str = r#"
[monster.dummy]
name = "Dummy"
ac = 10
hp = 100
scores = [10, 10, 10, 10, 10, 10]
nerve = "fearless"
traits = [{ knacks = ["peaceful"] }]

[monster.husk]
name = "Husk"
type = "undead"
ac = 10
hp = 100
scores = [10, 10, 10, 10, 10, 10]
immune = ["fire", "slashing"]
traits = [{ knacks = ["peaceful"] }]

[monster.brute]
name = "Brute"
ac = 10
hp = 100
scores = [10, 10, 10, 10, 10, 10]
nerve = "fearless"
powers = [{ name = "Swipe", cost = "attack", reach = 5, effects = [{ attack.hit = [{ damage = "9 slashing" }], attack.bonus = 9 }] }]

[monster.witch]
name = "Witch"
ac = 10
hp = 100
scores = [10, 10, 10, 10, 10, 10]
casting = [{ ability = "int", spells = ["counterspell"], dc = 30 }]
"#;

static ALL: LazyLock<Compendium> = LazyLock::new(|| {
    let mut all = srd::compendium();
    all.add(&rules::parse_toml::<Book>("partners.toml", PARTNERS).unwrap());
    all
});

#[derive(Default)]
struct Loaded(VecDeque<u32>);

impl Faces for Loaded {
    fn roll(&mut self, sides: u32) -> u32 {
        if sides == 20 { self.0.pop_front().unwrap_or(10) } else { 2 }
    }
}

#[derive(Default)]
pub struct Bout {
    pub stage: Stage,
    faces: Loaded,
    /// What the last step rolled, such as `d20+5, 2d6+3`.
    pub dice: String,
}

/// `"rogue 3"`, then perhaps a species, a background and picks.
pub fn hero(described: &str) -> Bout {
    let mut bout = Bout::default();
    bout.enlist("hero", described);
    bout
}

impl Bout {
    fn enlist(&mut self, id: &str, described: &str) {
        let mut words = described.split_whitespace();
        let mut concept = Concept { class: words.next().unwrap().into(), ..Concept::default() };
        let level = words.next().unwrap().parse().unwrap();
        for word in words {
            match word {
                _ if ALL.species.get(word.into()).is_some() => concept.species = Some(word.into()),
                _ if ALL.backgrounds.get(word.into()).is_some() => concept.background = Some(word.into()),
                _ => concept.picks.push(word.into()),
            }
        }
        let ready = ALL.create_hero(&concept, level).unwrap();
        let recruit = Recruit {
            id: id.into(),
            name: id.into(),
            build: ready.build,
            gear: ready.gear,
            xp: 0,
            player: true,
        };
        self.run(|referee| referee.join(recruit)).unwrap();
    }

    /// Adds `friend`, a level 1 fighter with 13 hit points and AC 17, whose turn follows the hero's.
    pub fn with_friend(mut self) -> Self {
        self.enlist("friend", "fighter 1");
        self
    }

    pub fn using(mut self, item: &str) -> Self {
        self.run(|referee| {
            referee.give("hero".into(), item.into(), 1)?;
            referee.equip("hero".into(), item.into(), true)
        })
        .unwrap();
        self
    }

    /// Starts a fight at the hero's turn. Everyone else is within 5 feet of the hero and of the first foe.
    pub fn against(mut self, foes: &[&str]) -> Self {
        let encounter =
            Encounter { foes: foes.iter().map(|&foe| Foe::of(foe.into())).collect(), ..Default::default() };
        self.faces.0 = self.stage.party().flat_map(|_| [19]).collect();
        self.run(|referee| referee.start_fight(&encounter)).unwrap();
        let Square(across, down) = self.of("hero").at;
        for (other, (x, y)) in self.stage.creatures[1..].iter_mut().zip([(1, 0), (1, 1), (0, 1)]) {
            other.at = Square(across + x, down + y);
        }
        while self.stage.turn() != Some("hero".into()) {
            self.end_turn();
        }
        self
    }

    pub fn run<T>(&mut self, step: impl FnOnce(&mut Referee) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let mut stage = self.stage.clone();
        let mut referee = Referee::new(&mut stage, &ALL, &mut self.faces);
        let outcome = step(&mut referee)?;
        self.dice = referee.rolls.iter().map(|roll| roll.dice.as_str()).collect::<Vec<_>>().join(", ");
        self.stage = stage;
        Ok(outcome)
    }

    pub fn d20(&mut self, faces: &[u32]) -> &mut Self {
        self.faces.0 = faces.iter().copied().collect();
        self
    }

    /// `"power target +rider"`, by whoever's turn it is. The turn stays open.
    pub fn attempt(&mut self, written: &str) -> Result<(), Refusal> {
        let (with, named): (Vec<&str>, Vec<&str>) =
            written.split(' ').partition(|word| word.starts_with('+'));
        let ids = |words: &[&str]| words.iter().map(|&word| Id::new(word)).collect();
        let who = self.stage.turn().unwrap_or("hero".into());
        let deed =
            Deed { who, power: named[0].into(), targets: ids(&named[1..]), with: ids(&with), slot: None };
        let is_attack =
            self.of(who.as_str()).powers().any(|it| it.id() == deed.power && it.cost == Cost::Attack);
        self.run(|referee| if is_attack { referee.attack(&deed) } else { referee.perform(&deed) })
    }

    #[track_caller]
    pub fn play(&mut self, written: &str) -> &mut Self {
        self.attempt(written).unwrap();
        self
    }

    pub fn end_turn(&mut self) -> &mut Self {
        self.surely(|referee| referee.end_turn())
    }

    pub fn make_peace(&mut self) -> &mut Self {
        self.surely(|referee| referee.end_fight(rules::Ending::Parley))
    }

    fn surely(&mut self, step: impl FnOnce(&mut Referee)) -> &mut Self {
        let done = self.run(|referee| {
            step(referee);
            Ok(())
        });
        done.map(|()| self).unwrap()
    }

    pub fn short_rest(&mut self) -> &mut Self {
        self.run(|referee| referee.short_rest()).unwrap();
        self
    }

    pub fn check(&mut self, skill: Skill, dc: i32) -> Trial {
        self.run(|referee| referee.check("hero".into(), skill.ability(), Some(skill), dc, None)).unwrap()
    }

    pub fn save(&mut self, ability: Ability, dc: i32) -> Trial {
        self.run(|referee| referee.save("hero".into(), ability, dc, None)).unwrap()
    }

    pub fn set_hp(&mut self, who: &str, hp: i32) -> &mut Self {
        let max_hp = self.of(who).max_hp;
        self.run(|referee| referee.adjust(who.into(), hp, max_hp)).unwrap();
        self
    }

    #[track_caller]
    pub fn of(&self, who: &str) -> &Creature {
        self.stage.creature(who.into()).unwrap()
    }

    pub fn lost(&self, who: &str) -> i32 {
        self.of(who).max_hp - self.of(who).hp
    }

    pub fn is(&self, who: &str, condition: Condition) -> bool {
        self.of(who).is(condition)
    }

    pub fn left(&self, pool: &str) -> i32 {
        self.of("hero").points_left(pool.into())
    }

    pub fn ac(&self) -> i32 {
        self.stage.ac(self.of("hero"))
    }

    pub fn speed(&self, who: &str) -> u16 {
        self.stage.speed(self.of(who)).0
    }

    pub fn gap(&self, who: &str) -> u16 {
        self.stage.distance(self.of("hero"), self.of(who)).0
    }
}
