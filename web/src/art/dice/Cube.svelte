<!-- @component The six faces of a die, `--die-size` wide, with `value` towards the player. -->
<script lang="ts">
  import { cubeFaces, pipCentres } from './faces';
  import './skins.css';

  interface Props {
    value: number;
    cracked: boolean;
    /** A solid in space while it tumbles. At rest it is its flat projection, which costs no layers. */
    solid: boolean;
  }

  const { value, cracked, solid }: Props = $props();
  const IN_SIGHT = ['front', 'top', 'right'];
  const faces = $derived(cubeFaces(value).filter(([side]) => solid || IN_SIGHT.includes(side)));
</script>

<!-- Three inner planes fill the gaps that rounded faces leave at the corners. -->
{#each IN_SIGHT as side (side)}<span class={['core', side, { solid }]}></span>{/each}
{#each faces as [side, face] (side)}
  <span class={['face', side, { solid }]}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {#each pipCentres(face) as { x, y }, index (index)}
        {const radius = $derived(face === 1 ? 14 : 9.5)}
        <circle cx={x + 0.8} cy={y + 1.4} r={radius} fill="#fff6" />
        <circle cx={x} cy={y} r={radius} fill="var(--die-pip)" />
      {/each}
      {#if cracked}<path class="crack" d="M58 0 44 22l14 14-20 20 8 18-8 26M58 36l24 4 18-8" />{/if}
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

  .solid {
    transform: var(--turn) translateZ(var(--reach));
    backface-visibility: hidden;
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

  .crack {
    fill: none;
    stroke: #1a0d08cc;
    stroke-width: 3;
  }

  /* `--x`, `--y` and `--slant` are each face as seen under the tilt that `Die` gives the solid. */
  .front {
    --turn: rotateY(0deg);
    --x: -0.218;
    --y: 0.255;
    --slant: matrix(0.873, 0.064, 0, 0.861, 0, 0);
  }
  .back {
    --turn: rotateY(180deg);
  }
  .top {
    --turn: rotateX(90deg);
    --x: 0;
    --y: -0.861;
    --slant: matrix(0.873, 0.064, -0.218, 0.255, 0, 0);
    --light: 55%;
  }
  .bottom {
    --turn: rotateX(-90deg);
  }
  .right {
    --turn: rotateY(90deg);
    --x: 0.873;
    --y: 0.064;
    --slant: matrix(0.218, -0.255, 0, 0.861, 0, 0);
  }
  .left {
    --turn: rotateY(-90deg);
  }
</style>
