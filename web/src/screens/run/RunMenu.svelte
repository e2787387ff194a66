<!-- @component The build at a glance, the speed, the keys, and the way out of a run. -->
<script lang="ts">
  import type { RunView } from '../../generated/protocol';
  import type { LibraryPage } from '../../library/pages';
  import { SPEEDS } from '../../session/preferences.svelte';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { exact, percent } from '../../ui/format';
  import Modal from '../../ui/Modal.svelte';
  import LibraryLinks from '../LibraryLinks.svelte';

  interface Props {
    run: RunView;
    onlibrary: (page: LibraryPage) => void;
    onclose: () => void;
  }

  const { run, onlibrary, onclose }: Props = $props();
  const session = useSession();

  const KEYS = [
    ['1–8', 'Hold a die, or pick an option'],
    ['H', 'Hold the chosen hand'],
    ['N', 'Hint'],
    ['R', 'Reroll'],
    ['S', 'Strike'],
    ['P', 'Raise or lower Parry'],
    ['Up, Down', 'Choose a hand'],
    ['Left, Right', 'Choose a target'],
    ['Z, X, C', 'Consumables'],
    ['M, F, O', 'Map, speed, this menu'],
    ['D', 'Enemy scaling'],
  ];

  const figures = $derived([
    ['Floor', exact(run.floor)],
    ['Dice', exact(run.stats.dice)],
    ['Rerolls', exact(run.stats.rerolls)],
    ['Hold limit', exact(run.stats.hold_limit)],
    ['Parries', exact(run.parries)],
    ['Elemental chance', percent(run.stats.element_chance)],
    ['Relics', `${run.relics.length} of ${run.stats.relic_slots}`],
    ['Cycle', exact(run.cycle)],
    ['Damage dealt', exact(run.damage_dealt)],
    ['Score so far', exact(run.score)],
  ]);

  let abandoning = $state(false);

  function openLibrary(page: LibraryPage): void {
    onclose();
    onlibrary(page);
  }

  function abandon(): void {
    onclose();
    void session.send({ type: 'abandon' });
  }
</script>

{#snippet table(rows: string[][])}
  {#each rows as [term, value] (term)}
    <dt>{term}</dt>
    <dd>{value}</dd>
  {/each}
{/snippet}

<Modal title={run.archetype.name} {onclose} --modal-width="56rem">
  <div class="speeds" role="group" aria-label="Speed">
    {#each SPEEDS as speed (speed)}
      {const chosen = $derived(speed === session.preferences.speed.current)}
      <Button
        variant={chosen ? 'primary' : 'plain'}
        aria-pressed={chosen}
        onclick={() => (session.preferences.speed.current = speed)}
      >
        <b>{speed}</b>
      </Button>
    {/each}
  </div>
  <div class="tables">
    <dl>{@render table(figures)}</dl>
    <dl class="keys">{@render table(KEYS)}</dl>
  </div>
  <LibraryLinks onopen={openLibrary} />
  <div class="switches">
    <label><input type="checkbox" bind:checked={session.preferences.odds.current} /> Odds</label>
    <label><input type="checkbox" bind:checked={session.preferences.hint.current} /> Hint</label>
    <label>
      <input type="checkbox" bind:checked={session.preferences.showScaling} /> Enemy scaling
    </label>
  </div>
  {#snippet actions()}
    <Button key="o" onclick={onclose}>Resume</Button>
    <Button variant="danger" onclick={() => (abandoning = true)}>Abandon run</Button>
  {/snippet}
</Modal>

{#if abandoning}
  <Confirm
    title="Abandon this run?"
    text="It ends here, as if you had fallen on this floor. To stop for now, just close the page: every move is saved."
    action="Abandon"
    onconfirm={abandon}
    oncancel={() => (abandoning = false)}
  />
{/if}

<style>
  .speeds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: center;
  }
  .speeds {
    --button-padding: 1rem;
  }
  .switches {
    display: flex;
    gap: 1.5rem;
    justify-content: center;
    margin-top: 0.8rem;
  }
  .tables {
    display: flex;
    gap: 3rem;
    margin: 1rem 0;
  }
  dl {
    display: grid;
    flex: 1;
    grid-template-columns: auto auto;
    gap: 0.15rem 1rem;
    align-content: start;
  }
  dt {
    color: var(--text-dim);
  }
  dd {
    text-align: right;
  }

  @media (hover: none), (orientation: portrait) {
    .keys {
      display: none;
    }
  }
</style>
