//! What is left of a relic that is sold or lost.

use super::*;

/// Takes 20 max HP, gains a charge with each hand, and pays once in a run.
fn yoke() -> Value {
    json!({ "id": "yoke", "effects": [
        { "when": "always", "do": { "stat": "max_hp" }, "amount": -20 },
        { "when": "scored", "do": "grow" },
        { "when": "scored", "do": "gold", "amount": 7, "limit": { "times": 1, "per": "run" } },
    ] })
}

/// The HP and max HP once it is lost at 30 HP, and what it pays when it has been found again.
fn after_losing_it(mut files: DataFiles) -> (u64, u64, u64) {
    add_relics(&mut files, &[yoke()]);
    edit(&mut files, "archetypes.json", |data| data["entries"][0]["hp"] = json!(85));
    let mut scene = scene_under(&files).relic("yoke").fight(&["skeleton_warrior"]);
    scene.win().act(|engine| engine.leave());
    let mut scene = scene.hp(30);
    scene.act(|engine| engine.lose_relics(1));
    let (hp, max_hp) = (scene.hero().hp.get(), scene.hero().max_hp.get());
    let mut scene = scene.relic("yoke").gold(0).fight(&["skeleton_warrior"]);
    (hp, max_hp, scene.pass().run.hero().gold.get())
}

#[test]
fn max_hp_comes_back_unfilled_and_spent_uses_are_forgotten() {
    assert_eq!(after_losing_it(frozen()), (30, 85, 7));
}

#[test]
fn the_first_revision_fills_the_max_hp_and_remembers_the_uses() {
    assert_eq!(after_losing_it(DataFiles::default().of_ruleset(1).unwrap()), (50, 85, 0));
}

#[test]
fn a_sold_relic_leaves_no_trace_in_the_hero() {
    let mut scene = holding(&[yoke()]).spar();
    scene.win().send(Command::Leave);
    let hero = scene.run.hero();
    assert_eq!((hero.stacks(&hero.relics[0]).get(), hero.gold.get()), (1, 17));

    let mut scene = scene.enter(Room::Shop);
    scene.send(Command::SellRelic { slot: 0 });
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (65, 85));
    let saved = json!(scene.run.hero()).to_string();
    assert!(!saved.contains("yoke"), "{saved}");
}

#[test]
fn max_hp_that_a_sold_relic_gave_goes_with_it() {
    let mut scene = growing().relic("girdle").enter(Room::Shop);
    scene.send(Command::SellRelic { slot: 0 });
    assert_eq!((scene.hero().hp.get(), scene.hero().max_hp.get()), (85, 85));
}
