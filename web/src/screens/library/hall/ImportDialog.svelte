<!-- @component Takes an echo by file or by share code, to be looked at, duelled or enthroned. -->
<script lang="ts">
  import type { Opponent } from '../../../echoes/DuelDialog.svelte';
  import EchoErrors from '../../../echoes/EchoErrors.svelte';
  import EchoSheet from '../../../echoes/EchoSheet.svelte';
  import { faultsOf, notesOf, readableEcho } from '../../../echoes/refusal';
  import type { EchoInput, EchoView } from '../../../generated/protocol';
  import { useSession } from '../../../session/session.svelte';
  import Button from '../../../ui/Button.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import TitledPanel from '../../../ui/TitledPanel.svelte';
  import { readBytes } from '../../../util/files';
  import { isTooLarge, TOO_LARGE } from './echo-files';

  interface Props {
    canDuel: boolean;
    /** While a run is on: when an import would apply. */
    delay: string | null;
    onduel: (opponent: Opponent) => void;
    onimported: (notes: string[]) => void;
    onclose: () => void;
  }

  const { canDuel, delay, onduel, onimported, onclose }: Props = $props();
  const session = useSession();

  let picker: HTMLInputElement;
  let pasted = $state('');
  let echo: EchoInput | null = $state.raw(null);
  let preview: EchoView | null = $state.raw(null);
  let faults: string[] = $state([]);

  function offer(input: EchoInput | null, refusals: string[] = []): void {
    echo = input;
    preview = null;
    faults = refusals;
  }

  function takeText(): void {
    picker.value = '';
    if (isTooLarge(new Blob([pasted]))) offer(null, [TOO_LARGE]);
    else offer(pasted.trim() ? { text: pasted } : null);
  }

  async function takeFile(): Promise<void> {
    const file = picker.files?.[0];
    pasted = '';
    offer(null, file && isTooLarge(file) ? [TOO_LARGE] : []);
    if (!file || isTooLarge(file)) return;
    try {
      offer(await readBytes(file));
    } catch {
      offer(null, ['That file could not be read.']);
    }
  }

  async function show(): Promise<void> {
    const asked = echo;
    if (!asked) return;
    const reply = await session.ask({ type: 'show_echo', echo: asked });
    if (echo !== asked) return;
    preview = readableEcho(reply) ?? null;
    faults = faultsOf(reply);
  }

  async function enthrone(): Promise<void> {
    if (!echo) return;
    const reply = await session.trySend({ type: 'import_echo', echo });
    offer(echo, faultsOf(reply));
    if (reply?.ok) onimported(notesOf(reply));
  }
</script>

<Modal title="A shared echo" {onclose} --modal-width="40rem">
  <div>
    <label>
      <span class="caps">Paste a share code</span>
      <textarea rows="3" spellcheck="false" bind:value={pasted} oninput={takeText}></textarea>
    </label>
    <label>
      <span class="caps">Or choose a file</span>
      <input type="file" bind:this={picker} onchange={takeFile} />
    </label>
    <EchoErrors {faults} />
    {#if preview}
      <TitledPanel title={preview.nameplate}><EchoSheet echo={preview} /></TitledPanel>
    {/if}
    <p class="flavour">
      Importing puts it on the throne. The echo that it replaces is kept here. {delay}
    </p>
  </div>
  {#snippet actions()}
    <Button variant="primary" disabled={!echo} onclick={enthrone}>Import</Button>
    <Button disabled={!echo} onclick={show}>Show</Button>
    <Button
      disabled={!echo || !canDuel}
      onclick={() => echo && onduel({ name: 'a shared echo', echo })}
    >
      Duel
    </Button>
    <Button onclick={onclose}>Close</Button>
  {/snippet}
</Modal>

<style>
  div,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  label {
    gap: 0.2rem;
  }

  textarea {
    word-break: break-all;
    resize: none;
  }

  input::file-selector-button {
    margin-right: 0.8rem;
    padding: 0.4rem 0.8rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: #352c40;
    color: inherit;
    font: 700 calc(0.9rem * var(--text-scale)) var(--display-face);
    cursor: pointer;
  }
</style>
