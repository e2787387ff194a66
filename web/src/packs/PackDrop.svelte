<!-- @component Imports the packs that are dropped anywhere on the page, and holds their dialog. -->
<script lang="ts">
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import { toasts } from '../ui/toasts.svelte';
  import { importPacks } from './importing';
  import { packsDialog } from './packs-dialog.svelte';
  import PacksDialog from './PacksDialog.svelte';

  const session = useSession();

  function hasFiles(event: DragEvent): boolean {
    return !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes('Files'));
  }

  async function take(event: DragEvent): Promise<void> {
    if (!hasFiles(event)) return;
    // The browser would otherwise leave the game for the file.
    event.preventDefault();
    const zips = Array.from(event.dataTransfer?.files ?? []).filter(({ name }) =>
      /\.zip$/i.test(name),
    );
    if (zips.length === 0) return toasts.warn(t('packs-not-zip'));
    packsDialog.isOpen = true;
    packsDialog.faults = await importPacks(session, zips);
  }

  function close(): void {
    packsDialog.isOpen = false;
    packsDialog.faults = [];
  }
</script>

<svelte:window ondragover={(event) => hasFiles(event) && event.preventDefault()} ondrop={take} />

{#if packsDialog.isOpen}<PacksDialog bind:faults={packsDialog.faults} onclose={close} />{/if}
