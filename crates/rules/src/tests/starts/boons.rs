use std::collections::BTreeSet;

use super::*;

fn boon_files() -> DataFiles {
    let gold = json!([{ "when": "pickup", "do": "gold", "amount": 100 }]);
    let relic = json!([{ "when": "pickup", "do": { "relic_choice": "common" }, "amount": 2 }]);
    let boons = json!([
        { "id": "rich", "effects": gold },
        { "id": "hale", "effects": more_hp(10) },
        { "id": "gifted", "effects": relic },
        { "id": "frail", "has_price": true, "effects": more_hp(-10) },
        { "id": "frailer", "has_price": true, "effects": more_hp(-20) },
    ]);
    files_with("boons.json", boons)
}

fn taking(boon: &str) -> Scene {
    let mut scene = begin(&boon_files(), |_| {}).unwrap();
    scene.run.state.boon_offer = vec![id(boon)];
    scene.send(Command::TakeBoon { choice: 0 });
    scene
}

#[test]
fn a_run_opens_with_two_free_boons_and_one_with_a_price() {
    let rules = Arc::new(Rules::load(&boon_files()).unwrap());
    let mut offered = BTreeSet::<Id>::new();
    for seed in 0..20 {
        let scene = Scene::of(Arc::clone(&rules), "wanderer", seed);
        let offer = scene.run.boon_offer();
        let prices: Vec<_> = offer.iter().map(|&id| rules.boons[id].has_price).collect();
        assert_eq!(prices, [false, false, true]);
        assert_ne!(offer[0], offer[1]);
        offered.extend(offer);
    }
    assert_eq!(offered.len(), 5);
}

#[test]
fn a_boon_is_taken_once_and_lasts_through_a_save_and_into_a_duel() {
    let plain = begin(&boon_files(), |_| {}).unwrap().hero().max_hp;
    let scene = taking("hale");
    let (rules, hero) = (Arc::clone(&scene.run.rules), scene.run.hero());

    assert_eq!(
        (hero.body.hp, hero.body.max_hp),
        (plain + Amount::new(10), plain + Amount::new(10))
    );
    assert_eq!(scene.refusal(Command::TakeBoon { choice: 0 }), Refusal::NotNow("boon on offer"));
    assert_eq!(reloaded(&scene.run, Arc::clone(&rules)).0.hero().body.max_hp, hero.body.max_hp);
    let duel = Run::duel(Arc::clone(&rules), "1", &hero.build(), hero.echo(&rules), None).unwrap();
    assert_eq!((duel.hero().body.max_hp, duel.boon_offer()), (hero.body.max_hp, &[][..]));
}

#[test]
fn a_boon_that_offers_a_choice_comes_back_to_the_gate() {
    let mut scene = taking("gifted");
    scene.send(Command::TakeRelic { choice: 0, replace: None });
    while *scene.run.stage() == Stage::Reward {
        scene.send(Command::Leave);
    }

    assert_eq!((scene.run.stage(), scene.run.floor()), (&Stage::Map, 0));
    assert_eq!(scene.run.hero().relics.len(), 2);
}

#[test]
fn entering_a_room_passes_the_boons_by_and_is_the_first_legal_command() {
    let mut scene = begin(&boon_files(), |_| {}).unwrap();
    let first = scene.run.legal()[0];

    assert!(matches!(first, Command::Enter { .. }));
    assert!(scene.send(first).run.boon_offer().is_empty());
}

#[test]
fn other_rules_drop_a_boon_that_they_lack() {
    let (run, missing) = reloaded(&taking("hale").run, rules());

    assert_eq!(run.hero().boon, None);
    assert!(missing.contains(&id("hale")));
}
