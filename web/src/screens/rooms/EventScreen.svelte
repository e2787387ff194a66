<script lang="ts">
  import { eventSetting } from '../../art/scenery/rooms/event-settings';
  import RoomScene from '../../art/scenery/rooms/RoomScene.svelte';
  import type { EventView, RunView } from '../../generated/protocol';
  import { shortcut } from '../../input/shortcut';
  import { useSession } from '../../session/session.svelte';
  import { percent } from '../../text/format';
  import { t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { activeTooltip, explainTerms } from '../../ui/tooltip.svelte';
  import Room from './Room.svelte';

  const { event, run }: { event: EventView; run: RunView } = $props();
  const session = useSession();

  // Destructured first, so that a choice does not build the same scene again.
  const { id, icon, tint } = $derived(event);
  const setting = $derived(eventSetting({ id, icon, tint }));
</script>

<Room title={event.name} story={event.result?.story ?? event.story} --choices-width="38rem">
  {#snippet scene()}<RoomScene {setting} {run} />{/snippet}
  <div aria-live="polite">
    {#if event.result?.text}<p class="outcome"><RulesText text={event.result.text} /></p>{/if}
  </div>
  {#if event.result}
    <div class="onward">
      <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
        {t('rooms-continue')}
      </Button>
    </div>
  {:else}
    <div class="options" role="group" aria-label={t('rooms-options')}>
      {#each event.options as { label, text, chances, refusal }, option (option)}
        {const key = $derived(String(option + 1))}
        <button
          type="button"
          disabled={refusal !== null}
          onclick={() => session.send({ type: 'choose', option })}
          onfocus={({ currentTarget }) =>
            explainTerms(
              currentTarget,
              [text, ...chances.map((outcome) => outcome.text)].join(' '),
            )}
          onblur={({ currentTarget }) => activeTooltip.hide(currentTarget)}
          {@attach shortcut(key, label)}
        >
          <span class="label"><KeyCap {key} /> {label}</span>
          {#if text}<span><RulesText {text} /></span>{/if}
          {#each chances as outcome, index (index)}
            <span class="chance">
              <b>{percent(outcome.chance)}</b><span><RulesText text={outcome.text} /></span>
            </span>
          {/each}
          {#if refusal}<i>{refusal}</i>{/if}
        </button>
      {/each}
    </div>
  {/if}
</Room>

<style>
  .outcome {
    padding: 0.7rem 1rem;
    border-block: 1px solid var(--gold-dim);
    background: #120e17d9;
    font-size: calc(1.25rem * var(--text-scale));
    text-align: center;
    animation: offer calc(0.3s * var(--pace, 1)) ease-out;
  }
  .onward {
    padding: 0.6rem;
    text-align: center;
  }
  .options {
    display: grid;
    gap: 0.55rem;
  }

  button {
    display: grid;
    gap: 0.15rem;
    min-height: 3rem;
    padding: 0.7rem 1rem;
    border: 1px solid var(--gold-dim);
    border-left-width: 0.25rem;
    border-radius: 0.3rem;
    background: var(--panel);
    text-align: left;
    transition: transform 0.12s;
    animation: offer calc(0.3s * var(--pace, 1)) ease-out;
  }

  button:hover:enabled {
    border-color: var(--gold);
    transform: translateX(0.3rem);
  }
  button:disabled {
    cursor: not-allowed;
  }
  button:disabled .label {
    color: var(--text-dim);
  }

  .label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    color: var(--gold);
    font: 700 calc(1.1rem * var(--text-scale)) var(--display-face);
  }
  .chance {
    display: grid;
    grid-template-columns: 3.2em 1fr;
  }
  .chance b {
    color: var(--hex);
  }
  i {
    color: var(--harm);
  }

  @keyframes offer {
    from {
      transform: translateY(1rem);
      opacity: 0;
    }
  }
</style>
