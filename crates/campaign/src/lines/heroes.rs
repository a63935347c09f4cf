//! The words for a hero's choices: what was picked, what could be, and why not.

use rules::names::Unmatched;
use rules::{Build, Held, Id, Illegal, Name};

use super::teller::Teller;
use crate::Error;
use crate::hero::Party;

impl Teller<'_> {
    pub(super) fn rebuilt(&mut self, who: Id, build: &Build) {
        let scene = self.scene;
        let (party, voice) = (Party::new(scene.after, scene.content), self.voice);
        let old = scene.before.stage.creature(who).and_then(|hero| hero.build()).unwrap_or(build);
        let clause = if old.level != build.level {
            say!(self, "hero.rises", level = build.level)
        } else {
            voice.say(if old == build { "hero.keeps" } else { "hero.prepares" })
        };
        self.role(who).level = build.level;
        self.does(who, clause);
        self.tell(party.gains(old, build));
        let features = build.features(party.compendium);
        let changed =
            features.iter().filter(|held| old.choices.get(&held.id()) != build.choices.get(&held.id()));
        self.tell(
            changed.map(|held| party.change(held, old.choices.get(&held.id()).map_or(&[], Vec::as_slice))),
        );
    }
}

impl Party<'_> {
    /// `level 3 Dwarf Fighter (Champion), Soldier`
    pub fn title(self, build: &Build) -> String {
        let (all, voice) = (self.compendium, self.voice);
        let called = |name: Option<Name>| name.map(|name| voice.name(name)).unwrap_or_default();
        let class = all.classes.get(build.class);
        let subclass =
            class.filter(|_| build.level >= rules::Class::SUBCLASS_LEVEL).map(|class| class.subclass);
        say!(
            self,
            "hero.title",
            level = build.level,
            species = called(all.species.get(build.species).map(|species| species.name)),
            class = voice.aside(&called(class.map(|class| class.name)), &called(subclass)),
            background = called(all.backgrounds.get(build.background).map(|background| background.name)),
        )
    }

    /// The features that a new level brings or improves, if it brings any.
    pub fn gains(self, old: &Build, new: &Build) -> Option<String> {
        let features = new.features(self.compendium);
        let gained = features.iter().filter(|held| held.feature.level > old.level && held.is_shown());
        let gained = self.voice.list(gained.map(|held| self.voice.name(held.feature.name)));
        (!gained.is_empty()).then(|| self.voice.colon(&self.voice.say("hero.gains"), &gained))
    }

    fn change(self, held: &Held, old: &[Id]) -> String {
        let Some(among) = held.among() else { return String::new() };
        let only_in = |these: &[Id], those: &[Id]| {
            self.voice.picks(
                self.compendium,
                among,
                &these.iter().copied().filter(|id| !those.contains(id)).collect::<Vec<_>>(),
            )
        };
        let (added, dropped) = (only_in(held.picks, old), only_in(old, held.picks));
        let dropped = if dropped.is_empty() { dropped } else { say!(self, "hero.instead", picks = dropped) };
        if added.is_empty() {
            return added;
        }
        self.voice.colon(&self.voice.name(held.feature.name), &self.voice.aside(&added, &dropped))
    }

    /// The classes, the species and the backgrounds, each under its heading.
    pub fn origins(self) -> [String; 3] {
        let all = self.compendium;
        let names = |names: &mut dyn Iterator<Item = (Id, &rules::Text)>| {
            self.voice.list(names.map(|(_, name)| crate::text::clean(name.get(self.lang))))
        };
        [
            say!(self, "hero.classes", names = names(&mut all.classes.names())),
            say!(self, "hero.species", names = names(&mut all.species.names())),
            say!(self, "hero.backgrounds", names = names(&mut all.backgrounds.names())),
        ]
    }

    pub fn illegal(self, illegal: &Illegal) -> Error {
        let voice = self.voice;
        let origin = |unmatched: &Unmatched, place: usize| {
            let (Unmatched::Unknown { name, .. } | Unmatched::Ambiguous { name, .. }) = unmatched;
            say!(self, "hero.no_origin", name = name, known = self.origins()[place])
        };
        voice.refuse(match illegal {
            Illegal::Class(unmatched) => origin(unmatched, 0),
            Illegal::Species(unmatched) => origin(unmatched, 1),
            Illegal::Background(unmatched) => origin(unmatched, 2),
            Illegal::Level(level) => say!(self, "hero.no_level", level = level, most = Build::HIGHEST_LEVEL),
            Illegal::Scores => voice.say("hero.bad_scores"),
            Illegal::Choice { name, choices } => {
                let choices = voice.list(choices.iter().map(|&choice| voice.name(choice)));
                say!(self, "hero.no_choice", name = name, choices = choices)
            }
            Illegal::Pick { choice, among, name, options } => {
                let options = voice.picks(self.compendium, among, options);
                say!(self, "hero.bad_pick", choice = voice.name(*choice), name = name, options = options)
            }
            Illegal::Unplaced(name) => say!(self, "hero.unplaced", name = name),
            Illegal::TooMany { choice, most } => {
                say!(self, "hero.too_many", choice = voice.name(*choice), most = most)
            }
            Illegal::Settled { choice, changeable } => {
                let key = if *changeable == 0 { "hero.settled" } else { "hero.change_one" };
                say!(self, key, choice = voice.name(*choice))
            }
            Illegal::NotEquipment(item) => say!(self, "hero.not_equipment", item = voice.name(*item)),
            Illegal::Attuned(items) => {
                say!(self, "hero.attuned", items = voice.all(items.iter().map(|&item| voice.name(item))))
            }
        })
    }
}
