<!-- @component The screen before a Cycle: the last Cycle's totals, and the choice of a modifier. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { itemTint } from '../../art/item-tint';
  import type { CycleSummary, ModifierChoice, RunView } from '../../generated/protocol';
  import BuildIcons from '../../items/BuildIcons.svelte';
  import { kindLine } from '../../items/card-tip';
  import ModifierStack from '../../items/ModifierStack.svelte';
  import { cycleFigures } from '../../report/wording';
  import { useSession } from '../../session/session.svelte';
  import { mark } from '../../text/marks';
  import { marked, t } from '../../text/messages';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import HealthBar from '../../ui/HealthBar.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import StatTiles from '../../ui/StatTiles.svelte';
  import TitledPanel from '../../ui/TitledPanel.svelte';
  import EndingLayout from './EndingLayout.svelte';
  import Outlook from './Outlook.svelte';
  import ScoreComparison from './ScoreComparison.svelte';

  interface Props {
    choice: ModifierChoice;
    /** None before Cycle 1, when the run cannot be ended. */
    summary?: CycleSummary;
    run: RunView;
  }

  const { choice, summary, run }: Props = $props();
  const session = useSession();

  let picked: string | null = $state(null);
  let isAsking = $state(false);
  const position = $derived(choice.options.findIndex(({ id }) => id === picked));
</script>

<EndingLayout hall="throne" cycle={choice.cycle} dust="shadow">
  <div class={['gate', { first: !summary }]}>
    {#if summary}
      <header>
        <Banner>
          <BoldMarks text={marked('endings-cycle-complete', { cycle: summary.cycle })} />
        </Banner>
        <StatTiles figures={cycleFigures(summary)} />
        {#if summary.unlocks.length > 0}
          <ul class="unlocks" aria-label={t('endings-unlocks')}>
            {#each summary.unlocks as { id, name, kind } (id)}
              <li>
                <Icon name={icons.spark} tint="gold" />
                <BoldMarks text={marked('endings-unlocked', { name: mark(name, 'name'), kind })} />
              </li>
            {/each}
          </ul>
        {/if}
      </header>
    {:else}
      <header>
        <Banner>{t('endings-endless-mode')}</Banner>
        <p>{t('endings-endless-terms')}</p>
      </header>
    {/if}
    <section class="draw">
      <Banner level={2}>
        <BoldMarks text={marked('endings-modifier-selection', { cycle: choice.cycle })} />
      </Banner>
      <p>{t('endings-choose-modifier')}</p>
      <div class="options" role="group" aria-label={t('endings-modifiers')}>
        {#each choice.options as option, index (option.id)}
          <Card
            name={option.name}
            text={option.text}
            icon={option.icon}
            tint={itemTint(option)}
            rarity={option.rarity ?? 'common'}
            kind={kindLine(option, 'modifier')}
            key={String(index + 1)}
            selected={option.id === picked}
            onchoose={() => (picked = option.id)}
          >
            {#snippet footer()}{#if option.times_taken > 0}<span class="flavour">
                  {t('endings-times-taken', { times: option.times_taken })}
                </span>{/if}{/snippet}
          </Card>
        {/each}
      </div>
      {#if choice.reward}<p class="reward">
          <RulesText text={marked('endings-reward', { reward: choice.reward })} />
        </p>{/if}
      {#if summary}<ScoreComparison {summary} />{/if}
    </section>
    <aside>
      <TitledPanel title={t('endings-carry-on')}>
        <HealthBar hp={run.hp} maxHp={run.max_hp} />
        <BuildIcons relics={run.relics} keystones={run.keystones} --shelf-size="1.95rem" />
        {#if summary}<ModifierStack modifiers={run.modifiers} />{/if}
      </TitledPanel>
      <TitledPanel title={t('endings-next-cycle')}>
        <Outlook outlook={choice.outlook} />
      </TitledPanel>
    </aside>
  </div>
  {#snippet actions()}
    <Button
      variant="primary"
      key="c"
      disabled={position < 0}
      onclick={() => session.send({ type: 'choose_modifier', choice: position })}
    >
      <BoldMarks text={marked('endings-continue-to-cycle', { cycle: choice.cycle })} />
    </Button>
    {#if summary}
      <Button key="e" onclick={() => (isAsking = true)}>{t('endings-end-run')}</Button>
    {/if}
  {/snippet}
</EndingLayout>

{#if summary && isAsking}
  <Confirm
    title={t('endings-end-question')}
    text={t('endings-end-warning', { score: summary.score_for_stopping.total })}
    action={t('endings-claim-score')}
    onconfirm={() => session.send({ type: 'end_run' })}
    oncancel={() => (isAsking = false)}
  />
{/if}

<style>
  .gate {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 27rem;
    gap: 0.8rem 1.6rem;
    align-items: center;
  }

  header {
    grid-column: 1 / -1;
  }

  header,
  .draw,
  aside {
    display: grid;
    gap: 0.6rem;
  }

  .first {
    --card-art: 9rem;
    row-gap: 2rem;
  }

  p {
    margin-top: -0.3rem;
    text-align: center;
    text-shadow: var(--lift);
  }

  .reward {
    color: var(--gold);
  }

  .options {
    --card-width: 100%;
    display: flex;
    gap: 0.9rem;
    margin-block: 0.3rem;
  }

  .unlocks {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    justify-content: center;
    color: var(--gold);
    text-shadow: var(--lift);
  }

  @media (orientation: portrait) {
    .gate {
      grid-template-columns: minmax(0, 1fr);
    }
    .options {
      flex-direction: column;
      gap: 0.6rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .gate {
      --card-art: 4rem;
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.6rem;
    }
  }
</style>
