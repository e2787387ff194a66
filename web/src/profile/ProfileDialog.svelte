<!-- @component Exports the whole profile, imports one, and brings back one that was replaced. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { icons } from '../art/icons';
  import type { OpenedProfile, ProfileSummary } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { day } from '../text/time';
  import { isPersistenceRefused, PERSISTENCE_ADVICE, PERSISTENCE_RISK } from './persistence';
  import { describe, Transfer } from './transfer';

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();
  const transfer = new Transfer(session);

  let picker: HTMLInputElement;
  let replaced: ProfileSummary[] = $state.raw([]);
  let opened: OpenedProfile | null = $state.raw(null);
  let isBusy = $state(false);
  let status = $state('');
  let refusal: string | null = $state(null);

  /** `work` may give what to say once it is done. */
  async function attempt(
    doing: string,
    work: () => Promise<string | null>,
    about = '',
  ): Promise<void> {
    if (isBusy) return;
    [isBusy, status, refusal] = [true, doing, null];
    try {
      status = (await work()) ?? '';
    } catch (error) {
      status = '';
      refusal = about + (error instanceof Error ? error.message : String(error));
    }
    isBusy = false;
  }

  function exportProfile(): void {
    void attempt('Exporting…', async () => `Exported as ${await transfer.export()}.`);
  }

  function check(open: () => Promise<OpenedProfile>, about = ''): void {
    const work = async (): Promise<null> => {
      opened = await open();
      return null;
    };
    void attempt('Checking…', work, about);
  }

  function takeFile(): void {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) check(() => transfer.openFile(file), `${file.name}: `);
  }

  function importProfile(profile: OpenedProfile): void {
    opened = null;
    void attempt('Importing…', () => transfer.import(profile).then(() => null));
  }

  function question(coming: ProfileSummary): string {
    const present = session.view ? describe(session.view.profile) : 'yours';
    const sentences = [
      `${describe(coming)}, saved on ${day(coming.saved_at)}, takes the place of ${present}.`,
      coming.has_run_on && 'It has a run in progress.',
      coming.board && `It sends runs to ${coming.board}.`,
      'Your present profile is kept, and can be brought back here.',
    ];
    return sentences.filter(Boolean).join(' ');
  }

  onMount(async () => {
    replaced = await transfer.replaced().catch(() => []);
  });
</script>

<Modal title="Your profile" {onclose} --modal-width="38rem">
  <div class="profile">
    <p>One file holds all of it: skills, achievements, echoes, history and the run that is on.</p>
    {#if isPersistenceRefused.current}
      <Notice icon={icons.countdown} title={PERSISTENCE_RISK}>{PERSISTENCE_ADVICE}</Notice>
    {/if}
    <Notice icon={icons.warning} title="Keep the file to yourself">
      It holds your secret key. Whoever has it can use your name on a public board.
    </Notice>
    {#if replaced.length > 0}
      <h3 class="caps">Replaced by an import</h3>
      <ul>
        {#each replaced as profile, index (index)}
          <li>
            <p>{describe(profile)} <span class="flavour">until {day(profile.saved_at)}</span></p>
            <Button
              aria-label="Bring back {describe(profile)}"
              onclick={() => check(() => transfer.open({ replaced: index + 1 }))}
            >
              Bring back
            </Button>
          </li>
        {/each}
      </ul>
    {/if}
    <ErrorMessage reason={refusal} />
    <p class="flavour status" role="status">{status}</p>
  </div>
  {#snippet actions()}
    <Button variant="primary" onclick={exportProfile}>Export</Button>
    <Button onclick={() => picker.click()}>Import</Button>
    <Button onclick={onclose}>Close</Button>
    <input type="file" hidden bind:this={picker} onchange={takeFile} />
  {/snippet}
</Modal>

{#if opened}
  {const profile = $derived(opened)}
  <Confirm
    title="Replace your profile?"
    text={question(profile.summary)}
    action="Replace"
    onconfirm={() => importProfile(profile)}
    oncancel={() => (opened = null)}
  />
{/if}

<style>
  .profile,
  ul {
    display: grid;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }

  h3 {
    color: var(--gold);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8rem;
    align-items: center;
  }

  span {
    display: block;
  }

  .status {
    min-height: 1lh;
    text-align: center;
  }
</style>
