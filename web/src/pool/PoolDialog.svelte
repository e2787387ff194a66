<!-- @component The pool, each die unfolded. With offers, it asks which die or face takes one. -->
<script lang="ts">
  import FlatFace from '../art/dice/FlatFace.svelte';
  import type { DieChangeInput, RunView } from '../generated/protocol';
  import { shortcut } from '../input/shortcut';
  import { useSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import RulesText from '../ui/RulesText.svelte';
  import { compact, counted } from '../text/format';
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
    if (!offer) return 'Your dice';
    if (offer.kind === 'material') return `Turn a die to ${offer.material.name}`;
    return `Carve ${counted(offer.carving.faces, 'face')}`;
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
          {#if lost}<b>The die loses its {lost.name}.</b>{/if}
        </p>
      {:else if offer}
        <p>Pick a face. It becomes</p>
        <div class="values" role="group" aria-label="The new value">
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
                  'Next value',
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
  <ul aria-label="Your dice">
    {#each run.pool as die, position (position)}
      {const change = $derived(picked?.die === position ? picked : null)}
      <DieNet
        die={offer && change ? drawnAfter(die, offer, change) : die}
        name="Die {position + 1}"
        key={String(position + 1)}
        changes={offer && changesOn(offer, position)}
        picked={change}
        onpick={(next) => (picked = next)}
      />
    {/each}
  </ul>
  {#if run.carving_cap !== null}
    <p class="flavour">
      {run.carved_faces} of {counted(run.carving_cap, 'face')} carved.
      {#if run.carved_faces >= run.carving_cap}Those can still be carved again.{/if}
    </p>
  {/if}
  {#if run.set_aside.length > 0}
    <p class="flavour">These sit out until your pool has room for them again.</p>
    <ul aria-label="Dice that sit out">
      {#each run.set_aside as die, position (position)}<DieNet
          {die}
          name="A die that sits out"
        />{/each}
    </ul>
  {/if}
  {#snippet actions()}
    {#if offer}
      <Button key="Escape" onclick={onclose}>Back</Button>
      <Button
        variant="primary"
        key="c"
        aria-disabled={picked === null}
        onclick={() => picked && oncommit?.(chosen, picked.die, faceOf(picked))}
      >
        {offer.kind === 'carving' ? 'Carve' : 'Change'}
        {#if 'price' in offer}for <b>{compact(offer.price)}</b> gold{/if}
      </Button>
    {:else}
      <Button key=";" data-start onclick={onclose}>Close</Button>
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
