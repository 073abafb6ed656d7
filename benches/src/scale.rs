//! 10,000 running tables and 1,000,000 rulings beside 100 and 1,000, all on one server.
//!
//! Both stores are filled by real commands, and then measured through the binary.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use arbitre::harness::{Club, ask};
use arbitre_rulebook::{GameKind, articles};

use crate::ask::examples;
use crate::figure::{Report, Times, note};
use crate::program::Running;
use crate::script::{SEED, Script, in_a_new_club, side_by_side};

struct Size {
    tables: usize,
    rulings: usize,
}

const SMALL: Size = Size { tables: 100, rulings: 1_000 };
const LARGE: Size = Size { tables: 10_000, rulings: 1_000_000 };
/// Of each table's moves, those made while filling; the rest are timed.
const MOVES_BEFORE: usize = 12;
const MOVES_TIMED: usize = 12;
const FILLERS: usize = 4;
const LISTINGS: usize = 2_000;

pub(crate) fn run(report: &mut Report) -> Result<()> {
    let scripts = in_a_new_club(rehearse)?;
    let (small, large) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fill(small.path(), &scripts[..SMALL.tables], SMALL.rulings)?;
    let mut filling = Times::default();
    let longest = filling.take(|| fill(large.path(), &scripts, LARGE.rulings))?;
    note(format!("filled in {:.0?}; {} MB on disk", filling.mean(), bytes_in(large.path())? / 1_000_000));
    note(format!("the slowest question took {longest:.2?}, checkpoints included"));

    let mut starts = Times::default();
    let mut chats = [ready(small.path())?, starts.take(|| ready(large.path()))?];
    for (chat, size) in chats.iter_mut().zip([SMALL, LARGE]) {
        (0..size.tables as u64)
            .try_for_each(|channel| chat.say(channel, "onlooker", "/table show").map(drop))?;
    }
    compare_moves(report, &mut chats, &scripts)?;
    compare_lists(report, &mut chats)?;
    search(report, &mut chats[1])?;
    let peak = chats[1].peak_megabytes()?;
    drop(chats);

    drop(starts.take(|| ready(large.path()))?);
    let slowest = starts.percentile(100);
    report.hold(format!("ready in {slowest:.2?}, the slower of two starts"), "5 s", slowest.as_secs() < 5);
    report.hold(format!("{peak:.0} MB resident at most, with every table loaded"), "400 MB", peak < 400.0);
    back_up(report, large.path())
}

fn rehearse(room: &Club) -> Result<Vec<Script>> {
    let games = (0..).zip(GameKind::ALL.iter().cycle()).take(LARGE.tables);
    games.map(|(channel, game)| Script::rehearse(room, *game, channel, MOVES_BEFORE + MOVES_TIMED)).collect()
}

/// Gives the longest that a question waited for its answer.
fn fill(folder: &Path, scripts: &[Script], rulings: usize) -> Result<Duration> {
    let club = &Club::open(folder, SEED)?;
    let is_ruled = |question: &&str| ask(question).is_ok_and(|json| json.starts_with(r#"{"status":"ruled""#));
    let questions: Vec<String> =
        examples().filter(is_ruled).map(|question| format!("/ask {question}")).collect();
    let slowest = side_by_side(0..FILLERS, |filler| {
        let mut answers = Times::default();
        // The rulings are given between the tables' moves, so that the two are mixed on disk.
        let mut questions = questions.iter().cycle().skip(filler * questions.len() / FILLERS);
        for script in scripts.iter().skip(filler).step_by(FILLERS) {
            script.open(club)?;
            script
                .moves
                .iter()
                .take(MOVES_BEFORE)
                .try_for_each(|line| line.say(club, script.channel, None))?;
            let (asker, mut logged) = (format!("asker-{}", script.channel), 0);
            for question in questions.by_ref() {
                let heard = answers.take(|| club.say(u64::MAX - filler as u64, &asker, question, None))?;
                logged += usize::from(heard.is_logged());
                if logged == rulings / scripts.len() {
                    break;
                }
            }
        }
        Ok(answers.percentile(100))
    })?;
    // A search is answered only once the index has caught up.
    while !club.say(0, "reader", "/rulings search board", None)?.is_done() {}
    Ok(slowest.into_iter().max().unwrap_or_default())
}

/// A chat that has shown a table and searched the log.
fn ready(folder: &Path) -> Result<Running> {
    let mut chat = Running::chat(folder)?;
    chat.say(0, "onlooker", "/table show")?;
    while chat.try_to_say(0, "reader", "/rulings search board")?.is_err() {}
    Ok(chat)
}

/// Each table moves once a round, so that in the large store few moves fall on a page in sled's cache.
fn compare_moves(report: &mut Report, chats: &mut [Running; 2], scripts: &[Script]) -> Result<()> {
    let mut times = [Times::default(), Times::default()];
    for turn in MOVES_BEFORE..MOVES_BEFORE + MOVES_TIMED {
        for ((chat, times), size) in chats.iter_mut().zip(&mut times).zip([SMALL, LARGE]) {
            for script in &scripts[..size.tables] {
                let Some(line) = script.moves.get(turn) else { continue };
                times.take(|| chat.say(script.channel, &line.user, &line.text))?;
            }
        }
    }
    compare(report, "a move", &times[0], &times[1]);
    Ok(())
}

fn compare_lists(report: &mut Report, chats: &mut [Running; 2]) -> Result<()> {
    let mut times = [Times::default(), Times::default()];
    for _ in 0..LISTINGS {
        for (chat, times) in chats.iter_mut().zip(&mut times) {
            times.take(|| chat.say(0, "reader", "/rulings list"))?;
        }
    }
    compare(report, "/rulings list", &times[0], &times[1]);
    Ok(())
}

fn compare(report: &mut Report, work: &str, small: &Times, large: &Times) {
    let cost = large.mean().div_duration_f64(small.mean());
    report.hold(
        format!("{work} {:.0?}, beside {:.0?}: {cost:.2}×", large.mean(), small.mean()),
        "1.5×",
        cost <= 1.5,
    );
    note(format!("medians {:.0?} and {:.0?}", large.median(), small.median()));
}

fn search(report: &mut Report, chat: &mut Running) -> Result<()> {
    let mut times = Times::default();
    let titles = articles().iter().map(|article| article.title.fr.as_str());
    for words in titles.chain(examples().step_by(10).filter(|words| words.chars().count() <= 300)) {
        times.take(|| chat.say(0, "reader", &format!("/rulings search {words}")))?;
    }
    let (median, most) = (times.median(), times.percentile(99));
    let figure = format!("/rulings search {median:.1?}, 99% of {} within {most:.1?}", times.len());
    report.hold(figure, "20 ms", most < Duration::from_millis(20));
    Ok(())
}

/// A bot's heaviest chore.
fn back_up(report: &mut Report, folder: &Path) -> Result<()> {
    let (mut bot, start) = (Running::serve(folder)?, Instant::now());
    bot.next_line()?;
    let is_backup = |entry: &std::fs::DirEntry| entry.path().extension().is_some_and(|kind| kind == "jsonl");
    while !folder.join("backups").read_dir().into_iter().flatten().flatten().any(|entry| is_backup(&entry)) {
        ensure!(start.elapsed().as_secs() < 600, "no backup was written");
        std::thread::sleep(Duration::from_millis(100));
    }
    let size = bytes_in(&folder.join("backups"))? / 1_000_000;
    let (taken, peak) = (start.elapsed(), bot.peak_megabytes()?);
    let figure = format!("{peak:.0} MB resident at most, as `serve` backs up {size} MB in {taken:.0?}");
    report.hold(figure, "400 MB", peak < 400.0);
    Ok(())
}

fn bytes_in(path: &Path) -> Result<u64> {
    match path.is_dir() {
        true => path.read_dir()?.map(|entry| bytes_in(&entry?.path())).sum(),
        false => Ok(path.metadata()?.len()),
    }
}
