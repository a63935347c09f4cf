//! The words for statuses that begin and end.

use rules::{Condition, Id, Lasting, Life, Name};

use super::teller::{Tail, Teller};

impl Teller<'_> {
    pub(super) fn status_began(&mut self, who: Id, Lasting { number, name, status, form, .. }: &Lasting) {
        let (voice, lang) = (self.voice, self.lang);
        let new = self.role(who).not_held(status.conditions.iter().collect());
        self.role(who).conditions.push((*number, status.conditions.iter().collect()));
        match form.and_then(|form| self.scene.content.compendium.stat_block(form)) {
            _ if status.quiet => {}
            Some(form) => self.does(who, say!(self, "does.transform", form = form.name.get(lang))),
            None if !new.is_empty() => self.share(who, "become", voice.all(voice.words("condition", new))),
            None if !status.conditions.is_empty() || self.using == Some((who, *name)) => {}
            None => self.share(who, if is_adjective(*name) { "be" } else { "bear" }, name.get(lang).into()),
        }
    }

    pub(super) fn status_ended(&mut self, who: Id, number: u32, name: Name) {
        let (voice, lang) = (self.voice, self.lang);
        let role = self.role(who);
        if matches!(role.life, Life::Dead { .. }) {
            return;
        }
        let place = role.conditions.iter().position(|(held, _)| *held == number);
        let its_own: Vec<Condition> = place.map(|place| role.conditions.remove(place).1).unwrap_or_default();
        let (had_none, ended) = (its_own.is_empty(), role.not_held(its_own));
        if had_none {
            self.share(who, if is_adjective(name) { "cease" } else { "outlast" }, name.get(lang).into());
        } else if !ended.is_empty() {
            self.share(who, "shed", voice.all(voice.words("condition", ended)));
        }
    }

    /// That a spell has left its own caster goes without saying.
    pub(super) fn concentration_ended(&mut self, who: Id, spell: Name) {
        let spell = spell.get(self.lang);
        let clause = say!(self, "does.lose_concentration", spell = spell);
        match self.tail() {
            (Some(bearer), Tail::Shared("outlast", what, _)) if bearer == who && what == spell => {
                self.amend(clause);
                self.end_with(Tail::Open);
            }
            _ => self.does(who, clause),
        }
    }

    /// A status that takes the place of its like is no news, but for the conditions that it adds.
    pub(super) fn renewed(&mut self, who: Id, old: u32, lasting: &Lasting) {
        let new = self.role(who).not_held(lasting.status.conditions.iter().collect());
        if !new.is_empty() && !lasting.status.quiet {
            self.share(who, "become", self.voice.all(self.voice.words("condition", new)));
        }
        let held = &mut self.role(who).conditions;
        held.retain(|&(number, _)| number != old);
        held.push((lasting.number, lasting.status.conditions.iter().collect()));
    }

    /// One sentence serves for all to whom the same thing happens in a row.
    fn share(&mut self, who: Id, verb: &'static str, what: String) {
        let mut all = vec![who];
        match self.tail() {
            (_, Tail::Shared(said, same, earlier))
                if (said, &same) == (verb, &what) && self.last().clauses.len() == 1 =>
            {
                if earlier.contains(&who) {
                    return;
                }
                all.splice(..0, earlier);
                let names = self.voice.all(all.iter().map(|&it| self.name(it)));
                self.amend(say!(self, format!("all.{verb}"), names = names, what = what));
                self.last().subject = None;
            }
            _ => self.does(who, say!(self, format!("does.{verb}"), what = what)),
        }
        self.end_with(Tail::Shared(verb, what, all));
    }
}

/// Vexed or Slowed, but not Speed.
fn is_adjective(name: Name) -> bool {
    let id = name.id().as_str();
    id.ends_with("ed") && !id.ends_with("eed") && !id.contains('-')
}
