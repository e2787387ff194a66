<!-- @component The lesson of the first fight, and after it a tip on each thing as it first appears. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { shortcut } from '../input/shortcut';
  import { useSession, type Outcome } from '../session/session.svelte';
  import { language } from '../text/language.svelte';
  import { t } from '../text/messages';
  import KeyCap from '../ui/KeyCap.svelte';
  import Callout from './Callout.svelte';
  import { nextStep, settledBy, STEP_IDS, type Act } from './lesson';
  import { nextTip } from './tips';
  import { watchPlanning } from './watch-planning';

  const session = useSession();
  const { learned, odds } = session.preferences;
  const isKnown = (id: string): boolean => learned.has(id);

  /** After one tip, the next waits for a new turn or a new screen. */
  let isResting = $state(false);

  const isCalm = $derived(!session.playback.playing && !session.reveal);
  /** Or a step would be read out in two languages at once. */
  const isTranslated = $derived(session.language === language.tag);
  const view = $derived(isCalm && isTranslated ? session.view : null);
  const step = $derived.by(() => {
    if (view?.screen !== 'combat' || !view.run) return null;
    const { combat, run } = view;
    return nextStep({ combat, run, codex: session.codex, showsOdds: odds.current }, isKnown);
  });
  const tip = $derived(view && !step && !isResting ? nextTip(view, isKnown) : null);
  const advice = $derived(step ?? tip);
  const speech = $derived(
    advice && t('ui-titled-text', { title: advice.title, text: advice.text }),
  );

  function notice(act: Act): void {
    learned.add(...settledBy(act, step?.id));
  }

  function dismiss(): void {
    const shown = advice;
    isResting = true;
    if (shown) learned.add(shown.id);
  }

  function skipLesson(): void {
    isResting = true;
    learned.add(...STEP_IDS);
  }

  function hear(outcome: Outcome): void {
    if (outcome.type !== 'accepted') return;
    const { command, events, before, after } = outcome;
    if (tip) dismiss();
    if (command.type === 'reroll' || command.type === 'score') notice(command.type);
    if (before.screen !== after.screen || events.some(({ type }) => type === 'turn_started')) {
      isResting = false;
    }
  }

  onMount(() => session.listen(hear));

  $effect(() => {
    if (step) return watchPlanning(notice);
  });

  $effect(() => {
    const words = speech;
    if (words) untrack(() => session.narrator.say(words));
  });
</script>

{#snippet button(label: string, key: string, onclick: () => void)}
  <button type="button" {onclick} {@attach shortcut(key)}>{label} <KeyCap {key} /></button>
{/snippet}

{#if advice}
  {#key advice.id}
    <Callout {advice} kind={step ? 'lesson' : 'tip'}>
      {#if step}{@render button(t('guide-skip'), 'k', skipLesson)}{/if}
      {#if !step?.isTask}{@render button(t('guide-dismiss'), 'g', dismiss)}{/if}
    </Callout>
  {/key}
{/if}

<style>
  button {
    flex: none;
    min-height: 2rem;
    padding: 0 0.45rem;
    border: 1px solid #7ff0d84d;
    border-radius: 0.3rem;
    font-size: 0.92rem;
  }
  button:hover {
    background: #7ff0d826;
  }
</style>
