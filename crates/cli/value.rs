//! The values of arguments, as players type them: in any case and width.

use campaign::{HeroChoice, adjust::Figure};
use rules::{Id, Lang};
use unicode_normalization::UnicodeNormalization;

type Result<T> = std::result::Result<T, &'static str>;

pub fn language(written: &str) -> Result<Lang> {
    narrow(written).parse().or(Err("the languages are en and zh-TW"))
}

pub fn hero(written: &str) -> Result<HeroChoice> {
    let (class, level) = written.split_once([':', '：']).unwrap_or((written, "1"));
    let level = rules::names::fold(level).parse().or(Err("the level is a number, as in rogue:3"))?;
    Ok(HeroChoice { class: Id::new(class), level })
}

pub fn number(written: &str) -> Result<u32> {
    narrow(written).parse().or(Err("give a whole number, such as 100"))
}

pub fn count(written: &str) -> Result<u32> {
    number(written).ok().filter(|&count| count > 0).ok_or("give a whole number from 1")
}

pub fn figure(written: &str) -> Result<Figure> {
    let written = narrow(written);
    let number = written.parse().or(Err("give a whole number, such as 12, +3 or -3"))?;
    Ok(if written.starts_with(['+', '-']) { Figure::By(number) } else { Figure::To(number) })
}

fn narrow(written: &str) -> String {
    written.trim().nfkc().collect()
}
