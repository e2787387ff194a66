<!-- @component Every reason for which an echo was refused. -->
<script lang="ts">
  import { t } from '../text/messages';

  const { faults }: { faults: string[] } = $props();
</script>

{#if faults.length > 0}
  <div role="alert">
    <b>{t('echoes-refused')}</b>
    <ul>
      {#each faults as fault, index (index)}<li>
          {#each fault.split('`') as words, part (part)}<span class={{ field: part % 2 === 1 }}>
              {words}
            </span>{/each}
        </li>{/each}
    </ul>
  </div>
{/if}

<style>
  div {
    padding: 0.6rem 0.9rem;
    border: 1px solid var(--harm);
    border-radius: 0.3rem;
    background: #3a0f15;
    overflow-wrap: anywhere;
    user-select: text;
  }

  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }

  .field {
    color: var(--gold);
    font-weight: 800;
  }
</style>
