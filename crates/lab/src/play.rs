//! Plays one run and adds it to a summary.

use std::sync::Arc;

use bonecrown_bot::Bot;
use bonecrown_rules::{
    Amount, Command, Ending, Event, Harm, Id, Rank, Room, Rules, Run, Setup, Side, Stage, Status,
};

use crate::summary::{FightKind, SHARE_PARTS, Tally};
use crate::{Experiment, LabError, Rate, Summary};

/// A fight of the standard run, as far as it has come.
struct Fight {
    kind: FightKind,
    turns: u32,
    hp_lost: Amount,
    max_hp: Amount,
    curse_has_scored: bool,
}

struct Observer<'a> {
    summary: &'a mut Summary,
    fight: Option<Fight>,
    relics_in_act_two: Option<Vec<Id>>,
    last_modifier: Option<Id>,
}

pub(crate) fn run(
    rules: &Arc<Rules>,
    experiment: &Experiment,
    setup: Setup,
    number: u64,
    summary: &mut Summary,
) -> Result<(), LabError> {
    let seed = setup.seed.clone();
    let mut run = Run::start(Arc::clone(rules), setup, None)?;
    let mut bot =
        Bot::new(experiment.bot, number).endless(experiment.endless).without(experiment.without);
    let mut observer =
        Observer { summary, fight: None, relics_in_act_two: None, last_modifier: None };
    let mut events = Vec::new();

    while run.ending().is_none() {
        let is_deep_enough =
            matches!(run.stage(), Stage::CycleComplete(_)) && run.cycle() >= experiment.max_cycles;
        let command = if is_deep_enough { Some(Command::EndRun) } else { bot.choose(&run) };
        let command = command.ok_or_else(|| LabError::Stuck(seed.clone()))?;
        observer.before(&run, command);
        // Events cost time, and only The Curse's own turns need them.
        let is_watched =
            observer.fight.as_ref().is_some_and(|fight| fight.kind == FightKind::Curse);
        run.apply(command, is_watched.then_some(&mut events))
            .map_err(|_| LabError::Stuck(seed.clone()))?;
        observer.after(&run, &events);
        events.clear();
    }
    observer.finish(&run);
    Ok(())
}

impl Observer<'_> {
    fn before(&mut self, run: &Run, command: Command) {
        let summary = &mut *self.summary;
        summary.decisions += 1;
        let note_picks = |picks: &mut Tally<Id, Rate>, offer: &[Id], taken| {
            for (choice, &id) in offer.iter().enumerate() {
                picks.add(id, Rate::of(Some(choice) == taken));
            }
        };
        match command {
            Command::TakeRelic { choice, .. } => {
                note_picks(&mut summary.relic_picks, &run.loot().offers[0], Some(choice));
            }
            Command::SkipRelics => {
                note_picks(&mut summary.relic_picks, &run.loot().offers[0], None);
            }
            Command::ChooseModifier { choice } => {
                let offer = run.stage().modifier_offer();
                note_picks(&mut summary.modifier_picks, offer, Some(choice));
                if let Some(survived) = self.last_modifier.replace(offer[choice]) {
                    summary.modifier_deaths.add(survived, Rate::of(false));
                }
            }
            _ => {}
        }
    }

    fn after(&mut self, run: &Run, events: &[Event]) {
        if run.cycle() > 0 {
            return;
        }
        if run.act() == 2 && self.relics_in_act_two.is_none() {
            self.relics_in_act_two = Some(run.hero().relics.iter().map(|relic| relic.id).collect());
        }
        self.watch_curse(events);
        let is_fighting = *run.stage() == Stage::Combat;
        if is_fighting && self.fight.is_none() {
            self.fight = Some(Fight::begun(run));
        }
        if let Some(fight) = &mut self.fight {
            fight.turns = fight.turns.max(run.combat().turn);
            fight.hp_lost = run.tally().hp_lost_in_fight;
        }
        if let Some(fight) = self.fight.take_if(|_| !is_fighting) {
            self.end_fight(&fight);
        }
    }

    /// What The Curse dealt is counted before block, and with the Burn that its combo left.
    fn watch_curse(&mut self, events: &[Event]) {
        let is_hand = |event: &Event| matches!(event, Event::HandScored { by: Side::Enemy(_), .. });
        let (Some(start), Some(fight)) = (events.iter().position(is_hand), &mut self.fight) else {
            return;
        };
        let dealt = events[start..].iter().map(|event| match *event {
            Event::HandScored { score, .. } => score.damage,
            Event::Damaged { who: Side::Hero, harm: Harm::Effect, lost, blocked, .. } => {
                lost + blocked
            }
            Event::StatusChanged {
                who: Side::Hero,
                status: Status::Burn,
                gained: true,
                stacks,
            } => stacks,
            _ => Amount::ZERO,
        });
        fight.curse_has_scored = true;
        self.summary.curse_damage += Rate::new(dealt.sum::<Amount>().get(), 1);
    }

    fn end_fight(&mut self, fight: &Fight) {
        let harm = fight.hp_lost.get().saturating_mul(SHARE_PARTS) / fight.max_hp.get();
        self.summary.fight_turns.add(fight.kind, Rate::new(fight.turns.into(), 1));
        self.summary.fight_harm.add(fight.kind, Rate::new(harm, 1));
        if fight.kind == FightKind::Curse {
            self.summary.curse_scored += Rate::of(fight.curse_has_scored);
        }
    }

    fn finish(self, run: &Run) {
        let (summary, hero, win) = (self.summary, run.hero(), Rate::of(run.has_won()));
        summary.stalled += u64::from(run.ending() == Some(Ending::Abandoned));
        summary.wins_by_archetype.add(hero.archetype, win);
        for &keystone in hero.skills.iter().filter(|&&id| run.rules().is_keystone(id)) {
            summary.wins_by_keystone.add(keystone, win);
        }
        if let Some(relics) = self.relics_in_act_two {
            summary.wins_from_act_two += win;
            relics.into_iter().for_each(|relic| summary.wins_by_relic.add(relic, win));
        }
        if run.has_won() {
            let score = run.score();
            summary.cycles_cleared.add(score.cycles_cleared, 1);
            summary.damage_points.add(score.total.get(), Rate::new(score.damage_points.get(), 1));
        }
        if let Some(modifier) = self.last_modifier {
            summary.modifier_deaths.add(modifier, Rate::of(!hero.body.is_alive()));
        }
        if let Some(Ending::Fell { by }) = run.ending() {
            summary.deaths.add((run.cycle(), run.floor()), 1);
            by.into_iter().for_each(|enemy| summary.deaths_by_enemy.add(enemy, 1));
        }
    }
}

impl Fight {
    fn begun(run: &Run) -> Self {
        let kind = match run.combat().rank {
            _ if run.room() == Some(Room::Curse) => FightKind::Curse,
            Rank::Common => FightKind::Common,
            Rank::Elite => FightKind::Elite,
            _ => FightKind::Boss,
        };
        Self {
            kind,
            turns: 0,
            hp_lost: Amount::ZERO,
            max_hp: run.hero().body.max_hp,
            curse_has_scored: false,
        }
    }
}
