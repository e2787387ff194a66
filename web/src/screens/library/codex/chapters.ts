import { itemTint } from '../../../art/item-tint';
import type { Tint } from '../../../art/tints';
import { unlocksLine } from '../../../career/wording';
import type {
  ArchetypeEntry,
  Card,
  CareerView,
  Codex,
  DeedView,
  Element,
  HandEntry,
  RelicEntry,
} from '../../../generated/protocol';
import { kindLine } from '../../../items/card-tip';
import { humanised } from '../../../text/format';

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
  /** What the player has done with it, such as "Won with". */
  mark?: string;
  isLocked?: boolean;
  progress?: { value: number; target: number };
}

export interface Chapter {
  id: keyof Codex;
  name: string;
  articles: Article[];
}

function plain(card: Card, noun?: string): Article {
  return { ...card, tint: itemTint(card), kind: noun && kindLine(card, noun) };
}

/** Adds the deed that the article still waits for, if there is one. */
function withLock(article: Article, deedId: string | null, career: CareerView): Article {
  const deed = career.deeds.find(({ id }) => id === deedId);
  if (!deed || career.unlocks_all || deed.progress >= deed.target) return article;
  const notes = article.notes ?? [];
  return { ...article, isLocked: true, notes: [['To unlock', deed.text], ...notes] };
}

function relicMark(id: string, { relics_seen, relics_won_with }: CareerView): string {
  if (relics_won_with.includes(id)) return 'Won with';
  return relics_seen.includes(id) ? 'Seen' : 'Not seen yet';
}

function relic(entry: RelicEntry, codex: Codex, career: CareerView): Article {
  const owner = codex.archetypes.find(({ id }) => id === entry.archetype);
  const article: Article = {
    ...plain(entry, 'relic'),
    mark: relicMark(entry.id, career),
    notes: [
      ['Only for', owner?.name ?? null],
      ['Tempered', entry.tempered_text ?? 'Cannot be tempered.'],
      ['As The Curse', entry.echo_text ?? 'Does nothing.'],
      ['Builds', entry.builds.map(humanised).join(', ')],
    ],
  };
  return withLock(article, entry.unlocked_by, career);
}

function hand(entry: HandEntry, showsEndless: boolean): Article {
  const mirrored = `${entry.mirrored_chips} chips, ×${entry.mirrored_mult}`;
  return {
    ...entry,
    kind: `Rank ${entry.rank}`,
    dice: entry.example.map((value) => ({ value })),
    notes: [['Mirror Run', showsEndless ? mirrored : null]],
  };
}

function archetype(entry: ArchetypeEntry, career: CareerView): Article {
  const best = career.ladders.find((ladder) => ladder.archetype === entry.id)?.best_win ?? null;
  return {
    ...entry,
    mark: best === null ? undefined : `Won at difficulty ${best}`,
    notes: [
      [entry.relic.name, entry.relic.text],
      [entry.knack?.name ?? 'Knack', entry.knack?.text ?? null],
      ['As The Curse', entry.curse_form?.text ?? null],
    ],
  };
}

function deed({ progress, target, unlocks, ...card }: DeedView): Article {
  const standing = progress < target ? { progress: { value: progress, target } } : { mark: 'Done' };
  return { ...plain(card), ...standing, notes: [['Unlocks', unlocksLine(unlocks)]] };
}

export function chaptersOf(codex: Codex, career: CareerView, showsEndless: boolean): Chapter[] {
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
  const materials = codex.materials.map((material) =>
    withLock(plain(material, 'material'), material.unlocked_by, career),
  );
  const boons = codex.boons.map((boon) =>
    withLock(plain(boon, boon.has_price ? 'boon with a price' : 'boon'), boon.unlocked_by, career),
  );
  const challenges = codex.challenges.map((challenge) => ({
    ...plain(challenge),
    mark: career.challenges_won.includes(challenge.id) ? 'Won' : undefined,
  }));
  const cards = (list: Card[], noun?: string): Article[] => list.map((card) => plain(card, noun));

  const chapters: [id: keyof Codex, articles: Article[]][] = [
    ['hands', codex.hands.map((entry) => hand(entry, showsEndless))],
    ['combos', combos],
    ['relics', codex.relics.map((entry) => relic(entry, codex, career))],
    ['materials', materials],
    ['consumables', cards(codex.consumables, 'consumable')],
    ['enemies', enemies],
    ['events', codex.events],
    ['archetypes', codex.archetypes.map((entry) => archetype(entry, career))],
    ['boons', boons],
    ['deeds', career.deeds.map(deed)],
    ['difficulties', codex.difficulties.map((rule, index) => plain(rule, `level ${index + 1}`))],
    ['challenges', challenges],
    ['skills', cards(codex.skills)],
    ['modifiers', showsEndless ? cards(codex.modifiers, 'modifier') : []],
    ['achievements', cards(codex.achievements)],
    ['glossary', codex.glossary],
  ];
  const filled = chapters.filter(([, articles]) => articles.length > 0);
  return filled.map(([id, articles]) => ({ id, name: humanised(id), articles }));
}

/** Without capitals, accents or apostrophes, which people leave out or type in several ways. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{Diacritic}'‘’]/gu, '')
    .toLowerCase();
}

/** The chapters cut down to the articles that have every word of `search` somewhere in them. */
export function searched(chapters: Chapter[], search: string): Chapter[] {
  const words = folded(search).split(/\s+/);
  function matches({ name, kind, text, story, mark, notes = [] }: Article): boolean {
    const prose = [name, kind, text, story, mark, ...notes.map(([, note]) => note)].join(' ');
    const searchable = folded(prose);
    return words.every((word) => searchable.includes(word));
  }
  return chapters
    .map((chapter) => ({ ...chapter, articles: chapter.articles.filter(matches) }))
    .filter(({ articles }) => articles.length > 0);
}
