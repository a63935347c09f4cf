//! Words that a player wrote, made safe to show within one line.

/// Whether a character is a space, or has no shape of its own: controls, and marks that steer the text.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Adds words to a label. Square brackets turn round, since in a line they mean dice or a ticket.
pub(crate) fn extend(label: &mut String, words: &str) {
    for word in words.split(is_blank).filter(|word| !word.is_empty()) {
        if !label.is_empty() {
            label.push(' ');
        }
        label.extend(word.chars().map(|c| match c {
            '[' | '［' => '(',
            ']' | '］' => ')',
            _ => c,
        }));
    }
}
