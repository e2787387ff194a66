// The static site starts here, in place of `src/main.ts`.
import { mount } from 'svelte';
import '../styles/base.css';
import Standalone from './Standalone.svelte';

mount(Standalone, { target: document.body });
