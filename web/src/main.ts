import { mount } from 'svelte';
import App from './app/App.svelte';
import { toProgram } from './session/transport';
import './styles/base.css';
import { startLanguage } from './text/language.svelte';

void startLanguage().then(() => mount(App, { target: document.body, props: { link: toProgram } }));
