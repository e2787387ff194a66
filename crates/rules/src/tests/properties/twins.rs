//! A twin takes the same commands under other treatment, and must come to the same state.

use super::*;

/// `step` takes the twin, the command, and the events that the command gave the original.
fn assert_twin_keeps_step(
    seeds: std::ops::Range<usize>,
    step: impl Fn(&mut Run, Command, &[Event]),
) {
    for seed in seeds {
        let mut walk = Walk::new(sturdy_rules(), seed);
        let mut twin = walk.run.clone();
        while let Some(command) = walk.choose() {
            step(&mut twin, command, &walk.send(command));
        }
        assert_eq!(saved(&twin), saved(&walk.run), "seed {seed}");
    }
}

fn apply_alike(twin: &mut Run, command: Command, expected: &[Event]) {
    let mut events = Vec::new();
    twin.apply(command, Some(&mut events)).unwrap();
    assert_eq!(events, expected, "{command:?} on floor {}", twin.floor());
}

#[test]
fn a_twin_saved_and_reloaded_at_every_step_ends_the_same() {
    assert_twin_keeps_step(2..5, |twin, command, events| {
        let (run, missing) =
            Run::resume(sturdy_rules(), serde_json::from_str(&saved(twin)).unwrap());
        assert!(missing.is_empty());
        *twin = run;
        apply_alike(twin, command, events);
    });
}

#[test]
fn looking_and_previewing_between_commands_changes_nothing() {
    assert_twin_keeps_step(5..7, |twin, command, events| {
        for enemy in 0..=twin.combat().enemies.len() {
            let _ = (twin.offers(enemy, false), twin.offers(enemy, true), twin.intent(enemy));
        }
        let _ = (twin.legal(), twin.combo(), twin.incoming(), twin.score(), twin.coming_echo());
        let _ = (twin.readiness(Item::Relic(0)), twin.boss_at(twin.map().nodes.len() - 1));
        apply_alike(twin, command, events);
    });
}

#[test]
fn a_run_with_no_event_log_ends_the_same() {
    assert_twin_keeps_step(7..11, |twin, command, _| twin.apply(command, None).unwrap());
}
