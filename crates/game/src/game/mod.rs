//! `Game`, the facade: it parses a request, has the session carry it out, and builds the reply.

mod actions;
mod queries;
mod transfer;
mod watching;

use bonecrown_rules::{Text, text};
use transfer::PendingImport;

use crate::failure::{ErrorCode, Failure};
use crate::protocol::{Answer, Options, Reply, Request, parse};
use crate::replay::Playback;
use crate::session::Session;
use crate::views::{event_view, main_view};
use crate::{EchoImportError, GameData, Host, HostError, ImportedEcho};

/// A clone's cost does not grow with the history, so a host may try each request out on one.
#[derive(Clone)]
pub struct Game<H> {
    session: Session<H>,
    /// The replay that was last opened.
    playback: Option<Playback>,
    pending_import: PendingImport,
}

impl<H: Host> Game<H> {
    /// Loads the profile and the run as they were last committed, and finishes any work that was
    /// cut short when the game last stopped.
    pub fn open(data: GameData, host: H) -> Result<Self, HostError> {
        let session = Session::open(data, host)?;
        Ok(Self { session, playback: None, pending_import: PendingImport::default() })
    }

    /// The reply to one request, both as JSON. A refused request changes nothing.
    pub fn answer(&mut self, request: impl AsRef<[u8]>) -> String {
        let (outcome, options) = match parse(request.as_ref()) {
            Ok((request, options)) => (self.handle(request, options.revision), options),
            Err(failure) => (Err(failure), Options::default()),
        };
        let answer = outcome.unwrap_or_else(|failure| {
            let view = (failure.code == ErrorCode::StaleRevision).then(|| main_view(&self.session));
            Answer { error: Some(failure), view, ..Answer::default() }
        });
        let revision = self.session.profile.revision;
        let reply = Reply { ok: answer.error.is_none(), revision, answer };

        let Session { data, host, .. } = &self.session;
        let language = data.language_for(options.lang.as_deref(), &|tag| host.translation(tag));
        let json = language.applied_to(options.marks, || serde_json::to_string(&reply));
        json.expect("a reply is plain data")
    }

    /// Puts an echo file or share code on the throne, or changes nothing. The echo that it replaces
    /// is kept. If it is stored but its file cannot be written yet, [`Game::notices`] says so.
    pub fn enthrone_echo(&mut self, bytes: &[u8]) -> Result<ImportedEcho, EchoImportError> {
        let echo = ImportedEcho::read(&self.session.data.rules, bytes)?;
        let saved = self.session.transact(|session| session.enthrone_import(echo.clone()));
        saved.map(|_| echo).map_err(|it| EchoImportError::NotSaved { message: it.message })
    }

    /// While a run is on, what to tell a player who changes the echo on the throne.
    pub fn throne_delay(&self) -> Option<Text> {
        self.session.throne_delay()
    }

    /// For a host that has restored a backup. Each view then carries `explanation`, and the
    /// revision jumps ahead, past any that an open tab has seen.
    pub fn note_recovery(&mut self, explanation: String) {
        self.explain_recovery(explanation.into());
    }

    /// As [`Game::note_recovery`], for any language.
    pub fn explain_recovery(&mut self, explanation: Text) {
        self.session.note_recovery(explanation);
    }

    /// The messages for the player that each view carries, in English.
    pub fn notices(&self) -> &[String] {
        self.session.notices.in_english()
    }

    pub fn host(&self) -> &H {
        &self.session.host
    }

    fn handle(&mut self, request: Request, revision: Option<u64>) -> Result<Answer, Failure> {
        let current = self.session.profile.revision;
        let stale = revision.filter(|&revision| revision != current);
        let events = match (request, stale) {
            (Request::Query(query), _) => return self.query(query),
            (_, Some(stale)) => {
                let message = text!("refusal-stale", current, stale);
                return Err(Failure::new(ErrorCode::StaleRevision, message));
            }
            (Request::Action(action), None) => self.act(action)?,
            (Request::Command(command), None) => self.session.transact(|it| it.play(command))?,
        };
        let events = events.into_iter().map(|event| event_view(&self.session, event)).collect();
        Ok(Answer {
            events: Some(events),
            view: Some(main_view(&self.session)),
            ..Answer::default()
        })
    }
}
