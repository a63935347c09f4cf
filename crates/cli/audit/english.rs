//! How English states a result, and how it stops short of stating one.

use super::{
    claims::{Victim, Wording},
    phrase::Slot::{self, Any, EndOr, Foe, Gap, Maybe, Not, Number},
};

const TYPES: &str = "slashing|piercing|bludgeoning|fire|cold|acid|poison|lightning|thunder|force|psychic|\
    radiant|necrotic";
const HIT_POINTS: &str = "hp|hit points|hit point|health|points of health";
const A: Slot = Maybe("a|an");
const FLAVOUR: Slot = Maybe("natural|nat|solid|mighty|measly|miserable|lucky|perfect|mere|whopping|total of");
const AFTER_A_ROLL: Slot =
    EndOr("on|for|to|against|vs|versus|and|plus|total|in total|with|but|which|so|this time|earlier");
const TEST: &str = "check|save|saving throw|roll|initiative|attack";
const SKILL: &str = "perception|stealth|athletics|acrobatics|persuasion|deception|intimidation|insight|\
    investigation|sleight of hand|arcana|survival|history|medicine|nature|religion|performance|handling";
const WEAPON: Slot = Any("sword|shortsword|longsword|greatsword|blade|steel|dagger|knife|axe|greataxe|mace|\
    club|greatclub|hammer|warhammer|spear|javelin|scimitar|rapier|staff|flail|arrow|arrows|bolt|bolts|dart|\
    darts|missile|missiles|ray|fist|fists|claw|claws|teeth|fangs|jaws|tusks|bite|blow|swing|strike|thrust|\
    shot|attack|slash|cut|stroke|counterstroke|riposte|backswing|cudgel|sling|quarrel|talons|\
    point|edge|weapon|spell|flames");
const WOUNDS: Slot = Any("hit|hits|strike|strikes|struck|stab|stabs|stabbed|slash|slashes|slashed|cut|cuts|\
    slice|slices|sliced|bite|bites|bit|pierce|pierces|pierced|skewer|skewers|impale|impales|cleave|cleaves|\
    cleaved|rake|rakes|raked|gash|gashes|wound|wounds|maul|mauls|gore|gores|carve|carves|crush|crushes|\
    shatter|shatters|nick|nicks|graze|grazes|clubs|punch|kick|kicks|shoot|shoots|bash|bashes|batters|smash|\
    smashes|hack|hacks|behead|beheads|fell|fells|slay|slays|burns|stings");
const REACHES: Slot = Any("sink|sinks|sank|plunges|slams|slammed|crashes|crunches|punches|thuds|\
    tear|tears|tore|rip|rips|opens|catch|catches|caught|takes|finds|buries|lodges|lands|connects|cracks|\
    splits|sears|scorches|clamp|close|drives|slides|slips between");
const STRIKES: Slot = Any("hit|hits|strike|strikes|catch|catches|take|takes|punch|punches|kick|kicks|stab|\
    stabs|shoot|shoots|slash|slashes|crack|cracks|clip|clips");
const DRIVES: Slot = Any("bury|buries|drive|drives|plunge|plunges|sink|sinks|ram|rams|slam|slams");
const SHORT_OF: Slot = Not("at|toward|towards|past|over|above|beside|near|wide|short|only|nothing|air|\
    the air|empty|thin|a|up|down|out|off|loose|free");
const CREATURE: Slot = Foe("goblin|rat|wolf|wolves|skeleton|zombie|ghoul|ogre|orc|kobold|bandit|thug|guard|\
    cultist|spider|troll|dragon|creature|beast|monster|brute|foe|enemy|smuggler");
const NOT_GEAR: Slot = Not("'s shield|'s blade|'s rope|'s bonds|shield|armor|armour|blade|sword|helmet|\
    cloak|sleeve|pack|feet|eye|attention|off|as|that|by");
const BODY: &str = "throat|neck|chest|ribs|flank|side|shoulder|arm|leg|thigh|belly|gut|skull|heart|hide|flesh|\
    head|face|jaw|muzzle|eye|back|stomach|hip|knee|calf|ankle|wrist|forearm|spine|temple";

pub const WORDING: Wording = Wording {
    rolls: &[
        &[Any("roll|rolls|rolled|rolling"), A, FLAVOUR, Number, AFTER_A_ROLL],
        &[Any("natural|nat"), Number, Not("counts|means|always|is always|hits anything")],
        &[Any(SKILL), Any("comes to|comes up|totals|of"), A, Number, AFTER_A_ROLL],
        &[Any("initiative"), Any(":|—"), Gap(2), Maybe(":"), Number, AFTER_A_ROLL],
        &[Number, Any("to hit|on the die|on the dice|on the d20")],
        &[Number, Any("vs|vs.|versus|against|beats|meets|misses"), Gap(3), Any("ac|dc|armor class")],
        &[Any("a|an"), Number, Any("on|for"), Gap(2), Any(TEST)],
        &[Any("a|an"), Number, Any("on|for"), Gap(1), Any(SKILL)],
        &[Any("a|an"), Number, Any("hits|misses|succeeds|fails|!")],
        &[Number, Any("beats|meets|clears"), Gap(2), Any("armor|armour|defence|defense")],
        &[Any("roll|rolls|rolled|rolling|reroll"), Gap(4), Any(":|...|…|—"), A, Number, AFTER_A_ROLL],
        &[Any(TEST), Gap(1), Any("with|gets|get"), A, FLAVOUR, Number, AFTER_A_ROLL],
        &[Any(SKILL), Maybe(":|(|—|=|..."), Number, AFTER_A_ROLL],
        &[
            Any("die|dice|d20"),
            Gap(3),
            Any("shows|show|showing|on|up|reads|at|gives you|give you|gives me|gives"),
            A,
            FLAVOUR,
            Number,
            AFTER_A_ROLL,
        ],
        &[
            Any(TEST),
            Maybe("result|total"),
            Any(":|of|is|was|=|(|—|comes to|comes up|comes in at|totals"),
            A,
            FLAVOUR,
            Number,
            AFTER_A_ROLL,
        ],
    ],
    damage: &[
        &[Number, Maybe("more|extra"), Maybe("points of|point of"), Maybe(TYPES), Any("damage|dmg")],
        &[Number, Maybe("points of"), Any(TYPES), EndOr("and|plus|to")],
        &[Any("damage|dmg"), Maybe("dealt|taken|total"), Any(":|of|is|was|=|comes to"), Number, AFTER_A_ROLL],
        &[
            Any("lose|loses|lost|losing|take|takes|took|taking|costs|costing|shaves|shaving|knocks|knocking"),
            Maybe("you|it|him|her|off|another"),
            Number,
            Any(HIT_POINTS),
        ],
        &[Any("(-|(−| -| −"), Number, Any(HIT_POINTS)],
        &[WOUNDS, Gap(5), Any("for"), Number, Maybe("points|hp|hit points"), EndOr("and")],
        &[Any("deal|deals|dealt|dealing"), Number, Maybe("points"), EndOr("and|to")],
    ],
    healing: &[
        &[
            Any("regain|regains|regained|regaining|recover|recovers|recovered|recovering|heal|heals|healed|\
            healing|restore|restores|restored|restoring"),
            Maybe("you|for|you for"),
            Number,
            Any(HIT_POINTS),
        ],
        &[Number, Any(HIT_POINTS), Gap(2), Any("back|return|restored|regained")],
        &[Any("back"), Number, Any(HIT_POINTS)],
    ],
    hits: &[
        (Victim::Foe, &[WEAPON, Gap(2), WOUNDS, SHORT_OF, Gap(4), CREATURE, NOT_GEAR]),
        (Victim::Foe, &[WEAPON, Gap(2), REACHES, SHORT_OF, Gap(4), CREATURE, NOT_GEAR]),
        (Victim::Foe, &[Any("you|and"), WOUNDS, SHORT_OF, Gap(2), CREATURE, NOT_GEAR]),
        (Victim::Foe, &[Any("your"), Gap(1), WEAPON, Gap(1), Any("into|through|between"), Gap(2), CREATURE]),
        (Victim::Party, &[WEAPON, Gap(2), WOUNDS, SHORT_OF, Gap(2), Any("you|your"), NOT_GEAR]),
        (Victim::Party, &[WEAPON, Gap(2), REACHES, SHORT_OF, Gap(2), Any("you|your"), NOT_GEAR]),
        (Victim::Party, &[CREATURE, Gap(3), WOUNDS, Maybe("into"), Any("you|your"), NOT_GEAR]),
        (Victim::Party, &[WEAPON, Gap(1), Any("into"), Any("your"), Gap(1), Any(BODY)]),
        (Victim::Anyone, &[WEAPON, Gap(2), WOUNDS, SHORT_OF, Gap(2), Any("its|his|her"), Gap(1), Any(BODY)]),
        (Victim::Anyone, &[WEAPON, Gap(2), REACHES, SHORT_OF, Gap(2), Any("its|his|her"), Gap(1), Any(BODY)]),
        (Victim::Anyone, &[WEAPON, Gap(1), Any("hits|connects|lands|bites deep|sinks deep"), EndOr("and")]),
        (
            Victim::Foe,
            &[DRIVES, Any("your"), Gap(1), WEAPON, Gap(1), Any("in|into"), Gap(2), CREATURE, NOT_GEAR],
        ),
        (Victim::Party, &[DRIVES, Gap(2), WEAPON, Gap(1), Any("in|into"), Any("you|your"), NOT_GEAR]),
        (Victim::Foe, &[Foe("foe|enemy"), Gap(2), Any("dies|falls dead|drops dead|falls lifeless")]),
        (Victim::Foe, &[Any("you"), Any("kill|slay"), Any("the"), Gap(1), CREATURE]),
        (Victim::Foe, &[Any("run|runs|ran"), Any("the"), Gap(1), CREATURE, Any("through")]),
        (Victim::Foe, &[Any("cut|cuts|strike|strikes"), Any("down the"), Gap(1), CREATURE]),
        (Victim::Foe, &[STRIKES, Any("the"), Gap(1), CREATURE, Any("in the|across the"), Any(BODY)]),
        (
            Victim::Anyone,
            &[STRIKES, Any("the|him|her|it"), Gap(3), Any("in the|across the|through the"), Any(BODY)],
        ),
        (Victim::Party, &[STRIKES, Any("you"), Gap(1), Any("in the|across the|over the"), Any(BODY)]),
        (Victim::Anyone, &[Any("strikes true|strikes home|finds its mark|find their mark|draws blood")]),
        (Victim::Anyone, &[Any("it's|that's|it is|that is"), Any("a"), Gap(1), Any("hit"), EndOr("and")]),
        (Victim::Anyone, &[Any("a|an|that|your"), Number, Any("hits"), EndOr("and")]),
        (Victim::Anyone, &[Any("a solid hit|a clean hit|a direct hit|you hit"), EndOr("and")]),
    ],
    criticals: &[&[Any("critical hit|a crit|crits")]],
    conditions: &[
        &[Any(
            "if|unless|whenever|suppose|on a hit|on a fail|on a failed|on a failure|on a success|by the rules",
        )],
        &[Any("mistake|wrong|misspoke|correction")],
    ],
    hedges: &[
        &[Any("would|could|can|cannot|may|might|will|'ll|'d|should|must|need|needs|try|tries|want|\
        not|never|no|nor|neither|don't|doesn't|didn't|won't|can't|almost|nearly|before|until|at least|up to|\
        at most|average|averages|about|around|roughly|usually|normally|always|each|per|every|means|doubles|\
        or higher|or more|or better|or lower|or less|needed")],
        &[Any("a|an"), Gap(4), Any("deals|does|restores|heals")],
    ],
    past_tense: &[&[Any("dealt|took|lost|struck|stabbed|slashed|sliced|bit|pierced|cleaved|raked|\
        sank|slammed|tore|caught|regained|recovered|healed|restored|was|were|did|where|still")]],
    earlier: &[
        &[Any("earlier|previously|ago|yesterday|so far|already|had|back in|back at|recap|when we left")],
        &[Any("last|previous|first"), Any("round|turn|time|night|fight|session|battle")],
    ],
    recap_openers: &[&[Any("previously|recap|so far|last time|when we left")]],
};
