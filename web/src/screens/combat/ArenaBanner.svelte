<!-- @component The banner that names a combo, or a boss as it enters. -->
<script lang="ts">
  import { ELEMENT_TINTS } from '../../art/dice/looks';
  import Icon from '../../art/Icon.svelte';
  import { useSession } from '../../session/session.svelte';
  import type { ArenaBanner } from '../../stage/stage.svelte';

  const { banner }: { banner: ArenaBanner } = $props();
  const session = useSession();

  const combo = $derived(
    banner.type === 'combo' ? session.codex?.combos.find(({ id }) => id === banner.id) : undefined,
  );
  const tint = $derived(
    banner.type === 'title' ? banner.tint : ELEMENT_TINTS[combo?.elements[0] ?? 'fire'],
  );
</script>

<div class={banner.type} data-tint={tint} aria-hidden="true">
  {#if banner.type === 'title'}
    <span>{banner.above}</span>
    <b>{banner.title}</b>
  {:else}
    <b>
      {#if combo}<Icon name={combo.icon} {tint} />{/if}
      {combo?.name ?? banner.id}
    </b>
  {/if}
</div>

<style>
  div {
    --fade: transparent, #060409f2 25% 75%, transparent;
    position: absolute;
    bottom: -2rem;
    left: 50%;
    z-index: 2;
    display: grid;
    width: min(100%, 26rem);
    padding: 0.25rem;
    border-block: 0.12rem solid;
    border-image: linear-gradient(90deg, transparent, var(--tint), transparent) 1;
    background: linear-gradient(90deg, var(--fade));
    font: 700 1.8rem/1.15 var(--display-face);
    text-align: center;
    translate: -50%;
    animation: proclaim calc(0.3s * var(--pace)) ease-out;
    pointer-events: none;
  }

  .title {
    bottom: -1rem;
    width: min(100%, 62rem);
    padding: 0.7rem;
    font-size: min(3.2rem, 8vw);
  }

  b {
    color: var(--tint-lit);
    letter-spacing: 0.06em;
    text-shadow: 0 0 0.4em var(--tint);
  }

  span {
    color: var(--text-dim);
    font-size: 0.95rem;
    letter-spacing: 0.2em;
  }

  @keyframes proclaim {
    from {
      transform: scale(1.5, 0.2);
      opacity: 0;
    }
  }
</style>
