use super::*;

/// The HP that the hand itself took.
fn hand_loss(events: &[Event], target: usize) -> Option<Amount> {
    events.iter().find_map(|event| match *event {
        Event::Damaged { who, harm: Harm::Hand, lost, .. } if who == Side::Enemy(target) => {
            Some(lost)
        }
        _ => None,
    })
}

#[test]
fn every_hand_does_exactly_what_its_preview_showed() {
    for seed in 11..15 {
        let mut walk = Walk::new(sturdy_rules(), seed);
        while let Some(command) = walk.choose() {
            let Command::Score { hand, target, parry } = command else {
                walk.send(command);
                continue;
            };
            let mut offers = walk.run.offers(target, parry).into_iter();
            let offer = offers.find(|offer| offer.score.hand == hand).unwrap();
            let (events, who) = (walk.send(command), Side::Enemy(target));

            let HandOffer { score, steps, hp_taken, lethal, .. } = offer;
            assert_eq!(events[0], Event::HandScored { by: Side::Hero, target: who, score, steps });
            assert_eq!(hand_loss(&events, target), Some(hp_taken));
            assert!(!lethal || events.contains(&Event::Died { who }), "{events:?}");
        }
    }
}

#[test]
fn every_encounter_attacks_for_exactly_what_it_showed() {
    use crate::tests::scene::*;
    let hit = |event: &Event| match *event {
        Event::Damaged { harm: Harm::Attack, lost, blocked, .. } => Some(lost + blocked),
        _ => None,
    };
    let rules = rules_with("game_config.json", |it| it["base_stats"]["damage_dealt"] = json!(0));
    for encounter in &rules.encounters {
        let mut scene = Scene::of(Arc::clone(&rules), "wanderer", 0).hp(10_000);
        scene.act(|engine| engine.begin_fight_with(encounter.rank, &encounter.enemies));
        for turn in 1..=12 {
            let shown = scene.run.incoming();
            let dealt: Amount = scene.pass().events.iter().filter_map(hit).sum();
            // A trait that answers the player's hand may raise an attack, and says so.
            let has_reacted = scene.events.iter().any(|it| matches!(it, Event::Triggered { .. }));
            assert!(dealt == shown || has_reacted, "{}, turn {turn}", encounter.id);
        }
    }
}
