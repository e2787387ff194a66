use super::*;

fn trial(fields: Value) -> DataFiles {
    let mut challenge = json!({ "id": "trial", "story": "A trial.", "archetype": "gambler" });
    challenge.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    files_with("challenges.json", json!([challenge]))
}

fn attempting(fields: Value) -> Scene {
    begin(&trial(fields), |setup| setup.challenge = Some(id("trial"))).unwrap()
}

#[test]
fn a_challenge_fixes_the_start_whatever_the_setup_asks_for() {
    let files = trial(json!({ "relics": ["twin_dice"], "effects": more_hp(-5) }));
    let root = Rules::load(&files).unwrap().skills.iter().next().unwrap().id;
    let scene = begin(&files, |setup| {
        (setup.challenge, setup.skills, setup.difficulty) = (Some(id("trial")), vec![root], 7);
    });

    let run = scene.unwrap().run;
    let (hero, gambler) = (run.hero(), &run.rules().archetypes[id("gambler")]);
    let relics: Vec<_> = hero.relics.iter().map(|relic| relic.id).collect();
    assert_eq!((hero.archetype, relics), (gambler.id, vec![gambler.relic, id("twin_dice")]));
    assert_eq!((hero.skills.len(), run.difficulty()), (0, 0));
    assert_eq!(hero.body.max_hp + Amount::new(5), gambler.hp);
}

#[test]
fn a_challenge_ends_in_victory_when_the_curse_falls() {
    let mut scene = attempting(json!({})).at(0, 45, Room::Curse).enter(Room::Curse);

    assert_eq!(scene.win().run.ending(), Some(Ending::Victory));
}

#[test]
fn a_faulty_challenge_is_refused_by_name() {
    let error = |fields| Rules::load(&trial(fields)).err().unwrap().to_string();

    assert_eq!(
        error(json!({ "relics": ["teapot"] })),
        "challenges.json: trial.relics: `teapot` is not defined"
    );
    assert!(error(json!({ "relics": ["loaded_dice"] })).ends_with("is held twice"));
    assert!(error(json!({ "dice": [{}] })).ends_with("has no `dice`"));
}

#[test]
fn an_unknown_challenge_is_refused() {
    let scene = begin(&growth_files(), |setup| setup.challenge = Some(id("trial")));

    assert!(matches!(scene, Err(SetupError::UnknownChallenge(_))));
}
