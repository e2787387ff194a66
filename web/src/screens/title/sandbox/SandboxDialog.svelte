<!-- @component Sets up a run for trying content out. -->
<script lang="ts" module>
  interface DieDraft {
    faces: string;
    material: string;
  }

  /** Kept until the page is closed, so that trying again takes one press. */
  const draft = $state({ relics: [] as string[], enemies: [] as string[], dice: [] as DieDraft[] });
</script>

<script lang="ts">
  import type { ArchetypeEntry, StartingDie } from '../../../generated/protocol';
  import { useSession } from '../../../session/session.svelte';
  import { t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import PickedList from './PickedList.svelte';

  interface Props {
    archetype: ArchetypeEntry;
    seed: string | undefined;
    onclose: () => void;
  }

  const { archetype, seed, onclose }: Props = $props();
  const session = useSession();
  const materials = $derived(session.codex?.materials ?? []);
  let refusal: string | null = $state(null);
  /** The position of the first die whose faces were wrong, or -1. */
  let wrong = $state(-1);

  function digitsOf({ faces }: DieDraft): number[] {
    return Array.from(faces.match(/\d/g) ?? [], Number);
  }

  async function begin(): Promise<void> {
    wrong = draft.dice.findIndex((die) => !/^[1-6]{6}$/.test(digitsOf(die).join('')));
    refusal = null;
    if (wrong >= 0) return;
    const dice = draft.dice.map(
      (die) => ({ faces: digitsOf(die), material: die.material || undefined }) as StartingDie,
    );
    const request = { archetype: archetype.id, seed, with: { ...draft, dice } };
    refusal = (await session.trySend({ type: 'new_sandbox', ...request }))?.error?.message ?? null;
  }
</script>

<Modal
  title={t('title-sandbox-heading', { archetype: archetype.name })}
  {onclose}
  --modal-width="52rem"
>
  <p class="flavour">{t('title-sandbox-terms')}</p>
  <h3 class="caps">{t('title-sandbox-relics')}</h3>
  <PickedList kind="relic" choices={session.codex?.relics ?? []} bind:picked={draft.relics} />
  <h3 class="caps">{t('title-sandbox-first-fight')}</h3>
  <PickedList kind="enemy" choices={session.codex?.enemies ?? []} bind:picked={draft.enemies} />
  {#if materials.length > 0}
    <h3 class="caps">{t('title-sandbox-dice')}</h3>
    {#each draft.dice as die, position (position)}
      <div>
        <input
          aria-label={t('title-sandbox-faces', { die: position + 1 })}
          inputmode="numeric"
          bind:value={die.faces}
        />
        <select
          aria-label={t('title-sandbox-material', { die: position + 1 })}
          bind:value={die.material}
        >
          <option value="">{t('title-sandbox-plain')}</option>
          {#each materials as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <Button
          aria-label={t('title-sandbox-take-out-die', { die: position + 1 })}
          onclick={() => draft.dice.splice(position, 1)}
        >
          ×
        </Button>
      </div>
    {/each}
    <div>
      <Button onclick={() => draft.dice.push({ faces: '1 2 3 4 5 6', material: '' })}>
        {t('title-sandbox-change-die')}
      </Button>
    </div>
  {/if}
  <ErrorMessage reason={wrong < 0 ? refusal : t('title-sandbox-wrong-faces', { die: wrong + 1 })} />
  {#snippet actions()}
    <Button variant="primary" onclick={begin}>{t('title-sandbox-begin')}</Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
  {/snippet}
</Modal>

<style>
  h3 {
    margin: 0.8rem 0 0.3rem;
  }
  div {
    --button-padding: 1.05rem;
    display: flex;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  input,
  select {
    width: 9rem;
    min-width: 0;
  }
</style>
