<!-- @component Every hand on offer against the target, with its exact damage and block. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { compact, exact } from '../../ui/format';
  import type { Plan } from './plan.svelte';

  const { plan }: { plan: Plan } = $props();
</script>

<div
  class="hands"
  role="group"
  aria-label="Hands on offer"
  style:--rows={Math.max(3, Math.ceil(plan.offers.length / 2))}
>
  <p class="caps" aria-hidden="true">
    <span class="name">Hands</span><span>Deals</span><span>Blocks</span>
  </p>
  {#each plan.offers as offer (offer.hand)}
    {const played = $derived(plan.played(offer))}
    {const score = $derived(played.score)}
    {const chosen = $derived(offer.hand === plan.offer?.hand)}
    <button
      type="button"
      aria-pressed={chosen}
      aria-label="{offer.name}: {exact(score.damage)} damage, {exact(
        score.block,
      )} block{played.lethal ? ', lethal' : ''}"
      onclick={() => plan.choose(offer.hand)}
      {@attach (row) => void (chosen && row.scrollIntoView({ block: 'nearest' }))}
    >
      <span class="name">{offer.name}</span>
      {#if score.hp_cost > 0}<b class="cost">
          −{compact(score.hp_cost)}<Icon name={icons.health} />
        </b>{/if}
      <b class={['damage', { lethal: played.lethal }]}>
        {compact(score.damage)}<Icon name={played.lethal ? icons.skull : icons.attack} />
      </b>
      <b class={['block', { none: score.block === 0 }]}>
        {compact(score.block)}<Icon name={icons.block} />
      </b>
    </button>
  {/each}
</div>

<style>
  .hands {
    display: grid;
    grid-template-rows: auto;
    grid-auto-rows: minmax(1.25rem, 2.5rem);
    gap: 0.12rem;
    align-content: start;
    height: 100%;
    overflow-y: auto;
  }

  button {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    min-width: 0;
    padding: 0 0.5rem 0 0.7rem;
    border: 1px solid #ffffff14;
    border-radius: 0.3rem;
    outline-offset: -0.15rem;
    background: #08050ab3;
    line-height: 1;
  }

  button:hover {
    border-color: var(--gold-dim);
  }

  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    border-color: var(--gold);
    background: linear-gradient(90deg, #6b4716, #24170f 75%);
    box-shadow: inset 0.25rem 0 var(--gold);
  }

  p {
    display: flex;
    gap: 0.6rem;
    padding: 0.1rem 0.2rem 0.1rem 0.7rem;
    letter-spacing: 0.03em;
  }

  .name {
    flex: 1;
    text-align: left;
  }
  b {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    justify-content: end;
    font-size: 1.1rem;
  }
  b :global(svg) {
    font-size: 0.8em;
  }
  .cost {
    color: var(--hex);
  }
  .damage {
    color: #ffd9a8;
  }
  .lethal {
    color: var(--harm);
  }
  .block {
    min-width: 3rem;
    color: var(--block);
  }
  .none {
    color: #8d97a6;
  }

  @media (orientation: portrait) {
    .hands {
      grid-template: repeat(var(--rows), minmax(1.4rem, 1fr)) / 1fr 1fr;
      grid-auto-flow: column;
    }
    p {
      display: none;
    }
    button {
      gap: 0.25rem;
      padding: 0 0.3rem 0 0.5rem;
      font-size: 0.95rem;
    }
    b {
      font-size: 1rem;
    }
    .block {
      min-width: 1.9rem;
    }
  }
</style>
