//! What each relic, material and family's levels have added over a run.

use bonecrown_rules::{Amount, Credit, Event, Id, Op, Side, Source, SourceKind};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contribution {
    /// A relic, a material, or the glossary's term for a family's levels.
    pub(crate) kind: SourceKind,
    pub(crate) id: Id,
    /// How much less the run's hands would have been worth without it.
    pub(crate) worth: Amount,
    /// Added to hands.
    pub(crate) block: Amount,
    /// How often it was used, or acted outside a hand's arithmetic.
    pub(crate) firings: Amount,
}

/// One entry for each source, so its size depends on the content and not on the length of the run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Contributions(pub(crate) Vec<Contribution>);

impl Contributions {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For one command: the credits of its hand, and its events.
    pub(crate) fn add(&mut self, credits: &[Credit], events: &[Event]) {
        for Credit { source, worth, .. } in credits {
            self.of(source.kind, source.id).worth += *worth;
        }
        let is_owned = |it: &Source| matches!(it.kind, SourceKind::Relic | SourceKind::Material);
        for event in events {
            match event {
                Event::HandScored { by: Side::Hero, steps, .. } => {
                    for step in steps.iter().filter(|it| it.op == Op::Block && is_owned(&it.source))
                    {
                        let block = Amount::new(f64::from(step.amount) as u64);
                        self.of(step.source.kind, step.source.id).block += block;
                    }
                }
                Event::Triggered { owner: Side::Hero, source } if is_owned(source) => {
                    self.of(source.kind, source.id).firings += Amount::ONE;
                }
                Event::RelicUsed { id } => self.of(SourceKind::Relic, *id).firings += Amount::ONE,
                _ => {}
            }
        }
    }

    fn of(&mut self, kind: SourceKind, id: Id) -> &mut Contribution {
        let known = self.0.iter().position(|it| (it.kind, it.id) == (kind, id));
        let position = known.unwrap_or_else(|| {
            let (worth, block, firings) = Default::default();
            self.0.push(Contribution { kind, id, worth, block, firings });
            self.0.len() - 1
        });
        &mut self.0[position]
    }
}
