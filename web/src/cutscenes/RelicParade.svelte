<!-- @component Relics held up to the camera one after another, each with its name. -->
<script lang="ts">
  import { itemTint } from '../art/item-tint';
  import type { Card } from '../generated/protocol';
  import { t } from '../text/messages';
  import ItemIcon from '../ui/ItemIcon.svelte';

  const { relics }: { relics: Card[] } = $props();
  const MOST_SHOWN = 12;
</script>

<ul aria-label={t('cutscene-relics')} class={{ crowded: relics.length > 6 }}>
  {#each relics.slice(0, MOST_SHOWN) as relic, index (relic.id)}
    <li style:--place={index}>
      <span class="setting">
        <ItemIcon icon={relic.icon} tint={itemTint(relic)} rarity={relic.rarity ?? 'common'} />
      </span>
      {relic.name}
    </li>
  {:else}
    <li class="flavour">{t('cutscene-no-relics')}</li>
  {/each}
  {#if relics.length > MOST_SHOWN}
    <li>{t('cutscene-more-relics', { count: relics.length - MOST_SHOWN })}</li>
  {/if}
</ul>

<style>
  ul {
    --setting: 5.2rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.4rem;
    justify-content: center;
  }

  .crowded {
    --setting: 3.8rem;
  }

  li {
    display: grid;
    gap: 0.3rem;
    place-content: start center;
    justify-items: center;
    width: calc(var(--setting) + 2rem);
    font-weight: 800;
    line-height: 1;
    text-shadow: var(--lift);
    animation: present 0.5s calc(0.3s + var(--place, 0) * 0.12s) ease-out backwards;
  }

  .setting {
    border-radius: 0.16em;
    box-shadow: 0 0 0.3em #bfe9ff66;
    font-size: var(--setting);
  }

  @keyframes present {
    from {
      transform: translateY(2rem) scale(1.5);
      opacity: 0;
    }
  }
</style>
