words! {
    pub enum DamageType {
        Acid, Bludgeoning, Cold, Fire, Force, Lightning, Necrotic, Piercing, Poison, Psychic, Radiant, Slashing,
        Thunder,
    }
}

words! {
    pub enum Condition {
        Blinded, Charmed, Deafened, Exhaustion, Frightened, Grappled, Incapacitated, Invisible, Paralyzed,
        Petrified, Poisoned, Prone, Restrained, Stunned, Unconscious,
    }
}

impl Condition {
    pub fn incapacitates(self) -> bool {
        matches!(
            self,
            Self::Incapacitated | Self::Paralyzed | Self::Petrified | Self::Stunned | Self::Unconscious
        )
    }
}

words! {
    #[derive(Default)]
    pub enum Size { Tiny, Small, #[default] Medium, Large, Huge, Gargantuan }
}

impl Size {
    /// The side of its space, in squares.
    pub fn squares(self) -> i32 {
        (self as i32 - 1).max(1)
    }
}

words! {
    #[derive(Default)]
    pub enum CreatureType {
        Aberration, Beast, Celestial, Construct, Dragon, Elemental, Fey, Fiend, Giant, #[default] Humanoid,
        Monstrosity, Ooze, Plant, Undead,
    }
}

words! {
    pub enum School {
        Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation,
    }
}

words! {
    pub enum Edge { Advantage, Disadvantage }
}

words! {
    /// What is true of a roll or a blow. A power lists its own under `is`; the engine adds the rest.
    pub enum Mark {
        Weapon, Unarmed, Finesse, Heavy, Light, Loading, Reach, Thrown, TwoHanded, Versatile, Ammunition,
        /// A spell, or another magical effect.
        Magical,
        Spell, Cantrip, Attack, Melee, Ranged, Opportunity, Critical, Advantage, Disadvantage,
        /// A save to keep concentrating.
        Concentration,
        /// A check or save to end a status.
        Escape,
        /// Half and Three-Quarters Cover are no help against it.
        IgnoresCover,
    }
}

words! {
    /// When a spent use comes back.
    pub enum Per {
        /// At the start of anyone's turn.
        Turn,
        /// At the start of its own turn.
        Round,
        /// At the start of its turn, on a d6 that shows `recharge` or more.
        Recharge,
        Fight,
        ShortRest,
        /// One use after a short rest, all after a long one.
        OnePerShortRest,
        LongRest,
    }
}

words! {
    /// Something that happens to a creature. It can set off a power (`on`) or end a status (`ends_on`).
    pub enum Moment {
        Initiative, TurnStart, TurnEnd,
        /// Another creature within the power's range starts or ends its turn.
        OtherTurnStart, OtherTurnEnd,
        /// A foe has moved, and is now within the power's range.
        FoeNears,
        /// It has made an attack roll.
        Attacks,
        /// Its attack hits. Damage dealt now joins the attack's.
        Hits,
        /// Its attack has missed; `adjust` and `reroll` can still turn it.
        Misses,
        /// An attack is about to be rolled against it; `impose` and `counter` work.
        Targeted,
        /// The same, against an ally within the power's range.
        AllyTargeted,
        /// An attack roll has hit it; a higher AC, `adjust` or `counter` can still turn it.
        HitBy,
        /// The same, when a foe within the power's range hits anyone.
        FoeHits,
        /// An attack has hit it and done its damage.
        Struck,
        MissedBy,
        /// Damage is about to land; `soften` works.
        TakingDamage,
        Damaged, DealsDamage,
        /// Damage is about to leave it at 0 hit points; `survive` works.
        Dropping,
        Dies,
        /// It has reduced another to 0 hit points.
        Fells,
        /// A foe within the power's range has dropped to 0 hit points.
        FoeFalls,
        /// `adjust`, `reroll` and `succeed` can still turn these two.
        FailsSave, FailsCheck,
        /// It has cast a spell.
        Casts,
        /// A foe that it sees within the power's range is casting; `counter` works.
        FoeCasts,
        Healed, Moves, Incapacitated,
        /// For a status only: its source is incapacitated or dead.
        SourceFalls,
        /// For a zone only: it appears over a creature; a creature enters it, or it moves over one; a creature
        /// moves 5 feet within it.
        Appears, Enters, Steps,
        ShortRest, LongRest, FightEnd,
    }
}

words! {
    /// A switch in the rules that a trait or status can throw.
    pub enum Knack {
        /// Its movement provokes no Opportunity Attack.
        Disengaged,
        /// The same, as long as it flies.
        Flyby,
        /// Difficult ground costs it nothing more.
        SureFooted,
        /// It moves through other creatures' spaces.
        Slippery,
        /// It cannot be pushed or pulled.
        Immovable,
        Hovers,
        /// Half damage on a failed Dexterity save, none on a success.
        Evasion,
        SeesInvisible,
        /// It sees in darkness, magical or not.
        SeesInDarkness,
        /// It lights up 40 feet around it.
        ShedsLight,
        /// It gains nothing from being Invisible.
        Revealed,
        /// It can hide behind a larger creature.
        HidesBehindOthers,
        /// It rerolls a 1 on the d20 of a D20 Test.
        Lucky,
        /// Once a turn it rolls a weapon's damage dice twice and keeps the better.
        SavageAttacks,
        /// Its healing dice reroll a 1.
        RerollsHealingOnes,
        /// Healing dice rolled for it show their highest face.
        FullHealing,
        /// Its cantrips deal half damage on a miss or a successful save.
        PotentCantrips,
        /// Its areas pass over its allies.
        SparesAllies,
        /// Its next spell of one action takes a Bonus Action instead.
        Quickened,
        /// Its spells have no components, so silence does not stop them and nobody sees them to counter them.
        Subtle,
        /// Its spells of a minute or more last twice as long, and it has Advantage to keep concentrating on them.
        Extended,
        /// A spell of its that takes more targets from a higher slot takes one more.
        Twinned,
        /// In the `form` of this status, a hero keeps mental scores, proficiencies, class features and feats.
        KeepsMind,
        /// A Critical Hit against it is an ordinary hit.
        NoCriticals,
        NoActions, NoBonusActions, NoReactions, NoOpportunityAttacks, NoSpells, NoHealing, NoTempHp,
        /// It cannot cast a spell with a Verbal component.
        Silenced,
        /// On its turn it takes an action or a Bonus Action, not both.
        ActionOrBonus,
        /// It makes one attack at most with an action.
        OneAttack,
        /// It spends its turns moving away from the source.
        Flees,
        /// It spends its turns moving towards the source.
        Approaches,
        /// It fights on the source's side, played by the engine.
        Dominated,
        /// It attacks whoever is nearest, friend or foe.
        Berserk,
        /// It harms nobody.
        Peaceful,
        /// It is out of this world: it does nothing, and nothing reaches it.
        Absent,
        /// It is inside the source: it can reach only the source, and nothing else reaches it.
        Swallowed,
    }
}

words! {
    /// A number that a modifier can change.
    pub enum Stat {
        /// Its attack rolls.
        Attack,
        /// Attack rolls against it.
        Attacked,
        /// Its saving throws, death saves too.
        Save,
        /// Saves that others make against its powers.
        TargetSave,
        /// Its ability checks, initiative too.
        Check,
        DeathSave, Initiative,
        /// One damage roll of each blow that it deals.
        Damage,
        /// The lowest face of its damage dice (`at_least`).
        DamageDie,
        /// How many low dice of each of its damage rolls are rolled again.
        DamageRerolls,
        /// The type of its damage (`becomes`).
        DamageType,
        /// Each blow that it takes, before resistance.
        DamageTaken,
        /// The hit points that its powers restore.
        Healing,
        Ac, Speed, Fly, Darkvision,
        /// The DC of its powers.
        Dc,
        /// The lowest face of the d20 that is a Critical Hit: 20, so `add = -1` widens it.
        Critical,
        /// The range of its ranged powers.
        Range,
    }
}
