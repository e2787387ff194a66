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
import { mark, plain } from '../../../text/marks';
import { marked, series, t } from '../../../text/messages';
import { elementName } from '../../../text/phrases';

/** How well the player knows a relic. */
type Familiarity = 'won_with' | 'seen' | 'unseen';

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
  familiarity?: Familiarity;
  isLocked?: boolean;
  progress?: { value: number; target: number };
}

export interface Chapter {
  id: keyof Codex;
  name: string;
  articles: Article[];
}

function articleOf(card: Card, noun?: string): Article {
  return { ...card, tint: itemTint(card), kind: noun && kindLine(card, noun) };
}

/** Adds the deed that the article still waits for, if there is one. */
function withLock(article: Article, deedId: string | null, career: CareerView): Article {
  const deed = career.deeds.find(({ id }) => id === deedId);
  if (!deed || career.unlocks_all || deed.progress >= deed.target) return article;
  const notes = article.notes ?? [];
  return { ...article, isLocked: true, notes: [[t('codex-to-unlock'), deed.text], ...notes] };
}

function familiarityOf(id: string, { relics_seen, relics_won_with }: CareerView): Familiarity {
  if (relics_won_with.includes(id)) return 'won_with';
  return relics_seen.includes(id) ? 'seen' : 'unseen';
}

/** The builds that a relic serves. One that is also a term of the glossary is marked as that. */
function buildsLine({ builds, build_names }: RelicEntry, { glossary }: Codex): string {
  const names = build_names.map((name, index) => {
    const term = glossary.find(({ id }) => id === builds[index]);
    return term ? mark(name, term.id) : name;
  });
  return series(names);
}

function relic(entry: RelicEntry, codex: Codex, career: CareerView): Article {
  const owner = codex.archetypes.find(({ id }) => id === entry.archetype);
  const familiarity = familiarityOf(entry.id, career);
  const article: Article = {
    ...articleOf(entry, 'relic'),
    familiarity,
    mark: t('codex-familiarity', { familiarity }),
    notes: [
      [t('codex-only-for'), owner?.name ?? null],
      [t('codex-tempered'), entry.tempered_text ?? marked('codex-not-temperable')],
      [t('codex-as-curse'), entry.echo_text ?? t('codex-does-nothing')],
      [t('codex-builds'), buildsLine(entry, codex)],
    ],
  };
  return withLock(article, entry.unlocked_by, career);
}

function hand(entry: HandEntry, showsEndless: boolean): Article {
  const mirrored = marked('codex-mirrored', {
    chips: entry.mirrored_chips,
    mult: entry.mirrored_mult,
  });
  return {
    ...entry,
    kind: t('codex-hand-rank', { rank: entry.rank }),
    dice: entry.example.map((value) => ({ value })),
    notes: [[t('codex-mirror-run'), showsEndless ? mirrored : null]],
  };
}

function archetype(entry: ArchetypeEntry, career: CareerView): Article {
  const best = career.ladders.find((ladder) => ladder.archetype === entry.id)?.best_win ?? null;
  return {
    ...entry,
    mark: best === null ? undefined : t('codex-won-at', { difficulty: best }),
    notes: [
      [entry.relic.name, entry.relic.text],
      [entry.knack?.name ?? t('codex-knack'), entry.knack?.text ?? null],
      [t('codex-as-curse'), entry.curse_form?.text ?? null],
    ],
  };
}

function deed({ progress, target, unlocks, ...card }: DeedView): Article {
  const standing =
    progress < target ? { progress: { value: progress, target } } : { mark: t('codex-deed-done') };
  return { ...articleOf(card), ...standing, notes: [[t('codex-unlocks'), unlocksLine(unlocks)]] };
}

export function chaptersOf(codex: Codex, career: CareerView, showsEndless: boolean): Chapter[] {
  const combos = codex.combos.map((combo): Article => ({
    ...articleOf(combo),
    kind: combo.elements.map(elementName).join(' + '),
    dice: combo.elements.map((element) => ({ value: 1, element })),
    notes: [[t('codex-as-curse'), combo.echo_text]],
  }));
  const enemies = codex.enemies.map((enemy) => ({
    ...enemy,
    kind: t('codex-enemy-kind', { act: enemy.act, rank: enemy.minion ? 'minion' : enemy.rank }),
  }));
  const materials = codex.materials.map((material) =>
    withLock(articleOf(material, 'material'), material.unlocked_by, career),
  );
  const boons = codex.boons.map((boon) =>
    withLock(
      articleOf(boon, boon.has_price ? 'boon with a price' : 'boon'),
      boon.unlocked_by,
      career,
    ),
  );
  const difficulties = codex.difficulties.map((rule, index) => ({
    ...articleOf(rule),
    kind: t('codex-difficulty-level', { level: index + 1 }),
  }));
  const challenges = codex.challenges.map((challenge) => ({
    ...articleOf(challenge),
    mark: career.challenges_won.includes(challenge.id) ? t('codex-challenge-won') : undefined,
  }));
  const cards = (list: Card[], noun?: string): Article[] =>
    list.map((card) => articleOf(card, noun));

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
    ['difficulties', difficulties],
    ['challenges', challenges],
    ['skills', cards(codex.skills)],
    ['modifiers', showsEndless ? cards(codex.modifiers, 'modifier') : []],
    ['achievements', cards(codex.achievements)],
    ['glossary', codex.glossary],
  ];
  const filled = chapters.filter(([, articles]) => articles.length > 0);
  return filled.map(([id, articles]) => ({
    id,
    name: t('codex-chapter', { chapter: id }),
    articles,
  }));
}

/** Without capitals, accents or apostrophes, which people leave out or type in several ways. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{Diacritic}'‘’]/gu, '')
    .toLowerCase();
}

/** Chinese has no spaces: its words are found inside sentences, and may be typed with commas. */
const BETWEEN_WORDS = /[\s，、]+/;

/** The chapters cut down to the articles that have every word of `search` somewhere in them. */
export function searched(chapters: Chapter[], search: string): Chapter[] {
  const words = search.split(BETWEEN_WORDS).map(folded);
  function matches(article: Article): boolean {
    const { name, kind, text, story, notes = [] } = article;
    const prose = [name, kind, text, story, article.mark, ...notes.map(([, note]) => note)];
    const searchable = folded(plain(prose.join(' ')));
    return words.every((word) => searchable.includes(word));
  }
  return chapters
    .map((chapter) => ({ ...chapter, articles: chapter.articles.filter(matches) }))
    .filter(({ articles }) => articles.length > 0);
}
