use std::ops::Range;

use crate::label::is_blank;

/// Reads text as people type it: in either case, at either width, with typographic signs.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The byte offset of `next`.
    pub at: usize,
    after: usize,
    /// The coming character, folded. Every blank is a space.
    pub next: char,
}

/// Folding turns a real NUL into a space, so this can only be the end.
pub(super) const END: char = '\0';

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, at: 0, after: 0, next: END };
        cursor.advance();
        cursor
    }

    #[inline]
    pub fn advance(&mut self) {
        self.at = self.after;
        match self.text.as_bytes().get(self.at) {
            Some(byte @ b' '..=b'~') => {
                self.next = byte.to_ascii_lowercase().into();
                self.after += 1;
            }
            Some(_) => self.fold_next(),
            None => self.next = END,
        }
    }

    #[cold]
    fn fold_next(&mut self) {
        let typed = self.text[self.at..].chars().next().unwrap_or(END);
        self.next = fold(typed);
        self.after += typed.len_utf8();
    }

    /// The cursor one character on.
    pub fn ahead(mut self) -> Self {
        self.advance();
        self
    }

    #[inline]
    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.next != END && wanted(self.next) {
            self.advance();
        }
    }

    pub fn skip_spaces(&mut self) {
        self.skip_while(|c| c == ' ');
    }

    pub fn span(&self) -> Range<usize> {
        self.at..self.after
    }

    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// Whether `d6`, `d%` or `dF` comes next.
    pub fn at_die(&self) -> bool {
        let sides = self.ahead();
        self.next == 'd'
            && (matches!(sides.next, '0'..='9' | '%')
                || sides.next == 'f' && !sides.ahead().next.is_alphabetic())
    }
}

/// Not NFKC, which would read `1d6²` as `1d62` and yet leaves `×`, `−` and `【` alone.
pub(super) fn fold(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '！'..='～' => char::from((typed as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_lowercase(),
        '×' | '✕' | '∗' => '*',
        '÷' | '∕' => '/',
        '−' | '‐'..='—' | '﹣' => '-',
        '﹢' => '+',
        '【' | '〔' | '「' | '『' => '[',
        '】' | '〕' | '」' | '』' => ']',
        '≦' => '≤',
        '≧' => '≥',
        _ if is_blank(typed) => ' ',
        _ => typed.to_ascii_lowercase(),
    }
}
