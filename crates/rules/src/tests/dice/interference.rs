//! Interference that goes for the best die, and dice that ignore it.

use super::*;
use crate::tests::curse::under_seeds;

/// The dice that a move with this effect afflicts.
fn afflicted_by(effect: Value, amount: u8, dice: &str) -> DiceSet {
    let scene = with_charm(json!([{ "when": "fight_start", "do": effect, "amount": amount }]));
    scene.own(dice).spar().run.combat().afflicted(Interference::Hex)
}

#[test]
fn the_best_die_is_of_the_rarest_material_and_then_has_most_pips() {
    let best = json!({ "interfere_best": { "kind": "hex" } });

    assert_eq!(afflicted_by(best.clone(), 1, "555666, iron, 111222 crystal"), set(&[2]));
    assert_eq!(afflicted_by(best.clone(), 2, "555666, iron, 111222 crystal"), set(&[1, 2]));
    assert_eq!(afflicted_by(best, 1, "111222, -, -, 555666"), set(&[3]));
}

#[test]
fn interference_that_names_a_material_touches_no_other_die() {
    let of_gold = json!({ "interfere_best": { "kind": "hex", "material": "gold" } });

    assert_eq!(afflicted_by(of_gold.clone(), 2, "crystal, gold"), set(&[1]));
    assert_eq!(afflicted_by(of_gold, 1, "crystal"), DiceSet::EMPTY);
}

#[test]
fn interference_that_lands_on_lead_is_wasted() {
    use Interference::*;
    for kind in [Lock, Steal, Hex, Crack, ChainLock, Corrupt] {
        let (mut wasted, mut landed) = (0, 0);
        for scene in under_seeds(&with_dice().own("lead, lead, lead"), 30) {
            let mut scene = scene.spar();
            let dice = scene.afflict(kind).run.combat().afflicted(kind);
            assert!((dice & set(&[0, 1, 2])).is_empty(), "{kind:?}");
            assert_eq!(
                scene.events.contains(&Event::InterferenceResisted { kind }),
                dice.is_empty()
            );
            *if dice.is_empty() { &mut wasted } else { &mut landed } += 1;
        }
        assert!(wasted > 0 && landed > 0, "{kind:?}");
    }
}

#[test]
fn a_stolen_dies_material_does_nothing() {
    let mut scene = with_dice().own("iron").spar();
    scene.mark(Interference::Steal, 0).pass();

    assert_eq!(scene.run.combat().throw.pool.get(0), None);
    let steps = scene.run.offers(0, false).into_iter().flat_map(|offer| offer.steps);
    assert_eq!(steps.filter(|step| step.source.kind == SourceKind::Material).count(), 0);
}
