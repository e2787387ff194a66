<!-- @component Marks a spot of the screen for cues. Its content moves while the spot stays put. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** Where a cue's text appears. */
    text?: 'over' | 'under' | 'within';
    /** Whether it moves so often as to be worth a layer of its own. */
    lively?: boolean;
    children?: Snippet;
  }

  const { name, text = 'over', lively = false, children }: Props = $props();
</script>

<span class="spot" data-spot={name} data-text={text}>
  <span class={['content', { lively }]}>{@render children?.()}</span>
</span>

<style>
  .spot {
    position: relative;
    display: block;
  }

  .content {
    display: grid;
  }

  .lively {
    will-change: transform;
  }
</style>
