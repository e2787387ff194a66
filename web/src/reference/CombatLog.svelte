<!-- @component The latest fight in plain sentences, a turn to a block, opened at its end. -->
<script lang="ts">
  import { passages } from '../narration/passages';
  import { useSession } from '../session/session.svelte';
  import { fragments } from '../text/marks';
  import { marked, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import RulesText from '../ui/RulesText.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  const log = $derived(session.narrator.log);
  const isWhole = $derived(
    log.some(({ event }) => event.type === 'turn_started' && event.turn === 1),
  );

  function showEnd(end: HTMLElement): void {
    // The dialog is laid out only once it has opened.
    queueMicrotask(() => end.scrollIntoView({ block: 'end' }));
  }
</script>

<Modal title={t('reference-log')} {onclose} --modal-width="46rem">
  {#if !isWhole}
    <p class="flavour">
      {log.length > 0 || session.view?.screen === 'combat'
        ? t('reference-log-partial')
        : t('reference-log-empty')}
    </p>
  {/if}
  {#each passages(log) as { lead, sequel } (lead)}
    {#if lead.event.type === 'turn_started'}
      {const heading = $derived(marked('reference-log-turn', { turn: lead.event.turn }))}
      <h3>
        {#each fragments(heading) as { text, kinds }, index (index)}
          {#if kinds.length > 0}<b>{text}</b>{:else}{text}{/if}
        {/each}
      </h3>
    {:else}
      <p class={['deed', lead.event.type]}>
        <RulesText text={lead.text} />
        {#if lead.working}<small><RulesText text={lead.working} /></small>{/if}
        <RulesText text={sequel} />
      </p>
    {/if}
  {/each}
  <div {@attach showEnd}></div>
  {#snippet actions()}<Button key="j" onclick={onclose}>{t('button-close')}</Button>{/snippet}
</Modal>

<style>
  h3 {
    margin: 0.8rem 0 0.3rem;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid #f3cf7a33;
    font-size: 1em;
  }
  h3 b {
    font-family: var(--text-face);
    font-size: 1.2em;
  }
  .deed {
    margin: 0.25rem 0;
    padding: 0.15rem 0.6rem;
    overflow-wrap: anywhere;
  }
  .hand_scored,
  .combo_triggered {
    background: #f3cf7a12;
    box-shadow: inset 0.15rem 0 var(--gold);
  }
  .enemy_acted {
    box-shadow: inset 0.15rem 0 var(--harm);
  }
  small {
    display: block;
    color: var(--text-dim);
    font-size: 0.92em;
  }
</style>
