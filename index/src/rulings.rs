//! The index of past rulings. It is only ever a copy of the store, so it may be wiped at any time.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use tantivy::indexer::{IndexWriterOptions, LogMergePolicy};
use tantivy::query::{BooleanQuery, EnableScoring, Query};
use tantivy::schema::{FAST, Field, IndexRecordOption, STRING, Schema, TextFieldIndexing, TextOptions};
use tantivy::{Index, IndexReader, IndexWriter, ReloadPolicy, Score, TantivyDocument, TantivyError, Term};

use crate::text::{readable, stems};

/// Part of the schema: change it with the analysis of words, and older indexes are rebuilt.
const WORDS_FIELD: &str = "words_1";
const NUMBER_FIELD: &str = "number";
/// Each word of a search costs a pass over the rulings that have it.
const MOST_WORDS: usize = 12;
/// Past this many matches of a word in a ruling, a search passes over its commonest words, which weigh least.
const MOST_MATCHES: u64 = 400_000;
/// The rarest words are sought whatever they cost.
const FEWEST_WORDS: usize = 3;

/// A ruling, as the index needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulingEntry {
    /// The caller's mark of progress, which [`RulingsIndex::committed_through`] gives back.
    pub sequence: u64,
    /// Its server.
    pub server: String,
    /// Its number on that server.
    pub number: u64,
    /// The words that find it.
    pub text: String,
}

/// Why the index of rulings cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RulingsError {
    /// Its folder cannot be made or emptied.
    #[error("cannot prepare the folder of the rulings' index: {0}")]
    Folder(#[from] io::Error),
    /// It cannot be read or written.
    #[error("cannot use the rulings' index: {0}")]
    Index(#[from] TantivyError),
}

/// Every server's rulings, searchable by their words.
pub struct RulingsIndex {
    index: Index,
    reader: IndexReader,
    fields: Fields,
    /// Made on first use, since it holds threads and memory.
    pending: Mutex<Option<Pending>>,
    committed_through: AtomicU64,
}

struct Fields {
    key: Field,
    words: Field,
    number: Field,
}

struct Pending {
    writer: IndexWriter,
    through: u64,
}

impl RulingsIndex {
    /// Opens the index in a folder that is its alone. One that is missing or damaged starts empty.
    pub fn open(dir: &Path) -> Result<RulingsIndex, RulingsError> {
        if let Some(index) = RulingsIndex::open_if_sound(dir) {
            return Ok(index);
        }
        if dir.exists() {
            fs::remove_dir_all(dir)?;
        }
        fs::create_dir_all(dir)?;
        Ok(RulingsIndex::over(Index::create_in_dir(dir, schema().0)?)?)
    }

    fn open_if_sound(dir: &Path) -> Option<RulingsIndex> {
        let index = Index::open_in_dir(dir).ok()?;
        let sound = index.schema() == schema().0 && index.validate_checksum().ok()?.is_empty();
        sound.then(|| RulingsIndex::over(index).ok())?
    }

    fn over(index: Index) -> tantivy::Result<RulingsIndex> {
        let through = index.load_metas()?.payload.and_then(|payload| payload.parse().ok()).unwrap_or(0);
        let reader = index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        let fields = schema().1;
        Ok(RulingsIndex {
            index,
            reader,
            fields,
            pending: Mutex::new(None),
            committed_through: through.into(),
        })
    }

    /// Adds a ruling, in place of any text that it had. Searches see it after the next commit.
    pub fn add(&self, entry: &RulingEntry) -> Result<(), RulingsError> {
        let prefix = prefix(&entry.server);
        let key = format!("{prefix}{}", entry.number);
        let words: String = stems(&entry.text).flat_map(|stem| [prefix.clone(), stem + " "]).collect();
        let mut document = TantivyDocument::new();
        document.add_text(self.fields.key, &key);
        document.add_text(self.fields.words, words);
        document.add_u64(self.fields.number, entry.number);

        let mut slot = self.pending();
        let pending = match &mut *slot {
            Some(pending) => pending,
            None => slot.insert(Pending { writer: self.writer()?, through: self.committed_through() }),
        };
        pending.writer.delete_term(Term::from_field_text(self.fields.key, &key));
        pending.writer.add_document(document)?;
        pending.through = pending.through.max(entry.sequence);
        Ok(())
    }

    /// Saves what was added, and shows it to searches.
    pub fn commit(&self) -> Result<(), RulingsError> {
        let mut slot = self.pending();
        let Some(Pending { writer, through }) = &mut *slot else { return Ok(()) };
        let mut commit = writer.prepare_commit()?;
        commit.set_payload(&through.to_string());
        commit.commit()?;
        self.reader.reload()?;
        self.committed_through.store(*through, Ordering::Release);
        Ok(())
    }

    /// The highest sequence in the last commit, or 0.
    pub fn committed_through(&self) -> u64 {
        self.committed_through.load(Ordering::Acquire)
    }

    /// The numbers of this server's rulings that have any of these words: the best first, then the newest.
    pub fn search(&self, server: &str, words: &str, limit: usize) -> Result<Vec<u64>, RulingsError> {
        let prefix = prefix(server);
        let sought: BTreeSet<String> = stems(readable(words)).take(MOST_WORDS).collect();
        let term = |stem: &String| Term::from_field_text(self.fields.words, &format!("{prefix}{stem}"));
        let searcher = self.reader.searcher();
        let counted = sought.iter().map(term).map(|term| Ok((searcher.doc_freq(&term)?, term)));
        let query = BooleanQuery::new_multiterms_query(rarest(counted.collect::<tantivy::Result<_>>()?));
        let weight = query.weight(EnableScoring::enabled_from_searcher(&searcher))?;
        let mut best = Best { limit, kept: BinaryHeap::new() };
        for segment in searcher.segment_readers() {
            let numbers = segment.fast_fields().u64(NUMBER_FIELD)?;
            weight.for_each_pruning(best.threshold(), segment, &mut |doc, score| {
                if let Some(number) = numbers.first(doc).filter(|_| !segment.is_deleted(doc)) {
                    best.offer(score, number);
                }
                best.threshold()
            })?;
        }
        Ok(best.kept.into_sorted_vec().into_iter().map(|Reverse((_, number))| number).collect())
    }

    fn pending(&self) -> MutexGuard<'_, Option<Pending>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn writer(&self) -> tantivy::Result<IndexWriter> {
        let options = IndexWriterOptions::builder().num_worker_threads(1).num_merge_threads(1).build();
        let writer = self.index.writer_with_options(options)?;
        // Replaced words stay in their segment's files until it is merged, and they may be a person's to erase.
        let mut policy = LogMergePolicy::default();
        policy.set_del_docs_ratio_before_merge(f32::MIN_POSITIVE);
        writer.set_merge_policy(Box::new(policy));
        Ok(writer)
    }
}

fn schema() -> (Schema, Fields) {
    let indexing = TextFieldIndexing::default()
        .set_tokenizer("whitespace")
        .set_index_option(IndexRecordOption::WithFreqs);
    let mut schema = Schema::builder();
    let fields = Fields {
        key: schema.add_text_field("key", STRING),
        words: schema.add_text_field(WORDS_FIELD, TextOptions::default().set_indexing_options(indexing)),
        number: schema.add_u64_field(NUMBER_FIELD, FAST),
    };
    (schema.build(), fields)
}

/// Every term begins with its server, so that a search neither sees nor pays for another's rulings.
fn prefix(server: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'0'..=b'9' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    server.bytes().map(escaped).chain([":".to_owned()]).collect()
}

/// The words that a search can afford, given how many rulings have each.
fn rarest<T: Ord>(mut counted: Vec<(u64, T)>) -> Vec<T> {
    counted.retain(|(rulings, _)| *rulings > 0);
    counted.sort_unstable();
    let mut matches = 0;
    let affordable = counted.into_iter().enumerate().take_while(|(place, (rulings, _))| {
        matches += rulings;
        *place < FEWEST_WORDS || matches <= MOST_MATCHES
    });
    affordable.map(|(_, (_, word))| word).collect()
}

/// The best rulings so far. Tantivy's own collector would break ties by age in the wrong direction.
struct Best {
    limit: usize,
    /// Grades and numbers, the worst on top.
    kept: BinaryHeap<Reverse<(u32, u64)>>,
}

impl Best {
    /// Scores are rounded down to grades, so that the order of a sum cannot split a tie.
    const GRADES_A_POINT: Score = 65_536.0;

    fn offer(&mut self, score: Score, number: u64) {
        let entry = Reverse(((score * Best::GRADES_A_POINT) as u32, number));
        if self.kept.len() < self.limit {
            self.kept.push(entry);
        } else if let Some(mut worst) = self.kept.peek_mut().filter(|worst| entry < **worst) {
            *worst = entry;
        }
    }

    /// What a ruling must score above to have a chance.
    fn threshold(&self) -> Score {
        match self.kept.peek().filter(|_| self.kept.len() == self.limit) {
            Some(Reverse((grade, _))) => (*grade as Score - 1.0) / Best::GRADES_A_POINT,
            None => Score::MIN,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_log_costs_a_search_its_commonest_words() {
        let counted = |scale: u64| {
            [(9, "chess"), (1, "vole"), (0, "zzz"), (8, "move"), (5, "king"), (6, "piece")]
                .map(|(rulings, word)| (rulings * scale, word))
                .to_vec()
        };
        assert_eq!(rarest(counted(1_000)), ["vole", "king", "piece", "move", "chess"]);
        assert_eq!(rarest(counted(20_000)), ["vole", "king", "piece", "move"]);
        assert_eq!(rarest(counted(1_000_000)), ["vole", "king", "piece"]);
    }
}
