use super::RULES;
use crate::content::{Effect, Stat};

#[test]
fn no_modifier_hands_out_tempers() {
    for modifier in &RULES.modifiers {
        for hook in modifier.hooks() {
            let tempers =
                matches!(hook.entry.effect, Effect::Temper | Effect::Stat(Stat::TopLevel));
            assert!(!tempers, "{}", modifier.id);
        }
    }
}
