//! Enemy figures and the score, at any depth.

use super::*;

const LARGEST: u64 = 9_007_199_254_740_991;

/// HP, damage, turn limit and gold.
fn scaled([hp, damage, turns, gold]: [u64; 4], act: u8, cycle: u32) -> [u64; 4] {
    let base = EnemyStats {
        hp: hp.into(),
        damage: damage.into(),
        turn_limit: turns as u8,
        gold: gold.into(),
    };
    let stats = rules().scale_enemy(base, act, cycle);
    [stats.hp.get(), stats.damage.get(), stats.turn_limit.into(), stats.gold.get()]
}

fn hp(base: u64, act: u8, cycle: u32) -> u64 {
    scaled([base, 7, 5, 10], act, cycle)[0]
}

#[test]
fn enemies_scale_by_act_and_cycle() {
    let cases = [
        ([40, 7, 5, 10], 2, 0, [56, 9, 5, 10]),
        ([20, 7, 5, 10], 1, 1, [24, 9, 5, 12]),
        ([40, 7, 5, 10], 2, 3, [97, 15, 4, 15]),
        ([40, 7, 5, 20], 2, 4, [116, 17, 3, 32]),
        ([40, 7, 6, 10], 1, 5, [100, 17, 4, 18]),
        ([40, 7, 5, 10], 2, 6, [167, 21, 2, 19]),
        ([180, 20, 2, 25], 3, 8, [1393, 40, 2, 55]),
        ([40, 7, 8, 10], 1, 15, [616, 37, 2, 33]),
        ([250, 20, 8, 100], 3, 90, [6_019_004_362, 204, 2, 1450]),
    ];
    for (base, act, cycle, expected) in cases {
        assert_eq!(scaled(base, act, cycle), expected, "Act {act}, Cycle {cycle}");
    }
}

#[test]
fn an_attack_of_7_deals_2_more_each_cycle() {
    assert_eq!([0, 1, 3, 6].map(|cycle| scaled([20, 7, 5, 10], 1, cycle)[1]), [7, 9, 13, 19]);
}

#[test]
fn the_turn_limit_drops_every_second_cycle_and_never_below_2() {
    let cycles = [1, 2, 4, 6, 8, 512, 10_000, u32::MAX];
    assert_eq!(cycles.map(|cycle| scaled([20, 7, 5, 10], 1, cycle)[2]), [5, 4, 3, 2, 2, 2, 2, 2]);
}

#[test]
fn an_enemy_spawns_and_hits_with_its_scaled_figures() {
    let mut scene = in_cycle(4).at(4, 20, Room::Fight).spar();
    let dummy = scene.enemy(0);
    assert_eq!((dummy.body.hp.get(), dummy.countdown), (2903, 6));
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 20);
}

#[test]
fn the_cycles_damage_is_added_before_block() {
    let mut scene = in_cycle(3).spar();
    scene.act(|engine| engine.gain_block(Side::Hero, Amount::new(12)));
    assert_eq!(scene.provoke(0).pass().lost(Side::Hero), 4);
}

#[test]
fn hp_is_exact_across_2_to_the_31_and_stops_below_2_to_the_53() {
    assert_eq!([84, 85].map(|cycle| hp(250, 3, cycle)), [2_015_752_382, 2_418_902_859]);
    assert_eq!(hp(250, 3, 167), 7_524_551_235_995_824);
    assert_eq!([168, 10_000, u32::MAX].map(|cycle| hp(250, 3, cycle)), [LARGEST; 3]);
}

#[test]
fn gold_and_damage_go_on_adding_past_2_to_the_31() {
    let mut scene = in_cycle(0).gold(2_147_483_647).spar();
    scene.run.state.tally.run.damage = Amount::new(2_147_483_647);
    let scene = reloaded(scene.win());
    assert_eq!(scene.run.hero().gold, 2_147_483_657);
    assert_eq!(scene.run.tally().run.damage, 2_147_483_648);
}

#[test]
fn gold_and_damage_stay_at_the_largest_exact_figure() {
    let mut scene = in_cycle(200).gold(LARGEST - 1).spar();
    scene.run.state.tally.run.damage = Amount::new(LARGEST - 1);
    assert_eq!(reloaded(scene.pass()).enemy(0).body.hp, LARGEST - 3);
    let scene = reloaded(scene.win());
    assert_eq!(scene.run.hero().gold, LARGEST);
    assert_eq!(scene.run.score().total, 90_071_992_547_409 + 199_000 + 250);
}

#[test]
fn cycle_10_000_is_fought_and_cleared_like_any_other() {
    let mut scene = at_the_throne(with_max_hp(in_cycle(10_000), 100_000));
    assert_eq!(scene.enemy(0).body.hp, LARGEST);
    assert_eq!(plays(&mut scene, "3 3 3 5 5").damage, 56 + 20_004);
    scene.win().send(Command::ChooseModifier { choice: 0 });
    assert_eq!(scene.run.cycle(), 10_001);
}

#[test]
fn the_score_is_1000_a_cycle_50_a_floor_and_1_for_100_damage() {
    let cases =
        [(0, 12, 4_500, 645), (2, 8, 85_000, 3250), (5, 3, 310_000, 8250), (3, 45, 99, 5250)];
    for (cycles, floor, damage, score) in cases {
        assert_eq!(rules().run_score(cycles, floor, Amount::new(damage)).total, score);
    }
}

#[test]
fn damage_counts_the_hp_removed_and_the_best_hand_its_full_worth() {
    let mut scene = in_cycle(1).spar();
    scene.enemy_hp(0, 10).dice("3 3 3 5 5").score(Hand::FullHouse);
    assert_eq!((scene.run.tally().run.damage.get(), scene.run.tally().best_hand.get()), (10, 66));
}

#[test]
fn damage_to_summons_does_not_count() {
    let mut scene = in_cycle(1).spar();
    scene.act(|engine| engine.summon(id(DUMMY))).dice("3 3 3 5 5");
    scene.send(Command::Score { hand: Hand::FullHouse, target: 1, parry: false });
    assert_eq!(scene.run.tally().run.damage, 0);
}
