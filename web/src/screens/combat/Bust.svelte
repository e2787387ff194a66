<!-- @component A hero from the waist up, filling its square parent. `cursed` draws it as The Curse. -->
<script lang="ts">
  import HeroFigure from '../../art/HeroFigure.svelte';
  import type { Portrait } from '../../generated/protocol';

  const { archetype, cursed = false }: { archetype: Portrait; cursed?: boolean } = $props();
</script>

<div class="frame" aria-hidden="true">
  <div class={['bust', { cursed }]}>
    <HeroFigure
      {archetype}
      posture="standing"
      look={cursed ? 'cursed' : 'living'}
      crowned={cursed}
    />
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: size;
  }

  .bust {
    display: flex;
    justify-content: center;
    height: 124cqh;
    margin: -24cqh -18cqw 0;
    padding-top: 22cqh;
    overflow: clip;
    font-size: 108cqw;
    mask: linear-gradient(#000 82%, transparent);
  }
</style>
