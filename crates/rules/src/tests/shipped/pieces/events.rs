//! What each event is for.

use super::*;
use crate::tests::curse::under_seeds;

/// Whether the option ever brings this: an event of that type, or a choice of that kind.
fn can_bring(event: &str, label: &str, result: &str) -> bool {
    let scene = playing("wanderer").relic("twin_dice").relic("adaptable").own("iron");
    let scene = scene.hp(40).gold(200).event(event);
    let options = &scene.run.rules().events[id(event)].options;
    let option = options.iter().position(|option| option.label == label).unwrap();
    under_seeds(&scene, 12).any(|mut scene| {
        let loot = scene.send(Command::Choose { option }).run.loot();
        let mut upgrades = loot.upgrades.iter().chain(loot.later_upgrades.iter().flatten());
        upgrades.any(|upgrade| json!(upgrade).get(result).is_some())
            || (result == "relic" && !loot.offers.is_empty())
            || (result == "fight" && scene.run.state.ambush.is_some())
            || scene.has_event(result)
    })
}

#[test]
fn each_event_has_its_prize() {
    let cases = [
        ("counting_stair", "Take the jump", "level_gained"),
        ("twins_grave", "Fill the other bowl", "carving"),
        ("lonely_pip", "Hear him out", "material"),
        ("almshouse", "Pay for the roof", "level_gained"),
        ("silk_loom", "Offer a die", "material"),
        ("plumbers_crypt", "Shave off a corner", "material"),
        ("knuckle_school", "Play for keeps", "material"),
        ("pendulum_hall", "Turn the blades aside", "relic"),
        ("tide_mill", "Grind a material to dust", "relic_tempered"),
        ("drowned_light", "Hold a die to the lamp", "material"),
        ("bone_net", "Haul it all in", "relic"),
        ("wishing_fountain", "Drink from the first", "carving"),
        ("caged_champion", "Open the cage", "relic_tempered"),
        ("puppet_court", "Plead guilty", "healed"),
        ("ember_shrine", "Leave two of yours", "material"),
        ("royal_mint", "Stamp a die", "carving"),
        ("last_obelisk", "Study the losers", "parries_changed"),
    ];
    for (event, label, prize) in cases {
        assert!(can_bring(event, label, prize), "{event}");
    }
}

#[test]
fn each_gamble_has_its_loss() {
    let cases = [
        ("twins_grave", "Empty the full one", "fight"),
        ("silk_loom", "Cut down a parcel", "fight"),
        ("knuckle_school", "Play for keeps", "material_lost"),
        ("pendulum_hall", "Time your run", "damaged"),
        ("bone_net", "Haul it all in", "fight"),
        ("puppet_court", "Cut the strings", "damaged"),
    ];
    for (event, label, loss) in cases {
        assert!(can_bring(event, label, loss), "{event}");
    }
}
