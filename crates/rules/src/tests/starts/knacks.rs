use super::*;

fn knack_files(effects: Value) -> DataFiles {
    let mut files = growth_files();
    edit(&mut files, "archetypes.json", |data| {
        data["entries"][0]["knack"] =
            json!({ "name": "Trick", "icon": "hand", "effects": effects });
    });
    files
}

/// Costs a charge, raises a die, and doubles that turn's hand. Each hand gains a charge.
fn trickster() -> Scene {
    let mut files = knack_files(json!([
        { "when": "use", "do": "grow", "amount": -1, "limit": { "times": 1, "per": "turn" } },
        { "when": "use", "do": { "dice": { "pick": "chosen", "change": "raise" } } },
        { "when": "scoring", "if": ["knack_used"], "do": "amplify", "amount": 1 },
        { "when": "scored", "do": "grow" },
    ]));
    let answers = json!([{ "when": "knack", "do": "block", "amount": 7 }]);
    add_relics(&mut files, &[json!({ "id": "applause", "effects": answers })]);
    begin(&files, |_| {}).unwrap().relic("applause").spar()
}

fn on_die(die: usize) -> Command {
    Tool::Knack.command(Some(die), None)
}

#[test]
fn a_knack_needs_its_price_and_is_used_once_a_turn() {
    let mut scene = trickster();
    assert!(scene.dice("3 4 1 2 6").run.check(on_die(0)).is_err());

    scene.pass().pass().dice("3 4 1 2 6").use_knack(Some(0));

    assert_eq!(scene.faces(), [4, 4, 1, 2, 6]);
    assert_eq!(scene.run.hero().knack_charges(), Amount::ONE);
    assert!(scene.run.check(on_die(2)).is_err());
    assert_eq!(scene.pass().dice("3 4 1 2 6").run.check(on_die(2)), Ok(()));
}

#[test]
fn relics_answer_a_knack_and_its_bonus_ends_with_the_turn() {
    let mut scene = trickster();
    let plain = scene.pass().dice("4 4 1 2 6").preview(Hand::Pair).damage;

    scene.dice("3 4 1 2 6").use_knack(Some(0));

    assert_eq!(scene.block_gained(Side::Hero), Amount::new(7));
    assert_eq!(scene.preview(Hand::Pair).damage, plain + plain);
    assert_eq!(scene.pass().dice("4 4 1 2 6").preview(Hand::Pair).damage, plain);
}

#[test]
fn charges_last_between_fights_and_are_not_farmed_from_one_that_is_drawn_out() {
    let mut scene = trickster();
    scene.pass().run.state.combat.turn = 20;
    scene.win();

    assert_eq!(scene.spar().run.hero().knack_charges(), Amount::ONE);
}

#[test]
fn a_knack_is_refused_outside_a_fight_and_to_an_archetype_without_one() {
    assert!(trickster().win().run.check(on_die(0)).is_err());
    assert_eq!(
        Scene::new().spar().refusal(on_die(0)),
        Refusal::NotInRules("knack for this archetype")
    );
}

#[test]
fn a_knack_without_a_limit_does_not_load() {
    let files = knack_files(json!([{ "when": "use", "do": "rerolls" }]));

    let error = Rules::load(&files).err().unwrap().to_string();
    assert_eq!(error, "archetypes.json: wanderer.knack.effects: needs a `use` with a `limit`");
}
