<!-- @component The choice of archetype, with the player's name and an optional seed. -->
<script lang="ts">
  import { itemTint } from '../../art/item-tint';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import FadeIn from '../../art/scenery/FadeIn.svelte';
  import type { ArchetypeEntry, Portrait, ProfileView } from '../../generated/protocol';
  import { layer } from '../../input/layers.svelte';
  import { useSession } from '../../session/session.svelte';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import ItemIcon from '../../ui/ItemIcon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import RulesText from '../../ui/RulesText.svelte';
  import ArchetypeButton from './ArchetypeButton.svelte';

  interface Props {
    profile: ProfileView;
    /** Each archetype with the HP that the player's skills give it. */
    starts: Portrait[];
    onclose: () => void;
  }

  const { profile, starts, onclose }: Props = $props();
  const session = useSession();

  const archetypes = $derived(session.codex?.archetypes ?? []);
  let chosen: ArchetypeEntry | undefined = $derived(archetypes[0]);
  const start = $derived(starts.find(({ id }) => id === chosen?.id));
  let name = $derived(profile.name);
  let seed = $state('');

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!chosen) return;
    const request = {
      type: 'new_run',
      archetype: chosen.id,
      seed: seed.trim() || undefined,
    } as const;
    const isNamed = name === profile.name || (await session.send({ type: 'set_name', name }));
    if (isNamed) await session.send(request);
  }
</script>

<Backdrop hall="ossuary" />
<form onsubmit={begin} {@attach layer(() => onclose())}>
  <Banner>Who descends?</Banner>
  <div class="heroes" role="group" aria-label="Archetypes">
    {#each archetypes as archetype, index (archetype.id)}
      <ArchetypeButton
        {archetype}
        key={String(index + 1)}
        chosen={archetype === chosen}
        onchoose={() => (chosen = archetype)}
      />
    {/each}
  </div>
  {#if chosen}
    <Panel>
      <div class="sheet" aria-live="polite">
        <div>
          <h2>{chosen.name}</h2>
          <p class="flavour">{chosen.story}</p>
          <p><RulesText text={start?.text ?? chosen.text} /></p>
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
<FadeIn />

<style>
  form {
    display: grid;
    grid-template: auto minmax(8rem, 19rem) auto auto / minmax(0, 62rem);
    gap: 0.9rem;
    place-content: center;
    height: 100%;
    padding: 0.6rem;
    background: linear-gradient(#07050b99, #07050b44 35%, #07050bcc 60%);
  }

  .heroes {
    display: flex;
    justify-content: center;
  }

  .sheet {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem 2.5rem;
    align-items: center;
    min-height: 7rem;
    font-size: calc(1.15rem * var(--text-scale));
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
    height: 2.95rem;
  }

  @media (orientation: portrait) {
    form {
      grid-template-rows: auto minmax(8rem, 14rem) auto auto;
    }
    .sheet {
      grid-template-columns: 1fr;
      min-height: 16rem;
    }
    footer {
      grid-template-columns: 1fr 1fr;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    form {
      grid-template-rows: auto minmax(6rem, 1fr) auto auto;
      gap: 0.4rem;
    }
    .sheet {
      min-height: 0;
      font-size: calc(1rem * var(--text-scale));
    }
    h2 {
      margin: 0;
      font-size: 1.2rem;
    }
  }
</style>
