import { FluentBundle, FluentResource } from '@fluent/bundle';
import { english, shipped } from 'virtual:messages';
import { takeFromAddress } from '../util/address';
import { PersistedText } from '../util/persisted.svelte';
import { tagsToMarks } from './marks';
import { negotiate } from './negotiate';

const ENGLISH = 'en';

/** A pack's Fluent file. */
export interface PackText {
  tag: string;
  messages: string;
}

export interface Offer {
  tag: string;
  /** In that language. */
  name: string;
}

/** Later sources replace the messages of earlier ones. */
function bundleOf(tag: string, sources: string[]): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const source of sources) {
    bundle.addResource(new FluentResource(tagsToMarks(source)), { allowOverrides: true });
  }
  return bundle;
}

function offerOf({ tag, messages }: PackText): Offer {
  const name = bundleOf(tag, [messages]).getMessage('language-name')?.value;
  return { tag, name: typeof name === 'string' ? name : tag };
}

const builtIn = bundleOf(ENGLISH, [english]);

/** The language of the page: the player's choice, or else the browser's. */
class Language {
  /** A tag, or nothing to follow the browser. */
  readonly chosen = new PersistedText('language');
  /** Where a message is looked for, in order. The first is of the language in force. */
  bundles: FluentBundle[] = $state.raw([builtIn]);
  /** A language whose file could not be fetched, while it is the one that is wanted. */
  unavailable: Offer | null = $state.raw(null);

  #packTexts: PackText[] = $state.raw([]);
  #shippedTexts = { [ENGLISH]: english } as Record<string, string>;
  #updates = 0;

  readonly tag: string = $derived(this.bundles[0]?.locales[0] ?? ENGLISH);

  readonly offered: Offer[] = $derived(
    [...shipped, ...this.#packTexts.map(offerOf)].filter(
      ({ tag }, index, all) => all.findIndex((other) => other.tag === tag) === index,
    ),
  );

  choose(tag: string): Promise<void> {
    this.chosen.current = tag;
    return this.update();
  }

  async learn(packTexts: PackText[]): Promise<void> {
    if (packTexts.length + this.#packTexts.length === 0) return;
    this.#packTexts = packTexts;
    await this.update();
  }

  /** Puts the wanted language in force, once its messages are here. */
  async update(): Promise<void> {
    const update = ++this.#updates;
    const wanted = negotiate([this.chosen.current, ...navigator.languages], this.offered);
    const isHere = await this.#fetch(wanted?.tag ?? ENGLISH);
    if (update !== this.#updates) return;

    this.unavailable = isHere ? null : (wanted ?? null);
    const tag = isHere ? (wanted?.tag ?? ENGLISH) : this.tag;
    const tags = tag === ENGLISH ? [ENGLISH] : [tag, ENGLISH];
    this.bundles = [...tags.flatMap((each) => this.#bundle(each)), builtIn];
    document.documentElement.lang = tag;
  }

  /** None where English has nothing over it. */
  #bundle(tag: string): FluentBundle[] {
    const added = this.#packTexts.filter((it) => it.tag === tag).map((it) => it.messages);
    if (tag === ENGLISH && added.length === 0) return [];
    return [bundleOf(tag, [this.#shippedTexts[tag] ?? '', ...added])];
  }

  async #fetch(tag: string): Promise<boolean> {
    if (tag in this.#shippedTexts || !shipped.some((offer) => offer.tag === tag)) return true;
    try {
      const response = await fetch(`text/${tag}/page.ftl`);
      if (response.ok) this.#shippedTexts[tag] = await response.text();
      return response.ok;
    } catch {
      return false;
    }
  }
}

export const language = new Language();

/** Resolves once the first screen can be drawn in the right language. */
export async function startLanguage(): Promise<void> {
  // `bonecrown play --lang es` opens the page with this.
  const asked = takeFromAddress('lang');
  if (asked !== null) language.chosen.current = asked;

  addEventListener('languagechange', () => void language.update());
  language.chosen.followOtherTabs(() => void language.update());
  await language.update();
}
