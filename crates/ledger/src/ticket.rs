use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Seed;

/// Halves of 16 bits need more rounds than the four that suffice for a wide Feistel network.
const ROUNDS: u8 = 8;

/// Eight hex digits that name one rolled total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(#[serde(with = "hex")] [u8; 4]);

impl Seed {
    /// The ticket with this number. No two numbers share one, and without the seed none can be guessed.
    pub fn ticket(&self, number: u32) -> Ticket {
        Ticket(self.feistel(number, 0..ROUNDS).to_be_bytes())
    }

    pub fn number_of(&self, ticket: Ticket) -> u32 {
        self.feistel(u32::from_be_bytes(ticket.0), (0..ROUNDS).rev())
    }

    fn feistel(&self, block: u32, rounds: impl Iterator<Item = u8>) -> u32 {
        let (left, right) = rounds.fold(((block >> 16) as u16, block as u16), |(left, right), round| {
            let [high, low] = right.to_be_bytes();
            let [first, second, ..] = self.key("ticket", &[round, high, low]);
            (right, left ^ u16::from_be_bytes([first, second]))
        });
        u32::from(right) << 16 | u32::from(left)
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", u32::from_be_bytes(self.0))
    }
}

impl fmt::Debug for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Ticket {
    type Err = hex::FromHexError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(digits).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_gives_back_its_number_so_no_two_are_alike() {
        let seed = Seed::new("test");
        for number in (0..200).chain([65_535, 65_536, u32::MAX]) {
            assert_eq!(seed.number_of(seed.ticket(number)), number);
        }
    }

    #[test]
    fn another_seed_gives_other_tickets() {
        assert_ne!(Seed::new("a").ticket(0), Seed::new("b").ticket(0));
    }

    #[test]
    fn a_ticket_is_eight_hex_digits_in_either_case() {
        assert_eq!("003F9A0c".parse::<Ticket>().unwrap().to_string(), "003f9a0c");
        for wrong in ["3f9a0c2", "3f9a0c211", "+f9a0c21", "3f9a0c2g"] {
            assert!(wrong.parse::<Ticket>().is_err(), "{wrong}");
        }
    }
}
