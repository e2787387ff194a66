<script lang="ts">
  import Backdrop from './art/scenery/Backdrop.svelte';
  import ToastLayer from './ui/ToastLayer.svelte';
  import TooltipLayer from './ui/TooltipLayer.svelte';
</script>

<main>
  <Backdrop hall="ossuary" />
  <h1>Bonecrown</h1>
</main>
<ToastLayer />
<TooltipLayer />
