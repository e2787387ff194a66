//! What the player may know of a choice before making it. Nothing here draws chance.

use super::Run;
use crate::content::{Echo, EchoOrigin, Encounter, Hook, Room, Rule, RunScore, Side, Stat, Trait};
use crate::play::{Command, Engine, Item, Needs, Refusal, Tool, boss_on, needs_of, require};
use crate::scoring::{Credit, Score};
use crate::state::{Enemy, Intent, Stage, WareKind};
use crate::value::{Amount, DiceSet, DieChange};

impl Run {
    /// The scores of `offers`, without their arithmetic.
    pub fn scores(&self, target: usize, parry: bool) -> Vec<Score> {
        if self.state.stage != Stage::Combat {
            return Vec::new();
        }
        self.now().scorer(target, parry).offers()
    }

    /// The first of `scores`; `None` outside a fight.
    pub fn strongest(&self, target: usize) -> Option<Score> {
        self.forecaster().strongest(target)
    }

    /// The hand of the highest rank on offer; `None` outside a fight.
    pub fn highest(&self, target: usize) -> Option<Score> {
        self.now().check_fight().ok()?;
        self.now().scorer(target, false).highest()
    }

    /// The dice that can be held without counting against the hold limit.
    pub fn free_holds(&self) -> DiceSet {
        self.state.free_holds()
    }

    /// The dice that stand for any face.
    pub fn wild_dice(&self) -> DiceSet {
        self.state.hero.body.loadout.hand_rules().wild_in(&self.state.combat.throw.pool)
    }

    /// What each enemy hit has gained because the fight has gone on too long.
    pub fn enrage(&self) -> Amount {
        self.state.enrage(self.rules())
    }

    /// Whether hands take the values of the opposite rank.
    pub fn is_mirrored(&self) -> bool {
        self.state.is_mirrored()
    }

    /// What skipping a choice of relics pays.
    pub fn skip_gold(&self) -> Amount {
        self.now().reward_gold(self.state.hero.body.loadout.whole(Stat::SkipGold))
    }

    /// Who waits in a boss room of this act's map.
    pub fn boss_at(&self, node: usize) -> Option<&Encounter> {
        let node = self.state.map.nodes.get(node).filter(|node| node.room == Room::Boss)?;
        boss_on(&self.rules, &self.state, node.floor)
    }

    /// How often this Cycle's Curse must be felled.
    pub fn curse_phases(&self) -> u8 {
        self.now().curse_phases()
    }

    /// The echo that this Cycle's last fight begins with.
    pub fn coming_echo(&self) -> (&Echo, EchoOrigin) {
        let state = &self.state;
        state.echoes.for_cycle(self.rules(), state.cycle, self.now().curse_phases() - 1)
    }

    /// The score for going on from here and falling on the first floor of the next Cycle.
    pub fn score_for_falling_next(&self) -> RunScore {
        self.rules().run_score(self.state.cycles_cleared, 1, self.state.tally.run.damage)
    }

    /// Prices follow the player's relics and modifiers, never the Cycle.
    pub fn price(&self, ware: WareKind) -> Amount {
        self.now().price(ware)
    }

    /// What the shop pays for the relic, if it can be sold now.
    pub fn sale_price(&self, slot: usize) -> Option<Amount> {
        self.now().sale_price(slot).ok()
    }

    /// `None` unless the player is in a shop that restocks.
    pub fn restock_price(&self) -> Option<Amount> {
        self.now().restock_price().ok()
    }

    /// What each relic, material and hand level would add to the hand of this command. Empty for any other.
    pub fn credits(&self, command: Command) -> Vec<Credit> {
        let (Command::Score { hand, target, parry }, Ok(())) = (command, self.check(command))
        else {
            return Vec::new();
        };
        let scorer = self.now().scorer(target, parry);
        scorer.best(hand).map(|score| scorer.credits(&score)).unwrap_or_default()
    }

    /// Whether the die could take this change, were it on offer.
    pub fn check_die_change(&self, die: usize, change: DieChange) -> Result<(), Refusal> {
        self.now().check_die_change(die, change)
    }

    /// How many faces a rest site carves; `None` under rules without carving.
    pub fn rest_carving(&self) -> Option<u8> {
        self.now().rest_faces()
    }

    /// Whether these rules let the player put their relics in another order.
    pub fn can_relics_move(&self) -> bool {
        self.rules.game.relics_move
    }

    pub fn are_shops_empty(&self) -> bool {
        self.state.hero.body.loadout.has(Rule::EmptyShops)
    }

    /// What it takes to use the item now, or why it cannot be used.
    pub fn readiness(&self, item: Item) -> Result<Needs, Refusal> {
        self.readiness_of(item.into())
    }

    /// As [`Run::readiness`], for the knack too.
    pub fn readiness_of(&self, tool: Tool) -> Result<Needs, Refusal> {
        require(self.ending().is_none(), Refusal::RunOver)?;
        Ok(needs_of(self.now().check_ready(tool)?))
    }

    /// Whether the tool can be used now, and this die is of the kind that it works on.
    pub fn takes_die(&self, tool: Tool, die: usize) -> bool {
        self.now().check_ready(tool).is_ok_and(|hooks| self.now().takes_die(hooks, die))
    }

    /// Whether the tool can be used now, and chance decides what it does.
    pub fn is_gamble(&self, tool: Tool) -> bool {
        let is_random =
            |hook: &Hook| hook.traits.contains(Trait::Random) || hook.entry.chance.is_some();
        self.now().check_ready(tool).is_ok_and(|hooks| hooks.iter().any(is_random))
    }

    /// For a relic with a limit, how many more times it can fire in its period.
    pub fn uses_left(&self, slot: usize) -> Option<u32> {
        let hooks = self.state.hero.relics.get(slot)?.hooks(self.rules());
        hooks.filter_map(|hook| self.state.hero.body.uses_left(&hook)).min()
    }

    /// The damage of every attack that is shown, before block. The Curse's hand is not counted.
    pub fn incoming(&self) -> Amount {
        let combat = &self.state.combat;
        combat.living().map(|position| self.threat(&combat.enemies[position])).sum()
    }

    /// What each hit of this enemy would deal now, before block.
    pub fn hit_damage(&self, enemy: &Enemy) -> Amount {
        self.hit_damage_with(enemy, Amount::ZERO)
    }

    /// As `hit_damage`, for a hit whose base is `extra` more, such as a guess at The Curse's hand.
    pub fn hit_damage_with(&self, enemy: &Enemy, extra: Amount) -> Amount {
        self.now().hit_damage(enemy, extra)
    }

    /// The damage of this enemy's attack if one is shown, before block.
    pub fn threat(&self, enemy: &Enemy) -> Amount {
        if enemy.intent != Intent::Attack {
            return Amount::ZERO;
        }
        // By id, since the caller may have read this enemy from JSON, which has no `def`.
        let hits = self.rules().enemies[enemy.id].hits.get();
        self.hit_damage(enemy) * hits.into()
    }

    /// What the shop's healing would restore now.
    pub fn shop_healing(&self) -> Amount {
        self.forecaster().foresee(|engine| engine.heal_at_shop()).healed(Side::Hero)
    }

    /// What resting would restore now, with all that it sets off.
    pub fn rest_healing(&self) -> Amount {
        let rest = |engine: &mut Engine| engine.rest_in_place(Command::Rest);
        self.forecaster().foresee(rest).healed(Side::Hero)
    }
}
