use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// An amount of money, counted in copper pieces and written as `2 gp 5 sp`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Coins(pub u32);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write coins as whole numbers with cp, sp, ep, gp or pp, such as \"2 gp 5 sp\"")]
pub struct NotCoins;

/// Each coin's worth in copper, with the words for it.
const COINS: [(u32, &[&str]); 5] = [
    (1, &["cp", "copper", "銅幣", "銅"]),
    (10, &["sp", "silver", "銀幣", "銀"]),
    (50, &["ep", "electrum", "琥珀金幣"]),
    (100, &["gp", "gold", "金幣", "金"]),
    (1000, &["pp", "platinum", "白金幣"]),
];

impl Coins {
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// The gold, silver and copper pieces that make this amount, without the kinds that it has none of.
    pub fn pieces(self) -> impl Iterator<Item = (u32, &'static str)> {
        [(self.0 / 100, "gp"), (self.0 / 10 % 10, "sp"), (self.0 % 10, "cp")]
            .into_iter()
            .filter(move |&(count, coin)| count > 0 || (self.is_zero() && coin == "cp"))
    }
}

impl FromStr for Coins {
    type Err = NotCoins;

    fn from_str(written: &str) -> Result<Self, NotCoins> {
        let plain: String = written.nfkc().filter(|&c| !c.is_whitespace() && !",枚".contains(c)).collect();
        let plain = plain.to_lowercase();
        let (mut rest, mut total) = (plain.as_str(), 0u32);
        loop {
            let (count, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).ok_or(NotCoins)?);
            let (coin, after) =
                after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
            let (worth, _) = COINS.iter().find(|(_, words)| words.contains(&coin)).ok_or(NotCoins)?;
            let copper = count.parse().ok().and_then(|count| worth.checked_mul(count));
            total = copper.and_then(|copper| total.checked_add(copper)).ok_or(NotCoins)?;
            if after.is_empty() {
                return Ok(Self(total));
            }
            rest = after;
        }
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces: Vec<String> = self.pieces().map(|(count, coin)| format!("{count} {coin}")).collect();
        f.pad(&pieces.join(" "))
    }
}

impl TryFrom<String> for Coins {
    type Error = NotCoins;

    fn try_from(written: String) -> Result<Self, NotCoins> {
        written.parse()
    }
}

impl From<Coins> for String {
    fn from(coins: Coins) -> Self {
        coins.to_string()
    }
}

impl JsonSchema for Coins {
    fn schema_name() -> Cow<'static, str> {
        "Coins".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn coins_are_read_however_they_are_typed() {
        for written in ["2 gp 5 sp", "2GP, 5SP", "２ｇｐ　５ｓｐ", "250 copper", "5 ep", "2枚金幣5銀幣"]
        {
            assert_eq!(written.parse(), Ok(Coins(250)), "{written}");
        }
    }

    #[test]
    fn an_amount_that_is_not_whole_coins_is_refused() {
        for written in ["", "5", "gp", "-5 gp", "1.5 gp", "5 dollars", "99999999999 gp", "2 gp 5"] {
            assert_eq!(written.parse::<Coins>(), Err(NotCoins), "{written}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_is_written_reads_back(copper: u32) {
            assert_eq!(Coins(copper).to_string().parse(), Ok(Coins(copper)));
        }
    }
}
