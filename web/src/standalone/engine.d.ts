/** The bindings of `crates/wasm`, which `cargo xtask web` generates. */
declare module 'virtual:engine' {
  /** Records and changes cross as JSON. A rejection's message is shown to the player. */
  export interface Storage {
    read(collection: string, first: number, last: number): Promise<string>;
    readEcho(): Promise<string | undefined>;
    /** The files of an earlier ruleset, by name. */
    fetchRuleset(number: number): Promise<string>;
    /** The engine's Fluent messages in a shipped language. */
    fetchTranslation(tag: string): Promise<string>;
    store(changes: string): Promise<void>;
  }

  export type Rules = { free(): void };

  export class RulesFiles {
    static current(): RulesFiles;
    /** The earlier ruleset that the replaced files lie over, which has to be supplied. */
    missingBase(): number | undefined;
    isBaseAssumed(): boolean;
    supply(number: number, json: string): void;
    replace(name: string, bytes: Uint8Array): void;
    load(): Rules;
  }

  export class Game {
    /** Rejects with an error named `NewerSaveError` for a save of a later version. */
    static open(rules: Rules, storage: Storage): Promise<Game>;
    answer(request: string): Promise<string>;
  }

  export default function init(): Promise<unknown>;
}
