//! Numbers as a narrator writes them: `17`, `seventeen`, `十七`.

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                     fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// The number that `text` opens with, and what follows it. Dice such as `2d6` are no number.
pub fn leading(text: &str) -> Option<(i64, &str)> {
    match text.chars().next()? {
        '0'..='9' => in_digits(text),
        'a'..='z' => in_english(text),
        _ => in_chinese(text),
    }
}

fn in_digits(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().unwrap_or(i64::MAX);
    (!matches!(rest.as_bytes(), [b'd' | b'.' | b',', b'0'..=b'9', ..])).then_some((number, rest))
}

fn in_english(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let word = &text[..text.len() - rest.len()];
    let place_in = |words: &str| (0..).zip(words.split(' ')).find(|(_, it)| *it == word).map(|(n, _)| n);
    if let Some(units) = place_in(UNITS) {
        return Some((units, rest));
    }
    let tens = 20 + 10 * place_in(TENS)?;
    match rest.strip_prefix('-').and_then(in_english) {
        Some((units @ 1..10, rest)) => Some((tens + units, rest)),
        _ => Some((tens, rest)),
    }
}

fn in_chinese(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c| "一二兩三四五六七八九十".contains(c));
    let written = &text[..text.len() - rest.len()];
    let digit = |it: &str| {
        let it = if it == "兩" { "二" } else { it };
        (1..).zip("一二三四五六七八九".matches(|_| true)).find(|(_, digit)| *digit == it).map(|(n, _)| n)
    };
    let digit_or = |it: &str, absent| if it.is_empty() { Some(absent) } else { digit(it) };
    let number = match written.split_once('十') {
        Some((tens, units)) => 10 * digit_or(tens, 1)? + digit_or(units, 0)?,
        // 一點傷害 is "a little damage".
        None => digit(written).filter(|&number| number > 1)?,
    };
    Some((number, rest))
}

#[cfg(test)]
mod tests {
    use super::leading;

    #[test]
    fn numbers_are_read_in_digits_english_and_chinese() {
        for (text, number) in
            [("17!", 17), ("seventeen", 17), ("twenty-three", 23), ("十七", 17), ("二十", 20)]
        {
            assert_eq!(leading(text).map(|(number, _)| number), Some(number), "{text}");
        }
    }

    #[test]
    fn dice_fractions_and_vague_amounts_are_no_number() {
        for text in ["2d6", "3.5", "tension", "一點", "兩三點"] {
            assert_eq!(leading(text), None, "{text}");
        }
    }
}
