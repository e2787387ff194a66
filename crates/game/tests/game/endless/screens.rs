//! The prompt, the Cycle Complete screen, and figures at great depth.

use bonecrown_game::Collection;

use super::*;

const LARGEST: u64 = 9_007_199_254_740_991;
const TOOLTIP: &str =
    "Endless Mode awards no additional Skill Points. Score is tracked on a separate leaderboard.";

fn at_prompt() -> Client {
    let mut client = easy();
    reach_prompt(&mut client, "wanderer");
    client
}

fn skill_points(client: &mut Client) -> Value {
    client.view()["profile"]["skill_points"]["earned"].take()
}

fn cycle_1_echo(client: &mut Client) -> Value {
    reach_prompt(client, "alchemist");
    onward(client, "thin_air");
    skip_to(client, 45, "curse")["combat"]["curse"]["echo"].take()
}

#[test]
fn the_first_kill_shows_the_prompt_with_its_text_default_and_tooltip() {
    let prompt = at_prompt().view()["prompt"].take();
    let text = json!({
        "heading": "THE DUNGEON DOES NOT END.",
        "lines": [
            "You have shattered the Arch Demon. The Cycle begins again.",
            "Further in, the darkness grows. Rewards grow with it.",
        ],
        "continue_label": "CONTINUE INTO CYCLE 1",
        "claim_label": "CLAIM VICTORY",
        "default": "claim_victory",
        "tooltip": TOOLTIP,
    });
    assert_eq!(with(prompt.clone(), text), prompt);
}

#[test]
fn the_tooltip_outlives_a_restart_but_not_an_answer() {
    let mut client = at_prompt();
    client.reopen();
    assert_eq!(client.view()["prompt"]["tooltip"], TOOLTIP);
    send(&mut client, "claim_victory");
    reach_prompt(&mut client, "wanderer");
    let view = client.view();
    assert_eq!(
        (&view["screen"], &view["prompt"]["tooltip"]),
        (&json!("endless_prompt"), &json!(null))
    );
}

#[test]
fn claiming_victory_pays_15_skill_points_and_leaves_no_endless_entry() {
    let mut client = at_prompt();
    let record = send(&mut client, "claim_victory")["view"]["record"].take();
    assert_eq!((&record["won"], &record["skill_points_earned"]), (&json!(true), &json!(15)));
    assert_eq!(client.ask("leaderboard")["entries"], json!([]));
}

#[test]
fn both_answers_keep_the_same_skill_points_and_endless_adds_none() {
    let mut claimed = at_prompt();
    send(&mut claimed, "claim_victory");

    let mut continued = in_endless();
    clear_cycle(&mut continued, 20);
    send(&mut continued, "end_run");
    assert_eq!(skill_points(&mut continued), skill_points(&mut claimed));
}

#[test]
fn continuing_shows_the_run_as_it_was_and_cycle_1s_draw_without_an_exit() {
    let mut client = at_prompt();
    let before = client.view()["run"].take();
    let view = send(&mut client, "continue_endless")["view"].take();
    for field in ["hp", "max_hp", "relics", "consumables", "gold"] {
        assert_eq!(view["run"][field], before[field]);
    }
    assert_eq!(view["choice"]["options"].as_array().unwrap().len(), 3);
    client.refused(json!({ "type": "end_run" }));
    client.refused(json!({ "type": "claim_victory" }));
}

#[test]
fn cycle_1s_echo_is_the_last_win_before_this_run_whatever_was_imported_since() {
    let mut client = easy();
    win(&mut client, "bruiser");
    client.ok(json!({ "type": "import_echo", "echo": { "text": gambler_echo().to_string() } }));
    assert_eq!(cycle_1_echo(&mut client)["name"], "Fallen Bruiser");
}

#[test]
fn on_a_fresh_install_cycle_1s_echo_is_the_default_and_not_the_fallen_hero() {
    let echo = cycle_1_echo(&mut easy());
    let default = json!({
        "name": "Fallen Wanderer", "dice_count": 5, "relics": ["adaptable"], "keystones": [],
        "max_hp": 240,
    });
    assert_eq!(with(echo.clone(), default), echo);
}

#[test]
fn the_curses_sheet_shows_the_hp_that_modifiers_give_it() {
    let mut client = at_prompt();
    onward(&mut client, "thick_skulls");
    assert_eq!(skip_to(&mut client, 45, "curse")["combat"]["curse"]["echo"]["max_hp"], 264);
}

#[test]
fn cycle_complete_shows_its_figures_both_scores_and_the_next_cycle() {
    let mut client = in_endless();
    let events = kill_the_curse(&mut client);
    let view = client.view();
    let summary = &view["summary"];
    let combos = events_of(&events, "combo_triggered").len();
    assert_eq!(summary["this_cycle"], json!({ "damage": 240, "enemies": 1, "combos": combos }));
    assert_eq!(summary["total_damage"], 267 + 240);
    assert_eq!(summary["score_for_stopping"]["total"], 1000 + 2250 + 5);
    assert_eq!(summary["score_for_falling"]["total"], 1000 + 50 + 5);

    let outlook = &view["choice"]["outlook"];
    let next = json!({
        "cycle": 2, "hp_percent": 144, "damage_bonus": 4, "turn_limit_drop": 1,
        "gold_percent": 130, "interference": [["chain_lock", 3]],
    });
    assert_eq!(with(outlook.clone(), next), *outlook);
}

#[test]
fn every_modifier_is_described_while_it_is_in_force() {
    let mut client = in_endless();
    let modifiers = each(&client.ask("codex")["modifiers"], "id");
    let stack = modifiers.as_array().unwrap().iter();
    let stack = stack.map(|id| json!({ "id": id, "times_taken": 1, "in_force": 1 }));
    edit_run(&mut client, |run| run["modifiers"] = stack.collect());

    let shown = skip_to(&mut client, 5, "fight")["run"]["modifiers"].take();
    assert_eq!((each(&shown, "id"), shown.as_array().unwrap().len()), (modifiers, 18));
    assert!(shown.as_array().unwrap().iter().all(|modifier| modifier["text"] != ""));
}

#[test]
fn the_debug_overlay_has_each_enemys_base_and_scaling() {
    let mut client = in_endless();
    skip_to_cycle(&mut client, 4);
    let enemy = skip_to(&mut client, 20, "fight")["combat"]["enemies"][0].take();
    let scaling = &enemy["scaling"];
    let base_hp = scaling["base"]["hp"].as_f64().unwrap();
    assert_eq!(enemy["max_hp"], (base_hp * 1.4 * 2.0736).round() as u64);
    assert_eq!(scaling["scaled"]["hp"], enemy["max_hp"]);
    let factors = json!({
        "act_hp_mult": 1.4, "act_damage_bonus": 2, "cycle_hp_percent": 207,
        "cycle_damage_bonus": 8, "turn_limit_drop": 2,
    });
    assert_eq!(with(scaling.clone(), factors), *scaling);
}

#[test]
fn the_score_screen_has_its_arithmetic_and_each_floors_hp_and_damage() {
    let mut client = in_endless();
    kill_the_curse(&mut client);
    let record = send(&mut client, "end_run")["view"]["record"].take();
    let parts =
        json!({ "cycle_points": 1000, "floor_points": 2250, "damage_points": 5, "total": 3255 });
    assert_eq!(with(record["score"].clone(), parts), record["score"]);
    assert_eq!(each(&record["floors"], "damage"), json!([267, 240]));
    assert_eq!(record["floors"][1]["hp"], client.view()["run"]["hp"]);
}

#[test]
fn at_cycle_200_the_engine_the_save_and_the_view_agree() {
    let mut client = in_endless();
    skip_to_cycle(&mut client, 200);
    set_damage_dealt(&mut client, (1 << 31) - 1);
    edit_run(&mut client, |run| run["hero"]["gold"] = json!(LARGEST - 1));
    let view = skip_to(&mut client, 45, "curse");
    assert_eq!(view["combat"]["enemies"][0]["hp"], LARGEST);

    let kill = blow(&client.legal());
    let reply = client.ok(kill);
    let events = reply["events"].as_array().unwrap();
    let lost = events_of(events, "damaged").into_iter().filter(|it| it["who"] != "hero");
    let lost: u64 = lost.map(|event| event["lost"].as_u64().unwrap()).sum();
    let (run, boss) = (&reply["view"]["run"], &reply["view"]["combat"]["enemies"][0]);
    assert_eq!(boss["hp"], LARGEST - lost);
    assert_eq!(run["damage_dealt"], (1 << 31) - 1 + lost);
    assert_eq!(run["score"], 199_000 + 2250 + ((1 << 31) - 1 + lost) / 100);
    client.host.edit(Collection::Run, |record| {
        let saved = &record["data"]["run"];
        assert_eq!(saved["combat"]["enemies"][0]["body"]["hp"], boss["hp"]);
        assert_eq!(saved["tally"]["run"]["damage"], run["damage_dealt"]);
    });
    client.reopen();
    assert_eq!(client.view(), reply["view"]);

    set_damage_dealt(&mut client, LARGEST - 1);
    edit_run(&mut client, |run| run["combat"]["enemies"][0]["body"]["hp"] = json!(9));
    fight(&mut client);
    let run = send(&mut client, "end_run")["view"]["run"].take();
    assert_eq!((&run["gold"], &run["damage_dealt"]), (&json!(LARGEST), &json!(LARGEST)));
    assert_eq!(client.ask("leaderboard")["entries"][0]["score"]["total"], 90_071_992_749_659u64);
}
