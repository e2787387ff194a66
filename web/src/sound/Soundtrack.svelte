<!-- @component Listens to the game and the page, and gives them their sounds and music. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Happening } from '../generated/protocol';
  import type { Session } from '../session/session.svelte';
  import { afterFrame } from '../util/after-frame';
  import { AudioPlayer } from './audio-player';
  import { stepCue } from './count';
  import { commandCues, eventCues, type Cue } from './cues';
  import { digest } from './digest';
  import { moodOf } from './music/themes';

  const { context, session }: { context: AudioContext; session: Session } = $props();
  const player = new AudioPlayer(untrack(() => context));

  let visibility = $state(document.visibilityState);
  /** The sounds of the latest reply's events that have not been shown yet. */
  let unheard: { event: Happening; cues: Cue[] }[] = $state.raw([]);

  const { theme, fighting, pitch } = $derived(moodOf(session.view));

  $effect(() =>
    player.adjust({
      effectsVolume: session.preferences.effectsVolume.current,
      musicVolume: session.preferences.musicVolume.current,
      hidden: visibility === 'hidden',
      mood: { theme, fighting, pitch },
    }),
  );

  $effect(() =>
    session.listen((outcome) => {
      if (outcome.type === 'refused') return player.play([{ effect: 'refuse' }]);
      player.play(commandCues(outcome.command));
      const around = { view: outcome.before, codex: session.codex };
      unheard = outcome.events.map((event) => ({ event, cues: eventCues(event, around) }));
    }),
  );

  $effect(() =>
    session.stage.listen((moment) => {
      if (moment.type === 'step') player.play([stepCue(moment.step, moment.index)]);
      if (moment.type !== 'event') return;
      player.play(unheard.find(({ event }) => event === moment.event)?.cues ?? []);
      unheard = unheard.filter(({ event }) => event !== moment.event);
    }),
  );

  // Whatever was skipped, as everything is at instant speed, is summed up in a few sounds.
  $effect(() => {
    if (session.playback.playing || unheard.length === 0) return;
    player.play(digest(unheard.flatMap(({ cues }) => cues)));
    unheard = [];
  });

  onDestroy(() => player.stop());

  function effectOf(control: Element): Cue['effect'] {
    if (control.getAttribute('aria-disabled') === 'true') return 'refuse';
    const pressed = control.getAttribute('aria-pressed');
    if (pressed) return pressed === 'true' ? 'release' : 'hold';
    return 'click';
  }

  /** Keys and the gamepad click their controls, so they are heard here too. */
  function press({ target }: MouseEvent): void {
    const control = target instanceof Element && target.closest('button, a, summary, input');
    if (!control) return;
    const effect = effectOf(control);
    // Some browsers wake the device only within the press itself.
    player.play([]);
    // Building a sound takes as long as answering the press, which comes first.
    afterFrame(() => player.play([{ effect }]));
  }

  /** A slider sounds as it moves, which is how the volume of effects is judged. */
  function slide({ target }: Event): void {
    if (target instanceof HTMLInputElement && target.type === 'range')
      player.play([{ effect: 'hold' }]);
  }
</script>

<svelte:document bind:visibilityState={visibility} onclickcapture={press} oninput={slide} />
