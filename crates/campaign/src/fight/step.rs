use rules::{Deed, Heading, Id, Name, Power, Referee, Refusal, Stage, Text};

/// One thing that a hero does, with every name resolved.
pub(super) enum Step {
    Attack(Deed),
    /// An attack from as far off as the weapon flies well.
    Throw(Deed),
    Perform(Deed),
    Walk(Id, Heading),
    EndTurn(Id),
}

impl Step {
    pub fn take(&self, referee: &mut Referee) -> Result<(), Refusal> {
        match *self {
            Self::Attack(ref deed) | Self::Throw(ref deed) => referee.attack(deed),
            Self::Perform(ref deed) => referee.perform(deed),
            Self::Walk(who, heading) => referee.walk(who, heading),
            Self::EndTurn(_) => {
                referee.end_turn();
                Ok(())
            }
        }
    }

    pub fn who(&self) -> Id {
        match *self {
            Self::Attack(Deed { who, .. })
            | Self::Throw(Deed { who, .. })
            | Self::Perform(Deed { who, .. }) => who,
            Self::Walk(who, _) | Self::EndTurn(who) => who,
        }
    }

    pub fn deed(&self) -> Option<&Deed> {
        match self {
            Self::Attack(deed) | Self::Throw(deed) | Self::Perform(deed) => Some(deed),
            Self::Walk(..) | Self::EndTurn(_) => None,
        }
    }

    pub fn power<'s>(&self, stage: &'s Stage) -> Option<&'s Power> {
        let deed = self.deed()?;
        stage.creature(deed.who)?.powers().find(|known| known.id() == deed.power).map(|known| &*known.power)
    }

    pub fn target(&self) -> Option<Id> {
        match *self {
            Self::Walk(_, Heading::Toward(target)) => Some(target),
            _ => self.deed()?.targets.first().copied(),
        }
    }

    /// What keys its dice. It leaves out all that could be said in two ways, such as a slot, or a target that
    /// there is no choice about.
    pub fn key(&self, stage: &Stage) -> (Id, &'static str, Option<Id>) {
        let foes = stage.foes().filter(|foe| foe.is_standing());
        let chosen = |&target: &Id| foes.clone().count() > 1 && foes.clone().any(|foe| foe.id == target);
        let what = match self {
            Self::Attack(deed) | Self::Throw(deed) | Self::Perform(deed) => deed.power.as_str(),
            Self::Walk(..) => "move",
            Self::EndTurn(_) => "end-turn",
        };
        (self.who(), what, self.target().filter(chosen))
    }

    pub fn name(&self, stage: &Stage) -> Name {
        let Some(deed) = self.deed() else {
            return Text { en: "The move".into(), zh: Some("移動".into()) }.into();
        };
        self.power(stage).map_or_else(|| deed.power.as_str().into(), |power| power.name)
    }
}
