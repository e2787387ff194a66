<!-- @component Shown in place of an empty list. It says how to fill it. -->
<script lang="ts">
  import BevelledIcon from '../art/BevelledIcon.svelte';

  const { icon, title, text }: { icon: string; title: string; text: string } = $props();
</script>

<div class="empty">
  <div class="relief"><BevelledIcon {icon} tint="iron" /></div>
  <h2>{title}</h2>
  <p>{text}</p>
</div>

<style>
  .empty {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
    padding: 4rem 1rem;
    background: radial-gradient(closest-side, #0b090ee6 40%, transparent);
    text-align: center;
  }

  .relief {
    width: 9rem;
    height: 9rem;
  }

  p {
    max-width: 28rem;
    font-size: calc(1.15rem * var(--text-scale));
    text-shadow: var(--lift);
  }
</style>
