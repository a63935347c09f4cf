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
