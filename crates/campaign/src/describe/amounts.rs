//! The words for an amount such as `8d6+1d6*upcast`.

use rules::{Amount, Quantity, Term};

use super::Describer;

impl Describer<'_> {
    /// `2d6+3`, `1d10 + level`, or `8d6 (+1d6 per higher slot level)`.
    pub(super) fn amount(self, amount: &Amount) -> String {
        let (potency, scores) = self.owner.unwrap_or_default();
        let settled = Amount(amount.0.iter().filter(|term| self.is_settled(term)).copied().collect());
        let mut words = settled.handful(|quantity| potency.value(quantity, &scores)).to_string();
        for term in amount.0.iter().filter(|term| !self.is_settled(term)) {
            let (sign, product) = (if term.count < 0 { '-' } else { '+' }, self.term(term));
            words = match (words.as_str(), sign) {
                _ if term.times == Some(Quantity::Upcast) => {
                    self.voice.aside(&words, &self.with("per_upcast", format!("{sign}{product}")))
                }
                ("0", '+') => product,
                ("0", _) => format!("-{product}"),
                _ => format!("{words} {sign} {product}"),
            };
        }
        words
    }

    pub(super) fn signed(self, amount: &Amount) -> String {
        let amount = self.amount(amount);
        if amount.starts_with('-') { amount } else { format!("+{amount}") }
    }

    /// The words for an amount of feet get their unit, unless they name a distance themselves.
    pub(super) fn in_feet(self, amount: &Amount, words: String) -> String {
        if self.is_in_words(amount) { words } else { say!(self, "unit.feet", count = words) }
    }

    /// Whether it names a quantity, and so cannot stand where a number would.
    pub(super) fn is_in_words(self, amount: &Amount) -> bool {
        let is_figure = |term: &Term| matches!(term.times, Some(Quantity::Upcast | Quantity::Tier));
        !amount.0.iter().all(|term| self.is_settled(term) || is_figure(term))
    }

    /// Whether its number is known before the power is used.
    fn is_settled(self, term: &Term) -> bool {
        use Quantity::{Damage, Missing, Slot, Speed, Spent, Upcast};
        match term.times {
            None => true,
            Some(Damage | Spent | Missing | Speed | Slot | Upcast) => false,
            Some(_) => self.owner.is_some(),
        }
    }

    /// Without its sign.
    fn term(self, term: &Term) -> String {
        let multiple = |factor| {
            let term = Term { count: term.count.abs() * factor, times: None, over: 1, ..*term };
            Amount([term].into_iter().collect()).to_string()
        };
        let product = match (multiple(1), term.times) {
            (each, None | Some(Quantity::Upcast)) => each,
            (first, Some(Quantity::Tier)) => {
                let [second, third, fourth] = [2, 3, 4].map(multiple);
                let later = say!(self, "describe.by_tier", second = second, third = third, fourth = fourth);
                self.voice.aside(&first, &later)
            }
            (each, Some(quantity)) if each == "1" => self.voice.word("quantity", quantity),
            (each, Some(quantity)) => format!("{each} × {}", self.voice.word("quantity", quantity)),
        };
        match term.over {
            ..=1 => product,
            2 => self.with("half_of", product),
            over => format!("{product} ÷ {over}"),
        }
    }
}
