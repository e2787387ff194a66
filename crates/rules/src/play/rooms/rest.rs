use crate::content::{Side, Trigger};
use crate::play::{Command, Engine};
use crate::scoring::Cause;

impl Engine<'_> {
    pub(crate) fn rest(&mut self, choice: Command) {
        self.rest_in_place(choice);
        self.move_on();
    }

    pub(crate) fn rest_in_place(&mut self, choice: Command) {
        match choice {
            Command::Temper { slot } => self.temper(slot),
            Command::RegainParry => self.add_parries(1),
            Command::Carve => {
                let faces = self.now().rest_faces().unwrap_or_default();
                self.offer_carving(None, faces);
            }
            _ => self.heal(Side::Hero, self.state.hero.rest_healing()),
        }
        self.fire(Side::Hero, Trigger::Rest, &Cause::default());
    }
}
