<!-- @component Named amounts side by side, each with every digit: a long one is set smaller. -->
<script lang="ts" module>
  export interface NamedAmount {
    name: string;
    amount: number;
    icon: string;
    /** What is counted. */
    text: string;
  }
</script>

<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { exact } from '../text/format';
  import WithTooltip from './WithTooltip.svelte';

  const { figures }: { figures: NamedAmount[] } = $props();
</script>

<dl>
  {#each figures as { name, amount, icon, text }, index (index)}
    {const digits = $derived(exact(amount))}
    <div style:--index={index}>
      <dt>
        <WithTooltip tip={{ title: name, text }}>
          <Icon name={icon} tint="gold" />
          {name}
        </WithTooltip>
      </dt>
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
    position: relative;
    display: grid;
    align-content: space-between;
    padding: 0.45rem 0.3rem 0.25rem;
    border-block: 1px solid var(--gold-dim);
    background: radial-gradient(ellipse at 50% 100%, #3b2a22e6, #120e17e6 75%);
    container-type: inline-size;
    text-align: center;
    animation: settle calc(0.4s * var(--pace, 1)) calc(var(--index) * 0.12s * var(--pace, 1))
      ease-out backwards;
  }

  /* The whole tile explains its figure. */
  dt :global(button::after) {
    position: absolute;
    inset: 0;
    content: '';
  }

  dt {
    color: var(--text-dim);
    font-size: calc(0.98rem * var(--text-scale));
  }

  dd {
    font-size: min(1.9rem, 215cqw / var(--length));
    font-weight: 800;
    line-height: 2.2rem;
    text-shadow: var(--lift);
  }

  @keyframes settle {
    from {
      transform: translateY(-0.8rem);
      opacity: 0;
    }
  }
</style>
