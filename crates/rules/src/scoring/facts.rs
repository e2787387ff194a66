//! Reads conditions and counts off the state of a run. Nothing here changes it or draws chance.

use enumset::EnumSet;

use crate::content::{
    Among, ComboMatch, Condition, Count, DieFilter, Entry, Hook, Reads, Room, Side, Source, Stat,
};
use crate::state::{Combat, Enemy, Fighter, Hero, State};
use crate::value::{Amount, Decimal, DiceSet, Face, Hand, MAX_DICE, Throw};

/// A hand being scored, or just scored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayedHand {
    pub(crate) hand: Hand,
    pub(crate) dice: DiceSet,
    pub(crate) parry: bool,
    /// The scorer's hand before this one, and all its hands of this fight.
    pub(crate) previous: Option<Hand>,
    pub(crate) earlier: EnumSet<Hand>,
    /// How many more times each die counts.
    pub(crate) retriggers: [u8; MAX_DICE],
    /// Zero until the hand has been counted.
    pub(crate) damage: Amount,
}

/// What set a trigger off.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cause {
    pub(crate) foe: Option<Side>,
    /// The Curse's dice; otherwise the player's are meant.
    pub(crate) throw: Option<Throw>,
    pub(crate) play: Option<PlayedHand>,
    pub(crate) combo: Option<ComboMatch>,
    pub(crate) chosen_die: Option<usize>,
    pub(crate) overkill: Amount,
    /// How many triggers led to this one.
    pub(crate) depth: u8,
    /// Set when the deed could be repeated at will, and so earns nothing lasting.
    pub(crate) farmed: bool,
}

/// The run as one fighter sees it.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub(crate) owner: &'a Fighter,
    pub(crate) foe: Option<&'a Fighter>,
    /// The owner or the foe, whichever is an enemy.
    pub(crate) enemy: Option<&'a Enemy>,
    pub(crate) hero: Option<&'a Hero>,
    pub(crate) combat: Option<&'a Combat>,
    pub(crate) room: Option<Room>,
    pub(crate) throw: &'a Throw,
    pub(crate) play: Option<PlayedHand>,
    pub(crate) combo: Option<ComboMatch>,
    pub(crate) overkill: Amount,
}

impl<'a> Facts<'a> {
    /// A fighter and its dice, outside any run.
    pub(crate) fn alone(owner: &'a Fighter, throw: &'a Throw) -> Self {
        Self {
            owner,
            foe: None,
            enemy: None,
            hero: None,
            combat: None,
            room: None,
            throw,
            play: None,
            combo: None,
            overkill: Amount::ZERO,
        }
    }

    /// The same moment as the foe sees it.
    pub(crate) fn reversed(&self) -> Option<Self> {
        Some(Self { owner: self.foe?, foe: Some(self.owner), ..*self })
    }

    /// The hook's amount here and now, or `None` if it does not apply.
    #[inline]
    pub(crate) fn amount(&self, hook: &Hook) -> Option<Decimal> {
        let entry = &*hook.entry;
        if !self.allows(entry, hook.source) {
            return None;
        }
        let Some(count) = entry.per else {
            return Some(hook.amount);
        };
        let counted = self.count(count, hook.source) + self.retriggers(count);
        let steps =
            entry.every.map_or(counted.get(), |every| counted.get() / u64::from(every.get()));
        let times = steps.min(entry.at_most.map_or(u64::MAX, u64::from));
        (times > 0).then(|| hook.amount.times(times.into()))
    }

    pub(crate) fn allows(&self, entry: &Entry, source: Source) -> bool {
        self.all_hold(&entry.conditions, source)
            && !entry.unless.iter().any(|condition| self.holds(condition, source))
    }

    pub(crate) fn all_hold(&self, conditions: &[Condition], source: Source) -> bool {
        conditions.iter().all(|condition| self.holds(condition, source))
    }

    pub(crate) fn holds(&self, condition: &Condition, source: Source) -> bool {
        let played = |test: &dyn Fn(&PlayedHand) -> bool| self.play.as_ref().is_some_and(test);
        let hp_up_to = |it: &Fighter, share| it.hp.cmp_share(share, it.max_hp).is_le();
        match *condition {
            Condition::Hand(hands) => played(&|play| hands.contains(play.hand)),
            Condition::Family(family) => played(&|play| play.hand.family() == Some(family)),
            Condition::RankFrom(lowest) => played(&|play| play.hand >= lowest),
            Condition::RankUpTo(highest) => played(&|play| play.hand <= highest),
            Condition::SameHand => played(&|play| play.previous == Some(play.hand)),
            Condition::NewHand => played(&|play| !play.earlier.contains(play.hand)),
            Condition::HigherHand => played(&|play| play.previous.is_some_and(|it| play.hand > it)),
            Condition::Parrying => played(&|play| play.parry),
            Condition::AllScoring(filter) => {
                played(&|play| (play.dice - self.dice(filter)).is_empty())
            }
            Condition::AllDiffer => played(&|play| self.faces(play.dice) == play.dice.len()),
            Condition::Combo => self.combo.is_some(),
            Condition::ComboWith(element) => {
                self.combo.is_some_and(|combo| combo.elements.contains(element))
            }
            Condition::AtLeast(count, least) => self.count(count, source) >= least.into(),
            Condition::AtMost(count, most) => self.count(count, source) <= most.into(),
            Condition::HpUpTo(share) => hp_up_to(self.owner, share),
            Condition::FullHp => self.owner.missing_hp().is_zero(),
            Condition::FoeHpUpTo(share) => self.foe.is_some_and(|foe| hp_up_to(foe, share)),
            Condition::FoeFullHp => self.foe.is_some_and(|foe| foe.missing_hp().is_zero()),
            Condition::FoeAttacking | Condition::Attacking => {
                self.enemy.is_some_and(Enemy::will_attack)
            }
            Condition::Fight(rank) => self.combat.is_some_and(|combat| combat.rank == rank),
            Condition::Room(room) => self.room == Some(room),
        }
    }

    pub(crate) fn count(&self, count: Count, source: Source) -> Amount {
        let pool = &self.throw.pool;
        let of_play = |read: fn(&PlayedHand) -> Amount| self.play.as_ref().map(read);
        let of_combat = |read: fn(&Combat) -> Amount| self.combat.map(read);
        let of_hero = |read: fn(&Hero) -> Amount| self.hero.map(read);
        let value = match count {
            Count::Dice(filter) => Some(Amount::count(self.dice(filter).len())),
            Count::Pips(filter) => Some(pool.pips(self.dice(filter))),
            Count::Faces(filter) => Some(Amount::count(self.faces(self.dice(filter)))),
            Count::Pairs(filter) => {
                let counts = pool.counts(self.dice(filter));
                Some(Face::ALL.into_iter().map(|face| (counts.of(face) / 2).into()).sum())
            }
            Count::Elements => {
                let elements: EnumSet<_> = pool.iter().filter_map(|(_, die)| die.element).collect();
                Some(Amount::count(elements.len()))
            }
            Count::ComboDice => self.combo.map(|combo| Amount::count(combo.dice.len())),
            Count::HandRank => of_play(|play| play.hand.rank().into()),
            Count::HandDamage => of_play(|play| play.damage),
            Count::Overkill => Some(self.overkill),
            Count::RerollsLeft => Some(self.throw.rerolls_left.into()),
            Count::RerollsUsed => Some(self.throw.rerolls_used.into()),
            Count::Turn => Some(of_combat(|combat| combat.turn.into()).unwrap_or(Amount::ONE)),
            Count::Enemies => of_combat(|combat| Amount::count(combat.living().count())),
            Count::Interference => of_combat(|combat| Amount::count(combat.afflictions.len())),
            Count::Status(status) => Some(self.owner.statuses.get(status)),
            Count::FoeStatus(status) => self.foe.map(|foe| foe.statuses.get(status)),
            Count::Stacks => Some(self.owner.stacks(source)),
            Count::Block => Some(self.owner.block),
            Count::MaxHp => Some(self.owner.max_hp),
            Count::MissingHp => Some(self.owner.missing_hp()),
            Count::Attack => self.enemy.map(|enemy| enemy.damage),
            Count::Gold => of_hero(|hero| hero.gold),
            Count::Relics => of_hero(|hero| Amount::count(hero.relics.len())),
            Count::EmptyRelicSlots => of_hero(|hero| {
                hero.body.loadout.whole(Stat::RelicSlots) - Amount::count(hero.relics.len())
            }),
            Count::Consumables => of_hero(|hero| Amount::count(hero.consumables.len())),
            Count::Parries => of_hero(|hero| hero.parries.into()),
            Count::Stat(stat) => Some(self.owner.loadout.whole(stat)),
        };
        value.unwrap_or_default()
    }

    fn retriggers(&self, count: Count) -> Amount {
        match (count, &self.play) {
            (Count::Dice(filter), Some(play)) if filter.among == Among::Scoring => {
                let again = |position: usize| play.retriggers[position].into();
                self.dice(filter).iter().map(again).sum()
            }
            _ => Amount::ZERO,
        }
    }

    pub(crate) fn dice(&self, filter: DieFilter) -> DiceSet {
        let pool = &self.throw.pool;
        let all = pool.in_play();
        let scoring = self.play.map_or(DiceSet::EMPTY, |play| play.dice);
        let mut dice = match filter.among {
            Among::All => all,
            Among::Scoring => scoring,
            Among::Spare => all - scoring,
            Among::Held => self.throw.held,
            Among::Rolled => all - self.throw.held,
        };
        if !filter.faces.is_empty() {
            dice = dice & pool.showing_any(filter.faces);
        }
        if let Some(element) = filter.element {
            dice = dice & element.dice(pool);
        }
        if filter.lone {
            let matched = Face::ALL.into_iter().filter(|&face| pool.showing(face).len() > 1);
            dice = dice - pool.showing_any(matched.collect());
        }
        dice
    }

    fn faces(&self, dice: DiceSet) -> usize {
        let counts = self.throw.pool.counts(dice);
        Face::ALL.into_iter().filter(|&face| counts.of(face) > 0).count()
    }

    /// All that is read in counting a hand of the owner's against the foe.
    pub(crate) fn counting_reads(&self) -> EnumSet<Reads> {
        let of_foe = self.foe.map(|foe| foe.loadout.struck_reads);
        self.owner.loadout.scoring_reads.union(of_foe.unwrap_or_default())
    }

    /// The value of each of the hook's conditions and counts that the dice have no part in.
    pub(crate) fn circumstances(&self, hook: &Hook) -> impl Iterator<Item = u64> {
        let conditions = hook.entry.all_conditions().filter(|it| it.reads().is_empty());
        let count = hook.entry.per.filter(|count| count.reads().is_empty());
        let every = hook.entry.every.map_or(1, |every| every.get().into());
        let held = conditions.map(|condition| self.holds(condition, hook.source).into());
        held.chain(count.map(|count| self.count(count, hook.source).get() / every))
    }

    pub(crate) fn of(state: &'a State, owner: Side, cause: &'a Cause) -> Self {
        let (foe, enemy) = match (owner, cause.foe) {
            (Side::Enemy(position), _) => {
                (Some(&state.hero.body), state.combat.enemies.get(position))
            }
            (Side::Hero, Some(Side::Enemy(position))) => {
                let enemy = state.combat.enemies.get(position);
                (enemy.map(|enemy| &enemy.body), enemy)
            }
            (Side::Hero, _) => (None, None),
        };
        Self {
            owner: state.fighter(owner),
            foe,
            enemy,
            hero: Some(&state.hero),
            combat: state.is_in_fight().then_some(&state.combat),
            room: state.room(),
            throw: cause.throw.as_ref().unwrap_or(&state.combat.throw),
            play: cause.play,
            combo: cause.combo,
            overkill: cause.overkill,
        }
    }
}
