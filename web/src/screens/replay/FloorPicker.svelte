<!-- @component Every floor of a replay, a Cycle at a time. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { floorAt } from '../../replay/floors';
  import type { ReplaySession } from '../../replay/replay-session.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { roomName, ROOMS } from '../map/rooms';

  const { session, onclose }: { session: ReplaySession; onclose: () => void } = $props();

  const floors = $derived(session.replay.floor_starts);
  const here = $derived(floors[floorAt(floors, session.step)]);
  const cycles = $derived([...new Set(floors.map((floor) => floor.cycle))]);
  let cycle = $derived(here?.cycle ?? 0);

  function jump(step: number): void {
    void session.seek(step);
    onclose();
  }
</script>

<Modal title={t('replay-jump')} {onclose} --modal-width="66rem">
  {#if cycles.length > 1}
    <label>
      <span class="caps">{t('replay-part')}</span>
      <select bind:value={cycle}>
        {#each cycles as value (value)}
          <option {value}>
            {value > 0 ? t('report-cycle', { cycle: value }) : t('replay-first-descent')}
          </option>
        {/each}
      </select>
    </label>
  {/if}
  <div>
    {#each floors.filter((floor) => floor.cycle === cycle) as start (start.step)}
      {const room = $derived(ROOMS[start.room])}
      <button
        type="button"
        aria-label={t('replay-floor', { floor: start.floor, room: roomName(start.room) })}
        aria-current={start === here}
        onclick={() => jump(start.step)}
      >
        <Icon name={room.icon} tint={room.tint} /> <b>{start.floor}</b>
      </button>
    {:else}
      <p class="flavour">{t('replay-no-floors')}</p>
    {/each}
  </div>
  {#snippet actions()}
    <Button onclick={() => jump(0)}>{t('replay-start')}</Button>
    <Button onclick={() => jump(session.replay.steps)}>{t('replay-end')}</Button>
    <Button key="m" onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

<style>
  label {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    margin-bottom: 0.9rem;
  }

  select {
    min-height: 44px;
  }

  /* An act to a row. */
  div {
    display: grid;
    grid-template-columns: repeat(15, minmax(0, 1fr));
    gap: 0.4rem;
  }

  p {
    grid-column: 1 / -1;
    text-align: center;
  }

  button {
    display: grid;
    justify-items: center;
    padding: 0.45rem 0 0.25rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: #1a1521;
    font-size: 2rem;
  }

  button:hover {
    border-color: var(--gold);
  }

  button[aria-current='true'] {
    border-color: var(--hex);
    background: #4a3270;
  }

  b {
    font-size: 1.15rem;
  }

  @media (orientation: portrait) {
    div {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
  }
</style>
