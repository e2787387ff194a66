<!-- @component One thing in the wardrobe, with a swatch of it. -->
<script lang="ts" module>
  import type { CosmeticView } from '../../generated/protocol';

  /** The plain look, which every player has, has no id. */
  export type Wearable = Omit<CosmeticView, 'id'> & { id?: string };
</script>

<script lang="ts">
  import Board from '../../art/dice/Board.svelte';
  import Die from '../../art/dice/Die.svelte';
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { plain } from '../../text/marks';
  import { t } from '../../text/messages';

  interface Props {
    wearable: Wearable;
    ontry: (isOn: boolean) => void;
    onwear: () => void;
  }

  const { wearable, ontry, onwear }: Props = $props();
  const { id = 'plain', kind, name, text, unlocked, worn } = $derived(wearable);
</script>

<button
  type="button"
  aria-pressed={worn}
  aria-disabled={!unlocked}
  onclick={() => (unlocked ? onwear() : ontry(true))}
  onmouseenter={() => ontry(true)}
  onmouseleave={() => ontry(false)}
  onfocus={() => ontry(true)}
  onblur={() => ontry(false)}
>
  <span class="swatch" data-dice-skin={id} data-board-theme={id}>
    {#if kind === 'dice'}
      <Die value={5} />
    {:else if kind === 'board'}
      <Board><span class="cloth"></span></Board>
    {:else}
      <Icon name={icons.victory} tint={wearable.id && unlocked ? 'gold' : 'iron'} />
    {/if}
  </span>
  <b>{name}</b>
  {#if worn}
    <span class="worn">{t('library-worn')}</span>
  {:else if !unlocked}
    <small><Icon name={icons.lock} /> {plain(text)}</small>
  {/if}
</button>

<style>
  button {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    padding: 0.55rem 0.7rem;
    border: 1px solid #3a3340;
    border-radius: 0.3rem;
    background: #0b090e99;
    text-align: left;
  }

  button:hover,
  [aria-pressed='true'] {
    border-color: var(--gold);
  }

  [aria-disabled='true'] {
    color: var(--text-dim);
    cursor: help;
  }

  .swatch {
    --die-size: 2.5rem;
    display: grid;
    flex: none;
    height: 2.5rem;
    font-size: 2.5rem;
  }

  .cloth {
    display: block;
    width: 4rem;
  }
  b {
    flex: auto;
  }

  small {
    font-size: calc(0.92rem * var(--text-scale));
    text-align: right;
  }

  .worn {
    color: var(--gold);
  }
</style>
