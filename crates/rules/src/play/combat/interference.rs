use crate::content::{
    AimedInterference, Correction, Interference, Rule, Side, Stat, Status, Trigger,
};
use crate::play::{Engine, Event, Situation};
use crate::scoring::Cause;
use crate::state::{Affliction, Withheld};
use crate::value::{Amount, DiceSet, Rng, Stream};

impl<'a> Situation<'a> {
    /// At the start of a turn that has been dealt its rerolls and the dice `in_play`.
    pub(crate) fn withheld(self, in_play: DiceSet) -> Withheld {
        if self.combat.afflictions.is_empty() {
            return Withheld::default();
        }
        let is_silenced = self.combat.count_of(Interference::Silence) > 0;
        let unsilenced = is_silenced.then(|| self.loadout_with(self.rules, |_| true));
        let loadout = unsilenced.as_ref().unwrap_or(&self.hero.body.loadout);
        let due = self.hero.rerolls_due(loadout);
        Withheld {
            rerolls: due.as_u8().saturating_sub(self.combat.throw.rerolls_left),
            dice: DiceSet::first(loadout.pool_size()) - in_play,
        }
    }

    /// Those of the rarest material, and of them those with most pips on their six faces.
    fn best_dice(self, among: DiceSet) -> DiceSet {
        let merit = |position| {
            let die = self.hero.dice.get(position);
            (die.material.map(|id| self.rules.materials[id].rarity), die.pips())
        };
        let best = among.iter().map(merit).max();
        among.iter().filter(|&die| Some(merit(die)) == best).collect()
    }
}

impl Engine<'_> {
    /// `count` is how many dice it touches, or how many times it is applied.
    pub(crate) fn interfere(&mut self, by: Side, kind: Interference, count: u8, cause: Cause) {
        self.afflict(by, kind, None, count, cause);
    }

    /// Does nothing, and spends no Ward, if no die is of the material that it goes for.
    pub(crate) fn interfere_with_best(
        &mut self,
        by: Side,
        aimed: AimedInterference,
        count: u8,
        cause: Cause,
    ) {
        let hero = &self.state.hero;
        let made_of = aimed.material.map_or(DiceSet::ALL, |it| hero.body.loadout.dice.made_of(it));
        let prey = made_of & DiceSet::first(hero.pool_size());
        if !prey.is_empty() {
            self.afflict(by, aimed.kind, Some(prey), count, cause);
        }
    }

    /// With `prey`, it lands on the best of those dice.
    fn afflict(
        &mut self,
        by: Side,
        kind: Interference,
        prey: Option<DiceSet>,
        count: u8,
        cause: Cause,
    ) {
        let loadout = &self.state.hero.body.loadout;
        let unshaken = loadout.dice.ignores_interference;
        let extra_turns = loadout.whole(Stat::InterferenceTurns).as_u8();
        if loadout.has(Rule::Resists(kind)) || self.spend_status(Side::Hero, Status::Ward) {
            self.emit(|| Event::InterferenceResisted { kind });
            return;
        }

        // Which relic falls silent can change what the rest of the turn does.
        if kind == Interference::Silence && self.leaves_out_chance() {
            return;
        }

        let turns = self.rules.interference_turns(kind).saturating_add(extra_turns);
        let place = [self.state.combat.turn, self.state.combat.afflictions.len() as u32];
        let mut rng = self.state.rng(Stream::Interference, place);
        let (mut dice, mut ignored) = (DiceSet::EMPTY, DiceSet::EMPTY);
        for _ in 0..count {
            let prey = prey.map(|prey| prey - ignored);
            let Some(mut affliction) = self.choose_affliction(kind, turns, prey, &mut rng) else {
                continue;
            };
            ignored |= affliction.dice & unshaken;
            affliction.dice = affliction.dice - unshaken;
            if !kind.touches_dice() || !affliction.dice.is_empty() {
                dice |= affliction.dice;
                self.state.combat.afflictions.push(affliction);
            }
        }
        if dice.is_empty() && !ignored.is_empty() {
            return self.emit(|| Event::InterferenceResisted { kind });
        }
        if kind == Interference::Silence {
            self.state.rebuild_loadout(self.rules);
        }
        self.emit(|| Event::Interfered { by, kind, dice });
        self.fire(Side::Hero, Trigger::Interfered, &Cause { foe: Some(by), ..cause });
    }

    /// `None` when there is nothing left for it to touch.
    fn choose_affliction(
        &self,
        kind: Interference,
        turns: u8,
        prey: Option<DiceSet>,
        rng: &mut Rng,
    ) -> Option<Affliction> {
        let (hero, combat) = (&self.state.hero, &self.state.combat);
        let mut affliction =
            Affliction { kind, turns, dice: DiceSet::EMPTY, hand: None, relic: None };
        match kind {
            Interference::Seal => affliction.hand = Some(hero.body.last_hand?),
            Interference::Silence => {
                let relics = hero.relics.iter().map(|relic| relic.id);
                affliction.relic = Some(rng.pick(relics.filter(|&id| !combat.silences(id)))?);
            }
            _ if kind.touches_dice() => affliction.dice = self.choose_dice(kind, prey, rng)?,
            _ => {}
        }
        Some(affliction)
    }

    /// With no `prey`, it prefers a die that nothing else afflicts.
    fn choose_dice(
        &self,
        kind: Interference,
        prey: Option<DiceSet>,
        rng: &mut Rng,
    ) -> Option<DiceSet> {
        let combat = &self.state.combat;
        let size = self.state.hero.pool_size();
        let open =
            DiceSet::first(size) - combat.afflicted(kind) - combat.afflicted(Interference::Steal);
        if kind == Interference::Steal && open.len() <= 1 {
            return None;
        }
        let untouched = combat.afflictions.iter().fold(open, |dice, other| dice - other.dice);
        let candidates = match prey {
            Some(prey) => self.now().best_dice(open & prey),
            None if untouched.is_empty() => open,
            None => untouched,
        };
        let die = rng.pick(candidates.iter())?;
        if kind != Interference::ChainLock {
            return Some(DiceSet::one(die));
        }
        let neighbour = if die + 1 < size { die + 1 } else { die.saturating_sub(1) };
        Some(DiceSet::one(die) | DiceSet::one(neighbour))
    }

    /// Counts the turn against the interference that covered it; what lands later is untouched.
    pub(crate) fn age_afflictions(&mut self) {
        for affliction in &mut self.state.combat.afflictions {
            affliction.turns = affliction.turns.saturating_sub(1);
        }
    }

    pub(crate) fn end_afflictions(&mut self, ends: impl Fn(&Affliction) -> bool) {
        let afflictions = &mut self.state.combat.afflictions;
        let frees_relic = afflictions.iter().any(|it| it.relic.is_some() && ends(it));
        afflictions.retain(|affliction| !ends(affliction));
        if frees_relic {
            self.state.rebuild_loadout(self.rules);
        }
    }

    /// In the middle of a turn, this also gives back the dice and the rerolls that were withheld.
    pub(crate) fn cleanse(&mut self, cause: Cause) {
        let combat = &mut self.state.combat;
        if combat.afflictions.is_empty() {
            return;
        }
        let mut withheld = std::mem::take(&mut combat.withheld);
        if !self.rules.corrects(Correction::CleansingReturnsWhatWasWithheld) {
            let rerolls = Amount::count(combat.count_of(Interference::Jam)).as_u8();
            withheld = Withheld { rerolls, dice: combat.afflicted(Interference::Steal) };
        }
        let missing_dice = withheld.dice - combat.throw.pool.in_play();
        self.end_afflictions(|_| true);
        self.emit(|| Event::Cleansed);
        if cause.play.hand.is_none() {
            self.roll_by_effect(missing_dice);
            self.add_rerolls(withheld.rerolls.into());
        }
    }
}
