//! How well a fight stands, in HP: what the player has, less what the enemies will still take.

use bonecrown_rules::{ACTS, Amount, Enemy, FLOORS_PER_ACT, Rank, Run, Stage, Status};

use super::hp_share;

const DEATH: f64 = -1e6;
/// How much more the last HP are worth than the first, as a share of max HP.
const FEAR: f64 = 0.25;
/// What a turn of interference, guarding or summoning costs, as a share of max HP.
const NUISANCE: f64 = 0.015;
/// A hand has one target, so each enemy wastes about this much of a turn in overkill.
pub(super) const TURNS_WASTED_PER_ENEMY: f64 = 0.45;
/// The HP that The Curse takes per turn before Cycle scaling, its interfering turns included.
const CURSE_DAMAGE_PER_TURN: Amount = Amount::new(50);
/// The block that spare dice give without any effort.
const USUAL_BLOCK: f64 = 2.0;

/// What stays the same over the choices of one turn.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) damage_per_turn: f64,
    max_hp: f64,
    /// What a Parry charge saves when it is kept for later.
    parry_worth: f64,
    pub(super) consumable_worth: f64,
    /// The floor of the fight; a rehearsal that has left it has won.
    floor: u8,
}

impl Outlook {
    pub(super) fn new(run: &Run, damage_per_turn: f64) -> Self {
        let max_hp = run.hero().body.max_hp.as_f64();
        let floors_left = run.act() * FLOORS_PER_ACT - run.floor();
        let is_last_act = run.act() == ACTS;
        let parry_share = match floors_left {
            0 if is_last_act => 0.15,
            0 => 0.08,
            _ if is_last_act => 0.45,
            _ => 0.22,
        };
        let hero = run.hero();
        let is_laden = hero.consumables.len() >= hero.stats().consumable_slots;
        let consumable_share = match (is_last_act && floors_left == 0, is_laden, run.combat().rank)
        {
            (true, ..) => 0.01,
            (_, _, Rank::Boss) => 0.07,
            (_, true, _) => 0.06,
            _ => 0.16,
        };
        Self {
            damage_per_turn: damage_per_turn.max(1.0),
            max_hp,
            parry_worth: parry_share * max_hp,
            consumable_worth: consumable_share * max_hp,
            floor: run.floor(),
        }
    }

    pub(super) fn value(&self, run: &Run) -> f64 {
        let hero = run.hero();
        if !hero.body.is_alive() {
            return DEATH;
        }
        let statuses = &hero.body.statuses;
        let is_over = *run.stage() != Stage::Combat || run.floor() != self.floor;
        let coming = if is_over {
            0.0
        } else {
            self.coming_harm(run) + 1.5 * statuses.get(Status::Burn).as_f64()
        };
        let regained = statuses.get(Status::Regen).as_f64() * 1.5;
        let hp = hero.body.hp.as_f64();
        let expected_share = ((hp - 0.5 * coming) / self.max_hp).clamp(0.0, hp_share(run));
        hp + regained - coming
            + FEAR * self.max_hp * (expected_share + 0.08).ln()
            + self.parry_worth * f64::from(hero.parries)
    }

    /// The HP lost to each turn that the fight lasts.
    pub(super) fn harm_per_turn(&self, run: &Run) -> f64 {
        let combat = run.combat();
        combat.living().map(|enemy| self.threat(run, &combat.enemies[enemy])).sum()
    }

    /// The living enemies, in the order in which they are best killed.
    pub(super) fn kill_order<'a>(&self, run: &'a Run) -> Vec<(usize, &'a Enemy)> {
        let combat = run.combat();
        let mut enemies: Vec<_> = combat.living().map(|it| (it, &combat.enemies[it])).collect();
        let urgency = |enemy| self.threat(run, enemy) / self.turns_to_kill(enemy);
        enemies.sort_by(|(_, one), (_, other)| urgency(other).total_cmp(&urgency(one)));
        enemies
    }

    /// The lesser harm of killing the summons in their turn, and of ignoring them.
    fn coming_harm(&self, run: &Run) -> f64 {
        let order = self.kill_order(run);
        let harm = |kills_summons: bool| {
            let is_hunted = |enemy: &Enemy| kills_summons || !enemy.summoned;
            let last_master = order.iter().rposition(|(_, enemy)| !enemy.summoned).unwrap_or(0);
            let hunted = order[..=last_master].iter().filter(|(_, enemy)| is_hunted(enemy));
            let length: f64 = hunted.map(|(_, enemy)| self.turns_to_kill(enemy)).sum();
            let mut turns = 0.0;
            let of_enemy = |&(_, enemy): &(usize, &Enemy)| {
                turns += if is_hunted(enemy) { self.turns_to_kill(enemy) } else { 0.0 };
                self.harm_within(
                    run,
                    enemy,
                    if is_hunted(enemy) { turns.min(length) } else { length },
                )
            };
            order.iter().map(of_enemy).sum::<f64>()
        };
        let has_summons = order.iter().any(|(_, enemy)| enemy.summoned);
        if has_summons { harm(true).min(harm(false)) } else { harm(true) }
    }

    fn turns_to_kill(&self, enemy: &Enemy) -> f64 {
        let body = &enemy.body;
        let burn = body.statuses.get(Status::Burn).as_f64();
        let left = (body.hp.as_f64() + body.block.as_f64() - 1.5 * burn).max(0.0);
        let softened = if body.statuses.get(Status::Exposed).is_zero() { 0.0 } else { 0.2 };
        let limit = enemy.crown().map_or(f64::INFINITY, |crown| crown.limit.as_f64());
        (left / self.damage_per_turn.min(limit) - softened).max(0.0) + TURNS_WASTED_PER_ENEMY
    }

    fn attack(&self, run: &Run, enemy: &Enemy) -> f64 {
        let damage = match run.rules().enemies.get(enemy.id) {
            Some(def) => run.hit_damage(enemy) * def.hits.get().into(),
            None => run.hit_damage_with(enemy, CURSE_DAMAGE_PER_TURN),
        };
        (damage.as_f64() - USUAL_BLOCK).max(0.0)
    }

    fn threat(&self, run: &Run, enemy: &Enemy) -> f64 {
        self.attack(run, enemy) / f64::from(enemy.turn_limit.max(1)) + NUISANCE * self.max_hp
    }

    /// The harm from an enemy that takes about `turns` more hands to kill. It attacks only if it
    /// outlives its countdown, which grows likelier over a turn or so either side.
    fn harm_within(&self, run: &Run, enemy: &Enemy, turns: f64) -> f64 {
        let (first, period) =
            (f64::from(enemy.countdown.max(1)), f64::from(enemy.turn_limit.max(1)));
        let first_attack = ((turns - first + 0.25) / 1.3).clamp(0.0, 1.0);
        let later_attacks = ((turns - first - 1.0) / period).max(0.0);
        self.attack(run, enemy) * (first_attack + later_attacks) + NUISANCE * self.max_hp * turns
    }
}
