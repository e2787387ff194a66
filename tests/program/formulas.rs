use serde_json::json;

use crate::support::Sandbox;

#[test]
fn calc_enemy_scales_by_act_and_cycle() {
    let cases: [([u64; 6], [u64; 4]); 9] = [
        ([40, 7, 5, 10, 2, 0], [56, 9, 5, 10]),
        ([20, 7, 5, 10, 1, 1], [24, 9, 5, 12]),
        ([40, 7, 5, 10, 2, 3], [97, 15, 4, 15]),
        ([40, 7, 5, 20, 2, 4], [116, 17, 3, 32]),
        ([40, 7, 6, 10, 1, 5], [100, 17, 4, 18]),
        ([40, 7, 5, 10, 2, 6], [167, 21, 2, 19]),
        ([180, 20, 2, 25, 3, 8], [1393, 40, 2, 55]),
        ([40, 7, 8, 10, 1, 15], [616, 37, 2, 33]),
        ([250, 20, 8, 100, 3, 90], [6_019_004_362, 204, 2, 1450]),
    ];
    let sandbox = Sandbox::new();
    for ([hp, damage, limit, gold, act, cycle], scaled) in cases {
        let base = format!("--hp {hp} --damage {damage} --turn-limit {limit} --gold {gold}");
        let report = sandbox.json(&format!("calc enemy {base} --act {act} --cycle {cycle}"));
        let [hp, damage, limit, gold] = scaled;
        assert_eq!(
            report,
            json!({ "hp": hp, "damage": damage, "turn_limit": limit, "gold": gold })
        );
    }
}

#[test]
fn calc_enemy_stays_at_the_largest_exact_amount() {
    let enemy = "calc enemy --hp 40 --damage 7 --turn-limit 5 --gold 10 --cycle 4294967295";
    assert_eq!(Sandbox::new().json(enemy)["hp"], 9_007_199_254_740_991_u64);
}

#[test]
fn calc_score_adds_cycles_floors_and_damage() {
    let cases =
        [(0, 12, 4500, 645), (2, 8, 85_000, 3250), (5, 3, 310_000, 8250), (3, 45, 99, 5250)];
    let sandbox = Sandbox::new();
    for (cycles, floor, damage, score) in cases {
        let arguments = format!("calc score --cycles {cycles} --floor {floor} --damage {damage}");
        assert_eq!(sandbox.json(&arguments), json!({ "score": score }));
    }
}

#[test]
fn calc_hand_lists_most_damage_first() {
    let cases = [
        ("3 3 3 5 5", 66),
        ("1 2 3 4 6", 33),
        ("2 2 2 2 6 6", 86),
        ("1 1 1 1 6 6 6 6", 144),
        ("1 2 3 5 6 --mirror", 120),
        ("4 4 4 4 4 4 --mirror", 32),
    ];
    let sandbox = Sandbox::new();
    for (dice, best) in cases {
        let hands = sandbox.json(&format!("calc hand {dice}"))["hands"].take();
        let damage = hands.as_array().unwrap().iter().map(|it| it["damage"].as_u64().unwrap());
        assert_eq!(hands[0]["damage"], best, "{dice}");
        assert!(damage.rev().is_sorted(), "{dice}");
    }
}

#[test]
fn calc_hand_shows_its_arithmetic_as_json_and_as_a_table() {
    let sandbox = Sandbox::new();
    let best = sandbox.json("calc hand 3 3 3 5 5")["hands"][0].take();
    assert_eq!(best["hand"], "full_house");
    assert_eq!(["chips", "pips", "mult"].map(|it| best[it].as_f64().unwrap()), [14.0, 19.0, 2.0]);

    let table = sandbox.stdout("calc hand 3 3 3 5 5");
    let row: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row, ["Full", "House", "14", "19", "2", "66", "0"]);
}
