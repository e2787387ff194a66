<!-- @component A slider over every step of a replay, with its bosses marked. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { floorAt, landmarks } from '../../replay/floors';
  import type { ReplaySession } from '../../replay/replay-session.svelte';
  import { t } from '../../text/messages';
  import { place } from '../../text/phrases';
  import { ROOMS } from '../map/rooms';

  const { session }: { session: ReplaySession } = $props();
  const { steps, floor_starts: floors } = $derived(session.replay);

  const marks = $derived(landmarks(floors));
  const floor = $derived(floors[floorAt(floors, session.step)]);
  const where = $derived(floor ? place(floor) : t('replay-gate'));
  const count = $derived(t('replay-step-count', { step: session.step, steps }));
</script>

<div class="timeline">
  <div class="track" style:--seen="{(100 * session.step) / steps}%">
    <div class="marks">
      {#each marks as { step, room } (step)}
        <span style:left="{(100 * step) / steps}%">
          <Icon name={ROOMS[room].icon} tint={step <= session.step ? 'gold' : 'iron'} />
        </span>
      {/each}
    </div>
    <input
      type="range"
      aria-label={t('replay-timeline')}
      aria-valuetext={t('replay-position', { place: where, step: session.step, steps })}
      max={steps}
      value={session.step}
      oninput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <p><b>{where}</b> <span>{count}</span></p>
</div>

<style>
  .timeline {
    --thumb: max(1.1rem, 16px);
    display: grid;
    grid-template-columns: minmax(0, 1fr) max(8.5rem, 108px);
    gap: 0.6rem;
    align-items: center;
  }

  .track {
    position: relative;
    display: grid;
  }

  .marks {
    position: absolute;
    inset: 0 calc(var(--thumb) / 2);
    font-size: max(0.95rem, 13px);
    line-height: 1;
    pointer-events: none;
  }
  .marks span {
    position: absolute;
    translate: -50% 0;
  }

  input {
    width: 100%;
    height: max(3rem, 44px);
    margin: 0;
    padding: 0;
    border: 0;
    background: linear-gradient(90deg, var(--hex) var(--seen), #4a3c60 0) center / 100% 0.35rem
      no-repeat;
    outline-offset: -0.1rem;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 50%;
    background: var(--gilding);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 50%;
    background: var(--gilding);
  }

  p {
    display: grid;
    font-size: max(1rem, 13px);
    line-height: 1.15;
    text-align: right;
    white-space: nowrap;
  }
  p span {
    color: var(--text-dim);
  }

  @media (orientation: portrait) {
    .timeline {
      grid-template-columns: minmax(0, 1fr) 92px;
      gap: 0.2rem;
    }
  }
</style>
