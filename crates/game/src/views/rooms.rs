//! Rewards, shops, rest sites and events.

use bonecrown_rules::{
    Amount, Command, Describer, EventOption, Id, OwnedRelic, Rules, Run, Text, Tint, Upgrade,
    Visit, Ware, WareKind, text,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Availability, Card, RelicCard, refusal};
use super::dice::{CarvingView, MaterialView};
use super::levels::LevelView;

#[derive(Serialize, TS)]
pub(super) struct RewardView {
    /// Already paid.
    gold: Amount,
    /// Already in the player's slots.
    found: Vec<Card>,
    /// Consumables that there was no room for; `take_consumable` takes the first.
    waiting: Vec<Card>,
    take_consumable_refusal: Option<Text>,
    /// `take_upgrade` takes one of these, and `leave` passes them by.
    upgrades: Vec<UpgradeView>,
    /// Choices of upgrades that come after this one.
    more_upgrades: usize,
    /// While there are any, one must be taken or all skipped before `leave`.
    relics: Vec<RelicChoice>,
    /// Choices of relics that come after this one.
    more_choices: usize,
    skip_gold: Amount,
}

#[derive(Serialize, TS)]
struct RelicChoice {
    /// As it would be once taken: above level 1, taking it tempers the one owned.
    #[serde(flatten)]
    relic: RelicCard,
    #[serde(flatten)]
    availability: Availability,
}

#[derive(Serialize, TS)]
struct UpgradeView {
    #[serde(flatten)]
    goods: Goods,
    refusal: Option<Text>,
}

#[derive(Serialize, TS)]
pub(super) struct ShopView {
    wares: Vec<WareView>,
    /// None in a shop that does not restock.
    restock: Option<RestockView>,
}

#[derive(Serialize, TS)]
struct RestockView {
    price: Amount,
    refusal: Option<Text>,
}

#[derive(Serialize, TS)]
struct WareView {
    #[serde(flatten)]
    goods: Goods,
    price: Amount,
    sold: bool,
    #[serde(flatten)]
    availability: Availability,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Goods {
    Relic {
        relic: RelicCard,
    },
    Consumable {
        consumable: Card,
    },
    Temper,
    Heal {
        hp: Amount,
    },
    /// As the family would be once it is taken.
    Level {
        level: LevelView,
    },
    Gold {
        gold: Amount,
    },
    /// `take_upgrade` names the `die` and the `face`. One that is bought waits as an upgrade.
    Carving {
        carving: CarvingView,
    },
    /// `take_upgrade` names the `die`. One that is bought waits as an upgrade.
    Material {
        material: MaterialView,
    },
}

#[derive(Serialize, TS)]
pub(super) struct RestView {
    /// What resting would really heal.
    healing: Amount,
    /// The relics that can be tempered.
    temper_slots: Vec<usize>,
    regain_parry_refusal: Option<Text>,
    /// How many faces `carve` turns to a value of the player's choice; none under rules without it.
    carving_faces: Option<u8>,
}

#[derive(Serialize, TS)]
pub(super) struct EventView {
    id: Id,
    name: Text,
    icon: String,
    tint: Tint,
    story: Text,
    options: Vec<OptionView>,
    /// Once an option is chosen, there is nothing to do but `leave`.
    result: Option<EventResult>,
}

#[derive(Serialize, TS)]
struct OptionView {
    label: Text,
    /// What it asks for and surely does; may be empty.
    text: Text,
    /// Empty unless it is a gamble.
    chances: Vec<Chance>,
    refusal: Option<Text>,
}

#[derive(Serialize, TS)]
struct Chance {
    /// 0 to 1.
    chance: f64,
    text: Text,
}

#[derive(Serialize, TS)]
struct EventResult {
    option: usize,
    story: Text,
    /// May be empty.
    text: Text,
}

fn as_taken(run: &Run, id: Id) -> RelicCard {
    let relic = run.hero().relic(id).map_or(OwnedRelic::new(id), |owned| owned.tempered());
    RelicCard::new(run.rules(), &relic)
}

impl RewardView {
    pub(super) fn new(run: &Run) -> Self {
        let (loot, legal) = (run.loot(), run.legal());
        let cards = |ids: &[Id]| ids.iter().map(|&id| Card::consumable(run.rules(), id)).collect();
        let choice = |(choice, &id)| RelicChoice {
            relic: as_taken(run, id),
            availability: Availability::of(run, |replace| Command::TakeRelic { choice, replace }),
        };
        let upgrade = |(choice, &upgrade)| {
            let goods = Goods::of_upgrade(run, upgrade)?;
            let takes_it = |command: &Command| matches!(*command, Command::TakeUpgrade { choice: it, .. } if it == choice);
            let is_open = upgrade.changes_a_die() && legal.iter().any(takes_it);
            let refusal = refusal(run, Command::take_upgrade(choice)).filter(|_| !is_open);
            Some(UpgradeView { goods, refusal })
        };
        Self {
            gold: loot.gold,
            upgrades: loot.upgrades.iter().enumerate().filter_map(upgrade).collect(),
            more_upgrades: loot.later_upgrades.len(),
            found: cards(&loot.found),
            waiting: cards(&loot.waiting),
            take_consumable_refusal: refusal(run, Command::TakeConsumable),
            relics: loot.offers.first().into_iter().flatten().enumerate().map(choice).collect(),
            more_choices: loot.offers.len().saturating_sub(1),
            skip_gold: run.skip_gold(),
        }
    }
}

impl ShopView {
    pub(super) fn new(run: &Run, wares: &[Ware]) -> Self {
        let view = |(item, ware): (usize, &Ware)| WareView {
            goods: Goods::new(run, ware),
            price: run.price(ware.kind),
            sold: ware.sold,
            availability: Availability::of(run, |slot| Command::Buy { item, slot }),
        };
        let restock = |price| RestockView { price, refusal: refusal(run, Command::Restock) };
        Self {
            wares: wares.iter().enumerate().map(view).collect(),
            restock: run.restock_price().map(restock),
        }
    }
}

impl Goods {
    fn new(run: &Run, ware: &Ware) -> Self {
        match ware.kind {
            WareKind::Relic(id) if ware.sold => {
                let relic = run.hero().relic(id).copied().unwrap_or(OwnedRelic::new(id));
                Self::Relic { relic: RelicCard::new(run.rules(), &relic) }
            }
            WareKind::Relic(id) => Self::Relic { relic: as_taken(run, id) },
            WareKind::Consumable(id) => {
                Self::Consumable { consumable: Card::consumable(run.rules(), id) }
            }
            WareKind::Heal => Self::Heal { hp: run.shop_healing() },
            WareKind::Level(family) if ware.sold => {
                let level = run.hero().levels.of(family);
                Self::Level { level: LevelView::new(run.rules(), family, level) }
            }
            WareKind::Level(family) => Self::Level { level: LevelView::next(run, family) },
            WareKind::Carving(it) => Self::Carving { carving: CarvingView::new(run, it) },
            WareKind::Material(id) => Self::Material { material: MaterialView::new(run, id) },
            _ => Self::Temper,
        }
    }

    fn of_upgrade(run: &Run, upgrade: Upgrade) -> Option<Self> {
        let body = &run.hero().body;
        Some(match upgrade {
            Upgrade::Level(family) => Self::Level { level: LevelView::next(run, family) },
            Upgrade::Relic(id) => Self::Relic { relic: as_taken(run, id) },
            Upgrade::Consumable(id) => {
                Self::Consumable { consumable: Card::consumable(run.rules(), id) }
            }
            Upgrade::Gold(gold) => Self::Gold { gold },
            Upgrade::Heal(hp) => Self::Heal { hp: hp.min(body.max_hp - body.hp) },
            Upgrade::Carving(it) => Self::Carving { carving: CarvingView::new(run, it) },
            Upgrade::Material(id) => Self::Material { material: MaterialView::new(run, id) },
            _ => return None,
        })
    }
}

impl RestView {
    pub(super) fn new(run: &Run) -> Self {
        let can_temper = |slot: &usize| run.check(Command::Temper { slot: *slot }).is_ok();
        Self {
            healing: run.rest_healing(),
            temper_slots: (0..run.hero().relics.len()).filter(can_temper).collect(),
            regain_parry_refusal: refusal(run, Command::RegainParry),
            carving_faces: run.rest_carving(),
        }
    }
}

impl EventView {
    pub(super) fn new(run: &Run, visit: &Visit) -> Self {
        let rules = run.rules();
        let event = &rules.events[visit.event];
        let result = visit.answer.map(|(option, outcome)| {
            let chosen = &event.options[option];
            let outcome = &chosen.outcomes[outcome];
            let text =
                join(rules.describe().option_effects(chosen), rules.describe().outcome(outcome));
            EventResult { option, story: Text::named(&outcome.story), text }
        });
        let option_view = |(option, def)| OptionView {
            refusal: refusal(run, Command::Choose { option }),
            ..OptionView::new(rules, def)
        };
        Self {
            id: event.id,
            name: Text::named(&event.name),
            icon: event.icon.clone(),
            tint: event.tint,
            story: Text::named(&event.story),
            options: event.options.iter().enumerate().map(option_view).collect(),
            result,
        }
    }
}

impl OptionView {
    fn new(rules: &Rules, option: &EventOption) -> Self {
        let mut view = Self {
            label: Text::named(&option.label),
            text: rules.describe().option(option),
            chances: Vec::new(),
            refusal: None,
        };
        if let [sure] = option.outcomes.as_slice() {
            view.text = join(view.text, rules.describe().outcome(sure));
            return view;
        }
        for outcome in &option.outcomes {
            let text = Describer::or_nothing(rules.describe().outcome(outcome));
            view.chances.push(Chance { chance: option.chance_of(outcome), text });
        }
        view
    }
}

/// An option on one line, for the codex.
pub(super) fn option_line(rules: &Rules, option: &EventOption) -> Text {
    let view = OptionView::new(rules, option);
    let line = |it: Chance| {
        let chance = (it.chance * 100.0).round_ties_even() / 100.0;
        text!("card-chance", chance, effects = it.text)
    };
    let effects = [view.text].into_iter().chain(view.chances.into_iter().map(line));
    Describer::labelled(&option.label, Text::paragraph(effects))
}

fn join(first: Text, second: Text) -> Text {
    Text::paragraph([first, second]).marked()
}
