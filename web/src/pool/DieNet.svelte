<!-- @component One die unfolded, with its material. Its faces, or the whole die, can be picked. -->
<script lang="ts">
  import Emblem from '../art/dice/Emblem.svelte';
  import FlatFace from '../art/dice/FlatFace.svelte';
  import type { DieChangeInput, DieView } from '../generated/protocol';
  import { onKey } from '../input/shortcut';
  import { compact } from '../text/format';
  import { figure, series, t } from '../text/messages';
  import KeyCap from '../ui/KeyCap.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import { faceOf } from './offer';

  interface Props {
    /** As it would be once `picked` is made. */
    die: DieView;
    name: string;
    key?: string;
    /** Those that can be made to it. */
    changes?: DieChangeInput[];
    picked?: DieChangeInput | null;
    onpick?: (change: DieChangeInput) => void;
  }

  const { die, name, key, changes = [], picked = null, onpick }: Props = $props();

  const whole = $derived(changes.find(({ kind }) => kind === 'material'));
  const summary = $derived.by(() => {
    const faces = series(die.faces.map(String));
    if (!die.made_of) return t('pool-die-of-no-material', { die: name, faces });
    return t('pool-die-of-material', { die: name, faces, material: die.made_of.name });
  });
  const isCarved = (position: number): boolean => die.faces[position] !== position + 1;

  /** The die's key goes through its faces in turn. */
  function pickNext(): void {
    const current = picked ? changes.findIndex((it) => faceOf(it) === faceOf(picked)) : -1;
    const next = changes[(current + 1) % changes.length];
    if (next) onpick?.(next);
  }

  function reveal(item: HTMLElement): void {
    if (!picked) return;
    item.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
    item.scrollIntoView({ block: 'nearest' });
  }
</script>

<li
  class={{ picked }}
  aria-label={name}
  data-tint={die.made_of?.tint}
  {@attach reveal}
  {@attach key && changes.length > 0 && onKey(key, pickNext, t('pool-key-pick'))}
>
  <div class={['net', { tinted: die.made_of }]}>
    {#if key && changes.length > 0}<span class="key"><KeyCap {key} /></span>{/if}
    {#if die.made_of}<span class="stud"><Emblem material={die.made_of} /></span>{/if}
    {#each die.faces as value, position (position)}
      {const change = $derived(changes.find((it) => faceOf(it) === position))}
      {const look = $derived(['face', { carved: isCarved(position) }])}
      {#if change}
        <button
          type="button"
          class={look}
          style:grid-area="face{position}"
          aria-label={t('pool-die-face', { die: name, number: position + 1, value })}
          aria-pressed={faceOf(picked) === position}
          onclick={() => onpick?.(change)}
        >
          <FlatFace {value} />
        </button>
      {:else}
        <span class={look} style:grid-area="face{position}" role="img" aria-label={String(value)}>
          <FlatFace {value} />
        </span>
      {/if}
    {/each}
  </div>
  <p class={{ bare: !die.made_of }}>
    {#if die.made_of}
      <b>{t('pool-material-name', { material: die.made_of.name })}</b>
      <RulesText text={die.made_of.text} />
      {#if die.charges > 0}<i>{t('pool-charges', { count: figure(die.charges, compact) })}</i>{/if}
    {:else}
      <span class="flavour">{t('pool-no-material')}</span>
    {/if}
  </p>
  {#if whole}
    <button
      type="button"
      class="whole"
      aria-label={summary}
      aria-pressed={picked !== null}
      onclick={() => onpick?.(whole)}
    ></button>
  {/if}
</li>

<style>
  li {
    --face-size: 2.75rem;
    position: relative;
    width: calc(4 * var(--face-size) + 1.1rem);
    padding: 0.4rem;
    border: 1px solid #f3cf7a2e;
    border-radius: 0.5rem;
    background: #0b090e88;
  }
  .picked {
    border-color: var(--gold);
    box-shadow: 0 0 0.8rem #f0a83c55;
  }

  /* Faces that are opposite on a plain die are opposite when this is folded. */
  .net {
    display: grid;
    grid-template-areas: 'key face1 stud stud' 'face2 face0 face3 face5' '. face4 . .';
    gap: 1px;
    place-content: center;
  }
  .tinted {
    --face-colour: color-mix(in srgb, var(--tint-lit) 55%, var(--tint));
  }
  .key {
    grid-area: key;
    place-self: start;
    color: var(--text-dim);
  }
  .stud {
    grid-area: stud;
    place-self: start end;
    font-size: 1.5rem;
  }

  .face {
    position: relative;
    border-radius: 18%;
  }
  /* A chip out of the corner. */
  .carved::after {
    position: absolute;
    inset: 0 auto auto 50%;
    border: 0.28rem solid transparent;
    border-top-color: #8a2329;
    content: '';
    translate: -50%;
  }
  button.face:hover {
    --face-colour: #fff;
  }
  .face[aria-pressed='true'] {
    --face-colour: var(--gold);
    z-index: 1;
    box-shadow:
      0 0 0 0.12rem var(--night),
      0 0 0 0.25rem var(--gold);
  }

  p {
    margin-top: 0.3rem;
    font-size: calc(0.92rem * var(--text-scale));
    line-height: 1.1;
    text-align: center;
  }
  b {
    color: var(--gold);
  }
  i {
    color: var(--chips);
  }

  .whole {
    position: absolute;
    inset: 0;
    border-radius: 0.5rem;
  }
  .whole:hover {
    background: #f3cf7a14;
  }

  @media (pointer: coarse) {
    li {
      --face-size: 44px;
    }
  }

  /* A phone has room for the whole pool only if each die is a strip. */
  @media (max-width: 600px), (max-height: 500px) {
    li {
      --face-size: 44px;
      width: calc(6 * var(--face-size) + 4.2rem);
      padding: 0.25rem;
    }
    .net {
      grid-template-areas: 'key face0 face1 face2 face3 face4 face5 stud';
      grid-template-columns: 1.2rem repeat(6, auto) 2rem;
    }
    .key,
    .stud {
      place-self: center;
    }
    .stud {
      font-size: 1.2rem;
    }
    .bare {
      display: none;
    }
  }
</style>
