//! Reads conditions and counts off the state of a run. Nothing here changes it or draws chance.

use enumset::EnumSet;

use crate::content::{
    Among, ComboMatch, Condition, Count, DiceRow, DieFilter, FLOORS_PER_ACT, FLOORS_PER_CYCLE,
    Hook, Reads, Room, Side, Source, Stat,
};
use crate::state::{Combat, Enemy, Fighter, Hero, State};
use crate::value::{Amount, Decimal, DiceSet, Face, Hand, MAX_DICE, Throw};

/// A hand being scored, or just scored.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayedHand {
    /// `None` at a trigger that has no hand.
    pub(crate) hand: Option<Hand>,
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
    pub(crate) play: PlayedHand,
    pub(crate) combo: Option<ComboMatch>,
    pub(crate) chosen_die: Option<usize>,
    pub(crate) overkill: Amount,
    /// How many triggers led to this one.
    pub(crate) depth: u8,
    /// Set when the deed could be repeated at will, and so earns nothing lasting.
    pub(crate) farmed: bool,
    /// Set for the player's hand and its combo, which gain block from what a crown stops.
    pub(crate) earns_crown_block: bool,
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
    /// The Cycle, and its floor.
    pub(crate) depth: (u32, u8),
    pub(crate) throw: &'a Throw,
    /// What the dice of `throw` are made of. The Curse's are plain.
    pub(crate) own: &'a DiceRow,
    pub(crate) play: PlayedHand,
    pub(crate) combo: Option<ComboMatch>,
    pub(crate) overkill: Amount,
}

impl<'a> Facts<'a> {
    /// As the player sees the run, with no foe and no hand.
    #[inline]
    pub(crate) fn of_hero(state: &'a State) -> Self {
        Self {
            hero: Some(&state.hero),
            combat: state.is_in_fight().then_some(&state.combat),
            room: state.room(),
            depth: (state.cycle, state.floor),
            own: &state.hero.body.loadout.dice,
            ..Self::alone(&state.hero.body, &state.combat.throw)
        }
    }

    #[inline]
    pub(crate) fn of(state: &'a State, owner: Side, cause: &'a Cause) -> Self {
        let enemy = match (owner, cause.foe) {
            (Side::Enemy(position), _) | (_, Some(Side::Enemy(position))) => {
                state.combat.enemies.get(position)
            }
            (Side::Hero, _) => None,
        };
        let foe =
            if owner == Side::Hero { enemy.map(|it| &it.body) } else { Some(&state.hero.body) };
        Self {
            owner: state.fighter(owner),
            foe,
            enemy,
            throw: cause.throw.as_ref().unwrap_or(&state.combat.throw),
            own: cause.throw.map_or(&state.hero.body.loadout.dice, |_| &DiceRow::PLAIN),
            play: cause.play,
            combo: cause.combo,
            overkill: cause.overkill,
            ..Self::of_hero(state)
        }
    }

    /// A fighter and its dice, outside any run.
    pub(crate) fn alone(owner: &'a Fighter, throw: &'a Throw) -> Self {
        Self {
            owner,
            foe: None,
            enemy: None,
            hero: None,
            combat: None,
            room: None,
            depth: (0, 0),
            throw,
            own: &DiceRow::PLAIN,
            play: PlayedHand::default(),
            combo: None,
            overkill: Amount::ZERO,
        }
    }

    /// All that is read in counting a hand of the owner's against the foe.
    pub(crate) fn counting_reads(&self) -> EnumSet<Reads> {
        let of_foe = self.foe.map(|foe| foe.loadout.steps.struck_reads);
        self.owner.loadout.steps.scoring_reads | of_foe.unwrap_or_default()
    }

    /// The hook's amount here and now, or `None` if it does not apply.
    pub(crate) fn amount(&self, hook: &Hook) -> Option<Decimal> {
        let (entry, source) = (&*hook.entry, &hook.source);
        let is_barred = || entry.unless.iter().any(|condition| self.holds(condition, source));
        if !self.all_hold(&entry.conditions, source) || is_barred() {
            return None;
        }
        entry.per.as_ref().map_or(Some(hook.amount), |count| {
            entry.amount_for(hook.amount, self.count_per(count, source))
        })
    }

    pub(crate) fn all_hold(&self, conditions: &[Condition], source: &Source) -> bool {
        conditions.iter().all(|condition| self.holds(condition, source))
    }

    pub(super) fn holds(&self, condition: &Condition, source: &Source) -> bool {
        let hands = self.hands_meeting(condition, source);
        match self.play.hand {
            Some(hand) => hands.contains(hand),
            None => !hands.is_empty() && !condition.reads().contains(Reads::Hand),
        }
    }

    /// The hands for which the condition holds: all or none, unless it is about the kind of hand.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn hands_meeting(&self, condition: &Condition, source: &Source) -> EnumSet<Hand> {
        let play = &self.play;
        let hp_up_to = |it: &Fighter, share| it.hp.cmp_share(share, it.max_hp).is_le();
        let holds = match *condition {
            Condition::Any(ref options) => {
                return options.iter().flat_map(|it| self.hands_meeting(it, source)).collect();
            }
            Condition::Hand(hands) => return hands,
            Condition::Family(family) => return family.hands(),
            Condition::RankFrom(lowest) => return lowest.below().complement(),
            Condition::RankUpTo(highest) => return highest.above().complement(),
            Condition::SameHand => return play.previous.into_iter().collect(),
            Condition::NewHand => return play.earlier.complement(),
            Condition::HigherHand => return play.previous.map(Hand::above).unwrap_or_default(),
            Condition::Parrying => play.parry,
            Condition::Die(ref filter) => !self.dice(filter, source).is_empty(),
            Condition::AllScoring(ref filter) => (play.dice - self.dice(filter, source)).is_empty(),
            Condition::AllDiffer => self.faces(play.dice) == play.dice.len(),
            Condition::Combo => self.combo.is_some(),
            Condition::ComboWith(element) => {
                self.combo.is_some_and(|combo| combo.elements.contains(element))
            }
            Condition::AtLeast(ref count, least) => self.count(count, source) >= least.into(),
            Condition::AtMost(ref count, most) => self.count(count, source) <= most.into(),
            Condition::HpUpTo(share) => hp_up_to(self.owner, share),
            Condition::FullHp => self.owner.missing_hp().is_zero(),
            Condition::FoeHpUpTo(share) => self.foe.is_some_and(|foe| hp_up_to(foe, share)),
            Condition::FoeFullHp => self.foe.is_some_and(|foe| foe.missing_hp().is_zero()),
            Condition::FoeAttacking | Condition::Attacking => {
                self.enemy.is_some_and(Enemy::will_attack)
            }
            Condition::Fight(rank) => self.combat.is_some_and(|combat| combat.rank == rank),
            Condition::Room(room) => self.room == Some(room),
            Condition::KnackUsed => self.combat.is_some_and(|combat| combat.knack_used),
        };
        if holds { EnumSet::all() } else { EnumSet::new() }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn count(&self, count: &Count, source: &Source) -> Amount {
        let (pool, (cycle, floor)) = (&self.throw.pool, self.depth);
        let of_combat = |read: fn(&Combat) -> Amount| self.combat.map(read);
        let of_hero = |read: fn(&Hero) -> Amount| self.hero.map(read);
        let dice = |filter| self.dice(filter, source);
        let value = match *count {
            Count::Dice(ref filter) => Some(Amount::count(dice(filter).len())),
            Count::Pips(ref filter) => Some(pool.pips(dice(filter))),
            Count::Faces(ref filter) => Some(Amount::count(self.faces(dice(filter)))),
            Count::Pairs(ref filter) => {
                let counts = pool.counts(dice(filter));
                Some(Face::ALL.into_iter().map(|face| (counts.of(face) / 2).into()).sum())
            }
            Count::Elements => {
                let elements: EnumSet<_> = pool.iter().filter_map(|(_, die)| die.element).collect();
                Some(Amount::count(elements.len()))
            }
            Count::DiceOf(material) => self.hero.map(|hero| {
                let made_of = hero.body.loadout.dice.made_of(material);
                Amount::count((made_of & DiceSet::first(hero.pool_size())).len())
            }),
            Count::Materials => {
                of_hero(|hero| Amount::count(hero.body.loadout.dice.different_materials()))
            }
            Count::CarvedFaces => {
                of_hero(|hero| Amount::count(hero.body.loadout.dice.carved_faces()))
            }
            Count::ComboDice => self.combo.map(|combo| Amount::count(combo.dice.len())),
            Count::HandRank => self.play.hand.map(|hand| hand.rank().into()),
            Count::HandLevel => {
                self.play.hand.map(|it| u32::from(self.owner.loadout.levels.of(it.family())).into())
            }
            Count::Floors => {
                Some(Amount::from(cycle) * FLOORS_PER_CYCLE.into() + Amount::from(floor))
            }
            Count::ActFloor => floor.checked_sub(1).map(|it| (it % FLOORS_PER_ACT + 1).into()),
            Count::RelicsWith(filter) => {
                Some(Amount::count(self.owner.loadout.relics.count(filter, source)))
            }
            Count::HandDamage => Some(self.play.damage),
            Count::Overkill => Some(self.overkill),
            Count::RerollsLeft => Some(self.throw.rerolls_left.into()),
            Count::RerollsUsed => Some(self.throw.rerolls_used.into()),
            Count::Turn => Some(of_combat(|combat| combat.turn.into()).unwrap_or(Amount::ONE)),
            Count::Enemies => of_combat(|combat| Amount::count(combat.living().count())),
            Count::Interference => of_combat(|combat| Amount::count(combat.afflictions.len())),
            Count::Status(status) => Some(self.owner.statuses.get(status)),
            Count::FoeStatus(status) => self.foe.map(|foe| foe.statuses.get(status)),
            Count::Stacks => Some(self.owner.stacks(*source)),
            Count::KnackCharges => of_hero(Hero::knack_charges),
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

    /// As `count`, for `per`, where a retriggered die counts again.
    #[inline]
    pub(super) fn count_per(&self, count: &Count, source: &Source) -> Amount {
        if let Count::Dice(filter) = count
            && filter.among == Among::Scoring
        {
            return self.with_retriggers(self.dice(filter, source));
        }
        self.count(count, source)
    }

    /// The most that `count_per` can be for these scoring dice, whatever the spare ones show.
    pub(super) fn most(&self, count: &Count, source: &Source) -> Amount {
        let reads = count.reads();
        if !reads.contains(Reads::SpareDice) {
            return self.count_per(count, source);
        }
        let unread =
            if reads.contains(Reads::ScoringDice) { DiceSet::EMPTY } else { self.play.dice };
        let per_die = if reads.contains(Reads::Pips) { Face::SIX.pips() } else { 1 };
        self.with_retriggers(self.throw.pool.in_play() - unread) * per_die.into()
    }

    fn with_retriggers(&self, dice: DiceSet) -> Amount {
        if self.play.retriggers == [0; MAX_DICE] {
            return Amount::count(dice.len());
        }
        Amount::count(dice.iter().map(|die| 1 + usize::from(self.play.retriggers[die])).sum())
    }

    /// `source` is the content that has the filter.
    #[inline]
    pub(crate) fn dice(&self, filter: &DieFilter, source: &Source) -> DiceSet {
        let pool = &self.throw.pool;
        let all = pool.in_play();
        let scoring = self.play.dice;
        let mut dice = match filter.among {
            Among::All => all,
            Among::Scoring => scoring,
            Among::Spare => all - scoring,
            Among::Held => self.throw.held,
            Among::Rolled => all - self.throw.held,
            Among::Marked => self.throw.marked,
        };
        if !filter.faces.is_empty() {
            dice = dice & pool.showing_any(filter.faces);
        }
        if let Some(element) = filter.element {
            dice = dice & element.dice(pool);
        }
        if filter.this {
            dice = dice & source.die().map(DiceSet::one).unwrap_or_default();
        }
        if let Some(material) = filter.material {
            dice = dice & self.own.made_of(material);
        }
        if filter.carved {
            dice = dice & self.own.carved;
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
}
