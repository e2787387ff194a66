<!-- @component What holds for the whole run, and the stack of Cycle modifiers. They hang from the top bar. -->
<script lang="ts">
  import DifficultyIcon from '../../career/DifficultyIcon.svelte';
  import type { RunView } from '../../generated/protocol';
  import CardIcon from '../../items/CardIcon.svelte';
  import Spot from '../../stage/Spot.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { marked, t } from '../../text/messages';

  const { run }: { run: RunView } = $props();
</script>

<ul data-top-bar aria-label={t('run-modifiers')}>
  {#if run.difficulty > 0}<li><DifficultyIcon rules={run.difficulty_rules} /></li>{/if}
  {#each ['challenge', 'boon'] as const as kind (kind)}
    {const card = $derived(run[kind])}
    {#if card}
      <li>
        <Spot name={spots.source('hero', { kind, id: card.id })} text="under">
          <CardIcon {card} noun={kind} />
        </Spot>
      </li>
    {/if}
  {/each}
  {#each run.keystones as card (card.id)}
    <li>
      <Spot name={spots.source('hero', { kind: 'skill', id: card.id })} text="under">
        <CardIcon {card} noun="keystone" />
      </Spot>
    </li>
  {/each}
  {#each run.modifiers as card (card.id)}
    <li class={{ spent: card.in_force === 0 }}>
      <Spot name={spots.source('hero', { kind: 'modifier', id: card.id })} text="under">
        <CardIcon
          card={card.in_force > 0
            ? card
            : { ...card, text: marked('run-modifier-spent', { text: card.text }) }}
          noun="modifier"
        />
      </Spot>
      {#if card.in_force > 1}<b>×{card.in_force}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    top: 4rem;
    left: 0.8rem;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    max-width: 15rem;
    font-size: 1.9rem;
  }
  li {
    position: relative;
  }
  .spent {
    opacity: 0.4;
  }
  b {
    position: absolute;
    right: -0.1rem;
    bottom: -0.2rem;
    font-size: 0.8rem;
    text-shadow: var(--lift);
    pointer-events: none;
  }

  @media (orientation: portrait) {
    ul {
      position: relative;
      inset: 0.2rem 0 0;
      max-width: none;
      padding: 0 0.4rem;
      font-size: 1.6rem;
    }
  }
</style>
