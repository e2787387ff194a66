<script lang="ts">
  import type { CombatView, RunView } from '../../generated/protocol';
  import { onKey } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import { spots } from '../../stage/stage.svelte';
  import { t } from '../../text/messages';
  import ArenaBanner from './ArenaBanner.svelte';
  import Enemy from './Enemy.svelte';
  import Hero from './Hero.svelte';
  import type { Plan } from './plan.svelte';
  import TheirRelics from './TheirRelics.svelte';

  const { combat, run, plan }: { combat: CombatView; run: RunView; plan: Plan } = $props();
  const { stage, preferences } = useSession();

  function toggleScaling(): void {
    preferences.showScaling = !preferences.showScaling;
  }
</script>

<div
  class="stage"
  data-spot={spots.arena}
  {@attach onKey('d', toggleScaling, t('combat-key-scaling'))}
>
  <div class={['arena', { cursed: combat.curse }]}>
    <div class="hero"><Hero {combat} {run} {plan} /></div>
    <ul aria-label={t('combat-enemies')} data-part="enemies" style:--count={combat.enemies.length}>
      {#each combat.enemies as enemy, position (position)}
        <Enemy {enemy} {position} {plan} curse={combat.curse} />
      {/each}
    </ul>
    {#if combat.curse}<div class="theirs"><TheirRelics curse={combat.curse} /></div>{/if}
  </div>
  {#key stage.banner}{#if stage.banner}<ArenaBanner banner={stage.banner} />{/if}{/key}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .arena {
    position: relative;
    display: grid;
    grid-template: 'hero enemies theirs' minmax(0, 1fr) / 15rem minmax(0, 1fr) auto;
    gap: 0.5rem;
    width: 100%;
    max-width: 92rem;
    margin: 0 auto;
    padding: 0.5rem 1rem 0.3rem;
    will-change: transform;
  }

  /* Plates and names stand on this shade, whatever the floor is like. */
  .stage::before {
    position: absolute;
    inset: auto 0 0;
    height: 8rem;
    background: linear-gradient(transparent, #050308d0);
    content: '';
    will-change: transform;
  }

  .hero {
    grid-area: hero;
    align-self: end;
  }
  .theirs {
    grid-area: theirs;
    align-self: center;
    width: 15rem;
  }

  ul {
    display: flex;
    grid-area: enemies;
    gap: 0.6rem;
    justify-content: center;
    /* A small pack stands in the middle of the hall; a large one spreads to the right. */
    margin-right: clamp(0rem, (5 - var(--count)) * 7.5rem, 15rem);
  }

  .cursed ul {
    margin-right: 0;
  }

  @media (orientation: portrait) {
    .arena {
      grid-template: 'theirs' auto 'enemies' minmax(0, 1fr) 'hero' auto / minmax(0, 1fr);
      gap: 0.15rem;
      padding: 0.2rem 0.4rem 0.3rem;
    }
    .theirs {
      width: auto;
    }
    ul {
      gap: 0.25rem;
      margin: 0;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .arena {
      grid-template-columns: 12rem minmax(0, 1fr) auto;
      padding: 0.2rem 0.5rem 0.1rem;
    }
    ul {
      margin-right: 0;
    }
  }
</style>
