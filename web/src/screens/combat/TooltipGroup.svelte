<!-- @component
Small items that each have a tooltip. On a phone they are too small to tap one by one, so they
become a single target whose tip covers them all.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../text/messages';
  import { tooltip, type Tip } from '../../ui/tooltip.svelte';

  const { tip, children }: { tip: Tip; children: Snippet } = $props();
  const portrait = new MediaQuery('orientation: portrait');
</script>

<div class="cluster">
  <div inert={portrait.current} aria-hidden={portrait.current}>{@render children()}</div>
  {#if portrait.current}
    <button
      type="button"
      aria-label={t('combat-tip-spoken', { title: tip.title, text: tip.text })}
      {@attach tooltip(() => tip, 'tap')}
    ></button>
  {/if}
</div>

<style>
  .cluster {
    position: relative;
  }

  button {
    position: absolute;
    inset: 0;
    outline-offset: -0.15rem;
  }
</style>
