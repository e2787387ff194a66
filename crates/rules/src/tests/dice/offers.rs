//! Where carvings and materials come from, and how they are taken.

use super::*;
use crate::tests::curse::under_seeds;

fn carving(value: u8, faces: u8) -> Upgrade {
    Upgrade::Carving(Carving { value: face(value), faces })
}

fn take(choice: usize, die: usize, face: Option<usize>) -> Command {
    Command::TakeUpgrade { choice, die: Some(die), face }
}

fn offering(scene: Scene, upgrades: &[Upgrade]) -> Scene {
    let mut scene = scene.at(0, 5, Room::Fight);
    (scene.run.state.stage, scene.run.state.loot.upgrades) = (Stage::Reward, upgrades.to_vec());
    scene
}

fn item_of(scene: &Scene, is_it: impl Fn(WareKind) -> bool) -> usize {
    let Stage::Shop(wares) = scene.run.stage() else {
        panic!("there is no shop here");
    };
    wares.iter().position(|ware| is_it(ware.kind)).unwrap()
}

#[test]
fn a_carving_of_two_faces_is_taken_one_face_at_a_time() {
    let mut scene = offering(with_dice(), &[Upgrade::Gold(Amount::ONE), carving(6, 2)]);

    scene.send(take(1, 2, Some(0)));
    assert_eq!(scene.events[0], Event::DieCarved { die: 2, face: 0, value: face(6) });
    assert_eq!(scene.run.loot().upgrades, [carving(6, 1)]);
    scene.send(take(0, 2, Some(3)));

    assert_eq!(scene.die(2).faces.map(Face::pips), [6, 2, 3, 6, 5, 6]);
    assert_eq!(*scene.run.stage(), Stage::Map);
}

#[test]
fn legal_lists_each_way_to_take_each_upgrade() {
    let upgrades = [carving(6, 1), Upgrade::Material(id("iron"))];
    let scene = offering(with_dice().own("123666 iron"), &upgrades);

    let carvings = (1..5).flat_map(|die| (0..5).map(move |face| take(0, die, Some(face))));
    let materials = (1..5).map(|die| take(1, die, None));
    let expected: Vec<_> = carvings.chain(materials).chain([Command::Leave]).collect();
    assert_eq!(scene.run.legal(), expected);
}

#[test]
fn a_change_that_cannot_be_made_is_refused_with_its_reason() {
    let upgrades = [carving(6, 1), Upgrade::Material(id("iron"))];
    let scene = offering(with_dice().own("123666 iron"), &upgrades);

    assert_eq!(scene.refusal(take(0, 0, Some(0))), Refusal::TooManyAlike);
    assert_eq!(scene.refusal(take(0, 5, Some(0))), Refusal::NoSuch("die", 5));
    assert_eq!(scene.refusal(take(0, 1, Some(6))), Refusal::NoSuch("face", 6));
    assert_eq!(scene.refusal(take(0, 1, None)), Refusal::Missing("face"));
    assert_eq!(scene.refusal(Command::take_upgrade(1)), Refusal::Missing("die"));
    assert_eq!(scene.refusal(take(1, 1, Some(0))), Refusal::Unwanted("face"));
    for futile in [take(0, 1, Some(5)), take(1, 0, None)] {
        assert!(matches!(scene.refusal(futile), Refusal::Futile(_)));
    }
}

#[test]
fn at_the_cap_only_carved_faces_can_be_carved_and_no_carving_is_drawn() {
    let mut files = dice_files();
    edit(&mut files, "game_config.json", |config| config["dice"]["carving_cap"] = json!(2));
    let more_room = json!([{ "when": "always", "do": { "stat": "carving_cap" } }]);
    add_relics(&mut files, &[json!({ "id": "knife", "effects": more_room })]);
    let full = || scene_under(&files).own("553456");
    let scene = offering(full(), &[carving(6, 1)]);

    assert_eq!(scene.run.legal(), [take(0, 0, Some(0)), take(0, 0, Some(1)), Command::Leave]);
    assert_eq!(scene.refusal(take(0, 1, Some(0))), Refusal::CarvingFull);
    assert_eq!(
        offering(full().relic("knife"), &[carving(6, 1)]).run.check(take(0, 1, Some(0))),
        Ok(())
    );
    let shop = full().enter(Room::Shop);
    assert!(!json!(shop.run.stage()).to_string().contains("carving"));
}

#[test]
fn fights_offer_only_carvings_and_materials_that_some_die_can_take() {
    let mut files = dice_files();
    edit(&mut files, "game_config.json", |config| {
        config["upgrades"]["weights"] = json!({ "carving": 1, "material": 1 });
    });
    let scene = scene_under(&files).own(&["555666 iron"; 5].join(","));
    for scene in under_seeds(&scene, 30) {
        let mut scene = scene.spar();
        let upgrades = scene.win().run.loot().upgrades.clone();
        assert_eq!(upgrades.len(), 3);
        for useless in [carving(5, 2), carving(6, 2), Upgrade::Material(id("iron"))] {
            assert!(!upgrades.contains(&useless), "{upgrades:?}");
        }
    }
}

#[test]
fn what_a_shop_sells_waits_as_an_upgrade_and_then_the_shop_is_open_again() {
    let mut scene = with_dice().gold(200).enter(Room::Shop);

    let item = item_of(&scene, |ware| matches!(ware, WareKind::Material(_)));
    scene.send(Command::Buy { item, slot: None });
    let [Upgrade::Material(bought)] = scene.run.loot().upgrades[..] else {
        panic!("no material waits");
    };
    scene.send(take(0, 4, None));
    assert_eq!((scene.die(4).material, scene.run.hero().gold.get()), (Some(bought), 140));

    let item = item_of(&scene, |ware| matches!(ware, WareKind::Carving(_)));
    scene.send(Command::Buy { item, slot: None }).send(Command::Leave);
    assert!(matches!(scene.run.stage(), Stage::Shop(_)));
}

#[test]
fn a_rest_site_carves_faces_to_a_value_of_the_players_choice() {
    let mut scene = with_dice().enter(Room::Rest);

    scene.send(Command::Carve);

    assert_eq!(scene.run.loot().upgrades, [1, 2, 3, 4, 5, 6].map(|value| carving(value, 3)));
    assert_eq!(scene.send(take(3, 0, Some(0))).run.loot().upgrades, [carving(4, 2)]);
    assert_eq!(
        Scene::new().enter(Room::Rest).refusal(Command::Carve),
        Refusal::NotInRules("carving")
    );
}

#[test]
fn what_an_effect_grants_in_a_fight_comes_before_the_fights_own_choice_and_hides_none_of_it() {
    let scene = with_charm(json!([{ "when": "fight_start", "do": { "carve": 6 }, "amount": 2 }]));
    let mut scene = scene.spar();
    scene.win();
    let own_choice = scene.run.loot().later_upgrades[0].clone();

    assert_eq!(scene.send(take(0, 0, Some(0))).run.loot().upgrades, [carving(6, 1)]);
    assert_eq!(scene.send(Command::Leave).run.loot().upgrades, own_choice);
    assert_eq!(own_choice.len(), 3);
}

#[test]
fn relics_answer_a_changed_die_and_a_lost_material() {
    let mut scene = with_charm(json!([
        { "when": "die_changed", "do": "gold", "amount": 1 },
        { "when": "material_lost", "do": "gold", "amount": 10 },
    ]));
    scene.act(|engine| engine.change_die(0, DieChange::Material(id("glass"))));
    assert_eq!(scene.run.hero().gold, 1);

    assert_eq!(scene.spar().pass().run.hero().gold, 11);
}

#[test]
fn a_material_can_be_a_price_only_for_a_player_who_has_one() {
    let once = json!({ "times": 1, "per": "fight" });
    let trade = json!([{ "do": "lose_materials", "limit": once }, { "do": "gold", "amount": 9 }]);
    let use_it = Item::Relic(0).command(None, None);

    assert_eq!(with_charm(trade.clone()).spar().refusal(use_it), Refusal::CannotPay);
    assert!(with_charm(trade).own("-, iron").spar().send(use_it).run.hero().dice.are_plain());
}
