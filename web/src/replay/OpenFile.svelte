<!-- @component A button that picks a replay file and shows it. -->
<script lang="ts">
  import { icons } from '../art/icons';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { readBytes } from '../util/files';
  import { useActiveReplay } from './active-replay.svelte';
  import { LARGEST_REPLAY_BYTES } from './files';

  const activeReplay = useActiveReplay();
  let picker: HTMLInputElement;

  async function take(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    if (file.size > LARGEST_REPLAY_BYTES) {
      return toasts.warn(t('replay-too-large'));
    }
    const bytes = await readBytes(file).catch(() => null);
    if (bytes) await activeReplay.open(bytes, file.name);
    else toasts.warn(t('replay-unreadable'));
  }
</script>

<Button icon={icons.play} onclick={() => picker.click()}>{t('replay-open-file')}</Button>
<input type="file" hidden bind:this={picker} onchange={take} />
