use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    ops::Range,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{Disk, Durability, Lock, Source, files};

/// How long a writer waits for the lock. A healthy holder keeps it for about a millisecond.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

/// Windows refuses to rename over a file while a reader or a virus scanner has it open.
const RENAME_RETRY_MILLISECONDS: [u64; 6] = [1, 2, 4, 8, 16, 32];

/// A folder on the real disk.
pub struct Folder(pub PathBuf);

impl Disk for Folder {
    fn lock(&self) -> io::Result<Lock<'_>> {
        let file = self.create(files::LOCK, OpenOptions::new().write(true).truncate(false))?;
        match fs2::FileExt::try_lock_exclusive(&file) {
            Ok(()) => Ok(Held(file)),
            Err(error) if error.raw_os_error() == fs2::lock_contended_error().raw_os_error() => queue(file),
            Err(error) => Err(error),
        }
        .map(Lock::new)
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(File::open(self.0.join(name))?))
    }

    fn append(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()> {
        put(self.create(name, OpenOptions::new().append(true))?, bytes, durability)
    }

    fn write(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        if durability == Durability::Secret {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        put(self.create(name, options.write(true).truncate(true))?, bytes, durability)
    }

    fn truncate(&self, name: &str, size: u64) -> io::Result<()> {
        // On Windows a handle that appends cannot truncate.
        let file = OpenOptions::new().write(true).open(self.0.join(name))?;
        file.set_len(size)?;
        file.sync_data()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let rename = || fs::rename(self.0.join(from), self.0.join(to));
        for pause in RENAME_RETRY_MILLISECONDS {
            match rename() {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    thread::sleep(Duration::from_millis(pause));
                }
                done => return done,
            }
        }
        rename()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn sync_folder(&self, name: &str) -> io::Result<()> {
        sync_names(&self.0.join(name))
    }
}

impl Folder {
    fn create(&self, name: &str, options: &mut OpenOptions) -> io::Result<File> {
        let path = self.0.join(name);
        match (options.create(true).open(&path), path.parent()) {
            (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
                let made = folder.ancestors().take_while(|folder| !folder.exists()).count();
                fs::create_dir_all(folder)?;
                folder.ancestors().skip(1).take(made).try_for_each(sync_names)?;
                options.open(path)
            }
            (opened, _) => opened,
        }
    }
}

fn sync_names(folder: &Path) -> io::Result<()> {
    // Windows cannot sync a folder; NTFS journals its names.
    if cfg!(unix) { File::open(folder.join("."))?.sync_all() } else { Ok(()) }
}

fn put(mut file: File, bytes: &[u8], durability: Durability) -> io::Result<()> {
    file.write_all(bytes)?;
    if durability == Durability::Lazy { Ok(()) } else { file.sync_data() }
}

struct Held(File);

impl Drop for Held {
    fn drop(&mut self) {
        // Closing unlocks too, but late on Windows, and not while a forked child shares the handle.
        fs2::FileExt::unlock(&self.0).ok();
    }
}

/// Waits in the system's queue, where polling could starve. A lock that comes too late is dropped at once.
fn queue(file: File) -> io::Result<Held> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .spawn(move || sender.send(fs2::FileExt::lock_exclusive(&file).map(|()| Held(file))).ok())?;
    receiver.recv_timeout(PATIENCE).map_err(|_| io::ErrorKind::TimedOut)?
}

/// Each read names its own offset, so the threads of a replay share one file without taking turns.
impl Source for File {
    fn size(&self) -> io::Result<u64> {
        Ok(self.metadata()?.len())
    }

    fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let (mut bytes, mut filled) = (vec![0; range.end.saturating_sub(range.start) as usize], 0);
        while filled < bytes.len() {
            match read_at(self, &mut bytes[filled..], range.start + filled as u64)? {
                0 => bytes.truncate(filled),
                more => filled += more,
            }
        }
        Ok(bytes)
    }
}

fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    cfg_select! {
        unix => std::os::unix::fs::FileExt::read_at(file, buffer, offset),
        windows => std::os::windows::fs::FileExt::seek_read(file, buffer, offset),
    }
}
