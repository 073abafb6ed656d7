//! Measures the search against the baseline players: `duel GAME [DEALS] [PLAYERS]`.
//!
//! The same shuffles are played once with the search in each seat. Such a set of games is one observation,
//! so the luck of the cards mostly cancels out, and the intervals are over independent sets.

use std::error::Error;
use std::time::Duration;

use arbitre_rulebook::cards::{CardGame, search};
use arbitre_rulebook::game::{Chance, HouseMove, Input, Millis, Occupant, Options, Seat, Viewer};
use arbitre_rulebook::{ecarte, hoc, hombre};
use cpu_time::ThreadTime;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

type Fallible<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: duel ecarte|hoc|hombre [DEALS] [PLAYERS]";

fn main() -> Fallible<()> {
    let mut arguments = std::env::args().skip(1);
    let game = arguments.next().ok_or(USAGE)?;
    let deals = arguments.next().map_or(Ok(2000), |deals| deals.parse())?;
    let players = arguments.next().map(|players| players.parse()).transpose()?;
    let options = Options { players, ..Options::default() };
    match game.as_str() {
        "ecarte" => duel::<ecarte::Ecarte>(&options, deals, |event| {
            matches!(event, ecarte::Event::Notice(ecarte::Notice::Dealt { .. }))
        }),
        "hombre" => duel::<hombre::Hombre>(&options, deals, |event| {
            matches!(event, hombre::Event::Notice(hombre::Notice::Dealt { .. }))
        }),
        "hoc" => duel::<hoc::Hoc>(&options, deals, |event| {
            matches!(event, hoc::Event::Notice(hoc::Notice::DealOpened { .. }))
        }),
        _ => Err(USAGE.into()),
    }
}

fn duel<G: CardGame>(options: &Options, deals: usize, is_deal: fn(&G::Event) -> bool) -> Fallible<()> {
    let setup = G::setup(options).map_err(|refusal| format!("{refusal:?}"))?;
    let seats = usize::from(*G::seats(&setup).end());
    let mut tally = Tally::default();
    let (mut wins, mut leads) = (Vec::new(), Vec::new());
    while tally.deals < deals {
        let seed = wins.len() as u64;
        let games = Seat::all(seats).map(|seat| play::<G>(&setup, seat, seed, is_deal, &mut tally));
        let games: Vec<Showing> = games.collect::<Fallible<_>>()?;
        wins.push(100.0 * games.iter().map(|game| game.share_of_win).sum::<f64>() / seats as f64);
        leads.push(games.iter().map(|game| game.lead).sum::<f64>() / seats as f64);
    }
    println!("{}, {seats} seats: {} deals in {} games", G::KIND, tally.deals, wins.len() * seats);
    println!("games won, %: {} (an equal player wins {:.1})", interval(&wins), 100.0 / seats as f64);
    println!("final score less the table's mean: {}", interval(&leads));
    let mean = tally.thought.div_f64(tally.moves.max(1) as f64);
    println!("CPU time a move: mean {mean:.2?}, longest {:.2?}, over {} moves", tally.longest, tally.moves);
    Ok(())
}

#[derive(Default)]
struct Tally {
    deals: usize,
    moves: usize,
    thought: Duration,
    longest: Duration,
}

impl Tally {
    fn timed<T>(&mut self, think: impl FnOnce() -> Option<T>) -> Option<T> {
        let start = ThreadTime::now();
        let chosen = think()?;
        let spent = start.elapsed();
        self.moves += 1;
        self.thought += spent;
        self.longest = self.longest.max(spent);
        Some(chosen)
    }
}

/// How the search did in one game.
struct Showing {
    share_of_win: f64,
    lead: f64,
}

fn play<G: CardGame>(
    setup: &G::Setup,
    searcher: Seat,
    seed: u64,
    is_deal: fn(&G::Event) -> bool,
    tally: &mut Tally,
) -> Fallible<Showing> {
    let seats = usize::from(*G::seats(setup).end());
    let (mut shuffles, mut samples) = (seeded(seed), seeded(!seed));
    let mut game = G::new(setup);
    let mut input = Input::Start { occupants: vec![Occupant::House; seats], legacy: None };
    loop {
        let decision =
            game.decide(input, Millis(0), &mut shuffles).map_err(|refusal| format!("{refusal:?}"))?;
        tally.deals += decision.events.iter().filter(|event| is_deal(event)).count();
        decision.events.iter().for_each(|event| game.evolve(event));
        if let Some(result) = game.result() {
            return showing(&game, searcher, &result.winners);
        }
        let next_move = |seat| {
            let view = game.view(Viewer::Seat(seat), Millis(0));
            let chosen = if seat == searcher {
                tally.timed(|| search::<G>(&view, &mut samples))
            } else {
                G::baseline(&view)
            };
            Some(match chosen? {
                HouseMove::Act(action) => Input::Act(seat, action),
                HouseMove::Claim => Input::Claim(seat),
            })
        };
        input = Seat::all(seats).find_map(next_move).ok_or("nobody has a move")?;
    }
}

fn showing<G: CardGame>(game: &G, searcher: Seat, winners: &[Seat]) -> Fallible<Showing> {
    let scores = G::summary(&game.view(Viewer::Gallery, Millis(0))).scores.ok_or("no scores")?;
    let mean = scores.iter().sum::<i64>() as f64 / scores.len() as f64;
    let share_of_win = if winners.contains(&searcher) { 1.0 / winners.len() as f64 } else { 0.0 };
    Ok(Showing { share_of_win, lead: scores[searcher.index()] as f64 - mean })
}

fn seeded(seed: u64) -> impl Chance {
    let mut generator = StdRng::seed_from_u64(seed);
    move |bound: usize| generator.random_range(0..bound)
}

/// The mean and its 95% confidence interval, by the normal approximation.
fn interval(observations: &[f64]) -> String {
    let count = observations.len() as f64;
    let mean = observations.iter().sum::<f64>() / count;
    let variance = observations.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", 1.96 * (variance / count).sqrt())
}
