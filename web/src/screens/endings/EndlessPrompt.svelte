<!-- @component The ceremony, and then the choice between a victory and Endless Mode. -->
<script lang="ts">
  import BevelledIcon from '../../art/BevelledIcon.svelte';
  import { icons } from '../../art/icons';
  import Backdrop from '../../art/scenery/Backdrop.svelte';
  import Ceremony from '../../cutscenes/Ceremony.svelte';
  import type { PromptView, RunView } from '../../generated/protocol';
  import { doublePress, PICKING_KEYS } from '../../input/double-press.svelte';
  import { useSession } from '../../session/session.svelte';
  import { inPercent, signed } from '../../text/format';
  import { figure, marked } from '../../text/messages';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import RulesText from '../../ui/RulesText.svelte';

  const { prompt, run, name }: { prompt: PromptView; run: RunView; name: string } = $props();
  const session = useSession();
  const id = $props.id();

  let hasWatched = $state(session.isReplay);

  const risk = $derived(
    marked('endings-risk', {
      hp: run.hp,
      most: run.max_hp,
      enemyHp: figure(prompt.outlook.hp_percent, inPercent),
      damage: figure(prompt.outlook.damage_bonus, signed),
    }),
  );
  const prize = $derived(
    run.daily
      ? marked('endings-prize-daily')
      : marked('endings-prize', { points: prompt.skill_points }),
  );

  /** Long, so that pressing Next through the ceremony does not also make this final choice. */
  const GUARD_MS = 1500;

  function endCeremony(): void {
    hasWatched = true;
    doublePress.guard(PICKING_KEYS, GUARD_MS);
  }

  function takeFocus(button: HTMLElement): void {
    button.focus();
  }
</script>

{#snippet answer(type: PromptView['default'], label: string, consequence: string)}
  {const isDefault = $derived(type === prompt.default)}
  <div class="answer">
    <Button
      variant={isDefault ? 'primary' : 'plain'}
      key={type === 'continue_endless' ? 'c' : 'v'}
      aria-describedby={prompt.tooltip && type === 'continue_endless' ? id : undefined}
      onclick={() => session.send({ type })}
      {@attach isDefault && !session.isReplay && takeFocus}
    >
      {label}
    </Button>
    <small><RulesText text={consequence} /></small>
  </div>
{/snippet}

{#if hasWatched}
  <div class="dungeon">
    <Backdrop hall="throne" cycle={prompt.outlook.cycle} />
    <!-- Not a `dialog` element: Escape would close one, and this choice has to be made. -->
    <div class="prompt" role="dialog" aria-modal="true" aria-label={prompt.heading}>
      <Panel>
        <div class="serpent"><BevelledIcon icon={icons.endless} tint="gold" /></div>
        <Banner>{prompt.heading}</Banner>
        <div class="lines">
          {#each prompt.lines as line (line)}<p>{line}</p>{/each}
        </div>
        {#if prompt.succession}<p class="succession">{prompt.succession}</p>{/if}
        {#if prompt.tooltip}<p class="hint" role="tooltip" {id}>{prompt.tooltip}</p>{/if}
        <div class="answers">
          {@render answer('continue_endless', prompt.continue_label, risk)}
          {@render answer('claim_victory', prompt.claim_label, prize)}
        </div>
      </Panel>
    </div>
  </div>
{:else}
  <Ceremony
    ceremony={prompt.ceremony}
    winner={run.archetype}
    {name}
    succession={prompt.succession}
    ondone={endCeremony}
  />
{/if}

<style>
  .dungeon {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    isolation: isolate;
  }

  .prompt {
    --panel-padding: 4rem 1.6rem 1.4rem;
    width: min(52rem, 100vw - 1.4rem);
    margin-top: 4rem;
    text-align: center;
    text-wrap: balance;
    animation: loom 0.9s ease-out;
  }

  .serpent {
    position: absolute;
    top: -5rem;
    left: calc(50% - 4.25rem);
    z-index: 1;
    width: 8.5rem;
    height: 8.5rem;
    border-radius: 50%;
    background: radial-gradient(closest-side, #1d1724 80%, transparent);
    animation: devour 40s linear infinite;
    will-change: transform;
  }

  .lines {
    margin: 0.9rem 0 1.3rem;
    font-size: calc(1.3rem * var(--text-scale));
  }

  .succession {
    margin: -0.6rem 0 0.9rem;
    color: var(--gold);
  }

  .hint {
    position: relative;
    margin-bottom: 0.9rem;
    padding: 0.45rem 0.8rem;
    border: 1px solid #5b7fa8;
    border-radius: 0.3rem;
    background: #16233a;
  }

  .hint::after {
    position: absolute;
    top: 100%;
    left: 24%;
    border: 0.55rem solid transparent;
    border-top-color: #5b7fa8;
    content: '';
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: 1rem 1.6rem;
  }

  .answer {
    display: grid;
    gap: 0.6rem;
    align-content: start;
  }

  small {
    color: var(--text-dim);
    font-size: calc(1rem * var(--text-scale));
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .prompt {
      --panel-padding: 1.2rem 1.6rem;
      margin-top: 0;
    }
    .serpent {
      display: none;
    }
  }

  @keyframes loom {
    from {
      transform: scale(0.94);
      opacity: 0;
    }
  }
  @keyframes devour {
    to {
      transform: rotate(1turn);
    }
  }
</style>
