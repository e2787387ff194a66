<!-- @component The bar under a replay: what is shown, the move to come, and the ways through it. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import { icons } from '../../art/icons';
  import { onKey } from '../../input/shortcut';
  import { panels } from '../../reference/open-panel.svelte';
  import { canSave, saveReplay } from '../../replay/files';
  import { floorAfter, floorBefore } from '../../replay/floors';
  import type { ReplaySession } from '../../replay/replay-session.svelte';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import Timeline from './Timeline.svelte';
  import ToolButton from './ToolButton.svelte';

  interface Props {
    session: ReplaySession;
    /** The move that is about to be made. */
    caption?: string;
    onfloors: () => void;
    onclose: () => void;
  }

  const { session, caption, onfloors, onclose }: Props = $props();
  const { replay, source, preferences } = $derived(session);
  const floors = $derived(replay.floor_starts);

  // A move stays named while it plays out.
  let said = $state('');
  $effect(() => {
    if (caption || session.isOver) said = caption ?? t('replay-end');
  });

  const playLabel = $derived(
    session.isOver
      ? t('replay-watch-again')
      : session.autoplay
        ? t('replay-pause')
        : t('replay-play'),
  );
</script>

{#snippet save()}
  {#if canSave(source)}
    <ToolButton label={t('replay-save')} key="x" onclick={() => saveReplay(session, source)}>
      <Icon name={icons.save} />
    </ToolButton>
  {/if}
{/snippet}

<section aria-label={t('replay-controls')} class={{ still: replay.unplayable }}>
  <p class="whose">
    <span class="caps">
      <Icon name={icons.play} />
      {replay.summary.daily ? t('replay-daily') : t('replay-title')}
    </span>
    <b><bdi>{session.player ?? t('replay-your-run')}</bdi> · {replay.summary.archetype.name}</b>
  </p>
  {#if replay.unplayable}
    <div class="tools">
      {@render save()}
      <Button key="Escape" data-start onclick={onclose}>{t('replay-leave')}</Button>
    </div>
  {:else}
    <p class="move" aria-live={session.autoplay ? 'off' : 'polite'}>{said}</p>
    <div class="timeline"><Timeline {session} /></div>
    <div
      class="transport"
      {@attach onKey(' ', () => session.togglePause(), playLabel)}
      {@attach onKey('[', () => session.stepBy(-1), t('replay-step-back'))}
      {@attach onKey('Home', () => session.seek(0), t('replay-go-to-start'))}
      {@attach onKey('End', () => session.seek(replay.steps), t('replay-go-to-end'))}
      {@attach onKey('a', () => panels.open('hands'), t('replay-hand-chart'))}
    >
      <ToolButton
        label={t('replay-previous-floor')}
        key="PageUp"
        onclick={() => session.seek(floorBefore(floors, session.step))}
      >
        <Icon name={icons.floor_back} />
      </ToolButton>
      <ToolButton label={t('replay-step-back')} key="ArrowLeft" onclick={() => session.stepBy(-1)}>
        <b>−1</b>
      </ToolButton>
      <ToolButton label={playLabel} key="k" main onclick={() => session.togglePause()}>
        <Icon name={session.isOver ? icons.reroll : session.autoplay ? icons.pause : icons.play} />
      </ToolButton>
      <ToolButton
        label={t('replay-step-forward')}
        key="ArrowRight"
        onclick={() => session.stepBy(1)}
      >
        <b>+1</b>
      </ToolButton>
      <ToolButton
        label={t('replay-next-floor')}
        key="PageDown"
        onclick={() => session.seek(floorAfter(floors, session.step, replay.steps))}
      >
        <Icon name={icons.floor_on} />
      </ToolButton>
    </div>
    <div class="tools">
      <ToolButton
        label={t('replay-speed', { speed: preferences.speed.current })}
        key="f"
        onclick={() => preferences.nextSpeed()}
      >
        {#if preferences.pace > 0}<b>{preferences.speed.current}</b>{:else}<Icon
            name={icons.speed}
          />{/if}
      </ToolButton>
      <ToolButton label={t('replay-jump')} key="m" onclick={onfloors}>
        <Icon name={icons.map} />
      </ToolButton>
      <ToolButton label={t('replay-log')} key="j" onclick={() => panels.open('log')}>
        <Icon name={icons.history} />
      </ToolButton>
      {@render save()}
    </div>
    <div class="leave"><Button key="Escape" onclick={onclose}>{t('replay-leave')}</Button></div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template:
      'whose move tools leave' auto 'transport timeline tools leave' auto /
      16.5rem minmax(0, 1fr) auto auto;
    gap: 0.15rem 1.2rem;
    align-items: center;
    min-height: 5.5rem;
    padding: 0.25rem 1rem 0.35rem;
    border-top: 0.15rem solid #9b6fd0;
    background: linear-gradient(#261a38, #100b18);
  }

  .whose {
    grid-area: whose;
    font-size: 1rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .caps {
    margin-right: 0.3rem;
    color: var(--hex);
  }

  .move {
    grid-area: move;
    min-height: 1lh;
    color: #e9d4ff;
    font-size: calc(1.2rem * var(--text-scale));
    font-weight: 800;
    line-height: 1.15;
  }

  .timeline {
    grid-area: timeline;
  }
  .transport {
    grid-area: transport;
  }
  .tools {
    grid-area: tools;
  }
  .leave {
    grid-area: leave;
  }

  .transport,
  .tools {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }

  .still {
    grid-template: 'whose tools' auto / minmax(0, 1fr) auto;
  }

  @media (orientation: portrait) {
    section {
      --button-padding: 0.9rem;
      --button-text: 14px;
      grid-template:
        'whose leave' auto 'move leave' auto 'timeline tools' auto 'transport tools' auto /
        minmax(0, 1fr) auto;
      gap: 0 0.5rem;
      padding: 5px 8px 7px;
    }
    .whose {
      font-size: 13px;
    }
    .caps {
      font-size: 11px;
    }
    /* Two lines high even for a short move, so that the table above does not jump. */
    .move {
      align-content: center;
      min-height: 2lh;
      font-size: 15px;
    }
    .leave {
      display: grid;
      min-height: 44px;
    }
    section:not(.still) .tools {
      display: grid;
      grid-template-columns: auto auto;
      gap: 3px 0.35rem;
      margin-top: 3px;
    }
  }
</style>
