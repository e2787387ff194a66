<!-- @component Starts the page afresh when an import replaces the profile, explains a recovery, and warns of saves at risk. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { Persisted } from '../util/persisted.svelte';
  import { isPersistenceRefused } from './persistence';

  const session = useSession();
  const imports = $derived(session.view?.profile.imports);
  const recovery = $derived(session.view?.recovery ?? '');
  const recoveryKey = $derived(session.view?.recovery_key ?? '');
  const explained = $derived(new Persisted('explained', ['', recoveryKey]));
  const hasWarned = new Persisted('warned-of-persistence', [false, true]);
  let importsAtFirst: number | undefined;

  // After an import, the page's cached lists, board and log belong to the old profile.
  $effect(() => {
    importsAtFirst ??= imports;
    if (imports === importsAtFirst) return;
    history.replaceState({ ...history.state, imported: true }, '');
    location.reload();
  });

  // Warns once, on the map after the first room, when there is progress to lose.
  $effect(() => {
    const { screen, run } = session.view ?? {};
    if (hasWarned.current || !isPersistenceRefused.current || screen !== 'map' || !run?.floor)
      return;
    hasWarned.current = true;
    untrack(() => toasts.show({ title: t('profile-risk'), text: t('profile-risk-advice') }));
  });

  onMount(() => {
    if (!history.state?.imported) return;
    history.replaceState({ ...history.state, imported: false }, '');
    toasts.show({ text: t('profile-imported') });
  });

  function close(): void {
    explained.current = recoveryKey;
  }
</script>

{#if recovery && explained.current !== recoveryKey}
  <Modal title={t('profile-recovery')} onclose={close} --modal-width="36rem">
    <p>{recovery}</p>
    {#snippet actions()}<Button variant="primary" onclick={close}>
        {t('profile-go-on')}
      </Button>{/snippet}
  </Modal>
{/if}

<style>
  p {
    font-size: calc(1.15rem * var(--text-scale));
    overflow-wrap: anywhere;
  }
</style>
