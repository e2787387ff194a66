use enumset::{EnumSet, EnumSetType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::Decimal;

#[derive(Debug, EnumSetType, Serialize, Deserialize, JsonSchema, TS, strum::Display)]
#[enumset(serialize_repr = "list", no_ops)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Element {
    Fire,
    Ice,
    Lightning,
    Wind,
}

impl Element {
    pub(crate) const ALL: [Self; 4] = [Self::Fire, Self::Ice, Self::Lightning, Self::Wind];
}

/// The chance that a rolled die takes an element, and how the elements share that chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ElementOdds {
    total: Decimal,
    weights: [u32; 4],
}

impl ElementOdds {
    /// `any` is shared evenly, and each of `extra` is added for its own element.
    pub(crate) fn new(any: Decimal, extra: [Decimal; 4]) -> Self {
        let weight = |extra: Decimal| any + extra * Decimal::whole(4);
        Self {
            total: extra.into_iter().fold(any, |sum, chance| sum + chance),
            weights: extra.map(|extra| weight(extra).raw().clamp(0, 1 << 24) as u32),
        }
    }

    pub(crate) fn evenly(total: Decimal, elements: EnumSet<Element>) -> Self {
        let weights = Element::ALL.map(|element| elements.contains(element).into());
        Self { total, weights }
    }

    pub(crate) fn total(self) -> Decimal {
        self.total.clamp(Decimal::ZERO, Decimal::ONE)
    }

    pub(crate) fn weights(self) -> impl Iterator<Item = (Element, u32)> + Clone {
        Element::ALL.into_iter().zip(self.weights)
    }

    /// The element that every die is sure to have, if there is one.
    pub(crate) fn certain(self) -> Option<Element> {
        let mut possible = self.weights().filter(|&(_, weight)| weight > 0);
        let (element, _) = possible.next()?;
        (self.total() == Decimal::ONE && possible.next().is_none()).then_some(element)
    }
}
