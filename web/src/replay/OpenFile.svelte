<!-- @component A button that picks a replay file and shows it. -->
<script lang="ts">
  import { icons } from '../art/icons';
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
      return toasts.warn('That is over 8 MiB, which is too large to be a replay.');
    }
    const bytes = await readBytes(file).catch(() => null);
    if (bytes) await activeReplay.open(bytes, file.name);
    else toasts.warn('That file could not be read.');
  }
</script>

<Button icon={icons.play} onclick={() => picker.click()}>Watch a replay file</Button>
<input type="file" hidden bind:this={picker} onchange={take} />
