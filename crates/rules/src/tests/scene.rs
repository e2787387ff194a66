//! A run that a test can arrange freely: its dice, build and room are set instead of drawn.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::state::Fighter;
use crate::*;

/// Has a great deal of HP and does nothing for eight turns.
pub(super) const DUMMY: &str = "dummy";

pub(super) fn id(text: &str) -> Id {
    text.parse().unwrap()
}

/// `"3 3f 5"`: faces, each with `f`, `i`, `l` or `w` for its element.
pub(super) fn pool(dice: &str) -> Pool {
    let die = |text: &str| Die {
        face: Face::try_from(text[..1].parse::<u8>().unwrap()).unwrap(),
        element: "filw".find(&text[1..]).filter(|_| text.len() > 1).map(|it| Element::ALL[it]),
    };
    dice.split_whitespace().map(die).collect()
}

pub(super) fn edit(files: &mut DataFiles, name: &str, change: impl FnOnce(&mut Value)) {
    let mut data = files.parse(name).unwrap();
    change(&mut data);
    files.replace(name, data.to_string()).unwrap();
}

/// The first release's data, which never changes, under the current revision of the engine.
/// Scenarios run on it, so that tuning the game breaks none of them.
pub(super) fn frozen() -> DataFiles {
    let release = DataFiles::default().of_ruleset(1).unwrap();
    let texts = release.names().map(|name| (name.into(), release.text(name).unwrap().into()));
    release.only(texts.collect(), RULES_VERSION).unwrap()
}

/// Its data under its own revision.
pub(super) fn first_release() -> Arc<Rules> {
    Arc::new(Rules::load(&DataFiles::default().of_ruleset(1).unwrap()).unwrap())
}

/// The frozen data and the dummy, with a Wanderer of 85 HP.
pub(super) fn files() -> DataFiles {
    let mut files = frozen();
    add_dummy(&mut files);
    edit(&mut files, "archetypes.json", |data| data["entries"][0]["hp"] = json!(85));
    files
}

pub(super) fn add_dummy(files: &mut DataFiles) {
    edit(files, "enemies.json", |enemies| {
        enemies["entries"].as_array_mut().unwrap().push(json!({
            "id": DUMMY, "name": "Dummy", "icon": "target-dummy", "tint": "earth",
            "rank": "common", "act": 1, "minion": true,
            "base": { "hp": 1000, "damage": 10, "turn_limit": 8, "gold": 10 },
            "attack": { "name": "Swing" }, "pattern": [{ "name": "Sway" }],
        }));
    });
}

pub(super) fn rules() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(Rules::load(&files()).unwrap()));
    Arc::clone(&RULES)
}

pub(super) fn rules_with(file: &str, change: impl FnOnce(&mut Value)) -> Arc<Rules> {
    let mut files = files();
    edit(&mut files, file, change);
    Arc::new(Rules::load(&files).unwrap())
}

pub(super) struct Scene {
    pub(super) run: Run,
    /// Of the latest action.
    pub(super) events: Vec<Event>,
}

/// Arranging.
impl Scene {
    /// A Wanderer on the first map, with 85 HP and no relic or gold.
    pub(super) fn new() -> Self {
        Self::seeded(0)
    }

    pub(super) fn seeded(seed: u32) -> Self {
        Self::of(rules(), "wanderer", seed)
    }

    pub(super) fn of(rules: Arc<Rules>, archetype: &str, seed: u32) -> Self {
        let run = Run::start(rules, Setup::new(id(archetype), seed.to_string()), None).unwrap();
        let mut scene = Self { run, events: Vec::new() };
        let signature = scene.run.hero().relics[0].source();
        scene.act(|engine| engine.lose_relic(signature));
        scene.gold(0)
    }

    /// Naming a relic twice tempers it.
    pub(super) fn relic(mut self, relic: &str) -> Self {
        self.act(|engine| engine.gain_relic(id(relic), None));
        self
    }

    pub(super) fn consumable(mut self, consumable: &str) -> Self {
        self.run.state.hero.consumables.push(id(consumable));
        self
    }

    pub(super) fn skill(mut self, skill: &str) -> Self {
        self.run.state.hero.skills.push(id(skill));
        self.act(|engine| engine.refresh_build());
        self
    }

    pub(super) fn modifier(mut self, modifier: &str) -> Self {
        self.act(|engine| engine.take_modifier(id(modifier)));
        self
    }

    pub(super) fn hp(mut self, hp: u64) -> Self {
        self.run.state.hero.body.hp = hp.into();
        self
    }

    pub(super) fn gold(mut self, gold: u64) -> Self {
        self.run.state.hero.gold = gold.into();
        self
    }

    /// Stands on `floor` (1 to 45) of `cycle`, in a room that has not opened yet.
    pub(super) fn at(mut self, cycle: u32, floor: u8, room: Room) -> Self {
        let growth = self.run.rules().hp_growth(cycle);
        let state = &mut self.run.state;
        (state.cycle, state.floor, state.growth) = (cycle, floor, growth);
        (state.has_won, state.cycles_cleared) = (cycle > 0, cycle.saturating_sub(1));
        state.act = floor.div_ceil(FLOORS_PER_ACT);
        state.map = Map::single(state.act_floor(), room);
        self
    }

    /// Enters a room of this kind, on floor 5 unless `at` chose another, with its usual triggers.
    pub(super) fn enter(mut self, room: Room) -> Self {
        let floor = if self.run.floor() == 0 { 5 } else { self.run.floor() };
        let cycle = self.run.cycle();
        self = self.at(cycle, floor, room);
        self.act(|engine| {
            engine.fire(Side::Hero, content::Trigger::Enter, &scoring::Cause::default());
            engine.open_room(room);
        });
        self
    }

    pub(super) fn event(mut self, event: &str) -> Self {
        self = self.at(0, 5, Room::Event);
        self.run.state.stage = Stage::Event(Visit { event: id(event), answer: None });
        self
    }

    /// Begins a fight of the first enemy's rank. In Act 1 enemies have their base figures.
    pub(super) fn fight(mut self, enemies: &[&str]) -> Self {
        let ids: Vec<_> = enemies.iter().map(|enemy| id(enemy)).collect();
        let rank = self.run.rules().enemies[ids[0]].rank;
        self.act(|engine| engine.begin_fight_with(rank, &ids));
        self
    }

    pub(super) fn spar(self) -> Self {
        self.fight(&[DUMMY])
    }

    /// Replaces the dice on the table; see [`pool`].
    pub(super) fn dice(&mut self, dice: &str) -> &mut Self {
        self.run.state.combat.throw.pool = pool(dice);
        self
    }

    pub(super) fn enemy_hp(&mut self, enemy: usize, hp: u64) -> &mut Self {
        self.run.state.combat.enemies[enemy].body.hp = hp.into();
        self
    }

    /// Makes the enemy attack once the player has scored.
    pub(super) fn provoke(&mut self, enemy: usize) -> &mut Self {
        let enemy = &mut self.run.state.combat.enemies[enemy];
        (enemy.countdown, enemy.intent) = (1, Intent::Attack);
        self
    }

    /// Makes the enemy's next move the one of its pattern with this name.
    pub(super) fn intend(&mut self, enemy: usize, name: &str) -> &mut Self {
        let pattern = &self.run.rules().enemies[self.enemy(enemy).id].pattern;
        let index = pattern.iter().position(|step| step.name == name).unwrap();
        let enemy = &mut self.run.state.combat.enemies[enemy];
        enemy.intent = Intent::Move { index, escalation: None };
        enemy.countdown = enemy.countdown.max(2);
        self
    }

    /// Afflicts the player at once, as if from the first enemy.
    pub(super) fn afflict(&mut self, kind: Interference) -> &mut Self {
        self.act(|engine| engine.interfere(Side::Enemy(0), kind, 1, scoring::Cause::default()))
    }

    pub(super) fn status(&mut self, who: Side, status: Status, stacks: u64) -> &mut Self {
        self.act(|engine| engine.add_status(who, status, stacks.into()))
    }
}

/// Acting.
impl Scene {
    pub(super) fn act(&mut self, action: impl FnOnce(&mut play::Engine)) -> &mut Self {
        self.events.clear();
        action(&mut self.run.engine(Some(&mut self.events)));
        self
    }

    pub(super) fn send(&mut self, command: Command) -> &mut Self {
        self.events.clear();
        self.run.apply(command, Some(&mut self.events)).unwrap();
        self
    }

    pub(super) fn refusal(&self, command: Command) -> Refusal {
        self.run.check(command).unwrap_err()
    }

    pub(super) fn reroll(&mut self, hold: &[usize]) -> &mut Self {
        self.send(Command::Reroll { hold: hold.iter().copied().collect() })
    }

    /// Against the first enemy that can be targeted. The enemies then act, and a new turn begins.
    pub(super) fn score(&mut self, hand: Hand) -> &mut Self {
        self.send(Command::Score { hand, target: self.target(), parry: false })
    }

    pub(super) fn parry(&mut self, hand: Hand) -> &mut Self {
        self.send(Command::Score { hand, target: self.target(), parry: true })
    }

    /// Ends the turn with a lone 1: three damage and no block.
    pub(super) fn pass(&mut self) -> &mut Self {
        self.dice("1").score(Hand::HighDie)
    }

    /// Leaves each enemy on 1 HP with no block, and passes until the fight is won.
    pub(super) fn win(&mut self) -> &mut Self {
        while *self.run.stage() == Stage::Combat {
            assert!(self.run.combat().turn < 100, "passing does not hurt these enemies");
            for enemy in &mut self.run.state.combat.enemies {
                enemy.body.hp = enemy.body.hp.min(Amount::ONE);
                enemy.body.block = Amount::ZERO;
                enemy.intent = Intent::Wait;
            }
            self.dice("1");
            let is_hurt = |&enemy: &usize| self.run.strongest(enemy).unwrap().damage > Amount::ZERO;
            let target = self.run.combat().targets().find(is_hurt).unwrap_or(self.target());
            self.send(Command::Score { hand: Hand::HighDie, target, parry: false });
        }
        self
    }

    pub(super) fn use_relic(&mut self, die: Option<usize>, target: Option<usize>) -> &mut Self {
        self.send(Item::Relic(0).command(die, target))
    }

    pub(super) fn use_knack(&mut self, die: Option<usize>) -> &mut Self {
        self.send(Tool::Knack.command(die, None))
    }

    pub(super) fn use_consumable(
        &mut self,
        die: Option<usize>,
        target: Option<usize>,
    ) -> &mut Self {
        self.send(Item::Consumable(0).command(die, target))
    }
}

/// Looking.
impl Scene {
    pub(super) fn hero(&self) -> &Fighter {
        &self.run.hero().body
    }

    pub(super) fn enemy(&self, position: usize) -> &Enemy {
        &self.run.combat().enemies[position]
    }

    fn target(&self) -> usize {
        self.run.combat().targets().next().unwrap()
    }

    /// What the hand would do to the first enemy that can be targeted.
    pub(super) fn preview(&self, hand: Hand) -> Score {
        let mut offers = self.run.offers(self.target(), false).into_iter();
        offers.find(|offer| offer.score.hand == hand).expect("the hand is on offer").score
    }

    pub(super) fn hands(&self) -> Vec<Hand> {
        self.run.offers(self.target(), false).iter().map(|offer| offer.score.hand).collect()
    }

    pub(super) fn faces(&self) -> Vec<u8> {
        self.run.combat().throw.pool.iter().map(|(_, die)| die.face.pips()).collect()
    }

    pub(super) fn rerolls(&self) -> u8 {
        self.run.combat().throw.rerolls_left
    }

    pub(super) fn afflictions(&self) -> Vec<Interference> {
        self.run.combat().afflictions.iter().map(|affliction| affliction.kind).collect()
    }

    /// The HP that `side` lost in the latest action.
    pub(super) fn lost(&self, side: Side) -> Amount {
        let loss = |event: &Event| match *event {
            Event::Damaged { who, lost, .. } if who == side => Some(lost),
            _ => None,
        };
        self.events.iter().filter_map(loss).sum()
    }

    /// The block that `side` gained in the latest action, even if it has faded since.
    pub(super) fn block_gained(&self, side: Side) -> Amount {
        let gain = |event: &Event| match *event {
            Event::BlockChanged { who, gained, .. } if who == side => Some(gained),
            _ => None,
        };
        self.events.iter().filter_map(gain).sum()
    }

    /// The first figure that `side`'s `status` rose to in the latest action, or zero.
    pub(super) fn status_raised_to(&self, side: Side, wanted: Status) -> Amount {
        let rise = |event: &Event| match *event {
            Event::StatusChanged { who, status, gained: true, stacks } => {
                (who == side && status == wanted).then_some(stacks)
            }
            _ => None,
        };
        self.events.iter().find_map(rise).unwrap_or_default()
    }
}
