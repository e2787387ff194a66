import { createContext } from 'svelte';
import { addPictures, showPictures } from '../art/pictures.svelte';
import type {
  Action,
  Codex,
  Command,
  CurseView,
  GameEvent,
  Query,
  Reply,
  View,
} from '../generated/protocol';
import { Narrator } from '../narration/narrator.svelte';
import { direct } from '../stage/director';
import { Playback } from '../stage/playback.svelte';
import { Stage } from '../stage/stage.svelte';
import { language } from '../text/language.svelte';
import { t } from '../text/messages';
import { glossary } from '../ui/terms.svelte';
import { toasts } from '../ui/toasts.svelte';
import { frameDrawn } from '../util/after-frame';
import { toastOf } from './event-toasts';
import { Preferences } from './preferences.svelte';
import type { Request, Transport } from './transport';

const RETRY_MS = 1500;
const TURN_WAIT_MS = 20;

/** The result of a command. Listeners get it as the reply arrives, before any of it is animated. */
export type Outcome =
  | { type: 'accepted'; command: Command | Action; events: GameEvent[]; before: View; after: View }
  | { type: 'refused'; command: Command | Action; error: NonNullable<Reply['error']> };

/** Identifies the turn or the screen, so that input meant for an earlier one can be dropped. */
function situation(view: View | null): string | undefined {
  return view?.screen === 'combat' ? `turn ${view.combat.turn}` : view?.screen;
}

/** The language that each view was asked for in. */
const languageOf = new WeakMap<View, string>();

/** The page's one link to the game: it sends requests, and plays each reply onto the screen. */
export class Session {
  /** Whether it shows a recorded run, in which nothing can be done. */
  readonly isReplay: boolean = false;
  readonly narrator = new Narrator();
  readonly stage = new Stage(() => this.preferences.pace);
  readonly playback = new Playback(() => this.preferences.pace);

  /** What is on the screen. While events play, it lags behind the game. */
  view: View | null = $state(null);
  codex: Codex | null = $state.raw(null);
  #boardNames: Record<string, string> = $state.raw({});
  /** Of the view's text. It lags behind the page's language until `retranslate` is done. */
  language = $state(language.tag);
  /** The Curse, from the moment that its fight begins until its reveal has been watched. */
  reveal: CurseView | null = $state.raw(null);
  /** Whether a command is on its way. */
  waiting = $state(false);
  unreachable = $state(false);
  /** Why the last command could not be saved, until one is. */
  saveFailure: string | null = $state(null);

  /** The command in flight, which a screen may start to animate. */
  sent: Command | Action | null = $state.raw(null);
  /** In a replay, the move that is about to be made. */
  intent: Command | null = $state.raw(null);

  #latest: View | null = $state.raw(null);
  #revision = 0;
  /** The ruleset whose codex has been asked for. */
  #codexOf: { rules?: string; lang: string; packChanges?: number } | null = null;
  #background: Promise<Reply | null> | null = null;
  #listeners: ((outcome: Outcome) => void)[] = [];
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: Transport,
    readonly preferences = new Preferences(),
  ) {
    this.listen((outcome) => {
      if (outcome.type === 'accepted') this.narrator.tell(outcome, this.codex);
    });
  }

  /** Whether the screen still shows a turn or a room that the game has left behind. */
  get behind(): boolean {
    return situation(this.view) !== situation(this.#latest);
  }

  /** A title or a ruleset, which a public board names in English. */
  boardName(english: string): string {
    // A board's text could be "constructor".
    const isKnown = Object.hasOwn(this.#boardNames, english);
    return (isKnown && this.#boardNames[english]) || english;
  }

  /** Calls `listener` with the outcome of every command, at any speed. Returns how to unsubscribe. */
  listen(listener: (outcome: Outcome) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Fetches the game as it is now: on loading, on coming back to the tab, and after an outage. */
  async catchUp(): Promise<void> {
    const now = await this.#look();
    if (now && (this.view === null || now.revision !== this.#revision)) {
      this.jumpTo(now.revision, now.view);
    }
  }

  /** Fetches all that is on the screen again, in the language that is now in force. */
  async retranslate(): Promise<void> {
    const now = await this.#look();
    if (!now) return;

    const isRevealing = this.reveal !== null;
    this.jumpTo(now.revision, now.view);
    if (isRevealing && now.view.screen === 'combat') this.reveal = now.view.combat.curse;
  }

  /** The game as it is now. Null if it did not answer, or if a later answer is shown or due. */
  async #look(): Promise<{ revision: number; view: View } | null> {
    const before = this.#revision;
    const [, reply] = await Promise.all([
      this.#loadCodex(this.#rulesOf(this.#latest)),
      this.#exchange({ type: 'look' }),
    ]);
    if (!reply?.view || this.waiting) return null;
    // A revision that is lower with nothing in between means that the game went back to its backup.
    const isOvertaken = this.#revision !== before && reply.revision < this.#revision;
    return isOvertaken ? null : { revision: reply.revision, view: reply.view };
  }

  /** Asks something that changes nothing. Null when the game refused or did not answer. */
  async ask(query: Query): Promise<Reply | null> {
    const reply = await this.#exchange(query);
    if (reply?.error) toasts.warn(reply.error.message);
    return reply?.ok ? reply : null;
  }

  /** Like `ask`, for a caller that deals with a refusal itself. Null when nothing was answered. */
  tryAsk(query: Query): Promise<Reply | null> {
    return this.#exchange(query);
  }

  /** Asks about the very state on the screen. Null, with no complaint, if the game has moved on. */
  async peek(query: Query): Promise<Reply | null> {
    const reply = await this.#exchange(query);
    return reply?.ok && reply.revision === this.#revision && !this.behind ? reply : null;
  }

  /** Sends a command and says whether it was accepted; the player is told why if it was not. */
  async send(command: Command | Action): Promise<boolean> {
    const reply = await this.trySend(command);
    const error = reply?.error;
    if (error && !['stale_revision', 'storage_failed'].includes(error.code)) {
      toasts.warn(error.message);
    }
    return reply?.ok ?? false;
  }

  /** Like `send`, for a caller that shows a refusal itself. Null when nothing was answered. */
  async trySend(command: Command | Action): Promise<Reply | null> {
    // A command made against a screen that is out of date would double the one before it.
    const isStale = this.waiting || this.behind;
    this.playback.finish();
    if (isStale) return null;

    this.waiting = true;
    this.sent = command;
    // The dice are picked up at once, and working through the reply would hold that frame back.
    const isActedOut = this.preferences.pace > 0 && ['reroll', 'score'].includes(command.type);
    const pickedUp = isActedOut && frameDrawn();
    if (this.#background) await this.#background;
    const reply = await this.#exchange({ ...command, revision: this.#revision });
    if (pickedUp) await pickedUp;
    this.waiting = false;
    this.sent = null;
    if (!reply) return null;

    if (reply.ok) this.saveFailure = null;
    if (reply.error?.code === 'storage_failed') this.saveFailure = reply.error.message;
    if (reply.error?.code === 'stale_revision') toasts.warn(t('session-stale'));
    if (reply.error) this.#notify({ type: 'refused', command, error: reply.error });
    if (reply.view && reply.ok)
      this.playOut(command, reply.revision, reply.view, reply.events ?? []);
    else if (reply.view) this.jumpTo(reply.revision, reply.view);
    return reply;
  }

  /**
   * Sends an action that leaves the run alone, between the player's commands: it cuts no animation
   * short, and a move made meanwhile waits for it instead of being dropped.
   */
  async sendInBackground(action: Action): Promise<Reply | null> {
    while (this.waiting || this.#background)
      await new Promise((wake) => setTimeout(wake, TURN_WAIT_MS));
    this.#background = this.#exchange({ ...action, revision: this.#revision }).then((reply) => {
      this.#background = null;
      if (!reply?.ok) return reply;
      this.#revision = reply.revision;
      if (this.view && reply.view) this.view.profile = reply.view.profile;
      return reply;
    });
    const reply = await this.#background;
    if (reply?.error?.code === 'stale_revision') await this.catchUp();
    return reply;
  }

  /** Notifies the listeners of an accepted command, and animates its events. */
  protected playOut(
    command: Command | Action,
    revision: number,
    after: View,
    events: GameEvent[],
  ): void {
    if (this.#latest)
      this.#notify({ type: 'accepted', command, events, before: this.#latest, after });
    this.#show(revision, after, events);
  }

  /** Shows a view with no events to animate. */
  protected jumpTo(revision: number, latest: View): void {
    this.narrator.resume(latest);
    this.#show(revision, latest, []);
  }

  /** Fetches the codex of the ruleset with this fingerprint, or else of the current one. */
  async #loadCodex(rules?: string): Promise<void> {
    const packChanges = this.#latest?.profile.pack_changes;
    const lang = language.tag;
    if (this.#codexOf && this.#codexOf.rules === rules && this.#codexOf.lang === lang) {
      // The first codex is asked for together with the first view, and so goes with it.
      this.#codexOf.packChanges ??= packChanges;
      if (this.#codexOf.packChanges === packChanges) return;
    }
    const asked = (this.#codexOf = { rules, lang, packChanges });
    const { codex, pictures, pack_texts, board_names } =
      (await this.ask({ type: 'codex', rules })) ?? {};
    if (this.#codexOf !== asked) return;
    if (!codex) this.#codexOf = null;
    this.codex = codex ?? this.codex;
    if (codex && !this.isReplay) glossary.terms = codex.glossary;
    if (board_names) this.#boardNames = board_names;
    if (pack_texts && !this.isReplay) void language.learn(pack_texts);
    if (pictures) (this.isReplay ? addPictures : showPictures)(pictures);
  }

  /** A run under other rules has their codex, until the player is back to choosing a new run. */
  #rulesOf(view: View | null): string | undefined {
    return view?.screen === 'run_over' && !this.isReplay ? undefined : view?.run?.other_rules;
  }

  #notify(outcome: Outcome): void {
    for (const listener of this.#listeners) {
      try {
        listener(outcome);
      } catch (error) {
        // A listener that fails must not keep the reply off the screen.
        reportError(error);
      }
    }
  }

  async #exchange(request: Request): Promise<Reply | null> {
    try {
      const lang = language.tag;
      const reply = await this.transport({ ...request, lang, marks: true });
      const view = reply.view ?? reply.frame?.view;
      if (view) languageOf.set(view, lang);
      this.unreachable = false;
      // The game may have gone back to its backup.
      if (reply.error?.code === 'storage_failed') void this.catchUp();
      return reply;
    } catch {
      this.unreachable = true;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => void this.catchUp(), RETRY_MS);
      return null;
    }
  }

  #show(revision: number, latest: View, events: GameEvent[]): void {
    this.playback.finish();
    this.#revision = revision;
    this.#latest = latest;
    this.language = languageOf.get(latest) ?? language.tag;
    void this.#loadCodex(this.#rulesOf(latest));
    const beginsFight = events.some(({ type }) => type === 'fight_started');
    this.reveal = beginsFight && latest.screen === 'combat' ? latest.combat.curse : null;
    // A fight plays out on the view from before the command; anything else is shown at once.
    if (this.view?.screen !== 'combat') this.view = latest;
    this.playback.play(direct(events, this.view, latest, this.stage, this.codex), () => {
      this.stage.clear();
      this.view = latest;
      for (const news of events.map(toastOf)) if (news) toasts.show(news);
    });
  }
}

export const [useSession, provideSession] = createContext<Session>();
