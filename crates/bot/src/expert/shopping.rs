//! Selling and restocking, which pay only through the purchase that follows.

use bonecrown_rules::{Command, Run, Stage, WareKind};

use super::Expert;
use super::choices::replaced;

/// What new goods are expected to add, beyond their price, for a purse that can buy one.
const NEW_GOODS_WORTH: f64 = 0.03;
/// As a share of a relic's price. Past it, the next shop is the better use of the gold.
const DEAREST_RESTOCK: f64 = 0.4;

impl Expert {
    /// What to do first, or instead, when `chosen` is the best of the plain choices.
    pub(super) fn trade_before(&self, run: &Run, chosen: Command) -> Option<Command> {
        match chosen {
            Command::Leave => self.is_worth_restocking(run).then_some(Command::Restock),
            _ => {
                let slot = replaced(run, &chosen)?;
                run.sale_price(slot).map(|_| Command::SellRelic { slot })
            }
        }
    }

    fn is_worth_restocking(&self, run: &Run) -> bool {
        let (Some(price), Stage::Shop(wares)) = (run.restock_price(), run.stage()) else {
            return false;
        };
        let relics = wares.iter().filter(|ware| matches!(ware.kind, WareKind::Relic(_)));
        let prices: Vec<_> = relics.map(|ware| run.price(ware.kind).as_f64()).collect();
        let usual_price = prices.iter().sum::<f64>() / prices.len().max(1) as f64;
        let (gold, left) = (run.hero().gold, run.hero().gold - price);
        let cost = self.gold_worth(run, gold) - self.gold_worth(run, left);
        let is_cheap = price.as_f64() <= DEAREST_RESTOCK * usual_price && cost < NEW_GOODS_WORTH;
        is_cheap && price <= gold && left.as_f64() >= usual_price
    }
}
