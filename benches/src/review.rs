//! `arbitre review` beside python-chess and pgn-extract, each playing through every move of one file.

use std::process::Command;

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::figure::{Report, Times, note};
use crate::games::{pgn, random_moves};
use crate::program::{arbitre, succeed};

const GAMES: usize = 50_000;
const PLIES: usize = 80;
const ROUNDS: usize = 5;

pub(crate) fn run(report: &mut Report) -> Result<()> {
    let (file, mut whim) = (tempfile::NamedTempFile::new()?, StdRng::seed_from_u64(1));
    let games: String = (1..=GAMES).map(|round| pgn(round, &random_moves(PLIES, 0, &mut whim))).collect();
    std::fs::write(file.path(), &games)?;
    note(format!("{GAMES} games of {PLIES} plies, {} MB", games.len() / 1_000_000));

    let (mut ours, mut extract, mut python) = (Times::default(), Times::default(), Times::default());
    for _ in 0..ROUNDS {
        let lines = ours.take(|| succeed(arbitre()?.args(["review", "--code=fide"]).arg(file.path())))?;
        ensure!(lines.matches(r#""legal":true"#).count() == GAMES, "review did not accept every game");
        extract.take(|| succeed(Command::new("pgn-extract").args(["--quiet", "-r"]).arg(file.path())))?;
    }
    let read = python.take(|| succeed(Command::new("python").arg("benches/read_pgn.py").arg(file.path())))?;
    ensure!(read.trim().parse() == Ok(GAMES), "python-chess read {read} games");

    for (peer, theirs, target) in [("python-chess", python, 30.0), ("pgn-extract", extract, 1.0)] {
        let (ours, theirs) = (ours.median(), theirs.median());
        let speed = theirs.div_duration_f64(ours);
        let figure = format!("review {ours:.2?}, {peer} {theirs:.2?}: {speed:.1}× as fast");
        report.hold(figure, &format!("{target}×"), speed >= target);
    }
    Ok(())
}
