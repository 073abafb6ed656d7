//! A review as it is printed: one line of JSON a game, or a few lines for people.

use std::io::{self, Write};

use arbitre_rulebook::Lang;
use arbitre_rulebook::chess::Law;
use arbitre_rulebook::chess::notation::write_fen;
use arbitre_rulebook::chess::review::{Ending, Record, Review};
use serde::Serialize;

use super::findings::{describe, explain_refusal, warning};
use super::pgn::Score;
use super::start::Refusal;
use crate::terminal::paint::{ACCENT, styled};
use crate::wording::excerpt;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    illegal: u64,
    with_findings: u64,
    skipped: u64,
    pub(super) refused: u64,
}

#[derive(Default, Serialize)]
struct Entry<'a> {
    game: u64,
    legal: bool,
    plies: u32,
    fen: Option<String>,
    findings: Vec<Note>,
    #[serde(skip_serializing_if = "str::is_empty")]
    white: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    black: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<Law>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<End>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Note {
    ply: u32,
    article: &'static str,
    text: String,
}

#[derive(Serialize)]
struct End {
    ply: u32,
    article: &'static str,
    reason: &'static str,
}

pub(crate) struct Report<W> {
    sink: W,
    /// That of the games that name no other.
    law: Law,
    pub(super) lang: Lang,
    json: bool,
    tally: Tally,
    /// A game's lines are gathered here, so that the progress bar never lands within one.
    lines: Vec<u8>,
}

impl<W: Write> Report<W> {
    pub(crate) fn new(sink: W, law: Law, lang: Lang, json: bool) -> Report<W> {
        Report { sink, law, lang, json, tally: Tally::default(), lines: Vec::new() }
    }

    pub(super) fn reviewed(&mut self, score: &Score, record: &Record<'_>, review: &Review) -> io::Result<()> {
        self.tally.illegal += u64::from(!review.is_legal());
        self.tally.with_findings += u64::from(!review.findings.is_empty());
        let (law, lang) = (record.law, self.lang);
        let moves = if review.findings.is_empty() { Vec::new() } else { record.written_moves().collect() };
        let notes = review.findings.iter().map(|finding| Note {
            ply: finding.ply,
            article: finding.article,
            text: describe(finding, &moves, lang),
        });
        let entry = Entry {
            legal: review.is_legal(),
            plies: review.plies,
            fen: Some(write_fen(&review.position)),
            findings: notes.collect(),
            code: Some(law),
            result: record.result.map(|result| result.as_str()),
            ending: review.ending.map(|(ply, ending)| End {
                ply,
                article: ending.article(law),
                reason: reason(ending),
            }),
            warning: warning(score, lang),
            ..self.next_entry(score)
        };
        self.write(score, &entry)
    }

    pub(super) fn refused(&mut self, score: &Score, refusal: &Refusal) -> io::Result<()> {
        self.tally.refused += 1;
        let entry =
            Entry { error: Some(explain_refusal(refusal, score, self.lang)), ..self.next_entry(score) };
        self.write(score, &entry)
    }

    /// A variant has no line of JSON, and is named on `aside` instead.
    pub(super) fn skipped(&mut self, score: &Score, variant: &str, mut aside: impl Write) -> io::Result<()> {
        self.tally.skipped += 1;
        let game = self.heading(score, self.tally.games + 1);
        self.tally.games += 1;
        let line = say!(self.lang, "review-variant", game = game, variant = excerpt(variant)) + "\n";
        if self.json { aside.write_all(line.as_bytes()) } else { self.sink.write_all(line.as_bytes()) }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    pub(super) fn finish(mut self) -> io::Result<Tally> {
        let Tally { games, illegal, with_findings, skipped, refused } = self.tally;
        let reviewed = games - skipped - refused;
        if !self.json && reviewed > 0 {
            let mut summary = say!(
                self.lang,
                "review-summary",
                games = reviewed,
                findings = with_findings,
                illegal = illegal
            );
            if reviewed < games {
                summary =
                    format!("{summary} {}", say!(self.lang, "review-left-out", games = games - reviewed));
            }
            let code = say!(self.lang, "review-code", code = title(self.law, self.lang));
            self.sink.write_all(format!("\n{summary}\n{code}\n").as_bytes())?;
        }
        self.sink.flush().map(|()| self.tally)
    }

    fn next_entry<'a>(&mut self, score: &'a Score) -> Entry<'a> {
        self.tally.games += 1;
        Entry { game: self.tally.games, white: &score.white, black: &score.black, ..Entry::default() }
    }

    fn write(&mut self, score: &Score, entry: &Entry<'_>) -> io::Result<()> {
        self.lines.clear();
        if self.json {
            serde_json::to_writer(&mut self.lines, entry)?;
            self.lines.push(b'\n');
        } else {
            self.spell_out(score, entry)?;
        }
        self.sink.write_all(&self.lines)
    }

    fn spell_out(&mut self, score: &Score, entry: &Entry<'_>) -> io::Result<()> {
        let (lang, mut game) = (self.lang, self.heading(score, entry.game));
        if let Some(law) = entry.code.filter(|law| *law != self.law) {
            game = format!("{game} · {}", title(law, lang));
        }
        let verdict = match (&entry.error, entry.legal) {
            (Some(_), _) => say!(lang, "review-game-refused", game = game),
            (None, true) => say!(lang, "review-game-legal", game = game, plies = entry.plies),
            (None, false) => say!(lang, "review-game-illegal", game = game, plies = entry.plies),
        };
        writeln!(self.lines, "{verdict}")?;
        for Note { text, article, .. } in &entry.findings {
            writeln!(self.lines, "  • {text} ({})", styled(ACCENT, article))?;
        }
        entry.warning.iter().chain(&entry.error).try_for_each(|text| writeln!(self.lines, "  • {text}"))
    }

    /// "Game 3 · Ana – Bob · 1834 · 1-0".
    fn heading(&self, score: &Score, number: u64) -> String {
        let known = |tag: &str| !tag.trim_matches(['?', '.', ' ']).is_empty();
        let mut parts = vec![say!(self.lang, "review-game", number = number)];
        if known(&score.white) || known(&score.black) {
            parts.push(format!("{} – {}", excerpt(&score.white), excerpt(&score.black)));
        }
        if known(&score.date) {
            parts.push(excerpt(score.date.trim_end_matches(['?', '.'])));
        }
        parts.extend(score.tagged_result.or(score.final_result).map(|result| result.to_string()));
        parts.join(" · ")
    }
}

fn title(law: Law, lang: Lang) -> &'static str {
    law.code().book().map_or("", |book| book.title.get(lang))
}

fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate { .. } => "checkmate",
        Ending::Stalemate => "stalemate",
        Ending::DeadPosition => "dead-position",
        Ending::Repetition => "fivefold-repetition",
        Ending::QuietMoves => "seventy-five-moves",
    }
}
