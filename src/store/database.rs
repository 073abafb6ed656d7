//! The handle on sled, opened with care, and opened again after a failed write or for a checkpoint.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::Result;

/// sled's default of 1 GB is a floor on memory rather than a help: a table is read once, then kept by the service.
const CACHE_BYTES: u64 = 16 << 20;

pub(super) struct Database {
    folder: PathBuf,
    /// `None` from a failed write until the next use.
    db: RwLock<Option<sled::Db>>,
}

impl Database {
    pub(super) fn open(folder: PathBuf) -> Result<Database> {
        let db = open_sled(&folder)?;
        Ok(Database { folder, db: RwLock::new(Some(db)) })
    }

    pub(super) fn read<T>(&self, read: impl FnOnce(&sled::Db) -> sled::Result<T>) -> Result<T> {
        Ok(read(&*self.handle()?)?)
    }

    /// After a failure sled's memory and its file may disagree, so the next use starts again from the file.
    pub(super) fn write(&self, write: impl FnOnce(&sled::Db) -> Result<()>) -> Result<()> {
        let written = write(&*self.handle()?);
        if written.is_err() {
            *self.db.write() = None;
        }
        written
    }

    /// sled 0.34 takes its snapshot only as it opens, after reading all that was written since the last one.
    pub(super) fn reopen(&self) -> Result<()> {
        let mut db = self.db.write();
        *db = None;
        *db = Some(open_sled(&self.folder)?);
        Ok(())
    }

    pub(super) fn sync(&self) -> Result<()> {
        Ok(File::options().append(true).open(self.folder.join("db"))?.sync_data()?)
    }

    fn handle(&self) -> Result<parking_lot::MappedRwLockReadGuard<'_, sled::Db>> {
        let mut guard = self.db.read();
        loop {
            match RwLockReadGuard::try_map(guard, Option::as_ref) {
                Ok(db) => return Ok(db),
                Err(closed) => drop(closed),
            }
            let mut closed = self.db.write();
            if closed.is_none() {
                *closed = Some(open_sled(&self.folder)?);
            }
            guard = RwLockWriteGuard::downgrade(closed);
        }
    }
}

fn open_sled(folder: &Path) -> Result<sled::Db> {
    remove_unfinished_snapshots(folder)?;
    let open = || sled::Config::new().path(folder).cache_capacity(CACHE_BYTES).flush_every_ms(None).open();
    // The threads of a handle just dropped hold sled's own lock a moment longer.
    for _ in 0..50 {
        match open() {
            Err(sled::Error::Io(error)) if error.to_string().contains("could not acquire lock") => {
                std::thread::sleep(Duration::from_millis(20));
            }
            opened => return Ok(opened?),
        }
    }
    Ok(open()?)
}

/// A kill during `open` leaves one, and every later `open` would report corruption (sled issue 1527).
fn remove_unfinished_snapshots(folder: &Path) -> std::io::Result<()> {
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "generating") {
            std::fs::remove_file(path)?;
        }
    }
    Ok(())
}
