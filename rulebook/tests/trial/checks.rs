//! What must hold of every game.

use arbitre_rulebook::game::{Departure, Offer, Pick, Viewer, shuffle};
use arbitre_rulebook::{GameKind, Lang, article};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Tried;
use crate::table::{Answer, Call, Dice, Table};

/// The scores and the pool together, where that never changes.
pub(crate) fn jetons<G: Tried>(table: &Table<G>) -> Option<i64> {
    let summary = G::CONSERVES_JETONS.then(|| G::summary(&table.game.view(Viewer::Gallery, table.now)))?;
    Some(summary.scores.expect("scores").iter().sum::<i64>() + summary.pool.unwrap_or(0))
}

pub(crate) fn state<G: Tried>(table: &Table<G>, jetons_at_start: Option<i64>) {
    let game = &table.game;
    game.check();
    assert_eq!(jetons(table), jetons_at_start, "jetons are not conserved in {game:?}");
    assert_eq!(G::actions(&game.view(Viewer::Gallery, table.now)), [], "the gallery plays in {game:?}");
    let to_act = game.to_act();
    assert_eq!(to_act.is_empty(), game.result().is_some(), "{to_act:?} to act in {game:?}");
    let winners = game.result().map(|result| result.winners).unwrap_or_default();
    assert!(!to_act.iter().any(|seat| table.gone.contains(seat)), "a leaver is to act in {game:?}");
    assert!(!winners.iter().any(|seat| table.gone.contains(seat)), "a leaver wins {game:?}");
}

/// Whoever is to act has a choice, and every choice is accepted.
pub(crate) fn offers<G: Tried>(table: &Table<G>, dice: &mut Dice) {
    let to_act = table.game.to_act();
    for seat in table.seated() {
        let view = table.view(seat);
        let actions = offered::<G>(&view, dice);
        assert!(!actions.is_empty() || !to_act.contains(&seat), "nothing to press in {view:?}");
        for action in actions {
            let step = table.step(Call::Act(seat, spelt::<G>(&view, &action)), dice);
            match step.put_to(&table.game) {
                Ok(decision) => assert!(!decision.events.is_empty(), "{action:?} does nothing in {view:?}"),
                Err(refusal) => panic!("{action:?} was offered, and met {refusal:?} in {view:?}"),
            }
        }
    }
}

/// Every plain offer, and of each pick a smallest and a largest by lot.
pub(crate) fn offered<G: Tried>(view: &G::View, dice: &mut Dice) -> Vec<G::Action> {
    let mut actions = Vec::new();
    for offer in G::actions(view) {
        match offer {
            Offer::Action(action) => actions.push(action),
            Offer::Pick(pick) => {
                actions.extend([pick.min, pick.max].map(|count| picked::<G>(&pick, count, dice)))
            }
        }
    }
    actions
}

/// The action, which must come back the same from its spelling in each language.
pub(crate) fn spelt<G: Tried>(view: &G::View, action: &G::Action) -> G::Action {
    let read = |lang| {
        let words = G::spell(view, action, lang);
        G::parse(&words, lang).unwrap_or_else(|refusal| panic!("{words:?} met {refusal:?}"))
    };
    assert_eq!((&read(Lang::Fr), &read(Lang::En)), (action, action), "in {view:?}");
    action.clone()
}

pub(crate) fn picked<G: Tried>(pick: &Pick, count: usize, dice: &mut Dice) -> G::Action {
    assert!(1 <= pick.min && pick.min <= pick.max && pick.max <= pick.from.len(), "{pick:?}");
    let mut items: Vec<&str> = pick.from.iter().map(String::as_str).collect();
    shuffle(&mut items, dice);
    let items = items[..count].join(" ");
    let read = |words, lang| {
        G::parse(&format!("{words} {items}"), lang)
            .unwrap_or_else(|refusal| panic!("{items} met {refusal:?}"))
    };
    let action = read(pick.words.en, Lang::En);
    assert_eq!(action, read(pick.words.fr, Lang::Fr));
    action
}

/// Nothing goes unanswered, and a refusal cites no article that does not exist.
pub(crate) fn answered<G: Tried>(answer: Answer<G>) {
    match answer {
        Ok(decision) => assert!(!decision.events.is_empty() || !decision.rulings.is_empty(), "no answer"),
        Err(refusal) => assert!(refusal.article.is_none_or(|id| article(id).is_some()), "{refusal:?}"),
    }
}

/// From here, closing ends the game with no winner, and it also ends before everybody has left.
pub(crate) fn leaving_and_closing<G: Tried>(table: &Table<G>, jetons: Option<i64>, dice: &mut Dice) {
    let fork =
        || Table { now: table.now, gone: table.gone.clone(), ..Table::new(table.game.clone(), table.seats) };

    let mut closed = fork();
    closed.insist(Call::Close, dice);
    state(&closed, jetons);
    assert_eq!(closed.game.result().map(|result| result.winners), Some(Vec::new()), "{:?}", closed.game);

    let mut left = fork();
    while left.game.result().is_none() {
        let seated = left.seated();
        assert!(seated.len() > 1, "one player is left alone in {:?}", left.game);
        let seat = *dice.choose(&seated).expect("a seat");
        let departure = if dice.one_in(2) { Departure::Left } else { Departure::Absent };
        left.insist(Call::Leave(seat, departure), dice);
        state(&left, jetons);
    }
    for ended in [closed, left] {
        assert_eq!(through_json(&ended.events), ended.events);
    }
}

pub(crate) fn replay<G: Tried>(setup: &G::Setup, table: &Table<G>) {
    let events = through_json(&table.events);
    assert_eq!(events, table.events);
    if G::KIND != GameKind::Chess {
        events.iter().for_each(can_gain_fields);
    }
    let mut replayed = G::new(&through_json(setup));
    events.iter().for_each(|event| replayed.evolve(event));
    assert_eq!(replayed, table.game);
}

pub(crate) fn through_json<T: Serialize + DeserializeOwned>(stored: &T) -> T {
    let json = serde_json::to_string(stored).expect("it can be stored");
    serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error} in {json}"))
}

/// A stored event can gain a field only if it is an object under its name, and its tag if it has one.
fn can_gain_fields(event: &impl Serialize) {
    let stored = serde_json::to_value(event).expect("it can be stored");
    let untagged = ["notice", "secret"].iter().find_map(|tag| stored.get(tag)).unwrap_or(&stored);
    let fields = untagged.as_object().and_then(|named| named.values().next());
    assert!(fields.is_some_and(serde_json::Value::is_object), "{stored}");
}
