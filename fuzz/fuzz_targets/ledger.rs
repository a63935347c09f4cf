//! However a ledger and its `state.json` are mangled, what is read from them is true or an error,
//! and recovery keeps the original and leaves a ledger that can be added to.

#![no_main]

use std::sync::{Arc, LazyLock};

use ledger::{Disk, Durability, Founding, Ledger, Memory, Notice, Projection, Seed, Seq, files};
use serde::{Deserialize, Serialize};

const FILES: [&str; 4] = [files::LEDGER, files::STATE, files::SEED, files::ADVENTURE];

/// Entry `n` adds `n`, so the truth at every entry is known.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Sum {
    total: u64,
}

#[derive(Serialize, Deserialize)]
struct Add {
    add: u64,
}

impl Projection for Sum {
    type Entry = Add;

    const DICE: &str = "none";

    fn apply(&mut self, entry: &Add) {
        self.total += entry.add;
    }

    fn is_minor(entry: &Add) -> bool {
        entry.add > 130
    }
}

static SOUND: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    let ledger = Ledger::<Sum>::new(Arc::new(Memory::default()));
    let founding =
        Founding { seed: &Seed::new("fuzz"), adventure: Some("{}"), entry: &Add { add: 1 }, replace: None };
    let mut writer = ledger.create(&founding).unwrap();
    (2..=134).for_each(|add| writer.commit(&Add { add }, |_| ()).unwrap());
    FILES.map(|file| ledger.disk().read(file).unwrap().unwrap())
});

/// A kind of edit, where it starts, how far it reaches, and the bytes that it brings.
type Edit = (u8, u16, u16, Vec<u8>);

libfuzzer_sys::fuzz_target!(|edits: Vec<Edit>| {
    let mut contents = SOUND.clone();
    for (kind, start, size, bytes) in edits.into_iter().take(8) {
        let file = &mut contents[usize::from(kind >= 192)];
        let start = usize::from(start) % (file.len() + 1);
        let range = start..file.len().min(start + usize::from(size));
        match kind % 6 {
            0 => drop(file.splice(range, bytes)),
            1 => drop(file.splice(start..file.len().min(start + bytes.len()), bytes)),
            2 => file.extend_from_within(range),
            3 => file[range].fill(0),
            4 => file.extend(bytes),
            _ => *file = file.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]),
        }
    }
    let disk = Arc::new(Memory::default());
    FILES.iter().zip(&contents).for_each(|(file, bytes)| disk.write(file, bytes, Durability::Lazy).unwrap());
    let ledger = Ledger::new(disk);
    read(&ledger);
    recover(&ledger, &contents[0]);
});

fn truth(Seq(last): Seq) -> u64 {
    (1..=last).sum()
}

fn read(ledger: &Ledger<Sum>) {
    let Ok(opened) = ledger.open() else { return };
    let pages = opened.pages();
    assert_eq!(opened.projection().total, truth(pages.head().seq));
    for line in pages.back_from(pages.head()).flatten() {
        assert_eq!(line.parse::<Add>().unwrap().add, line.seq.0);
    }
    for seq in [1, 64, 128, 129, 133].map(Seq) {
        assert!(pages.project(seq).ok().is_none_or(|Sum { total }| total == truth(seq)));
    }
}

fn recover(ledger: &Ledger<Sum>, original: &[u8]) {
    if ledger.inspect().is_err() {
        return;
    }
    if let Some(writer) = ledger.recover(|cut| Add { add: cut.sound.0 + 1 }).unwrap() {
        let [Notice::Cut { kept, .. }] = &writer.notices[..] else { panic!("the cut goes untold") };
        assert_eq!(ledger.disk().read(kept).unwrap().unwrap(), original);
    }
    let mut writer = ledger.write().unwrap();
    let next = writer.pages().head().seq.next();
    writer.commit(&Add { add: next.0 }, |_| ()).unwrap();
    let chain = ledger.inspect().unwrap().1.check(drop).unwrap();
    assert_eq!((chain.damage, chain.sound.seq, writer.projection().total), (None, next, truth(next)));
}
