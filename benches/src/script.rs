//! Games rehearsed once, so that a timed run spends nothing on choosing its moves.

use anyhow::{Result, ensure};
use arbitre::harness::Club;
use arbitre_rulebook::GameKind;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

/// With one seed, a channel is dealt the same cards in every store.
pub(crate) const SEED: u64 = 1833;

/// What would end a game of chess without playing it.
const SHORT_CUTS: [&str; 3] = ["/play resign", "/play draw", "/play claim"];

pub(crate) struct Line {
    pub(crate) user: String,
    pub(crate) text: String,
}

/// A table's opening and its moves, after which it is still playing.
pub(crate) struct Script {
    pub(crate) channel: u64,
    pub(crate) opening: Vec<Line>,
    pub(crate) moves: Vec<Line>,
}

impl Line {
    pub(crate) fn say(&self, club: &Club, channel: u64, receipt: Option<u64>) -> Result<()> {
        ensure!(club.say(channel, &self.user, &self.text, receipt)?.is_done(), "{} was refused", self.text);
        Ok(())
    }
}

impl Script {
    /// Plays up to `most` moves by lot in the rehearsal `room`.
    pub(crate) fn rehearse(room: &Club, game: GameKind, channel: u64, most: usize) -> Result<Script> {
        let mut script = Script { channel, opening: Vec::new(), moves: Vec::new() };
        let mut whim = StdRng::seed_from_u64(channel);
        let mut to_act = script.fill_seats(room, game)?;
        while script.moves.len() < most {
            let line = Line { text: choose(room, game, channel, &to_act, &mut whim)?, user: to_act };
            let heard = room.say(channel, &line.user, &line.text, None)?;
            let Some(next) = heard.to_act() else { break };
            to_act = next.to_owned();
            script.moves.push(line);
        }
        Ok(script)
    }

    /// Gives the first to act.
    fn fill_seats(&mut self, room: &Club, game: GameKind) -> Result<String> {
        loop {
            let seat = self.opening.len();
            let text = if seat == 0 { format!("/table new {game}") } else { "/table join".to_owned() };
            let line = self.opening.push_mut(Line { user: format!("player-{}-{seat}", self.channel), text });
            let heard = room.say(self.channel, &line.user, &line.text, None)?;
            ensure!(heard.is_done(), "{} was refused", line.text);
            if let Some(first) = heard.to_act() {
                return Ok(first.to_owned());
            }
        }
    }

    pub(crate) fn open(&self, club: &Club) -> Result<()> {
        self.opening.iter().try_for_each(|line| line.say(club, self.channel, None))
    }
}

fn choose(room: &Club, game: GameKind, channel: u64, user: &str, whim: &mut impl Rng) -> Result<String> {
    let mut moves = room.say(channel, user, "/hand", None)?.moves();
    moves.retain(|line| {
        game != GameKind::Chess || !SHORT_CUTS.iter().any(|short_cut| line.starts_with(short_cut))
    });
    moves.choose(whim).cloned().ok_or_else(|| anyhow::anyhow!("{user} is to act, and has no move"))
}

pub(crate) fn in_a_new_club<T>(work: impl FnOnce(&Club) -> Result<T>) -> Result<T> {
    let folder = tempfile::tempdir()?;
    work(&Club::open(folder.path(), SEED)?)
}

/// Runs the work for each item on a thread of its own.
pub(crate) fn side_by_side<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}
