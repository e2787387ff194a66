<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import Die from '../../art/dice/Die.svelte';
  import HeroFigure from '../../art/HeroFigure.svelte';
  import FadeIn from '../../art/scenery/FadeIn.svelte';
  import Particles from '../../art/scenery/Particles.svelte';
  import ThroneRoom from '../../art/scenery/ThroneRoom.svelte';
  import type { DailyView, EchoView, ProfileView } from '../../generated/protocol';
  import PersistenceWarning from '../../profile/PersistenceWarning.svelte';
  import { mark } from '../../text/marks';
  import { marked, paragraph, t } from '../../text/messages';
  import Button from '../../ui/Button.svelte';
  import BoldMarks from '../../ui/BoldMarks.svelte';
  import WithTooltip from '../../ui/WithTooltip.svelte';
  import { afterFrame } from '../../util/after-frame';
  import LibraryLinks from '../library/LibraryLinks.svelte';
  import type { LibraryPage } from '../library/pages';
  import DailyCard from './DailyCard.svelte';

  interface Props {
    echo: EchoView;
    daily: DailyView;
    DailyDialog: ComponentProps<typeof DailyCard>['Dialog'];
    profile: ProfileView;
    onnewrun: () => void;
    onlibrary: (page: LibraryPage) => void;
  }

  const { echo, daily, DailyDialog, profile, onnewrun, onlibrary }: Props = $props();

  const FULL_HOUSE = [6, 6, 6, 1, 1];
  const record = $derived(
    [
      t('title-runs', { count: profile.runs }),
      t('title-wins', { count: profile.wins }),
      profile.best_cycle > 0 && t('title-deepest-cycle', { cycle: profile.best_cycle }),
      profile.skill_points.available > 0 &&
        t('title-points-to-spend', { count: profile.skill_points.available }),
    ].filter(Boolean),
  );

  // The figure's SVG filters take longer to draw than all the rest, so the menu is drawn first.
  let isMenuDrawn = $state(false);
  onMount(() => afterFrame(() => (isMenuDrawn = true)));
</script>

<div class="throne" aria-hidden="true">
  {#if isMenuDrawn}
    <ThroneRoom zoom={1.6}>
      <div class="sovereign">
        <HeroFigure archetype={echo.archetype} posture="seated" look="cursed" crowned />
      </div>
      <Particles tint="frost" --motes-inset="55% 12% 0" />
    </ThroneRoom>
  {/if}
</div>
<section>
  <div class="guardian">
    <WithTooltip
      tip={{
        title: echo.nameplate,
        text: echo.recap,
        note: paragraph([echo.story, ...echo.warnings]),
      }}
    >
      <span class="holder">
        <BoldMarks text={marked('title-on-throne', { name: mark(echo.name, 'name') })} />
      </span>
    </WithTooltip>
  </div>
  <header>
    <h1>Bonecrown</h1>
    <p>{t('title-tagline')}</p>
  </header>
  <div class="start">
    <div class="dice" aria-hidden="true">
      {#each FULL_HOUSE as value, index (index)}<Die
          {value}
          throws={1}
          element={value === 1 ? 'fire' : null}
        />{/each}
    </div>
    <Button variant="primary" key="Enter" onclick={onnewrun}>{t('title-new-run')}</Button>
  </div>
  <DailyCard {daily} Dialog={DailyDialog} />
  <PersistenceWarning />
  <footer>
    <LibraryLinks onopen={onlibrary} />
    <p>{profile.runs > 0 ? record.join(' · ') : ''}</p>
    <a href="licences/icons.txt" target="_blank">{t('title-icon-credit')}</a>
  </footer>
</section>
<FadeIn />

<style>
  /* The fires would lie under the title, and have it redrawn at every frame. */
  .throne {
    --fires: none;
    position: absolute;
    z-index: -1;
    inset: 0 -46% 0 0;
  }
  /* Steps of under a pixel look smooth, and spare most frames the redrawing of so large a figure. */
  .sovereign {
    transform-origin: bottom;
    animation: brood 5s steps(16) infinite;
  }

  section {
    display: grid;
    grid-template:
      '. .' 1fr 'name .' auto 'start .' auto
      'more holder' auto '. holder' 0.6fr / 54% 38%;
    row-gap: 1.6rem;
    justify-items: center;
    height: 100%;
    padding: 0.8rem 0;
    background: linear-gradient(90deg, #07050bf2, #07050bd0 42%, transparent 62%);
    text-align: center;
  }
  header {
    grid-area: name;
  }
  footer {
    grid-area: more;
  }

  .guardian {
    grid-area: holder;
    align-self: end;
    margin-bottom: 2.2rem;
  }
  .holder {
    padding: 0.75rem 2.5rem;
    background: linear-gradient(90deg, #0000, #07050be6 18% 82%, #0000);
    color: #cfe4ff;
    font-size: calc(1.2rem * var(--text-scale));
  }

  h1 {
    background: var(--gilding) text;
    color: transparent;
    font-size: 5.7rem;
    letter-spacing: 0.04em;
    line-height: 1;
    text-shadow: none;
    filter: drop-shadow(0 0.25rem 0 #3a2108) drop-shadow(0 0.3rem 0.8rem #000);
  }

  header p {
    font-size: calc(1.25rem * var(--text-scale));
    font-style: italic;
    text-wrap: balance;
    text-shadow: var(--lift);
  }

  .start {
    grid-area: start;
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
    font-size: calc(0.85rem * var(--text-scale));
  }

  @media (orientation: portrait) {
    .throne {
      inset: 0 0 46%;
    }
    section {
      grid-template: 'holder' 1fr 'name' auto 'start' auto 'more' auto / minmax(0, 1fr);
      row-gap: 0.7rem;
      padding: 0.7rem;
      background: linear-gradient(transparent 38%, var(--night) 54%);
    }
    .guardian {
      margin: 0;
    }
    h1 {
      font-size: 3.3rem;
    }
    header p {
      font-size: calc(1.1rem * var(--text-scale));
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    section {
      grid-template-columns: 62% 36%;
      row-gap: 0.6rem;
      padding: 0.3rem 0;
    }
    h1 {
      font-size: 3.6rem;
    }
    .start {
      gap: 0.8rem;
    }
    .dice {
      --die-size: 2.2rem;
    }
  }

  @keyframes brood {
    50% {
      transform: scale(0.99, 1.02);
    }
  }
</style>
