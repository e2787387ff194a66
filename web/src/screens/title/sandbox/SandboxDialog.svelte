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

  function digitsOf({ faces }: DieDraft): number[] {
    return Array.from(faces.match(/\d/g) ?? [], Number);
  }

  async function begin(): Promise<void> {
    const wrong = draft.dice.findIndex((die) => !/^[1-6]{6}$/.test(digitsOf(die).join('')));
    refusal = wrong < 0 ? null : `Die ${wrong + 1} needs six faces, each from 1 to 6.`;
    if (refusal) return;
    const dice = draft.dice.map(
      (die) => ({ faces: digitsOf(die), material: die.material || undefined }) as StartingDie,
    );
    const request = { archetype: archetype.id, seed, with: { ...draft, dice } };
    refusal = (await session.trySend({ type: 'new_sandbox', ...request }))?.error?.message ?? null;
  }
</script>

<Modal title="Sandbox: {archetype.name}" {onclose} --modal-width="52rem">
  <p class="flavour">A run for trying things out. It is not recorded, and changes no progress.</p>
  <h3 class="caps">Relics. Add one again to temper it</h3>
  <PickedList noun="relic" choices={session.codex?.relics ?? []} bind:picked={draft.relics} />
  <h3 class="caps">The first fight</h3>
  <PickedList noun="enemy" choices={session.codex?.enemies ?? []} bind:picked={draft.enemies} />
  {#if materials.length > 0}
    <h3 class="caps">Dice, from the left</h3>
    {#each draft.dice as die, position (position)}
      <div>
        <input
          aria-label="Faces of die {position + 1}"
          inputmode="numeric"
          bind:value={die.faces}
        />
        <select aria-label="Material of die {position + 1}" bind:value={die.material}>
          <option value="">Plain</option>
          {#each materials as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <Button
          aria-label="Take out die {position + 1}"
          onclick={() => draft.dice.splice(position, 1)}
        >
          ×
        </Button>
      </div>
    {/each}
    <div>
      <Button onclick={() => draft.dice.push({ faces: '1 2 3 4 5 6', material: '' })}>
        Change a die
      </Button>
    </div>
  {/if}
  <ErrorMessage reason={refusal} />
  {#snippet actions()}
    <Button variant="primary" onclick={begin}>Begin</Button>
    <Button onclick={onclose}>Close</Button>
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
