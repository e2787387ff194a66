use bonecrown_game::{Game, GameData};
use serde_json::{Value, json};

use super::{Data, SharedHost};

/// Far more than a run of a few Cycles takes.
const MOST_COMMANDS: usize = 5_000;

pub(crate) struct Client {
    pub(crate) host: SharedHost,
    data: GameData,
    game: Game<SharedHost>,
}

impl Client {
    pub(crate) fn new(data: &Data) -> Self {
        Self::of(data.load())
    }

    pub(crate) fn of(data: GameData) -> Self {
        let host = SharedHost::default();
        Self { game: Game::open(data.clone(), host.clone()).unwrap(), data, host }
    }

    /// A force-quit, and a new start on what was stored.
    pub(crate) fn reopen(&mut self) {
        self.game = Game::open(self.data.clone(), self.host.clone()).unwrap();
    }

    pub(crate) fn reopen_with(&mut self, data: &Data) {
        self.data = data.load();
        self.reopen();
    }

    /// As `reopen_with`, and a run that is on is moved to those rules.
    pub(crate) fn move_to(&mut self, data: &Data) {
        self.reopen_with(data);
        if self.view()["move_warning"].is_string() {
            self.ok(json!({ "type": "move_run" }));
        }
    }

    pub(crate) fn send_text(&mut self, request: impl AsRef<[u8]>) -> Value {
        serde_json::from_str(&self.game.answer(request)).unwrap()
    }

    /// The reply to a request that must be accepted.
    #[track_caller]
    pub(crate) fn ok(&mut self, request: Value) -> Value {
        let reply = self.send_text(request.to_string());
        assert_eq!(reply["ok"], true, "{request} was refused: {}", reply["error"]);
        reply
    }

    /// The error of a request that must be refused, and must store nothing.
    #[track_caller]
    pub(crate) fn refused(&mut self, request: Value) -> Value {
        let stored = self.host.memory().records.clone();
        let mut reply = self.send_text(request.to_string());
        assert_eq!(reply["ok"], false, "{request} was accepted");
        assert_eq!(self.host.memory().records, stored, "{request} changed the save");
        reply["error"].take()
    }

    /// The answer to a query that has no fields and names its answer after itself, like `skills`.
    pub(crate) fn ask(&mut self, query: &str) -> Value {
        self.ok(json!({ "type": query }))[query].take()
    }

    pub(crate) fn view(&mut self) -> Value {
        self.ok(json!({ "type": "look" }))["view"].take()
    }

    pub(crate) fn legal(&mut self) -> Vec<Value> {
        serde_json::from_value(self.ok(json!({ "type": "legal" }))["commands"].take()).unwrap()
    }

    pub(crate) fn start(&mut self, archetype: &str, seed: &str) -> Value {
        self.ok(json!({ "type": "new_run", "archetype": archetype, "seed": seed }))
    }

    /// Sends the legal command that `choose` picks until the view is `done`; returns every event.
    #[track_caller]
    pub(crate) fn play(
        &mut self,
        mut choose: impl FnMut(&Value, &[Value]) -> Value,
        done: impl Fn(&Value) -> bool,
    ) -> Vec<Value> {
        let (mut view, mut events) = (self.view(), Vec::new());
        for _ in 0..MOST_COMMANDS {
            if done(&view) {
                return events;
            }
            let legal = self.legal();
            assert!(!legal.is_empty(), "play stopped at {}", view["screen"]);
            let mut reply = self.ok(choose(&view, &legal));
            events.append(reply["events"].as_array_mut().unwrap());
            view = reply["view"].take();
        }
        panic!("still at {} after {MOST_COMMANDS} commands", view["screen"]);
    }

    /// Plays the first legal command each time, but goes on into Endless at the prompt.
    #[track_caller]
    pub(crate) fn play_until(&mut self, done: impl Fn(&Value) -> bool) -> Vec<Value> {
        let onward = |view: &Value, legal: &[Value]| match view["screen"].as_str() {
            Some("endless_prompt") => json!({ "type": "continue_endless" }),
            _ => legal[0].clone(),
        };
        self.play(onward, done)
    }

    #[track_caller]
    pub(crate) fn play_to_screen(&mut self, screen: &str) -> Vec<Value> {
        self.play_until(|view| view["screen"] == screen)
    }

    /// Stops on entering the room of that floor, in whichever Cycle comes to it first.
    #[track_caller]
    pub(crate) fn play_to_floor(&mut self, floor: u8) -> Vec<Value> {
        self.play_until(|view| view["run"]["floor"] == floor)
    }
}

pub(crate) fn events_of<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["type"] == kind).collect()
}
