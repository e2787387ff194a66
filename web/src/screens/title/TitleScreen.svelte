<script lang="ts">
  import Die from '../../art/dice/Die.svelte';
  import Figure from '../../art/Figure.svelte';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import type { EchoView, ProfileView } from '../../generated/protocol';
  import type { LibraryPage } from '../../library/pages';
  import Button from '../../ui/Button.svelte';
  import Explained from '../../ui/Explained.svelte';
  import { counted } from '../../ui/format';
  import LibraryLinks from '../LibraryLinks.svelte';

  interface Props {
    echo: EchoView;
    profile: ProfileView;
    onnewrun: () => void;
    onlibrary: (page: LibraryPage) => void;
  }

  const { echo, profile, onnewrun, onlibrary }: Props = $props();

  const FULL_HOUSE = [6, 6, 6, 1, 1];
  const record = $derived(
    [
      counted(profile.runs, 'run'),
      counted(profile.wins, 'win'),
      profile.best_cycle > 0 && `deepest Cycle ${profile.best_cycle}`,
      profile.skill_points.available > 0 &&
        `${counted(profile.skill_points.available, 'Skill Point')} to spend`,
    ].filter(Boolean),
  );
</script>

<Backdrop hall="throne" />
<section>
  <div class="guardian">
    <Figure icon={echo.archetype.icon} tint={echo.archetype.tint} stature="boss" cursed />
    <Explained
      tip={{
        title: echo.nameplate,
        text: echo.recap,
        note: [echo.story, ...echo.warnings].join(' ').trim(),
      }}
    >
      <span class="holder">On the throne: <b>{echo.name}</b></span>
    </Explained>
  </div>
  <header>
    <h1>Bonecrown</h1>
    <p>Roll the bones. Take the throne. Become the next hero’s curse.</p>
  </header>
  <div class="start">
    <div class="dice" aria-hidden="true">
      {#each FULL_HOUSE as value, index (index)}<Die
          {value}
          throws={1}
          element={value === 1 ? 'fire' : null}
        />{/each}
    </div>
    <Button variant="primary" key="Enter" onclick={onnewrun}>New run</Button>
  </div>
  <footer>
    <LibraryLinks onopen={onlibrary} />
    <p>{profile.runs > 0 ? record.join(' · ') : ''}</p>
    <a href="licences/icons.txt" target="_blank">Icons by game-icons.net contributors, CC BY 3.0</a>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto auto auto;
    gap: 1.1rem;
    justify-items: center;
    height: 100%;
    padding: 1rem 0.7rem 0.8rem;
    background: linear-gradient(transparent 42%, #07050bcc 62%);
    text-align: center;
  }

  .guardian {
    --figure-size: 13.5rem;
    display: grid;
    gap: 0.3rem;
    place-content: end center;
    justify-items: center;
  }
  .holder {
    position: relative;
    padding: 0.1rem 0.8rem;
    border-radius: 1rem;
    background: #07050bcc;
    color: #cfe4ff;
  }

  h1 {
    background: var(--gilding) text;
    color: transparent;
    font-size: 6.4rem;
    letter-spacing: 0.04em;
    line-height: 1;
    text-shadow: none;
    filter: drop-shadow(0 0.25rem 0 #3a2108) drop-shadow(0 0.3rem 0.8rem #000);
  }

  header p {
    font-size: 1.3rem;
    font-style: italic;
    text-wrap: balance;
    text-shadow: var(--lift);
  }

  .start {
    --button-text: 1.6rem;
    --button-padding: 3rem;
    display: grid;
    grid-template-rows: auto 3.6rem;
    gap: 1.4rem;
  }
  .dice {
    --die-size: 3rem;
    display: flex;
    gap: 0.8rem;
    justify-content: center;
    padding-top: 0.4rem;
  }
  footer p {
    min-height: 1.3rem;
    margin-top: 0.6rem;
    color: var(--text-dim);
  }
  footer a {
    color: var(--text-dim);
    font-size: 0.85rem;
  }

  @media (orientation: portrait) {
    h1 {
      font-size: 3.5rem;
    }
    header p {
      font-size: 1.1rem;
    }
    .guardian {
      --figure-size: 16rem;
    }
  }
</style>
