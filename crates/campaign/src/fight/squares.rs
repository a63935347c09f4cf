//! Squares as the battle map labels them: a column's letters, then a row's number.

use rules::{Square, names};

/// `a` to `z`, then `aa`.
pub fn column_name(across: i16) -> String {
    let letter = |place: i16| char::from(b'a' + place as u8);
    (across >= 26).then(|| letter(across / 26 - 1)).into_iter().chain([letter(across % 26)]).collect()
}

pub fn square_name(Square(across, down): Square) -> String {
    format!("{}{}", column_name(across), down + 1)
}

pub fn square_called(name: &str) -> Option<Square> {
    let name = names::fold(name).replace('-', "");
    let (column, row) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let across = (0..26 * 4).find(|&across| column_name(across) == column)?;
    Some(Square(across, i16::from(row.parse::<u8>().ok()?) - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_found_by_the_name_that_the_map_gives_it() {
        for (name, square) in [("a1", Square(0, 0)), ("z10", Square(25, 9)), ("ab3", Square(27, 2))] {
            assert_eq!((square_name(square).as_str(), square_called(name)), (name, Some(square)));
        }
        assert_eq!(square_called("Ｃ 4"), Some(Square(2, 3)));
        assert_eq!(square_called("wolf-2"), None);
    }
}
