<!-- @component Takes an echo by file or by share code, to be looked at, duelled or enthroned. -->
<script lang="ts">
  import type { Opponent } from '../../../echoes/DuelDialog.svelte';
  import EchoErrors from '../../../echoes/EchoErrors.svelte';
  import EchoSheet from '../../../echoes/EchoSheet.svelte';
  import { faultsOf, notesOf, readableEcho } from '../../../echoes/refusal';
  import type { EchoInput, EchoView } from '../../../generated/protocol';
  import { useSession } from '../../../session/session.svelte';
  import { paragraph, t } from '../../../text/messages';
  import Button from '../../../ui/Button.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import TitledPanel from '../../../ui/TitledPanel.svelte';
  import { readBytes } from '../../../util/files';
  import { isTooLarge } from './echo-files';

  /** Why an echo was not even sent to the game. */
  type Problem = 'too_large' | 'unreadable';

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
  let problem: Problem | null = $state(null);

  function offer(input: EchoInput | null, refusals: string[] = []): void {
    echo = input;
    preview = null;
    faults = refusals;
    problem = null;
  }

  function refuse(reason: Problem): void {
    offer(null);
    problem = reason;
  }

  function takeText(): void {
    picker.value = '';
    if (isTooLarge(new Blob([pasted]))) refuse('too_large');
    else offer(pasted.trim() ? { text: pasted } : null);
  }

  async function takeFile(): Promise<void> {
    const file = picker.files?.[0];
    pasted = '';
    offer(null);
    if (!file) return;
    if (isTooLarge(file)) return refuse('too_large');
    try {
      offer(await readBytes(file));
    } catch {
      refuse('unreadable');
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

<Modal title={t('hall-import-title')} {onclose} --modal-width="40rem">
  <div>
    <label>
      <span class="caps">{t('hall-paste-code')}</span>
      <textarea rows="3" spellcheck="false" bind:value={pasted} oninput={takeText}></textarea>
    </label>
    <label>
      <span class="caps">{t('hall-choose-file')}</span>
      <input type="file" bind:this={picker} onchange={takeFile} />
    </label>
    <EchoErrors faults={problem ? [t('hall-import-problem', { problem })] : faults} />
    {#if preview}
      <TitledPanel title={preview.nameplate}><EchoSheet echo={preview} /></TitledPanel>
    {/if}
    <p class="flavour">
      {paragraph([t('hall-import-note'), delay])}
    </p>
  </div>
  {#snippet actions()}
    <Button variant="primary" disabled={!echo} onclick={enthrone}>{t('hall-import')}</Button>
    <Button disabled={!echo} onclick={show}>{t('hall-show')}</Button>
    <Button disabled={!echo || !canDuel} onclick={() => echo && onduel({ echo })}>
      {t('hall-duel')}
    </Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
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
