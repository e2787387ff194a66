use bonecrown_rules::Text;

/// Messages for the player, which last until the game is closed.
#[derive(Clone, Default)]
pub(crate) struct Notices {
    texts: Vec<Text>,
    /// The same, for a released method that lends them.
    english: Vec<String>,
}

impl Notices {
    pub(crate) fn texts(&self) -> &[Text] {
        &self.texts
    }

    pub(crate) fn in_english(&self) -> &[String] {
        &self.english
    }

    /// One that is there already is not repeated.
    pub(super) fn add(&mut self, notice: Text) {
        if !self.texts.contains(&notice) {
            self.english.push(notice.to_string());
            self.texts.push(notice);
        }
    }

    /// Drops every notice that is this message, whatever its arguments.
    pub(super) fn withdraw(&mut self, id: &str) {
        while let Some(position) = self.texts.iter().position(|it| it.id() == Some(id)) {
            self.texts.remove(position);
            self.english.remove(position);
        }
    }
}
