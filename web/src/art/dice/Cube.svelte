<!-- @component The six faces of a die, `--die-size` wide, with `value` towards the player. -->
<script lang="ts">
  import { cubeFaces, pipCentres } from './faces';
  import './skins.css';

  interface Props {
    value: number;
    cracked: boolean;
    /** Whether to draw the faces that show only while the die tumbles. */
    whole: boolean;
  }

  const { value, cracked, whole }: Props = $props();
  const faces = $derived(
    cubeFaces(value).filter(([side]) => whole || ['front', 'top', 'right'].includes(side)),
  );
</script>

<!-- Three inner planes fill the gaps that rounded faces leave at the corners. -->
<span class="core front"></span>
<span class="core top"></span>
<span class="core right"></span>
{#each faces as [side, face] (side)}
  <span class="face {side}">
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
    transform: var(--turn) translateZ(calc(var(--die-size) * var(--depth)));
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

  .front {
    --turn: rotateY(0deg);
  }
  .back {
    --turn: rotateY(180deg);
  }
  .top {
    --turn: rotateX(90deg);
    --light: 55%;
  }
  .bottom {
    --turn: rotateX(-90deg);
  }
  .right {
    --turn: rotateY(90deg);
  }
  .left {
    --turn: rotateY(-90deg);
  }
</style>
