<!-- @component Health, the block in front of it, and the part that a coming blow would take. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { icons } from '../art/icons';
  import type { Crown } from '../generated/protocol';
  import { compact } from '../text/format';
  import { marked, paragraph, t } from '../text/messages';
  import { tooltip, type Tip } from './tooltip.svelte';

  interface Props {
    hp: number;
    maxHp: number;
    block?: number;
    atRisk?: number;
    /** Each notch on the bar is then one turn's damage. */
    crown?: Crown | null;
  }

  const { hp, maxHp, block = 0, atRisk = 0, crown }: Props = $props();

  const share = (amount: number): number => Math.min(1, Math.max(0, amount / maxHp));
  const tip: Tip = $derived({
    title: t('ui-health', { hp, max: maxHp }),
    text: paragraph([
      block > 0 ? marked('ui-health-block', { block }) : marked('ui-health-no-block'),
      crown && marked('ui-health-crown', { left: crown.left, limit: crown.limit }),
    ]),
  });
</script>

<button
  type="button"
  class={['health', { guarded: block > 0 }]}
  aria-label={t('ui-titled-text', { title: tip.title, text: tip.text })}
  {@attach tooltip(() => tip, 'tap')}
>
  {#if block > 0}
    <b class="block"><Icon name={icons.block} tint="frost" />{compact(block)}</b>
  {/if}
  <span class="track">
    <span class="fill trail" style:transform="scaleX({share(hp)})"></span>
    <span class="fill risk" style:transform="scaleX({share(hp)})"></span>
    <span class="fill life" style:transform="scaleX({share(hp - atRisk)})"></span>
    {#if crown}<span class="fill notches" style:--notch="{100 * share(crown.limit)}%"></span>{/if}
    <b class="figures">{compact(hp)}/{compact(maxHp)}</b>
  </span>
  {#if crown}
    <b class="crown"><Icon name={icons.crown} tint="gold" />{compact(crown.left)}</b>
  {/if}
</button>

<style>
  .health {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    justify-content: center;
    width: 100%;
    font-size: 0.98rem;
    line-height: 1;
    white-space: nowrap;
    cursor: help;
  }

  .track {
    position: relative;
    display: grid;
    flex: 1 1 4rem;
    place-items: center;
    height: 1.3rem;
    overflow: clip;
    border: 1px solid var(--gold-dim);
    border-radius: 0.25rem;
    background: #12080b;
    box-shadow: 0 0.15rem 0.4rem #000;
  }

  .guarded .track {
    border-color: var(--block);
    box-shadow: 0 0 0 1px var(--block);
  }

  .fill {
    position: absolute;
    inset: 0;
    transform-origin: 0;
    transition: transform calc(0.15s * var(--pace, 1));
  }

  .trail {
    background: #ffe9c4;
    transition: transform calc(0.5s * var(--pace, 1)) calc(0.3s * var(--pace, 1));
  }

  .risk {
    background: repeating-linear-gradient(120deg, #b9741f 0 0.25rem, #5e3212 0.25rem 0.5rem);
  }
  .life {
    background: linear-gradient(#e0504a, #a51d27 50%, #6e111c);
  }

  .figures {
    position: relative;
    text-shadow:
      0 1px 2px #000,
      0 0 3px #000;
  }

  .notches {
    background: linear-gradient(270deg, var(--gold) 2px, #0000 0) 0 0 / var(--notch);
  }

  .block,
  .crown {
    display: flex;
    gap: 0.1rem;
    align-items: center;
    padding: 0.1rem 0.35rem 0.1rem 0.15rem;
    border: 1px solid var(--block);
    border-radius: 0.7rem;
    background: #12294a;
  }
  .crown {
    border-color: var(--gold);
    background: #3a2708;
  }
</style>
