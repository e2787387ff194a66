<script lang="ts">
  import Centrepiece from '../../art/scenery/Centrepiece.svelte';
  import type { EventView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import { percent } from '../../ui/format';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Panel from '../../ui/Panel.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { shortcut } from '../../ui/shortcut';
  import Room from './Room.svelte';

  const { event }: { event: EventView } = $props();
  const session = useSession();
</script>

<Room title={event.name} --choices-width="38rem">
  {#snippet centrepiece()}<Centrepiece room="event" icon={event.icon} tint={event.tint} />{/snippet}
  <Panel>
    <div class="story" aria-live="polite">
      <p>{event.result?.story ?? event.story}</p>
      {#if event.result?.text}<p class="outcome"><RulesText text={event.result.text} /></p>{/if}
    </div>
  </Panel>
  {#if event.result}
    <div class="onward">
      <Button variant="primary" key="Enter" onclick={() => session.send({ type: 'leave' })}>
        Continue
      </Button>
    </div>
  {:else}
    <div class="options" role="group" aria-label="Options">
      {#each event.options as { label, text, chances, refusal }, option (option)}
        {const key = $derived(String(option + 1))}
        <button
          type="button"
          disabled={refusal !== null}
          onclick={() => session.send({ type: 'choose', option })}
          {@attach shortcut(key)}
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
  .story {
    font-size: 1.25rem;
    font-style: italic;
  }
  .outcome {
    margin-top: 0.7rem;
    font-style: normal;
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
    padding: 0.7rem 1rem;
    border: 1px solid var(--gold-dim);
    border-left-width: 0.25rem;
    border-radius: 0.3rem;
    background: var(--panel);
    text-align: left;
    transition: transform 0.12s;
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
    font: 700 1.1rem var(--display-face);
  }
  .chance {
    display: grid;
    grid-template-columns: 3.2rem 1fr;
  }
  .chance b {
    color: var(--hex);
  }
  i {
    color: var(--harm);
  }

  @media (orientation: portrait) {
    .story {
      font-size: 1.1rem;
    }
  }
</style>
