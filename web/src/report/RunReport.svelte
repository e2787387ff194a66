<!-- @component Everything about a run that has ended. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import type { HallId } from '../art/scenery/halls';
  import type { RunRecordView, RunSummary } from '../generated/protocol';
  import BuildIcons from '../items/BuildIcons.svelte';
  import { cardTip } from '../items/card-tip';
  import ModifierStack from '../items/ModifierStack.svelte';
  import PoolList from '../items/PoolList.svelte';
  import { packsLine } from '../text/format';
  import { marked, t } from '../text/messages';
  import Banner from '../ui/Banner.svelte';
  import BoldMarks from '../ui/BoldMarks.svelte';
  import StatTiles from '../ui/StatTiles.svelte';
  import TitledPanel from '../ui/TitledPanel.svelte';
  import WithTooltip from '../ui/WithTooltip.svelte';
  import { day, dayOfDaily, duration } from '../text/time';
  import Contributions from './Contributions.svelte';
  import FloorChart from './FloorChart.svelte';
  import LastBlow from './LastBlow.svelte';
  import RunPortrait from './RunPortrait.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { runFigures, verdictOf, type Practice } from './wording';

  interface Props {
    /** A replay has only a summary: no times, and nothing earned. */
    record: RunRecordView | RunSummary;
    /** That this run's build is the next boss, if it is. */
    succession?: string | null;
    practice?: Practice;
    /** Where the hero lies, if the run was lost. */
    hall?: HallId;
    /** What comes before the figures. */
    lead?: Snippet;
  }

  const { record, succession, practice, hall = 'ossuary', lead }: Props = $props();
  const verdict = $derived(verdictOf(record, practice));
  const isDuel = $derived(practice === 'duel');
</script>

<article class={{ isDuel }}>
  <header>
    <RunPortrait archetype={record.archetype} triumphant={verdict.triumphant} {hall} />
    <Banner>{verdict.title}</Banner>
    <p class="epitaph">{record.epitaph}</p>
    {#if 'id' in record && record.last_blow}<LastBlow blow={record.last_blow} />{/if}
    {#if succession}<p><b>{succession}</b></p>{/if}
    {#if record.daily}<p><b>{t('report-daily', { date: dayOfDaily(record.daily) })}</b></p>{/if}
    {#if record.difficulty > 0}<p>
        <b>{t('report-difficulty', { level: record.difficulty })}</b>
      </p>{/if}
    {#if record.challenge}<p>
        <b>{t('report-challenge', { name: record.challenge.name })}</b>
      </p>{/if}
    <p class="flavour">
      {#if 'id' in record}{day(record.started_at)} · {duration(record.played_seconds)} ·{/if}
      {t('report-seed')}
      <span class="seed">{record.seed}</span>
    </p>
    {#if record.packs.length > 0}<p class="flavour seed">
        {t('report-packs', { packs: packsLine(record.packs) })}
      </p>{/if}
    {#if practice}<p class="flavour">{t('report-practice', { practice })}</p>{/if}
  </header>
  <div class="details">
    {#if lead}<div class="wide">{@render lead()}</div>{/if}
    <div class="wide"><StatTiles figures={runFigures(record)} /></div>
    {#if !isDuel}
      <TitledPanel title={t('report-score')}><ScoreSheet score={record.score} /></TitledPanel>
    {/if}
    <TitledPanel title={t('report-build', { archetype: record.archetype.name })}>
      <BuildIcons relics={record.relics} keystones={record.keystones} boon={record.boon} />
      <PoolList pool={record.pool} />
      {#if record.modifiers.length > 0}<ModifierStack modifiers={record.modifiers} />{/if}
      <p class="flavour">{t('report-points-spent', { count: record.skill_points_spent })}</p>
    </TitledPanel>
    {#if !practice && 'id' in record}
      <div class="wide">
        <TitledPanel title={t('report-earned')}>
          <ul>
            <li>
              {#if record.daily}
                {t('report-daily-unpaid')}
              {:else if record.challenge}
                {t('report-challenge-unpaid')}
              {:else}
                {const count = $derived(record.skill_points_earned)}
                <span><BoldMarks text={marked('report-points-earned', { count })} /></span>
              {/if}
            </li>
            {#each record.achievements as achievement (achievement.id)}
              <li>
                <WithTooltip tip={cardTip(achievement, 'achievement')}>
                  <Icon name={achievement.icon} tint="gold" />
                  {achievement.name}
                  {#if achievement.skill_points > 0}<b>+{achievement.skill_points}</b>{/if}
                </WithTooltip>
              </li>
            {/each}
          </ul>
        </TitledPanel>
      </div>
    {/if}
    {#if 'id' in record && record.contributions.length > 0}
      <div class="wide">
        <TitledPanel title={t('report-contributions')}>
          <Contributions contributions={record.contributions} relics={record.relics} />
        </TitledPanel>
      </div>
    {/if}
    {#if !isDuel && record.floors.length > 0}
      <div class="wide">
        <TitledPanel title={t('report-chart')}>
          <FloorChart floors={record.floors} />
        </TitledPanel>
      </div>
    {/if}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 24rem minmax(0, 1fr);
    gap: 1rem 1.6rem;
    align-items: start;
  }

  header {
    --alcove-height: 22rem;
    display: grid;
    gap: 0.5rem;
    padding: 0.4rem;
    background: radial-gradient(50% 25% at 50% 78%, #0b090ee6 40%, transparent);
    text-align: center;
    text-shadow: var(--lift);
  }

  header > :global(h1) {
    margin-top: 0.6rem;
    font-size: 1.9rem;
  }
  .epitaph {
    font-size: calc(1.2rem * var(--text-scale));
    overflow-wrap: anywhere;
  }

  .seed {
    overflow-wrap: anywhere;
    user-select: all;
  }

  .details {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7rem;
  }

  .wide {
    grid-column: 1 / -1;
  }

  /* A duel's report is short, so its picture is centred. */
  .isDuel {
    grid-template-columns: minmax(0, 46rem);
    justify-content: center;
    gap: 0.4rem;
  }
  .isDuel header {
    --alcove-height: 16.5rem;
    gap: 0.2rem;
    justify-self: center;
    width: min(100%, 32rem);
  }
  .isDuel .details {
    grid-template-columns: minmax(0, 1fr);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 1rem;
  }

  b,
  li :global(b) {
    color: var(--gold);
  }

  @media (orientation: portrait) {
    article,
    .details {
      grid-template-columns: minmax(0, 1fr);
    }
    header {
      --alcove-height: 15rem;
    }
    li {
      display: flex;
      gap: 0.3em;
      align-items: stretch;
    }
    li :global(button) {
      min-height: 44px;
    }
    li:first-child {
      width: 100%;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    article {
      grid-template-columns: 17rem minmax(0, 1fr);
    }
    header,
    .isDuel header {
      --alcove-height: 11rem;
    }
    header > :global(h1) {
      font-size: 1.5rem;
    }
  }
</style>
