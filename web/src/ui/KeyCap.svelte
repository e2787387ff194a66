<!-- @component The key that works a control; hidden where there is no keyboard to speak of. -->
<script lang="ts">
  const { key }: { key: string } = $props();
  const NAMES: Record<string, string> = { Escape: 'Esc', ArrowUp: '↑', ArrowDown: '↓' };
</script>

<kbd aria-hidden="true">{NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</kbd>

<style>
  kbd {
    display: inline-block;
    min-width: 1.05rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 0.2rem;
    font: 800 0.72rem/1rem var(--text-face);
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
    text-align: center;
    text-shadow: none;
    opacity: 0.8;
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
