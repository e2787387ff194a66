//! Kept payoffs are never stale: their key holds all that a hand's damage depends on.

use super::*;

#[test]
fn payoffs_kept_through_whole_runs_equal_those_worked_out_afresh() {
    let (mut kept, mut compared) = (Payoffs::default(), 0);
    for seed in 0..12 {
        let mut walk = Walk::new(sturdy_rules(), seed);
        while let Some(command) = walk.choose().filter(|_| walk.run.act() == 1) {
            let run = &walk.run;
            for target in run.combat().living() {
                let mut fresh = Payoffs::default();
                run.update_payoffs(&mut kept, target);
                run.update_payoffs(&mut fresh, target);
                let worth = |payoff: Payoff| payoff.damage + payoff.block / 8.0;
                let holds = |payoffs| run.advise(payoffs, target, worth).holds;
                assert_eq!(kept.typical_damage(), fresh.typical_damage(), "seed {seed}");
                assert_eq!(holds(&kept), holds(&fresh), "seed {seed}");
                compared += 1;
            }
            walk.send(command);
        }
    }
    assert!(compared > 500, "only {compared} turns were compared");
}
