//! The lines of a part of a file, in either direction, as editors and git may have left them.

use std::{iter, ops::Range};

use crate::{Result, Source, error::Within, files};

/// Most scans want a line or two, so reads start small and double, up to what stays in the processor's cache.
const FIRST_READ: u64 = 4 << 10;
const LARGEST_READ: u64 = 32 << 10;

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A line that is not blank, without its line end.
pub(crate) struct Raw {
    pub start: u64,
    pub bytes: Vec<u8>,
}

impl Raw {
    fn new(start: u64, line: &[u8]) -> Option<Self> {
        let text = line.strip_prefix(BYTE_ORDER_MARK).filter(|_| start == 0).unwrap_or(line);
        let (start, bytes) = (start + (line.len() - text.len()) as u64, text.trim_ascii_end());
        (!bytes.is_empty()).then(|| Self { start, bytes: bytes.to_vec() })
    }
}

pub(crate) fn forward(source: &dyn Source, range: Range<u64>) -> impl Iterator<Item = Result<Raw>> {
    let (mut unread, mut step) = (range, FIRST_READ);
    let (mut buffer, mut used) = (Vec::new(), 0);
    iter::from_fn(move || {
        loop {
            let rest: &[u8] = &buffer[used..];
            let last = (unread.is_empty() && !rest.is_empty()).then_some(rest.len());
            if let Some(size) = memchr::memchr(b'\n', rest).map(|at| at + 1).or(last) {
                used += size;
                match Raw::new(unread.start - rest.len() as u64, &rest[..size]) {
                    Some(raw) => return Some(Ok(raw)),
                    None => continue,
                }
            }
            if unread.is_empty() {
                return None;
            }
            let wanted = step.max(rest.len() as u64).min(unread.end - unread.start);
            let more = match source.read(unread.start..unread.start + wanted).within(files::LEDGER) {
                Ok(more) => more,
                Err(error) => return Some(Err(error)),
            };
            unread.start += more.len() as u64;
            if (more.len() as u64) < wanted {
                unread.end = unread.start;
            }
            (buffer, used, step) = ([rest, &more].concat(), 0, LARGEST_READ.min(step * 2));
        }
    })
}

/// The lines before `end`, last first.
pub(crate) fn backward(source: &dyn Source, end: u64) -> impl Iterator<Item = Result<Raw>> {
    let (mut offset, mut step, mut buffer) = (end, FIRST_READ, Vec::new());
    iter::from_fn(move || {
        loop {
            let first = (offset == 0 && !buffer.is_empty()).then_some(0);
            if let Some(start) = memchr::memrchr(b'\n', &buffer).map(|at| at + 1).or(first) {
                let raw = Raw::new(offset + start as u64, &buffer[start..]);
                buffer.truncate(start.saturating_sub(1));
                match raw {
                    Some(raw) => return Some(Ok(raw)),
                    None => continue,
                }
            }
            if offset == 0 {
                return None;
            }
            let start = offset.saturating_sub(step.max(buffer.len() as u64));
            let more = match source.read(start..offset).within(files::LEDGER) {
                Ok(more) => more,
                Err(error) => return Some(Err(error)),
            };
            (buffer, offset, step) = ([&more[..], &buffer].concat(), start, LARGEST_READ.min(step * 2));
        }
    })
}

/// The number, from 1, of the line that holds `offset`.
pub(crate) fn line_number(source: &dyn Source, offset: u64) -> Result<u64> {
    (0..offset).step_by(LARGEST_READ as usize).try_fold(1, |line, start| {
        let bytes = source.read(start..offset.min(start + LARGEST_READ)).within(files::LEDGER)?;
        Ok(line + memchr::memchr_iter(b'\n', &bytes).count() as u64)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Disk, Durability, Memory};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn both_directions_find_every_line_at_its_offset(
            sizes in prop::collection::vec(prop_oneof![0..3usize, 4000..4200usize, 0..20_000usize], 0..8),
            line_end in prop_oneof![Just("\n"), Just("\r\n")],
        ) {
            let text = sizes.iter().map(|&size| "x".repeat(size)).collect::<Vec<_>>().join(line_end);
            let starts = sizes.iter().scan(0, |next, size| Some(std::mem::replace(next, *next + size + line_end.len())));
            let mut expected: Vec<_> = starts.zip(sizes.clone()).filter(|&(_, size)| size > 0).collect();

            let disk = Memory::default();
            disk.write("file", text.as_bytes(), Durability::Lazy).unwrap();
            let source = disk.open("file").unwrap();
            let place = |raw: Result<Raw>| raw.map(|raw| (raw.start as usize, raw.bytes.len())).unwrap();
            prop_assert_eq!(&forward(&*source, 0..u64::MAX).map(place).collect::<Vec<_>>(), &expected);
            expected.reverse();
            prop_assert_eq!(backward(&*source, text.len() as u64).map(place).collect::<Vec<_>>(), expected);
        }
    }
}
