use campaign::Voice;
use campaign::view::{Article, Kind, TOPICS, lookup};
use enumset::{EnumSet, EnumSetType};
use rules::{Condition, Knack, Lang, Mark, Moment, Quantity, Stat, Terrain};

fn find(name: &str, kind: Option<Kind>) -> Article {
    lookup(&srd::compendium(), name, kind, Lang::En).unwrap()
}

#[test]
fn a_name_is_found_in_either_language_and_despite_a_slip() {
    for (name, id) in [
        ("巨鼠", "giant-rat"),
        ("Frieball", "fireball"),
        ("ＰＲＯＮＥ", "prone"),
        ("death save", "death-saves"),
    ] {
        assert_eq!(find(name, None).id.as_str(), id);
    }
}

#[test]
fn a_shared_name_gives_the_spell_before_the_item_and_mentions_the_rest() {
    let shield = find("shield", None);
    assert_eq!(shield.kind, Kind::Spell);
    assert!(shield.lines.last().unwrap().contains("`item`"));
    assert!(find("shield", Some(Kind::Item)).lines.concat().contains("AC +2"));
}

#[test]
fn a_spell_is_described_from_its_data_and_a_narrated_one_says_so() {
    let fireball = find("fireball", None).lines.join("\n");
    for fact in ["level 3", "150 ft", "20 ft radius", "Dexterity save", "8d6", "half damage"] {
        assert!(fireball.contains(fact), "{fireball}");
    }
    assert!(find("feather fall", None).narrated && !find("cure wounds", None).narrated);
}

#[test]
fn an_unknown_name_is_refused_with_the_nearest() {
    let refusal = lookup(&srd::compendium(), "goblin wizard king", None, Lang::En).unwrap_err().to_string();
    assert!(refusal.contains("goblin-warrior"), "{refusal}");
}

#[test]
fn every_word_of_the_vocabulary_has_its_wording_in_both_languages() {
    fn all<T: EnumSetType + std::fmt::Display>(list: &str) -> Vec<String> {
        EnumSet::<T>::all().iter().map(|word| format!("{list}.{word}")).collect()
    }
    let topics =
        TOPICS.iter().flat_map(|topic| [format!("topic.{topic}"), format!("glossary.{topic}")]).collect();
    let lists = [
        all::<Knack>("knack"),
        all::<Moment>("moment"),
        all::<Stat>("stat"),
        all::<Quantity>("quantity"),
        all::<Terrain>("terrain"),
        all::<Mark>("when.mark"),
        all::<Condition>("glossary"),
        topics,
    ];
    for key in lists.concat() {
        let [en, zh] = [Lang::En, Lang::ZhTw].map(|lang| Voice { lang }.say(&key));
        assert!(!en.ends_with(&key) && !zh.is_ascii(), "{key}");
    }
}

#[test]
fn classes_species_backgrounds_and_masteries_are_described() {
    for (name, kind, facts) in [
        ("戰士", Kind::Class, ["Hit Die d10", "Level 5: Extra Attack"]),
        (
            "life domain",
            Kind::Class,
            ["Casts with Wisdom", "spell slots: level 1 ×4, level 2 ×3, level 3 ×2"],
        ),
        ("dwarf", Kind::Species, ["Darkvision 120 ft", "Dwarven Resilience"]),
        ("soldier", Kind::Background, ["Athletics, Intimidation", "Savage Attacker"]),
        ("topple", Kind::Mastery, ["Constitution save (failure: Prone)", "Battleaxe"]),
    ] {
        let article = find(name, None);
        let text = article.lines.join("\n");
        assert!(article.kind == kind && facts.iter().all(|fact| text.contains(fact)), "{text}");
    }
}

#[test]
fn a_feature_that_classes_have_in_different_forms_is_given_for_each() {
    let text = find("unarmored defense", None).lines.join("\n");
    for fact in ["(Barbarian)", "+ Constitution modifier", "(Monk)", "+ Wisdom modifier"] {
        assert!(text.contains(fact), "{text}");
    }
}

#[test]
fn modifiers_and_tests_read_as_the_rules_would_put_them() {
    for (name, words) in [
        ("slow", "Speed halved; -2 to AC; -2 to Dexterity saves"),
        ("ray of frost", "1d8 (2d8 from level 5, 3d8 from 11, 4d8 from 17) cold damage, -10 ft to Speed"),
        ("mage armor", "only if the target is not wearing armour"),
        ("divine smite", "if the target is of the type Fiend or Undead"),
        ("troll", "if the damage is not acid or fire"),
    ] {
        let text = find(name, None).lines.join("\n");
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_status_that_only_its_own_spell_knows_has_its_name_in_chinese() {
    let text = lookup(&srd::compendium(), "獵人印記", None, Lang::ZhTw).unwrap().lines.concat();
    assert!(text.contains("解除待轉移的印記"), "{text}");
}
