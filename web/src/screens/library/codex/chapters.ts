import { itemTint } from '../../../art/item-tint';
import type { Tint } from '../../../art/tints';
import type { Card, Codex, Element, HandEntry, RelicEntry } from '../../../generated/protocol';
import { kindLine } from '../../../items/card-tip';
import { humanised } from '../../../util/format';

/** Anything in the codex, in the one shape that is searched and drawn. */
export interface Article {
  id: string;
  name: string;
  text: string;
  kind?: string;
  icon?: string;
  tint?: Tint;
  rarity?: string | null;
  story?: string;
  /** Further lines, each under a label. One with no text is not shown. */
  notes?: [label: string, text: string | null][];
  dice?: { value: number; element?: Element }[];
}

export interface Chapter {
  id: keyof Codex;
  name: string;
  articles: Article[];
}

function plain(card: Card, noun?: string): Article {
  return { ...card, tint: itemTint(card), kind: noun && kindLine(card, noun) };
}

function relic(entry: RelicEntry): Article {
  return {
    ...plain(entry, 'relic'),
    notes: [
      ['Tempered', entry.tempered_text ?? 'Cannot be tempered.'],
      ['As The Curse', entry.echo_text ?? 'Does nothing.'],
      ['Builds', entry.builds.map(humanised).join(', ')],
    ],
  };
}

function hand(entry: HandEntry): Article {
  return {
    ...entry,
    kind: `Rank ${entry.rank}`,
    dice: entry.example.map((value) => ({ value })),
    notes: [['Mirror Run', `${entry.mirrored_chips} chips, ×${entry.mirrored_mult}`]],
  };
}

export function chaptersOf(codex: Codex): Chapter[] {
  const combos = codex.combos.map((combo): Article => ({
    ...plain(combo),
    kind: combo.elements.map(humanised).join(' + '),
    dice: combo.elements.map((element) => ({ value: 1, element })),
    notes: [['As The Curse', combo.echo_text]],
  }));
  const enemies = codex.enemies.map((enemy) => ({
    ...enemy,
    kind: `Act ${enemy.act} ${enemy.minion ? 'minion' : enemy.rank}`,
  }));
  const archetypes = codex.archetypes.map((archetype): Article => ({
    ...archetype,
    notes: [[archetype.relic.name, archetype.relic.text]],
  }));
  const cards = (list: Card[], noun?: string): Article[] => list.map((card) => plain(card, noun));

  const chapters: [id: keyof Codex, articles: Article[]][] = [
    ['hands', codex.hands.map(hand)],
    ['combos', combos],
    ['relics', codex.relics.map(relic)],
    ['materials', cards(codex.materials, 'material')],
    ['consumables', cards(codex.consumables, 'consumable')],
    ['enemies', enemies],
    ['events', codex.events],
    ['archetypes', archetypes],
    ['skills', cards(codex.skills)],
    ['modifiers', cards(codex.modifiers, 'modifier')],
    ['achievements', cards(codex.achievements)],
    ['glossary', codex.glossary],
  ];
  const filled = chapters.filter(([, articles]) => articles.length > 0);
  return filled.map(([id, articles]) => ({ id, name: humanised(id), articles }));
}

/** The chapters cut down to the articles that have every word of `search` somewhere in them. */
export function searched(chapters: Chapter[], search: string): Chapter[] {
  const words = search.toLowerCase().split(/\s+/);
  function matches({ name, kind, text, story, notes = [] }: Article): boolean {
    const prose = [name, kind, text, story, ...notes.map(([, note]) => note)].join(' ');
    return words.every((word) => prose.toLowerCase().includes(word));
  }
  return chapters
    .map((chapter) => ({ ...chapter, articles: chapter.articles.filter(matches) }))
    .filter(({ articles }) => articles.length > 0);
}
