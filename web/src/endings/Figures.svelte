<!-- @component Named amounts side by side, each with every digit: a long one is set smaller. -->
<script lang="ts" module>
  export interface NamedAmount {
    name: string;
    amount: number;
    icon: string;
  }
</script>

<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { exact } from '../ui/format';

  const { figures }: { figures: NamedAmount[] } = $props();
</script>

<dl>
  {#each figures as { name, amount, icon } (name)}
    {const digits = $derived(exact(amount))}
    <div role="group" aria-label={name}>
      <dt><Icon name={icon} tint="gold" /> {name}</dt>
      <dd style:--length={digits.length}>{digits}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 0.5rem;
  }

  div {
    display: grid;
    align-content: space-between;
    padding: 0.45rem 0.3rem 0.25rem;
    border-block: 1px solid var(--gold-dim);
    background: radial-gradient(ellipse at 50% 100%, #3b2a22e6, #120e17e6 75%);
    container-type: inline-size;
    text-align: center;
  }

  dt {
    color: var(--text-dim);
    font-size: 0.98rem;
  }

  dd {
    font-size: min(1.9rem, 215cqw / var(--length));
    font-weight: 800;
    line-height: 2.2rem;
    text-shadow: var(--lift);
  }
</style>
