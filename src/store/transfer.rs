//! The whole store as JSON Lines: a header, one record a line, and a closing line that counts them.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::database::Database;
use super::keys::{self, Key, OnRecord, Owner};
use super::records::Record;
use super::{Batch, FORMAT, Result, Store, StoreError};
use crate::ids::ServerId;
use crate::lines::{Lines, TooLong};

pub(crate) const LONGEST_LINE: usize = 1 << 20;
const KEYS_A_BATCH: usize = 2_000;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Record { key: Vec<String>, value: serde_json::Value },
    Header { arbitre_format: u32 },
    End { records: u64 },
}

#[derive(Debug, Default)]
pub(crate) struct Exported {
    pub(crate) records: u64,
    /// The keys of the records that could not be read, and were left out.
    pub(crate) damaged: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("the store already holds records")]
    NotEmpty,
    #[error("the file does not begin as an export does")]
    NotAnExport,
    #[error("the file is cut short")]
    CutShort,
    #[error("line {line} is longer than {LONGEST_LINE} bytes")]
    LineTooLong { line: u64 },
    #[error("line {line}: {cause}")]
    BadLine { line: u64, cause: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> ImportError {
        StoreError::from(error).into()
    }
}

impl Store {
    /// Writes the records of the servers `wanted` as they stand at one moment.
    pub(crate) fn export(&self, out: &mut dyn Write, wanted: &dyn Fn(&ServerId) -> bool) -> Result<Exported> {
        let mut exported = Exported::default();
        write_line(out, &Line::Header { arbitre_format: FORMAT })?;
        self.read_all(|key, bytes| {
            let key = Key::<()>::from_bytes(key);
            match keys::owner(&key) {
                Some(Owner::Folder) => return Ok(()),
                Some(Owner::Server) if key.server().is_some_and(|server| !wanted(&server)) => return Ok(()),
                _ => {}
            }
            let readable = keys::with_kind(&key, IsReadable(bytes)) == Some(true);
            match serde_json::from_slice(bytes) {
                Ok(value) if readable => {
                    write_line(out, &Line::Record { key: key.parts().map(str::to_owned).collect(), value })?;
                    exported.records += 1;
                }
                _ => exported.damaged.push(key.to_string()),
            }
            Ok(())
        })?;
        write_line(out, &Line::End { records: exported.records })?;
        out.flush()?;
        Ok(exported)
    }

    /// Fills an empty store from an export. It is built aside and moved into place, so a failure changes nothing.
    pub(crate) fn import(self, lines: Lines<'_>) -> Result<u64, ImportError> {
        if self.holds_a_server()? {
            return Err(ImportError::NotEmpty);
        }
        let Store { folder, database, _lock, .. } = self;
        let (live, draft) = (folder.join("store"), folder.join("store.importing"));
        remove_folder(&draft)?;
        let filled = fill(&Database::open(draft.clone())?, Reader(lines));
        if filled.is_ok() {
            drop(database);
            remove_folder(&live)?;
            std::fs::rename(&draft, &live)?;
        }
        remove_folder(&draft)?;
        filled
    }

    fn holds_a_server(&self) -> Result<bool> {
        let of_a_server = |key: &sled::IVec| keys::owner(&Key::from_bytes(key)) == Some(Owner::Server);
        Ok(self
            .database
            .read(|db| db.iter().keys().find(|key| key.as_ref().map_or(true, of_a_server)).transpose())?
            .is_some())
    }
}

fn write_line(out: &mut dyn Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

fn remove_folder(folder: &Path) -> io::Result<()> {
    std::fs::remove_dir_all(folder)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn fill(database: &Database, mut lines: Reader<'_>) -> Result<u64, ImportError> {
    match lines.next() {
        Ok(Some(Line::Header { arbitre_format: FORMAT })) => {}
        Ok(Some(Line::Header { arbitre_format })) if arbitre_format > FORMAT => {
            return Err(StoreError::Newer(arbitre_format).into());
        }
        Err(error @ ImportError::Store(_)) => return Err(error),
        _ => return Err(ImportError::NotAnExport),
    }
    let (mut batch, mut count) = (Batch::default(), 0);
    loop {
        match lines.next()?.ok_or(ImportError::CutShort)? {
            Line::Record { key, value } => put(&mut batch, &key, value).map_err(|cause| lines.bad(cause))?,
            Line::End { records } if records == count => break,
            Line::End { .. } => return Err(ImportError::CutShort),
            Line::Header { .. } => return Err(lines.bad("a second header")),
        }
        count += 1;
        if batch.len() >= KEYS_A_BATCH {
            insert(database, std::mem::take(&mut batch))?;
        }
    }
    if lines.next()?.is_some() {
        return Err(lines.bad("more follows the closing line"));
    }
    insert(database, batch)?;
    // Or the first start would have the whole import to read.
    database.reopen()?;
    database.sync()?;
    Ok(count)
}

fn insert(database: &Database, batch: Batch) -> Result<()> {
    database.write(|db| {
        for (key, value) in batch.into_writes() {
            db.insert(key, value.unwrap_or_default())?;
        }
        Ok(db.flush().map(drop)?)
    })
}

fn put(batch: &mut Batch, parts: &[String], value: serde_json::Value) -> Result<(), String> {
    let key = Key::from_parts(parts);
    let well_formed = !parts.iter().any(|part| part.contains(char::is_control));
    match keys::owner(&key) {
        Some(Owner::Everyone) if well_formed => {}
        Some(Owner::Server) if well_formed && key.server().is_some() => {}
        _ => return Err("an unknown key".to_owned()),
    }
    keys::with_kind(&key, Put { batch, value }).transpose().map(drop).map_err(|cause| cause.to_string())
}

struct Reader<'a>(Lines<'a>);

impl Reader<'_> {
    fn next(&mut self) -> Result<Option<Line>, ImportError> {
        match self.0.next().transpose()? {
            None => Ok(None),
            Some(Err(TooLong)) => Err(ImportError::LineTooLong { line: self.0.number() }),
            Some(Ok(line)) => serde_json::from_str(&line).map(Some).map_err(|cause| self.bad(cause)),
        }
    }

    fn bad(&self, cause: impl ToString) -> ImportError {
        ImportError::BadLine { line: self.0.number(), cause: cause.to_string() }
    }
}

struct IsReadable<'a>(&'a [u8]);

impl OnRecord for IsReadable<'_> {
    type Output = bool;

    fn on<R: Record>(self, key: Key<R>) -> bool {
        key.decode(self.0).is_ok()
    }
}

struct Put<'a> {
    batch: &'a mut Batch,
    value: serde_json::Value,
}

impl OnRecord for Put<'_> {
    type Output = serde_json::Result<()>;

    fn on<R: Record>(self, key: Key<R>) -> Self::Output {
        serde_json::from_value(self.value).map(|record| self.batch.put(&key, &record))
    }
}
