<!-- @component A row of tabs that the arrow keys move along. On a narrow screen, an icon stands for its name. -->
<script lang="ts" generics="Id extends string">
  import Icon from '../art/Icon.svelte';
  import { onKey } from '../input/shortcut';
  import { t } from '../text/messages';

  interface Props {
    label: string;
    tabs: readonly { id: Id; name: string; icon?: string }[];
    selected: Id;
    /** Whether [ and ] turn these tabs from anywhere on the screen. */
    paging?: boolean;
    /** Stands the tabs in a column, or on a tall screen in as many rows as they need. */
    rail?: boolean;
  }

  let { label, tabs, selected = $bindable(), paging = false, rail = false }: Props = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
  const RAIL_STEPS: Record<string, number> = { ...STEPS, ArrowUp: -1, ArrowDown: 1 };
  const buttons: HTMLElement[] = $state([]);

  function step(event: KeyboardEvent, from: number): void {
    const by = (rail ? RAIL_STEPS : STEPS)[event.key];
    if (by === undefined) return;
    event.preventDefault();
    turn(by, from);
  }

  function turn(by: number, from = tabs.findIndex(({ id }) => id === selected)): void {
    const next = buttons.at((from + by) % tabs.length);
    next?.focus();
    next?.click();
  }
</script>

<div
  role="tablist"
  class={{ rail }}
  aria-label={label}
  {@attach paging && onKey('[', () => turn(-1), t('ui-turn-tabs'))}
  {@attach paging && onKey(']', () => turn(1), t('ui-turn-tabs'))}
>
  {#each tabs as { id, name, icon }, index (id)}
    <button
      type="button"
      role="tab"
      aria-label={name}
      aria-selected={id === selected}
      tabindex={id === selected ? 0 : -1}
      onclick={() => (selected = id)}
      onkeydown={(event) => step(event, index)}
      bind:this={buttons[index]}
    >
      {#if icon}<Icon name={icon} tint={id === selected ? 'gold' : undefined} />{/if}<span
        class={{ pictured: icon }}
      >
        {name}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    overflow-x: auto;
  }

  button {
    display: flex;
    flex: 1 0 auto;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
    min-height: 3rem;
    padding: 0 0.5rem;
    border-bottom: 0.15rem solid transparent;
    color: var(--text-dim);
    font-size: 1.4rem;
    outline-offset: -0.2rem;
  }

  span {
    font: 700 calc(0.88rem * min(var(--text-scale), 1.2)) var(--display-face);
  }

  button:hover {
    color: var(--text);
  }

  button[aria-selected='true'] {
    border-color: var(--gold);
    background: radial-gradient(ellipse at 50% 100%, #f0a83c44, transparent 70%);
    color: var(--gold);
  }

  @media (orientation: landscape) {
    .rail {
      flex: 1;
      flex-direction: column;
      overflow: hidden auto;
    }
    .rail button {
      flex: none;
      justify-content: start;
      padding: 0 0.8rem;
      border-bottom: 0;
      border-left: 0.15rem solid transparent;
    }
    .rail button[aria-selected='true'] {
      border-color: var(--gold);
      background: linear-gradient(90deg, #f0a83c44, transparent);
    }
  }

  @media (orientation: portrait) {
    .rail {
      flex-wrap: wrap;
    }
    .rail button {
      min-height: 2.4rem;
      padding: 0 0.35rem;
    }
    .rail span {
      font-size: 0.88rem;
    }
    .pictured {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    button {
      gap: 0.25rem;
      padding: 0 0.25rem;
      font-size: 1.1rem;
    }
  }
</style>
