<!-- @component Today's run on the title screen. At midnight it fetches the next. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import BevelledIcon from '../../art/BevelledIcon.svelte';
  import type { DailyView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import { t } from '../../text/messages';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { timeLeft } from '../../text/time';
  import type DailyDialog from './DailyDialog.svelte';

  interface Props {
    daily: DailyView;
    /** Undefined until the late parts have loaded. */
    Dialog: typeof DailyDialog | undefined;
  }

  const props: Props = $props();
  const session = useSession();

  const TICK_MS = 5000;

  let daily = $derived(props.daily);
  let now = $state(Date.now());
  let isOpen = $state(false);
  const left = $derived(timeLeft(daily.ends_at, now));

  async function keepTime(): Promise<void> {
    now = Date.now();
    if (now < daily.ends_at) return;
    const view = (await session.tryAsk({ type: 'look' }))?.view;
    if (view?.screen === 'title') daily = view.daily;
  }

  onMount(() => {
    const timer = setInterval(keepTime, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<div>
  <button type="button" onclick={() => (isOpen = true)} {@attach shortcut('d', t('title-daily'))}>
    <span class="art">
      <BevelledIcon icon={daily.archetype.icon} tint={daily.archetype.tint} />
    </span>
    <span class="words">
      <span class="name">{t('title-daily')} <KeyCap key="d" /></span>
      <span>{t('title-daily-hero-and-time', { archetype: daily.archetype.name, time: left })}</span>
      <span class="flavour">
        {daily.result
          ? t('labelled', { label: t('title-daily-best'), value: daily.result.best_score })
          : t('title-daily-unplayed')}
      </span>
    </span>
  </button>

  {#if isOpen && props.Dialog}<props.Dialog {daily} {left} onclose={() => (isOpen = false)} />{/if}
</div>

<style>
  /* Keeps the title's centred text out of the dialog. */
  div {
    display: contents;
    text-align: left;
  }

  button {
    position: absolute;
    top: 1rem;
    right: 1rem;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    padding: 0.55rem 1.1rem 0.55rem 0.7rem;
    border: 1px solid var(--gold-dim);
    border-radius: 0.3rem;
    background: var(--panel);
    box-shadow: 0 0.3rem 1.2rem #000b;
    text-align: left;
  }

  button:hover {
    border-color: var(--gold);
  }

  .art {
    width: 3.8rem;
    height: 3.8rem;
  }

  .words {
    display: grid;
  }

  .name {
    color: var(--gold);
    font: 700 1.25rem / 1.2 var(--display-face);
  }

  @media (orientation: portrait) {
    button {
      inset: 0.6rem 0.7rem auto;
      padding-block: 0.35rem;
    }
    .art {
      flex: none;
      width: 2.8rem;
      height: 2.8rem;
    }
    .words {
      flex: auto;
      grid-template: 'name result' auto 'hero hero' auto / auto auto;
      align-items: baseline;
    }
    .words > :nth-child(2) {
      grid-area: hero;
    }
    .flavour {
      grid-area: result;
      text-align: right;
    }
  }
</style>
