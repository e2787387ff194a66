<!-- @component The choice of archetype, with the player's name and an optional seed. -->
<script lang="ts">
  import Figure from '../../art/Figure.svelte';

  import { itemTint } from '../../art/item-tint';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import type { ArchetypeEntry, ProfileView } from '../../generated/protocol';
  import { useSession } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import ItemIcon from '../../ui/ItemIcon.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Panel from '../../ui/Panel.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import { shortcut } from '../../ui/shortcut';

  const { profile, onclose }: { profile: ProfileView; onclose: () => void } = $props();
  const session = useSession();

  const archetypes = $derived(session.codex?.archetypes ?? []);
  let chosen: ArchetypeEntry | undefined = $derived(archetypes[0]);
  let name = $derived(profile.name);
  let seed = $state('');

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!chosen) return;
    const start = {
      type: 'new_run',
      archetype: chosen.id,
      seed: seed.trim() || undefined,
    } as const;
    const isNamed = name === profile.name || (await session.send({ type: 'set_name', name }));
    if (isNamed && (await session.send(start))) onclose();
  }
</script>

<Backdrop hall="ossuary" />
<form onsubmit={begin}>
  <h1>Who descends?</h1>
  <div class="heroes" role="group" aria-label="Archetypes">
    {#each archetypes as archetype, index (archetype.id)}
      {const key = $derived(String(index + 1))}
      <button
        type="button"
        aria-pressed={archetype === chosen}
        onclick={() => (chosen = archetype)}
        {@attach shortcut(key)}
      >
        <span class="figure">
          <Figure
            icon={archetype.icon}
            tint={archetype.tint}
            stature={archetype === chosen ? 'elite' : 'common'}
          />
        </span>
        <span class="name">{archetype.name}</span>
        <KeyCap {key} />
      </button>
    {/each}
  </div>
  {#if chosen}
    <Panel>
      <div class="sheet" aria-live="polite">
        <div>
          <h2>{chosen.name}</h2>
          <p class="flavour">{chosen.story}</p>
          <p><RulesText text={chosen.text} /></p>
        </div>
        <div class="relic">
          <span class="icon">
            <ItemIcon icon={chosen.relic.icon} tint={itemTint(chosen.relic)} />
          </span>
          <div>
            <p class="caps">Signature relic</p>
            <h3>{chosen.relic.name}</h3>
            <p><RulesText text={chosen.relic.text} /></p>
          </div>
        </div>
      </div>
    </Panel>
  {/if}
  <footer>
    <label><span class="caps">Name</span><input bind:value={name} autocomplete="nickname" /></label>
    <label>
      <span class="caps">Seed</span><input
        bind:value={seed}
        placeholder="Random"
        autocomplete="off"
      />
    </label>
    <Button key="Escape" onclick={onclose}>Back</Button>
    <Button type="submit" variant="primary" key="Enter">Descend</Button>
  </footer>
</form>

<style>
  form {
    display: grid;
    grid-template: auto auto auto auto / minmax(0, 56rem);
    gap: 1.3rem;
    place-content: center;
    height: 100%;
    padding: 0.6rem;
    background: linear-gradient(#07050b99, #07050b44 35%, #07050bcc 60%);
  }

  h1 {
    font-size: 2.6rem;
    text-align: center;
  }

  .heroes {
    --figure-size: 100%;
    display: flex;
    gap: 1rem;
    justify-content: center;
    margin-top: 2.5rem;
  }
  .heroes button {
    display: grid;
    flex: 1;
    gap: 0.3rem;
    justify-items: center;
    min-width: 0;
    border-radius: 0.5rem;
  }

  .figure {
    width: 100%;
    transform: scale(0.8);
    transform-origin: bottom;
    transition: transform 0.18s;
  }
  button:hover .figure {
    transform: scale(0.92);
  }
  .heroes [aria-pressed='true'] .figure {
    transform: scale(1.22);
  }

  .name {
    position: relative;
    font: 700 1.2rem var(--display-face);
    text-shadow: var(--lift);
  }
  [aria-pressed='true'] .name {
    color: var(--gold);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  .sheet {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem 2.5rem;
    align-items: center;
    min-height: 7rem;
    font-size: 1.15rem;
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.6rem;
  }
  .relic {
    display: flex;
    gap: 1rem;
    align-items: center;
  }
  .icon {
    font-size: 4.2rem;
  }

  footer {
    display: grid;
    grid-template-columns: 1fr 1fr 0.8fr 1.2fr;
    gap: 0.8rem;
    align-items: end;
  }
  label {
    display: grid;
    gap: 0.2rem;
  }
  input {
    width: 100%;
    height: 2.9rem;
  }

  @media (orientation: portrait) {
    h1 {
      font-size: 2rem;
    }
    .heroes {
      gap: 0.1rem;
      padding: 0 0.5rem;
    }
    .heroes [aria-pressed='true'] .figure {
      transform: scale(1.45);
    }
    .name {
      font-size: 0.72rem;
    }
    .sheet {
      grid-template-columns: 1fr;
      min-height: 16rem;
    }
    footer {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
