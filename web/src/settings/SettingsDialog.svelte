<script lang="ts">
  import BoardSetting from '../board/BoardSetting.svelte';
  import { packsDialog } from '../packs/packs-dialog.svelte';
  import ProfileSetting from '../profile/ProfileSetting.svelte';
  import { MOTIONS, SPEEDS, TEXT_SIZES, type Motion } from '../session/preferences.svelte';
  import { useSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Modal from '../ui/Modal.svelte';
  import { percent } from '../text/format';
  import Choice from './Choice.svelte';
  import LanguageSetting from './LanguageSetting.svelte';
  import Switch from './Switch.svelte';
  import UnlockSetting from './UnlockSetting.svelte';
  import Volume from './Volume.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { preferences } = useSession();

  const MOTION_NAMES: Record<Motion, string> = {
    system: 'As the system',
    reduced: 'Reduced',
    full: 'Full',
  };

  let willTeach = $state(false);

  function teachAgain(): void {
    preferences.learned.clear();
    preferences.guide.current = true;
    willTeach = true;
  }
</script>

<Modal title="Settings" {onclose} --modal-width="62rem">
  <div class="columns">
    <div class="rows">
      <h3 class="caps">Display</h3>
      <LanguageSetting />
      <Choice
        label="Speed"
        values={SPEEDS}
        caption={String}
        bind:chosen={preferences.speed.current}
      />
      <Choice
        label="Motion"
        values={MOTIONS}
        caption={(motion) => MOTION_NAMES[motion]}
        bind:chosen={preferences.motion.current}
      />
      <Choice
        label="Text size"
        values={TEXT_SIZES}
        caption={percent}
        bind:chosen={preferences.textSize.current}
      />
      <h3 class="caps">Sound</h3>
      <Volume label="Effects" bind:volume={preferences.effectsVolume.current} />
      <Volume label="Music" bind:volume={preferences.musicVolume.current} />
      <h3 class="caps">Profile</h3>
      <div class="wide"><ProfileSetting /></div>
      <div class="wide"><UnlockSetting /></div>
    </div>
    <div class="aids">
      <h3 class="caps">Aids</h3>
      <Switch label="Odds" note="What your holds may bring." bind:on={preferences.odds.current} />
      <Switch label="Hint" note="The best hold, when you ask." bind:on={preferences.hint.current} />
      <Switch
        label="Enemy scaling"
        note="How each enemy’s figures came about."
        bind:on={preferences.showScaling}
      />
      <Switch
        label="Tips"
        note="The lesson, and a word on each new thing."
        bind:on={preferences.guide.current}
      />
      <Button onclick={teachAgain}>Replay the lesson</Button>
      <p class="flavour" role="status">
        {willTeach ? 'The lesson and the tips will start afresh.' : ''}
      </p>
      <h3 class="caps">Mods</h3>
      <Button onclick={() => (packsDialog.isOpen = true)}>Packs</Button>
      <h3 class="caps">Online</h3>
      <BoardSetting />
    </div>
  </div>
  {#snippet actions()}<Button key="," onclick={onclose}>Done</Button>{/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: 1rem 3rem;
    align-items: start;
  }
  .rows,
  .aids {
    display: grid;
    gap: 0.6rem 1rem;
    align-items: center;
  }
  .rows {
    grid-template-columns: auto minmax(0, 1fr);
  }
  .wide {
    display: grid;
    grid-column: 1 / -1;
  }
  h3 {
    grid-column: 1 / -1;
    padding: 0.4rem 0 0.25rem;
    border-bottom: 1px solid #f3cf7a33;
    color: var(--gold);
  }
  p {
    min-height: 1lh;
    text-align: center;
  }

  @media (orientation: portrait) {
    .columns,
    .rows {
      grid-template-columns: minmax(0, 1fr);
    }
    .rows {
      row-gap: 0.3rem;
    }
  }
</style>
