//! People walk away: reminders, forfeits and expiry, so that no channel stays blocked.

use arbitre_rulebook::Lang;
use arbitre_rulebook::game::{Departure, Millis, Seat};

use super::hosted::Prompt;
use super::playing::{Round, require_playing};
use super::{Table, seating, showing};
use crate::ids::Person;
use crate::service::clock::MINUTE;
use crate::service::halt::Done;
use crate::service::visit::{Caller, Visit};
use crate::service::{Audience, Choice, Message};
use crate::store::records::{Holder, Nudge, Phase, Settings, Unplayed};
use crate::wording::all_of;

/// How long past the limit a game that nobody ends is kept.
const DESERTED_AFTER: u64 = 7 * 24 * 60 * MINUTE;

/// What a table does by itself.
#[derive(Clone, Copy)]
enum Chore {
    Expire,
    /// A clock runs, and the game itself deals with whoever is slow.
    Tick,
    Remind,
    DeclareOverdue,
    Close,
}

/// The next chore and its time. Of those already past, only the last is worth doing.
fn next_chore(table: &Table, settings: &Settings, now: Millis) -> Option<(Millis, Chore)> {
    let (since, limit) = (table.waiting_since(), settings.limit_minutes * MINUTE);
    let after = |wait: u64| Millis(since.0 + wait);
    let done = match table.record.nudge {
        Some(Nudge::Reminded { since: told }) if told == since => 1,
        Some(Nudge::Overdue { since: told }) if told == since => 2,
        _ => 0,
    };
    let chores = [
        (after(limit / 2), Chore::Remind),
        (after(limit), Chore::DeclareOverdue),
        (after(limit + DESERTED_AFTER), Chore::Close),
    ];
    let left = &chores[done..];
    match (&table.record.phase, table.is_playing().then(|| table.game.deadline()).flatten()) {
        (Phase::Over { .. }, _) => None,
        (Phase::Open, _) => Some((after(limit), Chore::Expire)),
        (Phase::Playing, Some(deadline)) => Some((deadline, Chore::Tick)),
        (Phase::Playing, None) => left.iter().rfind(|(at, _)| *at <= now).or(left.first()).copied(),
    }
}

pub(in crate::service) fn next_due(table: &Table, settings: &Settings, now: Millis) -> Option<Millis> {
    next_chore(table, settings, now).map(|(at, _)| at)
}

/// Does what has fallen due.
pub(in crate::service) fn attend(visit: &mut Visit<'_>, table: &mut Table) -> Done {
    let now = table.time(visit.now.uptime);
    let Some((_, chore)) = next_chore(table, &visit.settings, now).filter(|(at, _)| *at <= now) else {
        return Ok(());
    };
    let (lang, since, limit) = (table.record.lang, table.waiting_since(), visit.settings.limit_minutes);
    let slow: Vec<Person> =
        table.to_act().into_iter().filter_map(|seat| table.player(seat).cloned()).collect();
    let names = all_of(lang, slow.iter().map(|person| &person.name));
    match chore {
        Chore::Expire => seating::end_unplayed(visit, table, Unplayed::Expired, None),
        Chore::Tick => {
            let mut round = Round::new(None);
            round.play(visit, table, Prompt::Tick)?;
            round.finish(visit, table)?;
        }
        Chore::Remind => {
            table.record.nudge = Some(Nudge::Reminded { since });
            let text = say!(lang, "absence-reminder", names = names, limit = limit);
            visit.tell(
                Message { calls: slow, ..Message::line(Audience::Channel, lang, text) }
                    .offering([showing::my_hand(lang)]),
            );
        }
        Chore::DeclareOverdue => {
            table.record.nudge = Some(Nudge::Overdue { since });
            let text = say!(lang, "absence-overdue", names = names, limit = limit);
            let calls = table.record.seats.iter().filter_map(Holder::player).cloned().collect();
            let choices = remedies(table, lang).chain([showing::my_hand(lang)]);
            visit.tell(Message { calls, ..Message::line(Audience::Channel, lang, text) }.offering(choices));
        }
        Chore::Close => {
            visit.announce(lang, say!(lang, "absence-deserted"));
            seating::close(visit, None, table)?;
        }
    }
    Ok(())
}

pub(super) fn is_overdue(table: &Table) -> bool {
    table.is_playing() && table.record.nudge == Some(Nudge::Overdue { since: table.waiting_since() })
}

/// What the others may do about a player who is overdue.
pub(super) fn remedies(table: &Table, lang: Lang) -> impl Iterator<Item = Choice> {
    let forfeit = Choice::new(say!(lang, "choice-forfeit"), "/table forfeit");
    let replace = someone_waits(table).then(|| Choice::new(say!(lang, "choice-replace"), "/table house"));
    let guard = table.turn_guard();
    [forfeit].into_iter().chain(replace).map(move |choice| choice.guarded(guard))
}

fn someone_waits(table: &Table) -> bool {
    table.seats().any(|(seat, holder)| holder.player().is_some() && !table.to_act().contains(&seat))
}

/// Ends the game against whoever is overdue or, if they all are, with no winner.
pub(in crate::service) fn forfeit(visit: &mut Visit<'_>, caller: &Caller<'_>, table: &mut Table) -> Done {
    let absent = absentees(visit, caller, table)?;
    if absent.len() > 1 && !someone_waits(table) {
        visit.announce(table.record.lang, say!(table.record.lang, "absence-everybody"));
        return seating::close(visit, Some(caller), table);
    }
    let mut round = Round::new(Some(caller));
    for seat in absent {
        if table.game.result().is_none() {
            seating::depart(visit, &mut round, table, seat, Departure::Absent)?;
        }
    }
    round.finish(visit, table)
}

/// Gives the seat of whoever is overdue to a house player.
pub(super) fn replace(visit: &mut Visit<'_>, caller: &Caller<'_>, table: &mut Table) -> Done {
    let absent = absentees(visit, caller, table)?;
    ensure!(someone_waits(table), say!(caller.lang, "absence-nobody-left"));
    let mut round = Round::new(Some(caller));
    for seat in absent {
        if let Some(person) = table.player(seat).cloned() {
            round.tell(say!(table.record.lang, "absence-replaced", name = person.name.as_str()));
            table.record.seats[seat.index()] = Holder::Replaced(person);
        }
    }
    table.record.seated = visit.now.uptime;
    round.finish(visit, table)
}

/// The seats that are overdue, if the caller may act against them.
fn absentees(visit: &Visit<'_>, caller: &Caller<'_>, table: &Table) -> Done<Vec<Seat>> {
    let lang = caller.lang;
    require_playing(table, lang)?;
    ensure!(table.game.deadline().is_none(), say!(lang, "absence-clock-runs"));
    ensure!(is_overdue(table), say!(lang, "absence-not-yet", limit = visit.settings.limit_minutes));
    let to_act = table.to_act();
    match table.seat_of(caller.id()) {
        Some(seat) => ensure!(!to_act.contains(&seat), say!(lang, "absence-yourself")),
        // With every player away, anyone may free the channel.
        None => ensure!(caller.is_moderator() || !someone_waits(table), say!(lang, "absence-players-only")),
    }
    Ok(to_act.into_iter().filter(|seat| table.player(*seat).is_some()).collect())
}
