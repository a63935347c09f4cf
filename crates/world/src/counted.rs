//! Names that come with a number.

use unicode_normalization::UnicodeNormalization;

/// `3 wolves`, `wolf x3` and `3隻狼` are each a name and three. Without a number there is one.
pub fn counted(written: &str) -> (String, u32) {
    let plain: String = written.trim().nfkc().collect();
    let is_digit = |c: char| c.is_ascii_digit();
    let (after, before) = (plain.trim_start_matches(is_digit), plain.trim_end_matches(is_digit));
    let (name, digits) = if after.len() < plain.len() {
        let name = after.trim_start();
        let sign = ["x ", "×", "*", "隻", "個", "名", "支"].iter().find_map(|sign| name.strip_prefix(sign));
        (sign.unwrap_or(name), &plain[..plain.len() - after.len()])
    } else {
        let (name, digits) = (before.trim_end(), &plain[before.len()..]);
        let ends_a_word = |name: &&str| !name.ends_with(|c: char| c.is_ascii_alphabetic());
        let name =
            name.strip_suffix(['x', 'X']).filter(ends_a_word).or_else(|| name.strip_suffix(['×', '*', ':']));
        name.filter(|_| !digits.is_empty()).map_or((plain.as_str(), "1"), |name| (name, digits))
    };
    (name.trim().to_owned(), digits.parse().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_before_or_after_a_name() {
        for written in ["3 wolf", "3x wolf", "３ × wolf", "wolf x3", "wolf×3", "wolf * 3", "wolf: 3"] {
            assert_eq!(counted(written), ("wolf".into(), 3), "{written}");
        }
        assert_eq!([counted("3隻狼"), counted("狼x3")], [("狼".into(), 3), ("狼".into(), 3)]);
    }

    #[test]
    fn a_number_or_an_x_that_belongs_to_the_name_stays() {
        for name in ["wolf", "guard-2", "sphinx", "sphinx 2"] {
            assert_eq!(counted(name), (name.into(), 1));
        }
    }
}
