<!-- @component Every hand, with what it is worth in this run. -->
<script lang="ts">
  import FlatDice from '../art/dice/FlatDice.svelte';
  import { useSession } from '../session/session.svelte';
  import { fragments } from '../text/marks';
  import { marked, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import { exact, signed } from '../text/format';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  const view = $derived(session.view);
  const mirrored = $derived(view?.run?.mirrored ?? false);
  const dice = $derived(view?.run?.stats.dice ?? Infinity);
  const enemies = $derived(view?.screen === 'combat' ? view.combat.enemies : []);
  const offered = $derived(enemies.flatMap(({ offers }) => offers.map(({ hand }) => hand)));
</script>

<Modal title={t('reference-chart')} {onclose} --modal-width="72rem">
  <p class="flavour">
    {#each fragments(marked('reference-chart-formula')) as { text, kinds }, index (index)}
      {#if kinds.length > 0}<b class={kinds}>{text}</b>{:else}{text}{/if}
    {/each}
    {#if mirrored}<strong>{t('reference-chart-mirrored')}</strong>{/if}
  </p>
  <ol aria-label={t('reference-chart-hands')}>
    {#each session.codex?.hands ?? [] as hand (hand.id)}
      {const isOffered = $derived(offered.includes(hand.id))}
      {const family = $derived(view?.run?.levels.find(({ hands }) => hands.includes(hand.id)))}
      <li class={{ offered: isOffered }}>
        <span class="name">
          <b>{hand.name}</b>
          {#if isOffered}<small>{t('reference-chart-offered')}</small>
          {:else if hand.example.length > dice}
            <small>{t('reference-chart-needs', { count: hand.example.length })}</small>
          {/if}
        </span>
        <FlatDice faces={hand.example} />
        <span class="worth">
          <b class="chips">{exact(mirrored ? hand.mirrored_chips : hand.chips)}</b>
          <span class="visually-hidden">{t('reference-chart-chips')}</span> ×
          <b class="mult">{exact(mirrored ? hand.mirrored_mult : hand.mult)}</b>
          <span class="visually-hidden">{t('reference-chart-mult')}</span>
          {#if family?.level}
            <small class="level">
              {t('reference-chart-level', { level: family.level })}
              <b class="chips">{signed(family.chips)}</b>
              <b class="mult">{signed(family.mult)}</b>
            </small>
          {/if}
        </span>
      </li>
    {/each}
  </ol>
  {#snippet actions()}<Button key="a" onclick={onclose}>{t('button-close')}</Button>{/snippet}
</Modal>

<style>
  p {
    margin-bottom: 0.6rem;
    text-align: center;
  }
  strong {
    display: block;
    color: var(--hex);
  }
  ol {
    columns: 2;
    column-gap: 2rem;
  }

  li {
    --face-size: 1.6rem;
    position: relative;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.75rem;
    padding: 0.1rem 0.5rem;
    border-bottom: 1px solid #f3cf7a1f;
    break-inside: avoid;
  }

  .offered {
    background: #f3cf7a1a;
    box-shadow: inset 0.2rem 0 var(--gold);
  }
  .name {
    display: grid;
    flex: 1;
    line-height: 1;
  }
  small {
    color: var(--text-dim);
  }
  .offered small {
    color: var(--gold);
  }
  .worth {
    min-width: 4.2em;
    text-align: right;
    white-space: nowrap;
  }
  .level {
    display: block;
    line-height: 1;
  }
  .chips {
    color: var(--chips);
  }
  .mult {
    color: var(--mult);
  }

  @media (orientation: portrait) {
    ol {
      columns: 1;
    }
    li {
      --face-size: 1.1rem;
      gap: 0.3rem;
      padding-right: 0;
    }
  }
</style>
