//! The archetypes, boons and locks as a whole.

use super::super::scene::first_release;
use super::RULES;

#[test]
fn each_archetype_has_a_knack_a_form_as_the_curse_and_a_choice_of_relics_of_its_own() {
    for archetype in &RULES.archetypes {
        let mut own = RULES.relics.iter().filter(|relic| relic.archetype == Some(archetype.id));
        assert!(own.nth(4).is_some(), "{}", archetype.id);
        assert!(archetype.knack.is_some(), "{}", archetype.id);
        assert!(RULES.describe().echo_knack(archetype.id).is_some(), "{}", archetype.id);
    }
}

#[test]
fn a_newcomer_has_a_choice_of_boons_with_a_price_and_without() {
    for has_price in [false, true] {
        let open = RULES.boons.iter().filter(|boon| boon.unlocked_by.is_none());
        assert!(open.filter(|boon| boon.has_price == has_price).count() > 1, "{has_price}");
    }
}

#[test]
fn every_released_relic_is_open_to_everyone() {
    for released in &first_release().relics {
        let relic = &RULES.relics[released.id];
        assert_eq!((relic.unlocked_by, relic.archetype), (None, None), "{}", relic.id);
    }
}
