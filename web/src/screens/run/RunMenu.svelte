<!-- @component The build at a glance, the ways to every reference, and the way out of a run. -->
<script lang="ts">
  import { icons } from '../../art/icons';
  import type { RunView } from '../../generated/protocol';
  import { panels } from '../../reference/open-panel.svelte';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Modal from '../../ui/Modal.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { exact, percent } from '../../text/format';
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
    ['Floor', exact(run.floor)],
    ['Cycle', exact(run.cycle)],
    ['Relics', `${run.relics.length} of ${run.stats.relic_slots}`],
    ['Total damage', exact(run.damage_dealt)],
    ['Score so far', exact(run.score)],
    ['Dice', exact(run.stats.dice)],
    ['Rerolls', exact(run.stats.rerolls)],
    ['Hold limit', exact(run.stats.hold_limit)],
    ['Parries', exact(run.parries)],
    ['Elemental chance', percent(run.stats.element_chance)],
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
    <Button icon={icons.build} key="." onclick={() => onopen('build')}>Your build</Button>
    {#if run.dice_change}
      <Button icon={icons.pool} key=";" onclick={() => onopen('pool')}>Your dice</Button>
    {/if}
    <Button icon={icons.dice} key="a" onclick={() => panels.open('hands')}>Hand chart</Button>
    <Button icon={icons.history} key="j" onclick={() => panels.open('log')}>Combat log</Button>
  </div>
  <LibraryLinks onopen={openLibrary} />
  <dl>
    {#each figures as [name, value] (name)}
      <div>
        <dt><RulesText text={name} /></dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if moveWarning}
    <div class="rules">
      <p class="flavour">This run plays by the rules that it began with.</p>
      <Button onclick={() => (moving = true)}>Move to the new rules</Button>
    </div>
  {/if}
  {#snippet actions()}
    <Button variant="primary" key="o" onclick={onclose}>Resume</Button>
    <Button variant="danger" onclick={() => (abandoning = true)}>Abandon run</Button>
  {/snippet}
</Modal>

{#if abandoning}
  <Confirm
    title="Abandon this run?"
    text="It ends here, as if you had fallen on this floor. To stop for now, just close the page: every move is saved."
    action="Abandon"
    onconfirm={() => sendAndClose('abandon')}
    oncancel={() => (abandoning = false)}
  />
{/if}

{#if moving && moveWarning}
  <Confirm
    title="Move this run to the new rules?"
    text={moveWarning}
    action="Move and unrank"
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
