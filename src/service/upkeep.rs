//! The housekeeping that no command waits for, on threads of its own.

use std::fs::File;
use std::io::BufWriter;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, SystemTime};

use chrono::Utc;

use super::{Service, receipts};
use crate::store;

const BACKUP_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

type Chore = Box<dyn Fn(&Service) -> store::Result<()> + Send>;

/// Runs until it is dropped, and then saves the heartbeat one last time.
pub(crate) struct Upkeep {
    service: Arc<Service>,
    /// Dropping them stops the threads. A chore cut short by the process's end loses nothing.
    _running: Vec<Sender<()>>,
}

impl Upkeep {
    /// Keeps the `backups` latest backups; with 0, writes none.
    pub(crate) fn start(service: &Arc<Service>, backups: usize) -> Upkeep {
        let every = |seconds: u64, chore: Chore| {
            let (running, stopped) = channel::<()>();
            let service = Arc::clone(service);
            std::thread::spawn(move || {
                while stopped.recv_timeout(Duration::from_secs(seconds)) == Err(RecvTimeoutError::Timeout) {
                    if let Err(error) = chore(&service) {
                        tracing::error!(%error, "housekeeping failed");
                    }
                }
            });
            running
        };
        let index = |service: &Service| {
            service.indexer.catch_up(&service.store);
            Ok(())
        };
        let mut running = vec![
            every(1, Box::new(|service| service.store.sync())),
            every(3, Box::new(index)),
            every(5, Box::new(Service::checkpoint_if_due)),
            every(600, Box::new(Service::sweep)),
        ];
        running.extend((backups > 0).then(|| every(5, Box::new(move |service| service.back_up(backups)))));
        Upkeep { service: Arc::clone(service), _running: running }
    }
}

impl Drop for Upkeep {
    fn drop(&mut self) {
        self.service.save_heartbeat(true);
        if let Err(error) = self.service.store.sync() {
            tracing::error!(%error, "the last writes may not survive a power cut");
        }
    }
}

impl Service {
    fn checkpoint_if_due(&self) -> store::Result<()> {
        if self.store.is_checkpoint_due() { self.store.checkpoint() } else { Ok(()) }
    }

    fn sweep(&self) -> store::Result<()> {
        self.channels.sweep();
        receipts::remove_expired(&self.store, Utc::now())
    }

    /// Writes an export if the last is old, since `arbitre export` cannot run beside a bot.
    fn back_up(&self, kept: usize) -> store::Result<()> {
        let folder = self.store.folder().join("backups");
        std::fs::create_dir_all(&folder)?;
        let mut backups: Vec<_> = folder.read_dir()?.filter_map(|entry| Some(entry.ok()?.path())).collect();
        backups.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        backups.retain(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("arbitre-"))
        });
        backups.sort();
        // A draft left by a failure counts too, so that a full disk is not tried again at once.
        let draft = folder.join("draft");
        let age = |path: &std::path::PathBuf| {
            SystemTime::now().duration_since(path.metadata().ok()?.modified().ok()?).ok()
        };
        if backups.last().and_then(age).is_some_and(|age| age < BACKUP_EVERY)
            || age(&draft).is_some_and(|age| age < BACKUP_EVERY / 24)
        {
            return Ok(());
        }
        let file = File::create(&draft)?;
        let exported = self
            .store
            .export(&mut BufWriter::new(&file), &|_| true)
            .inspect_err(|_| drop(file.set_len(0)))?;
        file.sync_all()?;
        let path = folder.join(Utc::now().format("arbitre-%Y%m%dT%H%M%SZ.jsonl").to_string());
        std::fs::rename(draft, &path)?;
        tracing::info!(path = %path.display(), records = exported.records, damaged = ?exported.damaged, "backup written");
        Ok(backups.iter().rev().skip(kept - 1).try_for_each(std::fs::remove_file)?)
    }
}
