<!-- @component A build at a glance: its knack, boon and keystones, then its relics. -->
<script lang="ts">
  import type { Card } from '../generated/protocol';
  import { t } from '../text/messages';
  import CardIcon from './CardIcon.svelte';

  interface Props {
    relics: Card[];
    /** Relics that it has, but that do nothing. */
    sleeping?: Card[];
    keystones: Card[];
    knack?: Card | null;
    boon?: Card | null;
  }

  const { relics, sleeping = [], keystones, knack, boon }: Props = $props();
</script>

<ul aria-label={t('items-build')}>
  {#if knack}<li><CardIcon card={knack} noun="knack" /></li>{/if}
  {#if boon}<li><CardIcon card={boon} noun="boon" /></li>{/if}
  {#each keystones as card (card.id)}<li><CardIcon {card} noun="keystone" /></li>{/each}
  {#each relics as card (card.id)}
    <li><CardIcon {card} noun="relic" /></li>
  {/each}
  {#each sleeping as card (card.id)}<li class="sleeping">
      <CardIcon {card} noun="relic" />
    </li>{/each}
  {#if relics.length + sleeping.length === 0}<li class="flavour">{t('items-no-relics')}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
  }

  li:not(.flavour) {
    display: flex;
    font-size: var(--shelf-size, 2.5rem);
  }

  .sleeping {
    filter: grayscale(1) brightness(0.7);
  }

  @media (orientation: portrait) {
    li:not(.flavour) {
      font-size: 44px;
    }
  }
</style>
