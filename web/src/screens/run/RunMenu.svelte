<!-- @component The build at a glance, the ways to every reference, and the way out of a run. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import type { RunView } from '../../generated/protocol';
  import { panels } from '../../reference/open-panel.svelte';
  import { useSession } from '../../session/session.svelte';
  import { exact, percent } from '../../text/format';
  import { marked, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import LibraryLinks from '../library/LibraryLinks.svelte';
  import type { LibraryPage } from '../library/pages';

  interface Props {
    run: RunView;
    onlibrary: (page: LibraryPage) => void;
    onopen: (dialog: 'build' | 'pool') => void;
    onclose: () => void;
  }

  const { run, onlibrary, onopen, onclose }: Props = $props();
  const session = useSession();

  const figures: [name: string, value: string][] = $derived([
    [marked('run-figure-floor'), exact(run.floor)],
    [marked('run-figure-cycle'), exact(run.cycle)],
    [
      marked('run-figure-relics'),
      t('run-relics-held', { count: run.relics.length, slots: run.stats.relic_slots }),
    ],
    [marked('run-figure-damage'), exact(run.damage_dealt)],
    [marked('run-figure-score'), exact(run.score)],
    [marked('run-figure-dice'), exact(run.stats.dice)],
    [marked('run-figure-rerolls'), exact(run.stats.rerolls)],
    [marked('run-figure-hold-limit'), exact(run.stats.hold_limit)],
    [marked('run-figure-parries'), exact(run.parries)],
    [marked('run-figure-element-chance'), percent(run.stats.element_chance)],
  ]);

  const moveWarning = $derived(session.view?.move_warning);

  let abandoning = $state(false);
  let moving = $state(false);

  function openLibrary(page: LibraryPage): void {
    onclose();
    onlibrary(page);
  }

  function sendAndClose(type: 'abandon' | 'move_run'): void {
    onclose();
    void session.send({ type });
  }
</script>

<Modal title={run.archetype.name} {onclose} --modal-width="44rem">
  <div class="references">
    <Button icon={icons.build} key="." onclick={() => onopen('build')}>
      {t('run-your-build')}
    </Button>
    {#if run.dice_change}
      <Button icon={icons.pool} key=";" onclick={() => onopen('pool')}>{t('run-your-dice')}</Button>
    {/if}
    <Button icon={icons.dice} key="a" onclick={() => panels.open('hands')}>
      {t('run-hand-chart')}
    </Button>
    <Button icon={icons.history} key="j" onclick={() => panels.open('log')}>
      {t('run-combat-log')}
    </Button>
  </div>
  <LibraryLinks onopen={openLibrary} />
  <dl>
    {#each figures as [name, value], index (index)}
      <div>
        <dt><RulesText text={name} /></dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if moveWarning}
    <div class="rules">
      <p class="flavour">{t('run-old-rules')}</p>
      <Button onclick={() => (moving = true)}>{t('run-move')}</Button>
    </div>
  {/if}
  {#snippet actions()}
    <Button variant="primary" key="o" onclick={onclose}>{t('run-resume')}</Button>
    <Button variant="danger" onclick={() => (abandoning = true)}>{t('run-abandon')}</Button>
  {/snippet}
</Modal>

{#if abandoning}
  <Confirm
    title={t('run-abandon-question')}
    text={t('run-abandon-warning')}
    action={t('run-abandon-confirm')}
    onconfirm={() => sendAndClose('abandon')}
    oncancel={() => (abandoning = false)}
  />
{/if}

{#if moving && moveWarning}
  <Confirm
    title={t('run-move-question')}
    text={moveWarning}
    action={t('run-move-confirm')}
    onconfirm={() => sendAndClose('move_run')}
    oncancel={() => (moving = false)}
  />
{/if}

<style>
  .rules {
    --button-text: 0.95rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    justify-content: center;
    margin-top: 1rem;
  }
  .references {
    --button-padding: 0.9rem;
    --button-text: 0.95rem;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  dl {
    margin-top: 1.2rem;
    columns: 2 17rem;
    column-gap: 3rem;
  }
  dl div {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    padding: 0.15rem 0;
    border-bottom: 1px solid #f3cf7a14;
    break-inside: avoid;
  }
  dt {
    color: var(--text-dim);
  }
</style>
