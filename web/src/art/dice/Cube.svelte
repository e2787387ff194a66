<!-- @component The three faces of a die at rest, `--die-size` wide, with `value` towards the player. -->
<script lang="ts">
  import { cubeFaces, pipCentres } from './faces';
  import './skins.css';

  const { value, own }: { value: number; own?: number[] } = $props();
  const IN_SIGHT = ['front', 'top', 'right'];
  const faces = $derived(cubeFaces(value, own).filter(([side]) => IN_SIGHT.includes(side)));
</script>

<!-- Three inner planes fill the gaps that rounded faces leave at the corners. -->
{#each IN_SIGHT as side (side)}<span class={['core', side]}></span>{/each}
{#each faces as [side, face] (side)}
  <span class={['face', side]}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {#each pipCentres(face) as { x, y }, index (index)}
        {const radius = $derived(face === 1 ? 14 : 9.5)}
        <circle cx={x + 0.8} cy={y + 1.4} r={radius} fill="#fff6" />
        <circle cx={x} cy={y} r={radius} fill="var(--die-pip)" />
      {/each}
    </svg>
  </span>
{/each}

<style>
  span {
    position: absolute;
    inset: 0;
    --reach: calc(var(--die-size) * var(--depth));
    transform: translate(calc(var(--reach) * var(--x)), calc(var(--reach) * var(--y))) var(--slant);
  }

  .core {
    --depth: 0.465;
    inset: 2.5%;
    border-radius: 6%;
    background: var(--die-edge);
  }

  .face {
    --depth: 0.495;
    border-radius: 12%;
    background:
      var(--die-grain), radial-gradient(circle at 35% 28%, var(--die-lit), var(--die-body) 85%);
    box-shadow: inset 0 0 calc(var(--die-size) * 0.09) calc(var(--die-size) * 0.015) var(--die-edge);
  }

  /* A die with a material is edged in it, whatever its skin or element. */
  .face::after {
    position: absolute;
    inset: 0;
    border: calc(var(--die-size) * 0.065) solid var(--die-rim, transparent);
    border-radius: inherit;
    content: '';
  }

  /* The other faces lie in shade, so that only the one that counts catches the eye. */
  .face:not(.front) {
    background: color-mix(in srgb, var(--die-body) var(--light, 10%), var(--die-edge));
  }

  .face:not(.front) svg {
    opacity: 0.45;
  }

  svg {
    display: block;
  }

  /* `--x`, `--y` and `--slant` are each face as seen under the resting pose of `solid.ts`. */
  .front {
    --x: -0.218;
    --y: 0.255;
    --slant: matrix(0.873, 0.064, 0, 0.861, 0, 0);
  }
  .top {
    --x: 0;
    --y: -0.861;
    --slant: matrix(0.873, 0.064, -0.218, 0.255, 0, 0);
    --light: 55%;
  }
  .right {
    --x: 0.873;
    --y: 0.064;
    --slant: matrix(0.218, -0.255, 0, 0.861, 0, 0);
  }
</style>
