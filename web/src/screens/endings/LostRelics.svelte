<!-- @component Reports each relic that the player loses. A modifier takes many, so it gets a dialog. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import CardIcon from '../../items/CardIcon.svelte';
  import { useSession, type Outcome } from '../../session/session.svelte';
  import { series, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import { lossOf, type Loss } from './losses';

  const session = useSession();
  let shown: Loss | null = $state.raw(null);

  function tell(outcome: Outcome): void {
    const loss = lossOf(outcome);
    if (loss?.modifier) {
      shown = loss;
    } else if (loss) {
      const names = series(loss.relics.map(({ name }) => name));
      toasts.warn(t('endings-relics-lost', { names }));
    }
  }

  onMount(() => session.listen(tell));
</script>

{#if shown?.modifier}
  <Modal
    title={t('endings-relics-taken', { modifier: shown.modifier, count: shown.relics.length })}
    onclose={() => (shown = null)}
    --modal-width="38rem"
  >
    <ul>
      {#each shown.relics as card (card.id)}
        <li><span><CardIcon {card} noun="relic" /></span> {card.name}</li>
      {/each}
    </ul>
    {#snippet actions()}
      <Button variant="primary" data-start onclick={() => (shown = null)}>
        {t('endings-go-on')}
      </Button>
    {/snippet}
  </Modal>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem 1rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    font-weight: 800;
  }

  span {
    display: flex;
    font-size: max(2.5rem, 44px);
  }
</style>
