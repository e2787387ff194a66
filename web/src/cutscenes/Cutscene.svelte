<!-- @component
Plays panels between letterbox bars. Each advances by itself, except the last, and
except for a player who has turned animation off.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Panel, PanelScene } from '../generated/protocol';
  import { useSession } from '../session/session.svelte';
  import { t } from '../text/messages';
  import Button from '../ui/Button.svelte';
  import FullScreen from '../ui/FullScreen.svelte';

  interface Props {
    label: string;
    panels: Panel[];
    /** The caption of the button on the last panel. */
    finale: string;
    ondone: () => void;
    picture: Snippet<[PanelScene]>;
    /** What stands in front of the picture, above the caption. */
    foreground: Snippet<[PanelScene]>;
    /** What is written under the last caption. */
    epilogue?: Snippet;
  }

  const { label, panels, finale, ondone, picture, foreground, epilogue }: Props = $props();
  const { preferences } = useSession();

  let position = $state(0);
  const panel = $derived(panels[position]);
  const isLast = $derived(position === panels.length - 1);
  const isTimed = $derived(preferences.pace > 0 && !isLast);

  function advance(): void {
    if (isLast) ondone();
    else position += 1;
  }
</script>

<FullScreen
  aria-label={label}
  onclose={ondone}
  --rows="auto minmax(0, 1fr) auto"
  --ground="#040307"
>
  {#if panel}
    <header>
      <ol aria-label={t('cutscene-panel', { number: position + 1, count: panels.length })}>
        {#each panels as { scene }, index (scene)}
          <li>
            {#if index <= position}
              <i class={{ timed: isTimed && index === position }} onanimationend={advance}></i>
            {/if}
          </li>
        {/each}
      </ol>
      <Button key="Escape" onclick={ondone}>{t('cutscene-skip')}</Button>
    </header>
    <div class="picture" role="presentation" onclick={advance}>
      {@render picture(panel.scene)}
      <div class="foreground">{@render foreground(panel.scene)}</div>
    </div>
    <footer>
      <div aria-live="polite">
        {#key position}
          {#if panel.caption}<h2>{panel.caption}</h2>{/if}
        {/key}
        {#if isLast}{@render epilogue?.()}{/if}
      </div>
      <span class="next">
        <Button variant={isLast ? 'primary' : 'plain'} key="Enter" data-start onclick={advance}>
          {isLast ? finale : t('cutscene-next')}
        </Button>
      </span>
    </footer>
  {/if}
</FullScreen>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 1.2rem 0.6rem;
  }

  ol {
    display: flex;
    gap: 0.4rem;
  }

  li {
    width: 2.6rem;
    height: 0.22rem;
    background: #fff2;
  }

  i {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: 0;
  }

  .timed {
    animation: elapse 4.2s linear;
  }

  .picture {
    position: relative;
    border-block: 1px solid var(--gold-dim);
    animation: appear 0.9s ease-out;
    cursor: pointer;
  }

  .foreground {
    position: absolute;
    inset: auto 0 0;
    padding: 3rem 0.5rem 1rem;
    background: linear-gradient(transparent, #040307e0 70%);
    text-align: center;
  }

  footer {
    display: grid;
    grid-template-columns: 15rem 1fr 15rem;
    align-items: center;
    min-height: 7.5rem;
    padding: 0.6rem 1.2rem;
    text-align: center;
  }

  footer div {
    display: grid;
    grid-column: 2;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.9rem;
    animation: appear 0.9s ease-out;
  }

  .next {
    justify-self: end;
  }

  @media (orientation: portrait) {
    footer {
      display: flex;
      flex-direction: column;
      gap: 0.8rem;
      justify-content: space-between;
      min-height: 12rem;
      padding-block: 1.2rem;
    }
    h2 {
      font-size: 1.5rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    footer {
      grid-template-columns: 10rem 1fr 10rem;
      min-height: 4.5rem;
    }
    h2 {
      font-size: 1.4rem;
    }
  }

  @keyframes elapse {
    from {
      transform: scaleX(0);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
