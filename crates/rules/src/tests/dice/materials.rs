//! What carved dice roll, and what each kind of material does.

use super::*;
use crate::tests::fixture::holding_dice;

#[test]
fn a_carved_die_rolls_each_of_its_faces_equally_often() {
    let tally = with_dice().own("-, 255666").spar().tally_of(1, 3000);

    assert_eq!([tally[0], tally[2], tally[3]], [0; 3]);
    for (seen, expected) in [(tally[1], 500), (tally[4], 1000), (tally[5], 1500)] {
        assert!(seen.abs_diff(expected) < 100, "{tally:?}");
    }
}

#[test]
fn carving_one_die_changes_no_other_dies_roll() {
    let (plain, carved) = (with_dice().spar(), with_dice().own("-, -, 111222 ember").spar());
    let others = |scene: &Scene| [0, 1, 3, 4].map(|die| scene.faces()[die]);

    assert_eq!(others(&plain), others(&carved));
}

#[test]
fn a_material_works_only_for_its_own_die() {
    let mut scene = with_dice().own("crystal").spar();
    let plain = with_dice().spar().dice("4 4 1 2 6").preview(Hand::Pair).damage;

    assert_eq!(scene.dice("4 4 1 2 6").preview(Hand::Pair).damage, plain + plain);
    assert_eq!(scene.dice("1 4 4 2 6").preview(Hand::Pair).damage, plain);
}

#[test]
fn the_arithmetic_names_the_material_and_its_die() {
    let mut scene = with_dice().own("-, crystal").spar();
    let offers = scene.dice("4 4 1 2 6").run.offers(0, false);

    let step = offers[0].steps.iter().find(|it| it.source.kind == SourceKind::Material).unwrap();
    assert_eq!((step.source.id, step.die, step.op), (id("crystal"), Some(1), Op::Times));
}

#[test]
fn glass_counts_for_the_hand_that_breaks_it_and_leaves_its_faces() {
    let mut scene = with_dice().own("444556 glass").spar();
    let promised = scene.dice("4 4 1 2 6").preview(Hand::Pair).damage;

    scene.score(Hand::Pair);

    assert_eq!(scene.lost(Side::Enemy(0)), promised);
    assert!(scene.events.contains(&Event::MaterialLost { die: 0, id: id("glass") }));
    assert_eq!((scene.die(0).material, scene.die(0).count_of(face(4))), (None, 3));
    assert_eq!(scene.run.hero().pool().count(), 5);
}

#[test]
fn each_bone_die_grows_by_itself_and_a_new_material_clears_its_charges() {
    let mut scene = with_dice().own("bone, bone").spar();
    scene.dice("4 4 1 2 6").score(Hand::Pair).dice("4 1 4 2 6").score(Hand::Pair);
    assert_eq!([0, 1].map(|die| scene.run.hero().charges_of_die(die).get()), [2, 1]);
    let plain = with_dice().spar().dice("4 4 1 2 6").preview(Hand::Pair).chips;
    assert_eq!(scene.dice("4 4 1 2 6").preview(Hand::Pair).chips, plain + Amount::new(3));

    for material in ["iron", "bone"] {
        scene.act(|engine| engine.change_die(0, DieChange::Material(id(material))));
    }
    assert_eq!([0, 1].map(|die| scene.run.hero().charges_of_die(die).get()), [0, 1]);
}

#[test]
fn an_echoing_die_counts_its_own_pips_twice() {
    let mut scene = with_dice().own("echo").spar();

    assert_eq!(scene.dice("5 5 1 2 6").preview(Hand::Pair).pips, 15);
    assert_eq!(scene.dice("1 5 5 2 6").preview(Hand::Pair).pips, 10);
}

#[test]
fn materials_pay_nothing_lasting_from_a_fight_that_is_drawn_out() {
    let mut scene = with_dice().own("bone, -, gold").spar();
    let mut earned_on = |turn| {
        scene.run.state.combat.turn = turn;
        scene.dice("4 4 1 2 6").score(Hand::Pair);
        (scene.run.hero().gold.get(), scene.run.hero().charges_of_die(0).get())
    };

    assert_eq!([earned_on(7), earned_on(8)], [(5, 1), (5, 1)]);
}

#[test]
fn a_feather_is_held_past_the_limit() {
    let mut files = dice_files();
    edit(&mut files, "game_config.json", |config| config["base_stats"]["hold_limit"] = json!(1));
    let scene = scene_under(&files).own("-, -, feather").spar();

    assert_eq!(scene.run.free_holds(), set(&[2]));
    assert_eq!(scene.run.check(holding_dice(&[0, 2])), Ok(()));
    assert_eq!(scene.refusal(holding_dice(&[0, 1])), Refusal::HoldLimit(1));
}

#[test]
fn a_bound_element_comes_on_every_roll_unless_no_die_may_have_one() {
    let element =
        |scene: &mut Scene| scene.reroll(&[]).run.combat().throw.pool.get(0).unwrap().element;
    let no_elements = json!([{ "when": "always", "do": { "rule": "no_elements" } }]);

    assert_eq!(element(&mut with_dice().own("ember").spar()), Some(Element::Fire));
    assert_eq!(element(with_dice().own("ember").spar().mark(Interference::Douse, 0)), None);
    assert_eq!(element(&mut with_charm(no_elements).own("ember").spar()), None);
}

#[test]
fn relics_count_dice_by_material_and_by_carving() {
    let counted = |count: Value| {
        let effects = json!([{ "when": "scoring", "do": "mult", "per": count }]);
        let mut scene = with_charm(effects).own("lead, 123455 lead, ember, 666345").spar();
        let base = scene.run.rules().hand(Hand::ThreeOfAKind).mult;
        f64::from(scene.dice("4 4 1 4 6").preview(Hand::ThreeOfAKind).mult - base)
    };

    assert_eq!(counted(json!({ "dice": { "among": "scoring", "material": "lead" } })), 2.0);
    assert_eq!(counted(json!({ "dice": { "material": "any" } })), 3.0);
    assert_eq!(counted(json!({ "dice": { "among": "spare", "material": "none" } })), 1.0);
    assert_eq!(counted(json!({ "dice": { "carved": true } })), 2.0);
    assert_eq!(counted(json!({ "dice_of": "none" })), 2.0);
    assert_eq!(counted(json!("materials")), 2.0);
    assert_eq!(counted(json!("carved_faces")), 7.0);
}

#[test]
fn under_dice_famine_the_last_die_sits_out_and_comes_back_as_it_was() {
    let counts = json!([{ "when": "scoring", "do": "chips", "per": "materials" }]);
    let mut scene =
        with_charm(counts).own("-, -, -, -, 555666 crystal").modifier("dice_famine").spar();
    let plain = with_dice().spar().dice("4 4 1 2 6").preview(Hand::HighDie).damage;

    assert_eq!(scene.run.hero().pool().collect::<Vec<_>>(), [OwnDie::PLAIN; 4]);
    // A die that an effect adds in its place is plain.
    assert_eq!(scene.dice("4 4 1 2 6").preview(Hand::HighDie).damage, plain);

    let rules = Arc::clone(&scene.run.rules);
    scene.run.state.expire_modifiers(&rules);
    scene.act(|engine| engine.refresh_build());
    assert_eq!(scene.run.hero().pool().last().unwrap().material, Some(id("crystal")));
}

#[test]
fn a_duel_keeps_the_dice_and_the_echo_knows_nothing_of_them() {
    let mut scene = with_dice().own("555666 bone, crystal").spar();
    scene.dice("5 5 1 2 3").score(Hand::Pair);
    let (rules, hero) = (Arc::clone(&scene.run.rules), scene.run.hero());
    let build: Build = serde_json::from_value(json!(hero.build())).unwrap();

    let duel = Run::duel(Arc::clone(&rules), "duel", &build, hero.echo(&rules), None).unwrap();

    assert_eq!((&duel.hero().dice, duel.hero().charges_of_die(0)), (&hero.dice, Amount::ONE));
    assert_eq!(hero.echo(&rules), with_dice().run.hero().echo(&rules));
}

#[test]
fn the_curse_rolls_and_scores_the_same_whatever_the_players_dice() {
    let its_turn = |scene: Scene| {
        let mut scene = scene.at(0, 45, Room::Curse).enter(Room::Curse);
        scene.act(|engine| engine.curse_scores(0)).events.clone()
    };

    assert_eq!(its_turn(with_dice().own("111222 crystal, ember, echo")), its_turn(with_dice()));
}

#[test]
fn a_save_keeps_the_dice_and_other_rules_drop_only_the_materials_that_they_lack() {
    let scene = with_dice().own("555666 crystal, iron");
    let resumed =
        |rules| Run::resume(rules, serde_json::from_value(json!(scene.run.save())).unwrap());

    assert_eq!(resumed(Arc::clone(&scene.run.rules)).0.hero().dice, scene.run.hero().dice);
    let (moved, missing) = resumed(rules());
    assert_eq!(missing, [id("crystal"), id("iron")]);
    assert_eq!(moved.hero().dice, with_dice().own("555666").run.hero().dice);
}

#[test]
fn a_save_with_four_faces_alike_is_impossible() {
    assert_eq!(with_dice().own("566666").run.save().impossible_field(), Some("hero.dice"));
}

#[test]
fn faulty_materials_and_filters_are_refused_by_name() {
    let error = |effects: Value| {
        let mut files = dice_files();
        edit(&mut files, "materials.json", |data| data["entries"][0]["effects"] = effects);
        Rules::load(&files).unwrap_err().to_string()
    };
    let unknown = json!([{ "die": { "this": true, "material": "tin" } }]);

    assert!(error(json!([{ "when": "scoring", "do": "chips" }])).contains("must name its die"));
    assert_eq!(
        error(json!([{ "when": "scoring", "if": unknown, "do": "chips" }])),
        "materials.json: crystal.effects[0].material: `tin` is not defined"
    );
}
