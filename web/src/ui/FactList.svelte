<!-- @component A list of facts: a name on the left and its value on the right. -->
<script lang="ts">
  import WithTooltip from './WithTooltip.svelte';

  const { facts }: { facts: [name: string, value: string, explanation?: string][] } = $props();
</script>

<dl>
  {#each facts as [name, value, text], index (index)}
    <div>
      <dt>
        {#if text}<WithTooltip tip={{ title: name, text }}>{name}</WithTooltip>{:else}{name}{/if}
      </dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8rem;
    padding: 0.13rem 0;
    text-align: left;
  }

  div + div {
    border-top: 1px solid #f3cf7a14;
  }
  dt {
    color: var(--text-dim);
  }

  dd {
    margin-left: auto;
    font-weight: 800;
    text-align: right;
    overflow-wrap: anywhere;
  }

  @media (orientation: portrait) {
    div:has(:global(button)) {
      align-items: center;
      padding: 0;
    }
    dt :global(button) {
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
