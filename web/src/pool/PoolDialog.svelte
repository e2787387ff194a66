<!-- @component The pool, each die unfolded. With offers, it asks which die or face takes one. -->
<script lang="ts">
  import FlatFace from '../art/dice/FlatFace.svelte';
  import type { DieChangeInput, RunView } from '../generated/protocol';
  import { shortcut } from '../input/shortcut';
  import { useSession } from '../session/session.svelte';
  import { compact } from '../text/format';
  import { figure, marked, paragraph, t } from '../text/messages';
  import BoldMarks from '../ui/BoldMarks.svelte';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import DieNet from './DieNet.svelte';
  import { changesOn, drawnAfter, faceOf, type DieOffer } from './offer';
  import Prospects from './Prospects.svelte';

  interface Props {
    run: RunView;
    /** One offer, or a carving of each value that may be chosen. */
    offers?: DieOffer[];
    /** `offer` is a position in `offers`. */
    oncommit?: (offer: number, die: number, face?: number) => void;
    onclose: () => void;
  }

  const { run, offers = [], oncommit, onclose }: Props = $props();
  const { isReplay } = useSession();

  // Both start afresh with each offer, as when one face is carved and the next waits.
  let chosen = $derived(offers.length - 1);
  let picked = $derived.by((): DieChangeInput | null => {
    void offers;
    return null;
  });

  const offer = $derived(offers[chosen]);
  const title = $derived.by(() => {
    if (!offer) return t('pool-title');
    if (offer.kind === 'material')
      return t('pool-title-material', { material: offer.material.name });
    return t('pool-title-carve', { count: offer.carving.faces });
  });
  const lost = $derived(picked?.kind === 'material' ? run.pool[picked.die]?.made_of : null);

  function chooseValue(position: number): void {
    chosen = position;
    picked = null;
  }
</script>

<Modal {title} {onclose} --modal-width="{Math.min(run.pool.length, 6) * 12.6 + 4}rem">
  {#snippet header()}
    <div class="offer">
      {#if offer?.kind === 'material'}
        <p>
          <RulesText text={offer.material.text} />
          {#if lost}<b>{t('pool-material-lost', { material: lost.name })}</b>{/if}
        </p>
      {:else if offer}
        <p>{t('pool-pick-face')}</p>
        <div class="values" role="group" aria-label={t('pool-new-value')}>
          {#each offers as other, position (position)}
            {const value = $derived(other.kind === 'carving' ? other.carving.value : 0)}
            {#if offers.length > 1}
              <button
                type="button"
                aria-label={String(value)}
                aria-pressed={position === chosen}
                onclick={() => chooseValue(position)}
                {@attach shortcut(
                  position === (chosen + 1) % offers.length ? 'v' : undefined,
                  t('pool-key-next-value'),
                )}
              >
                <FlatFace {value} />
              </button>
            {:else}
              <span role="img" aria-label={String(value)}><FlatFace {value} /></span>
            {/if}
          {/each}
        </div>
      {/if}
    </div>
    {#if !isReplay}<Prospects change={picked} />{/if}
  {/snippet}
  <ul aria-label={t('pool-title')}>
    {#each run.pool as die, position (position)}
      {const change = $derived(picked?.die === position ? picked : null)}
      <DieNet
        die={offer && change ? drawnAfter(die, offer, change) : die}
        name={t('pool-die', { number: position + 1 })}
        key={String(position + 1)}
        changes={offer && changesOn(offer, position)}
        picked={change}
        onpick={(next) => (picked = next)}
      />
    {/each}
  </ul>
  {#if run.carving_cap !== null}
    <p class="flavour">
      {paragraph([
        t('pool-carved-count', { carved: run.carved_faces, cap: run.carving_cap }),
        run.carved_faces >= run.carving_cap && t('pool-carve-again'),
      ])}
    </p>
  {/if}
  {#if run.set_aside.length > 0}
    <p class="flavour">{t('pool-set-aside-note')}</p>
    <ul aria-label={t('pool-set-aside')}>
      {#each run.set_aside as die, position (position)}<DieNet
          {die}
          name={t('pool-set-aside-die')}
        />{/each}
    </ul>
  {/if}
  {#snippet actions()}
    {#if offer}
      <Button key="Escape" onclick={onclose}>{t('button-back')}</Button>
      <Button
        variant="primary"
        key="c"
        aria-disabled={picked === null}
        onclick={() => picked && oncommit?.(chosen, picked.die, faceOf(picked))}
      >
        {#if 'price' in offer}
          {const price = $derived(figure(offer.price, compact))}
          <BoldMarks text={marked('pool-commit-for-gold', { kind: offer.kind, price })} />
        {:else}
          {t('pool-commit', { kind: offer.kind })}
        {/if}
      </Button>
    {:else}
      <Button key=";" data-start onclick={onclose}>{t('button-close')}</Button>
    {/if}
  {/snippet}
</Modal>

<style>
  .offer,
  .values,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: center;
  }
  .offer {
    --face-size: 1.9rem;
    align-items: center;
    line-height: 1.15;
  }
  p {
    text-align: center;
  }
  .offer b {
    color: var(--harm);
  }

  .values button {
    --face-size: max(2.3rem, 44px);
    --face-colour: #a89f8c;
    border-radius: 18%;
  }
  .values [aria-pressed='true'] {
    --face-colour: var(--gold);
    box-shadow:
      0 0 0 0.12rem var(--night),
      0 0 0 0.25rem var(--gold);
  }
</style>
