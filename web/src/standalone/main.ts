// The static site starts here, in place of `src/main.ts`.
import { mount } from 'svelte';
import '../styles/base.css';
import { startLanguage } from '../text/language.svelte';
import Standalone from './Standalone.svelte';

void startLanguage().then(() => mount(Standalone, { target: document.body }));
