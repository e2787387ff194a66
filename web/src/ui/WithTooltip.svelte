<!-- @component Wraps content in a button whose only action is a tooltip, on hover, focus and tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tooltip, type Tip } from './tooltip.svelte';

  interface Props {
    tip: Tip;
    /** What a screen reader calls it, when its content does not say. */
    label?: string;
    children: Snippet;
  }

  const { tip, label, children }: Props = $props();
</script>

<button type="button" aria-label={label} {@attach tooltip(() => tip, 'tap')}>
  {@render children()}
</button>

<style>
  button {
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    text-shadow: inherit;
    cursor: help;
  }
</style>
