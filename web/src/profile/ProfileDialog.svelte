<!-- @component Exports the whole profile, imports one, and brings back one that was replaced. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { icons } from '../art/icons';
  import type { OpenedProfile, ProfileSummary } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import { paragraph, t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Modal from '../ui/Modal.svelte';
  import Notice from '../ui/Notice.svelte';
  import { day } from '../text/time';
  import { isPersistenceRefused } from './persistence';
  import { describe, Transfer } from './transfer';

  /** Worded when it is drawn. */
  type Status = (() => string) | null;

  const { onclose }: { onclose: () => void } = $props();
  const session = useSession();
  const transfer = new Transfer(session);

  let picker: HTMLInputElement;
  let replaced: ProfileSummary[] = $state.raw([]);
  let opened: OpenedProfile | null = $state.raw(null);
  let isBusy = $state(false);
  let status: Status = $state.raw(null);
  let refusal: string | null = $state(null);

  /** `work` may give what to say once it is done. A refusal names the file, if there is one. */
  async function attempt(doing: Status, work: () => Promise<Status>, file?: string): Promise<void> {
    if (isBusy) return;
    [isBusy, status, refusal] = [true, doing, null];
    try {
      status = await work();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      status = null;
      refusal = file ? t('labelled', { label: file, value: reason }) : reason;
    }
    isBusy = false;
  }

  function exportProfile(): void {
    const work = async (): Promise<Status> => {
      const file = await transfer.export();
      return () => t('profile-exported', { file });
    };
    void attempt(() => t('profile-exporting'), work);
  }

  function check(open: () => Promise<OpenedProfile>, file?: string): void {
    const work = async (): Promise<null> => {
      opened = await open();
      return null;
    };
    void attempt(() => t('profile-checking'), work, file);
  }

  function takeFile(): void {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) check(() => transfer.openFile(file), file.name);
  }

  function importProfile(profile: OpenedProfile): void {
    opened = null;
    const work = (): Promise<null> => transfer.import(profile).then(() => null);
    void attempt(() => t('profile-importing'), work);
  }

  function question(summary: ProfileSummary): string {
    const [coming, saved] = [describe(summary), day(summary.saved_at)];
    const present = session.view && describe(session.view.profile);
    return paragraph([
      present
        ? t('profile-replaces', { coming, saved, present })
        : t('profile-replaces-yours', { coming, saved }),
      summary.has_run_on && t('profile-has-run'),
      summary.board && t('profile-has-board', { address: summary.board }),
      t('profile-present-kept'),
    ]);
  }

  onMount(async () => {
    replaced = await transfer.replaced().catch(() => []);
  });
</script>

<Modal title={t('profile-title')} {onclose} --modal-width="38rem">
  <div class="profile">
    <p>{t('profile-note')}</p>
    {#if isPersistenceRefused.current}
      <Notice icon={icons.countdown} title={t('profile-risk')}>{t('profile-risk-advice')}</Notice>
    {/if}
    <Notice icon={icons.warning} title={t('profile-secret')}>
      {t('profile-secret-note')}
    </Notice>
    {#if replaced.length > 0}
      <h3 class="caps">{t('profile-replaced')}</h3>
      <ul>
        {#each replaced as profile, index (index)}
          <li>
            <p>
              {describe(profile)}
              <span class="flavour">{t('profile-until', { day: day(profile.saved_at) })}</span>
            </p>
            <Button
              aria-label={t('profile-bring-back-label', { profile: describe(profile) })}
              onclick={() => check(() => transfer.open({ replaced: index + 1 }))}
            >
              {t('profile-bring-back')}
            </Button>
          </li>
        {/each}
      </ul>
    {/if}
    <ErrorMessage reason={refusal} />
    <p class="flavour status" role="status">{status?.()}</p>
  </div>
  {#snippet actions()}
    <Button variant="primary" onclick={exportProfile}>{t('profile-export')}</Button>
    <Button onclick={() => picker.click()}>{t('profile-import')}</Button>
    <Button onclick={onclose}>{t('button-close')}</Button>
    <input type="file" hidden bind:this={picker} onchange={takeFile} />
  {/snippet}
</Modal>

{#if opened}
  {const profile = $derived(opened)}
  <Confirm
    title={t('profile-replace-question')}
    text={question(profile.summary)}
    action={t('profile-replace')}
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
