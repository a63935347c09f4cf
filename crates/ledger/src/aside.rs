//! Nothing that a person may want is deleted: it is kept in `aside/` or `old/`.

use jiff::ZonedDateTime;

use crate::{Digest, Disk, Durability, Result, error::Within, files};

/// Saves a copy of what `file` held, and returns the copy's name.
pub(crate) fn keep(disk: &dyn Disk, file: &str, bytes: &[u8]) -> Result<String> {
    let name = format!("aside/{}-{:.6}-{file}", now(), Digest::of([bytes]));
    disk.write(&name, bytes, durability(file)).within(&name)?;
    sync_name(disk, &name)?;
    Ok(name)
}

/// Moves a campaign to a folder of its own, and returns that folder's name.
///
/// The ledger's move is the one step that counts: before it the campaign is whole here, after it there.
pub(crate) fn archive(disk: &dyn Disk, companions: &[&str]) -> Result<String> {
    let stamp = now();
    let mut folder = format!("old/{stamp}");
    for attempt in 2.. {
        if disk.find(&format!("{folder}/{}", files::LEDGER))?.is_none() {
            break;
        }
        folder = format!("old/{stamp}-{attempt}");
    }
    let mut copied = Vec::new();
    for &file in companions {
        if let Some(bytes) = disk.read(file)? {
            disk.write(&format!("{folder}/{file}"), &bytes, durability(file)).within(file)?;
            copied.push(file);
        }
    }
    let ledger = format!("{folder}/{}", files::LEDGER);
    // A rename makes no folder, and there may have been no companion to copy.
    disk.write(&ledger, &[], Durability::Lazy).within(&ledger)?;
    sync_name(disk, &ledger)?;
    // Left behind without its ledger, it would look like a loss.
    if let Some(state) = copied.iter().position(|&file| file == files::STATE) {
        disk.remove(copied.remove(state)).within(files::STATE)?;
        sync_name(disk, files::STATE)?;
    }
    disk.rename(files::LEDGER, &ledger).within(files::LEDGER)?;
    sync_name(disk, &ledger)?;
    sync_name(disk, files::LEDGER)?;
    copied.into_iter().try_for_each(|file| disk.remove(file).within(file))?;
    Ok(folder)
}

/// Makes a file's name last.
pub(crate) fn sync_name(disk: &dyn Disk, name: &str) -> Result<()> {
    disk.sync_folder(name.rsplit_once('/').map_or("", |(folder, _)| folder)).within(name)
}

pub(crate) fn durability(file: &str) -> Durability {
    if file == files::SEED { Durability::Secret } else { Durability::Synced }
}

fn now() -> String {
    ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string()
}
