<!-- @component A small icon with a number and a tooltip. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { Tint } from '../../art/tints';
  import type { Tip } from '../../ui/tooltip.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';

  const {
    icon,
    tint,
    figure = '',
    tip,
  }: { icon: string; tint: Tint; figure?: string; tip: Tip } = $props();
</script>

<WithTooltip {tip} label="{tip.title} {figure}">
  <span data-tint={tint}>
    <Icon name={icon} {tint} />{#if figure}<b>{figure}</b>{/if}
  </span>
</WithTooltip>

<style>
  span {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    height: 1.55rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, var(--tint) 55%, transparent);
    border-radius: 0.3rem;
    background: #0b090ee0;
    font-size: 1.1rem;
    white-space: nowrap;
  }

  b {
    font-size: calc(0.95rem * var(--text-scale));
  }

  /* The tint of interference is too dark for so small an icon. */
  span :global(svg[data-tint='shadow']) {
    --tint: var(--hex);
  }

  @container enemy (width < 7rem) {
    span {
      gap: 0;
      height: 1.1rem;
      padding: 0 0.08rem;
      border: 0;
      font-size: 0.9rem;
    }
    b {
      font-size: 0.8rem;
    }
  }
</style>
