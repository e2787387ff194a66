<script lang="ts">
  import BoardSetting from '../board/BoardSetting.svelte';
  import { packsDialog } from '../packs/packs-dialog.svelte';
  import ProfileSetting from '../profile/ProfileSetting.svelte';
  import { MOTIONS, SPEEDS, TEXT_SIZES } from '../session/preferences.svelte';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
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

  let willTeach = $state(false);

  function teachAgain(): void {
    preferences.learned.clear();
    preferences.guide.current = true;
    willTeach = true;
  }
</script>

<Modal title={t('settings-title')} {onclose} --modal-width="62rem">
  <div class="columns">
    <div class="rows">
      <h3 class="caps">{t('settings-display')}</h3>
      <LanguageSetting />
      <Choice
        label={t('settings-speed')}
        values={SPEEDS}
        caption={(speed) => (speed === 'Instant' ? t('settings-speed-instant') : speed)}
        bind:chosen={preferences.speed.current}
      />
      <Choice
        label={t('settings-motion')}
        values={MOTIONS}
        caption={(motion) => t('settings-motion-name', { motion })}
        bind:chosen={preferences.motion.current}
      />
      <Choice
        label={t('settings-text-size')}
        values={TEXT_SIZES}
        caption={percent}
        bind:chosen={preferences.textSize.current}
      />
      <h3 class="caps">{t('settings-sound')}</h3>
      <Volume label={t('settings-effects')} bind:volume={preferences.effectsVolume.current} />
      <Volume label={t('settings-music')} bind:volume={preferences.musicVolume.current} />
      <h3 class="caps">{t('settings-profile')}</h3>
      <div class="wide"><ProfileSetting /></div>
      <div class="wide"><UnlockSetting /></div>
    </div>
    <div class="aids">
      <h3 class="caps">{t('settings-aids')}</h3>
      <Switch
        label={t('settings-odds')}
        note={t('settings-odds-note')}
        bind:on={preferences.odds.current}
      />
      <Switch
        label={t('settings-hint')}
        note={t('settings-hint-note')}
        bind:on={preferences.hint.current}
      />
      <Switch
        label={t('settings-scaling')}
        note={t('settings-scaling-note')}
        bind:on={preferences.showScaling}
      />
      <Switch
        label={t('settings-tips')}
        note={t('settings-tips-note')}
        bind:on={preferences.guide.current}
      />
      <Button onclick={teachAgain}>{t('settings-teach-again')}</Button>
      <p class="flavour" role="status">
        {willTeach ? t('settings-will-teach') : ''}
      </p>
      <h3 class="caps">{t('settings-mods')}</h3>
      <Button onclick={() => (packsDialog.isOpen = true)}>{t('settings-packs')}</Button>
      <h3 class="caps">{t('settings-online')}</h3>
      <BoardSetting />
    </div>
  </div>
  {#snippet actions()}<Button key="," onclick={onclose}>{t('button-done')}</Button>{/snippet}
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
