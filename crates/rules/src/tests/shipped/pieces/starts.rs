//! Each boon, difficulty and challenge.

use super::*;
use crate::content::Stat;

fn begun(setup: Setup) -> Scene {
    Scene { run: Run::start(shipped(), setup, None).unwrap(), events: Vec::new() }
}

fn plain(archetype: Id) -> Scene {
    begun(Setup::new(archetype, "0"))
}

fn blessed(boon: &str) -> Scene {
    let mut scene = plain(id("wanderer"));
    scene.run.state.boon_offer = vec![id(boon)];
    scene.send(Command::TakeBoon { choice: 0 });
    scene
}

/// At the level that adds this rule, and at the one below it.
fn levels_around(rule: &str) -> [Scene; 2] {
    let below = shipped().difficulties.iter().position(|it| it.id == rule).unwrap() as u8;
    [below + 1, below]
        .map(|difficulty| begun(Setup { difficulty, ..Setup::new(id("wanderer"), "0") }))
}

fn attempting(challenge: &str) -> Scene {
    begun(Setup::of_challenge(&shipped(), id(challenge), "0").unwrap())
}

/// Whether the stat is above or below that of a plain run of the same archetype.
fn change_in(stat: Stat, scene: &Scene) -> std::cmp::Ordering {
    let plain = plain(scene.run.hero().archetype);
    scene.hero().loadout.stat(stat).cmp(&plain.hero().loadout.stat(stat))
}

#[test]
fn these_boons_raise_a_stat_and_those_with_a_price_lower_one() {
    let raised = [
        ("strong_blood", Stat::MaxHp),
        ("provisions", Stat::ConsumableSlots),
        ("schooling", Stat::LevelCap),
        ("steady_grip", Stat::HoldLimit),
        ("spark", Stat::ElementChance),
        ("restless_hands", Stat::Rerolls),
    ];
    let lowered = [
        ("blood_price", Stat::MaxHp),
        ("usurers_loan", Stat::GoldGain),
        ("glass_gift", Stat::RestHealing),
        ("restless_hands", Stat::Parries),
    ];
    for (boon, stat) in raised {
        assert!(change_in(stat, &blessed(boon)).is_gt(), "{boon}");
    }
    for (boon, stat) in lowered {
        assert!(change_in(stat, &blessed(boon)).is_lt(), "{boon}");
    }
}

#[test]
fn these_boons_give_something_at_once() {
    for boon in ["keepsake", "blood_price", "clean_slate"] {
        assert!(!blessed(boon).run.loot().offers.is_empty(), "{boon}");
    }
    for boon in ["whittled_bones", "family_die", "glass_gift"] {
        assert!(blessed(boon).run.loot().upgrades[0].changes_a_die(), "{boon}");
    }
    let events = [
        ("full_purse", "gold_changed"),
        ("usurers_loan", "gold_changed"),
        ("honed_edge", "relic_tempered"),
        ("clean_slate", "relic_lost"),
    ];
    for (boon, event) in events {
        assert!(blessed(boon).has_event(event), "{boon}");
    }
}

#[test]
fn these_levels_lower_a_stat() {
    let cases = [
        ("slim_pickings", Stat::UpgradeChoices),
        ("small_pack", Stat::RelicSlots),
        ("thin_sleep", Stat::RestHealing),
        ("last_guard", Stat::Parries),
    ];
    for (rule, stat) in cases {
        let [with, without] = levels_around(rule).map(|scene| scene.hero().loadout.stat(stat));
        assert!(with < without, "{rule}");
    }
}

#[track_caller]
fn assert_level_brings(rule: &str, happens: impl Fn(Scene) -> bool) {
    assert_eq!(levels_around(rule).map(happens), [true, false]);
}

#[test]
fn bitter_draughts_and_old_wounds_cost_max_hp() {
    assert_level_brings("bitter_draughts", |scene| {
        scene
            .consumable("quicksilver")
            .spar()
            .use_consumable(None, None)
            .has_event("max_hp_changed")
    });
    assert_level_brings("old_wounds", |scene| {
        scene.fight(&["gargoyle"]).win().has_event("max_hp_changed")
    });
}

#[test]
fn spite_wary_dead_and_impatient_dead_strengthen_the_enemy() {
    assert_level_brings("spite", |scene| {
        scene.fight(&[DUMMY, DUMMY]).enemy_hp(0, 1).pass().gained(Side::Enemy(1), Status::Might)
    });
    assert_level_brings("wary_dead", |scene| {
        let mut scene = scene.spar();
        !scene.pass().gained(FOE, Status::Might) && scene.pass().gained(FOE, Status::Might)
    });
    assert_level_brings("impatient_dead", |scene| {
        scene.spar().reroll(&[]).gained(FOE, Status::Might)
    });
}

#[test]
fn biting_sixes_hurt_when_they_score() {
    assert_level_brings("biting_sixes", |scene| {
        scene.spar().dice("6 6 1 2 4").score(Hand::Pair).lost(Side::Hero) > Amount::ZERO
    });
}

#[test]
fn these_challenges_lower_a_stat() {
    let cases = [
        ("as_they_fall", Stat::Rerolls),
        ("three_treasures", Stat::RelicSlots),
        ("one_hand_tied", Stat::HoldLimit),
        ("the_long_fast", Stat::RestHealing),
        ("short_handed", Stat::Dice),
    ];
    for (challenge, stat) in cases {
        assert!(change_in(stat, &attempting(challenge)).is_lt(), "{challenge}");
    }
}

#[test]
fn these_challenges_begin_with_dice_of_their_own() {
    let first_die = |challenge| attempting(challenge).run.hero().dice.get(0);

    assert_eq!(first_die("glass_house").material, Some(id("glass")));
    assert_eq!(first_die("snake_pit").count_of(Face::ALL[0]), 3);
    assert_eq!(attempting("four_winds").spar().element_of(0), Some(Element::Fire));
}

#[test]
fn these_challenges_change_a_fight() {
    let mut mirrored = attempting("through_the_mirror").spar();
    assert!(mirrored.dice(PAIR).damage() > mirrored.dice(FIVE).damage());
    let mut fickle = attempting("never_twice").spar();
    assert!(!fickle.dice(PAIR).score(Hand::Pair).dice(PAIR).hands().contains(&Hand::Pair));
    assert!(attempting("pay_to_play").spar().reroll(&[]).has_event("gold_changed"));
    assert!(change_in(Stat::ExtraEnemies, &attempting("the_horde")).is_gt());
}
