use super::*;

/// What the player and the target lost up to the next roll or the end of the fight, and whether
/// each died.
fn outcome(events: &[Event], target: Side) -> [(Amount, bool); 2] {
    let is_over = |it: &Event| matches!(it, Event::TurnStarted { .. } | Event::FightWon { .. });
    let turn = events.split(is_over).next().unwrap();
    let has_risen = turn.iter().any(|event| matches!(event, Event::PhaseStarted { .. }));
    [Side::Hero, target].map(|side| {
        let death = turn.iter().position(|event| *event == Event::Died { who: side });
        let lost = turn[..death.unwrap_or(turn.len())].iter().map(|event| match *event {
            Event::Damaged { who, lost, .. } if who == side => lost,
            _ => Amount::ZERO,
        });
        (lost.sum(), death.is_some() && (side == Side::Hero || !has_risen))
    })
}

/// Sends the command, and holds each figure that was on offer for it against what happens.
pub(super) fn send_as_shown(walk: &mut Walk, command: Command) {
    let run = &walk.run;
    let (hp, gold) = (run.hero().body.hp, run.hero().gold);
    match (command, run.stage()) {
        (Command::Score { hand, target, parry }, _) => {
            let mut offers = run.offers(target, parry).into_iter();
            let offer = offers.find(|offer| offer.score.hand == hand).unwrap();
            assert_hand_as_shown(offer, &walk.send(command), Side::Enemy(target));
        }
        (Command::Buy { item, .. }, Stage::Shop(wares)) => {
            let (ware, healing) = (wares[item].kind, run.shop_healing());
            let left = gold - run.price(ware);
            let events = walk.send(command);
            let is_paid =
                |it: &Event| matches!(*it, Event::GoldChanged { gold, .. } if gold == left);
            assert!(left == gold || events.iter().any(is_paid), "{events:?}");
            let healed = Event::Healed { who: Side::Hero, amount: healing, hp: hp + healing };
            assert!(ware != WareKind::Heal || healing.is_zero() || events.contains(&healed));
        }
        (Command::SellRelic { slot }, _) => {
            let price = run.sale_price(slot).unwrap();
            walk.send(command);
            assert_eq!(walk.run.hero().gold, gold + price);
        }
        (Command::Restock, _) => {
            let price = run.restock_price().unwrap();
            walk.send(command);
            assert_eq!(walk.run.hero().gold + price, gold);
        }
        _ => drop(walk.send(command)),
    }
}

fn assert_hand_as_shown(offer: HandOffer, events: &[Event], target: Side) {
    let HandOffer { score, steps, hp_taken, .. } = offer.clone();
    assert_eq!(events[0], Event::HandScored { by: Side::Hero, target, score, steps });
    let to_hand = events.iter().find_map(|event| match *event {
        Event::Damaged { who, harm: Harm::Hand, lost, .. } if who == target => Some(lost),
        _ => None,
    });
    assert_eq!(to_hand, Some(hp_taken));
    assert_eq!(offer.losses.iter().map(|loss| loss.hp).sum::<Amount>(), offer.unblocked);
    if !offer.has_chance {
        let shown = [(offer.unblocked, offer.fatal), (offer.total_taken, offer.lethal)];
        assert_eq!(outcome(events, target), shown, "{events:?}");
    }
}

#[test]
fn every_figure_on_offer_is_what_happens() {
    let stock = Arc::new(Rules::load(&DataFiles::default()).unwrap());
    // The first get far, and the second lose HP enough to matter.
    for (rules, seeds) in [(sturdy_rules(), 11..15), (stock, 0..40)] {
        for seed in seeds {
            let mut walk = Walk::new(Arc::clone(&rules), seed);
            while let Some(command) = walk.choose() {
                if command == Command::Rest {
                    let expected = walk.run.hero().body.hp + walk.run.rest_healing();
                    walk.send(command);
                    assert_eq!(walk.run.hero().body.hp, expected);
                } else {
                    send_as_shown(&mut walk, command);
                }
            }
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
