//! The data folder: opening it, and `export` and `import`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arbitre_rulebook::Lang;

use super::cli::Hosting;
use super::paint::{print, print_json};
use super::{Common, Outcome};
use crate::ids::Shards;
use crate::lines::Lines;
use crate::render::Block;
use crate::service::{Config, Engine, Service};
use crate::store::transfer::{ImportError, LONGEST_LINE};
use crate::store::{Durability, FORMAT, Store, StoreError};

pub(super) fn folder(common: &Common) -> Outcome<PathBuf> {
    let default = || Some(directories::ProjectDirs::from("", "", "arbitre")?.data_dir().to_owned());
    Ok(common.data.clone().or_else(default).ok_or_else(|| say!(common.lang(), "store-no-folder"))?)
}

fn explain(error: &StoreError, folder: &Path, lang: Lang) -> String {
    let folder = folder.display().to_string();
    match error {
        StoreError::Locked => say!(lang, "store-locked", folder = folder),
        StoreError::Newer(format) => say!(lang, "store-newer", found = *format, known = FORMAT),
        _ => say!(lang, "store-failed", folder = folder, cause = error.to_string()),
    }
}

fn open(common: &Common, durability: Durability) -> Outcome<Store> {
    let folder = folder(common)?;
    Ok(Store::open(&folder, durability).map_err(|error| explain(&error, &folder, common.lang()))?)
}

pub(super) fn open_service(common: &Common, hosting: Hosting, config: Config) -> Outcome<Arc<Service>> {
    let store = open(common, if hosting.fsync { Durability::PowerCut } else { Durability::Crash })?;
    let folder = store.folder().to_owned();
    let config = Config { lang: common.lang(), engine: hosting.engine.map(Engine::new), ..config };
    Ok(Arc::new(Service::new(store, config).map_err(|error| explain(&error, &folder, common.lang()))?))
}

pub(super) fn export(common: &Common, shards: Option<Shards>) -> Outcome {
    let store = open(common, Durability::Crash)?;
    let wanted = |server: &_| shards.is_none_or(|shards| shards.holds(server));
    match store.export(&mut BufWriter::new(io::stdout().lock()), &wanted) {
        Ok(exported) if exported.damaged.is_empty() => Ok(()),
        Ok(exported) => Err(say!(common.lang(), "export-damaged", keys = exported.damaged.join(", ")).into()),
        Err(StoreError::Io(error)) => Err(error.into()),
        Err(error) => Err(explain(&error, store.folder(), common.lang()).into()),
    }
}

pub(super) fn import(common: &Common, path: &Path) -> Outcome {
    let lang = common.lang();
    let read = || match path.to_str() {
        Some("-") => Lines::new(io::stdin().lock(), LONGEST_LINE),
        _ => Lines::new(BufReader::new(File::open(path)?), LONGEST_LINE),
    };
    let lines = read().map_err(|error| {
        say!(lang, "cli-cannot-read", file = path.display().to_string(), cause = error.to_string())
    })?;
    let store = open(common, Durability::Crash)?;
    let folder = store.folder().to_owned();
    let records = store.import(lines).map_err(|error| match error {
        ImportError::NotEmpty => say!(lang, "import-not-empty", folder = folder.display().to_string()),
        ImportError::NotAnExport => say!(lang, "import-not-an-export"),
        ImportError::CutShort => say!(lang, "import-cut-short"),
        ImportError::LineTooLong { line } => {
            say!(lang, "import-line-too-long", line = line, most = LONGEST_LINE)
        }
        ImportError::BadLine { line, cause } => {
            say!(lang, "import-bad-line", line = line, cause = crate::wording::excerpt(&cause))
        }
        ImportError::Store(error) => explain(&error, &folder, lang),
    })?;
    Ok(match common.json {
        true => print_json(&serde_json::json!({ "records": records })),
        false => print(&[Block::Text(say!(lang, "import-done", records = records))]),
    }?)
}
